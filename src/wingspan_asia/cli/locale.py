"""Which language to speak where `--lang` doesn't say."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from wingspan_asia.language import ENGLISH, languages
from wingspan_asia.saves.preferences import stored_language


def default_language() -> str:
    """The remembered setting, or else the first of the system's languages that the catalogue has."""
    known = languages()
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in _preferred_locales())
    return next((code for code in codes if code in known), ENGLISH)


def _preferred_locales() -> Iterator[str]:
    yield stored_language()
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    yield from os.environ.get("LANGUAGE", "").split(":")
    if locale:
        yield locale
    else:
        yield from _desktop_languages()


def _desktop_languages() -> list[str]:
    """Windows never sets `LANG`, and not every terminal on macOS does."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(Exception):  # a file that isn't ours, in a format with many ways to fail
            settings = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(map(str, plistlib.loads(settings.read_bytes())["AppleLanguages"]))
    return []
