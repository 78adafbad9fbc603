"""One terminal, locale and home folder for all tests and the processes they start, whatever the machine's.

`pyproject.toml` loads this ahead of other plugins, since Textual reads its variables when it is imported.
"""

import gc
import os
import sys

import pytest

READ_ON_IMPORT = ("TEXTUAL", "ESCDELAY", "TERM_PROGRAM", "LANG", "LC_")
READ_LATER = ("NO_COLOR", "FORCE_COLOR", "TTY_", "UNICODE_VERSION", "XDG_", "PYTHONIOENCODING")
TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "COLUMNS": "80", "LINES": "24"}


def variables(prefixes):
    return [name for name in os.environ if name.startswith(prefixes)]


for name in variables(READ_ON_IMPORT):
    if name != "TEXTUAL_SNAPSHOT_TEMPDIR":  # the snapshot plugin sets it for xdist's workers
        del os.environ[name]
os.environ["LANG"] = "C.UTF-8"
if sys.platform == "win32":  # where the console decides the colours, and not COLORTERM
    os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"


@pytest.fixture(autouse=True, scope="session")
def ordinary_environment(tmp_path_factory):
    """A fixture, so that pytest's own output still suits the real terminal."""
    user = tmp_path_factory.mktemp("user")
    with pytest.MonkeyPatch.context() as patch:
        for name in variables(READ_LATER):
            patch.delenv(name)
        for name, value in TERMINAL.items():
            patch.setenv(name, value)
        for name in ("HOME", "USERPROFILE", "WINGSPAN_ASIA_HOME"):
            patch.setenv(name, str(user))
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):  # each child process would compile Textual again
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


def pytest_collection():
    gc.disable()


def pytest_collection_finish():
    """Apps make many objects. Without this, the collector takes a good part of the time that tests run."""
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
