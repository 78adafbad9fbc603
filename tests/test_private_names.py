"""A library's private names can change in any release. The few in use are listed here, and capped."""

import ast
import inspect
from importlib import import_module
from importlib.metadata import requires
from pathlib import Path
from pkgutil import resolve_name, walk_packages

import pytest

import wingspan_asia

PACKAGE = Path(wingspan_asia.__file__).parent
IN_USE = {"textual._xterm_parser": "XTermParser.feed", "textual.app": "App._handle_exception"}
NAMED_TUPLE = {"_asdict", "_field_defaults", "_fields", "_make", "_replace"}  # public despite the underscore


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name != "_"


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None) or ""


@pytest.fixture(scope="module")
def nodes():
    """Those of the source that import anything or have a private name."""
    every = (node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    return [n for n in every if isinstance(n, ast.Import | ast.ImportFrom) or is_private(name_of(n))]


@pytest.mark.parametrize("module", IN_USE)
def test_the_private_names_in_use_exist_and_their_library_is_capped(module):
    assert callable(resolve_name(f"{module}:{IN_USE[module]}"))
    [requirement] = [line for line in requires("wingspan-asia") if line.startswith("textual")]
    assert "<8.3" in requirement


def test_no_other_private_module_is_imported(nodes):
    paths = {a.name for n in nodes if isinstance(n, ast.Import) for a in n.names}
    paths |= {f"{n.module}.{a.name}" for n in nodes if isinstance(n, ast.ImportFrom) for a in n.names}
    foreign = {path for path in paths if not path.startswith("wingspan_asia")}
    assert {p for p in foreign if any(map(is_private, p.split(".")))} == {"textual._xterm_parser.XTermParser"}


def test_every_private_attribute_that_is_read_is_the_package_s_own(nodes):
    own = {n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    read = {n.attr for n in nodes if isinstance(n, ast.Attribute) and is_private(n.attr)}
    assert read - own - NAMED_TUPLE == {"_exit"}  # os._exit, which is documented


def test_no_other_private_method_of_textual_is_overridden():
    modules = [m.name for m in walk_packages([str(PACKAGE / "tui")], "wingspan_asia.tui.")]
    overridden = set()
    for module in [import_module(name) for name in modules if not name.endswith("posix_driver")]:
        for _, cls in inspect.getmembers(module, inspect.isclass):
            if cls.__module__ == module.__name__:
                bases = [base for base in cls.__mro__ if base.__module__.startswith("textual")]
                methods = [name for name, value in vars(cls).items() if inspect.isfunction(value)]
                overridden |= {m for m in filter(is_private, methods) if any(m in vars(b) for b in bases)}
    assert overridden == {"_handle_exception"}
