"""The catalogue of everything a user reads.

A key is `area.name`; its text stands in `data/locales/<language>/<area>.yaml`. An area is read when it is
first needed, so `--help` doesn't pay for the tutorial.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import yaml

ENGLISH = "en"
PLURAL_FORMS = frozenset({"zero", "one", "other"})

# A wheel carries the data inside the package; a checkout keeps it at the top.
_PACKAGED = Path(__file__).parent / "_data"
DATA_DIR = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "data"

Message = str | dict[str, str]

_language = ENGLISH


@cache
def languages() -> list[str]:
    return sorted(folder.name for folder in (DATA_DIR / "locales").iterdir() if folder.is_dir())


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@cache
def messages(code: str, area: str) -> dict[str, Message]:
    """One file of the catalogue, with nested keys joined by dots."""
    path = DATA_DIR / "locales" / code / f"{area}.yaml"
    if not path.is_file():
        return {}
    # The base loader keeps every scalar as text, so that `no` and `on` stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(_flatten(yaml.load(path.read_text(encoding="utf-8"), loader) or {}, ""))


def _flatten(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, Message]]:
    for name, value in tree.items():
        if isinstance(value, dict) and not ("other" in value and value.keys() <= PLURAL_FORMS):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _find(key: str) -> Message | None:
    area, _, name = key.partition(".")
    found = messages(_language, area).get(name)
    return messages(ENGLISH, area).get(name) if found is None else found


def has_text(key: str) -> bool:
    return _find(key) is not None


def key_for_case(key: str, *cases: str) -> str | None:
    """The key of the first case that has a variant of this text, or else of the usual text, if any."""
    return next(filter(has_text, (*(f"{key}.{case}" for case in (*cases, "usual")), key)), None)


def tr(key: str, /, **values: object) -> str:
    """The text for `key` with its `{placeholders}` filled in. The value `n` picks the plural form."""
    message = _find(key)
    if message is None:
        raise KeyError(key)
    if isinstance(message, dict):
        form = {0: "zero", 1: "one"}.get(n, "other") if isinstance(n := values["n"], int) else "other"
        message = message.get(form, message["other"])
    return message.format_map(values)


def listing(items: Sequence[str], joiner: str = "and") -> str:
    """`a, b and c`, or with `or` as the joiner, `a, b or c`."""
    if len(items) < 2:
        return "".join(items)
    return tr(f"words.list.{joiner}", most=", ".join(items[:-1]), last=items[-1])
