"""Whether the terminal is likely to show emoji. No terminal says so itself."""

import locale
import os
import sys

# The old Windows console sets none of these; Windows Terminal, VS Code, ConEmu and mintty each set one.
_MODERN_ON_WINDOWS = ("WT_SESSION", "TERM_PROGRAM", "ConEmuANSI", "TERM")


def terminal_has_emoji() -> bool:
    if os.environ.get("TERM") == "linux":
        return False
    if sys.platform == "win32":
        return any(os.environ.get(name) for name in _MODERN_ON_WINDOWS)
    # Python itself turns the C locale into this one, whatever the terminal can show.
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8":
        return _is_utf8(os.environ.get("LANG", ""))
    return _is_utf8(locale.getencoding())


def _is_utf8(name: str) -> bool:
    return "utf8" in name.lower().replace("-", "")
