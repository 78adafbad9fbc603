import locale
import sys

import pytest

from wingspan_asia.text.emoji_support import terminal_has_emoji


@pytest.mark.parametrize(
    ("platform", "variables", "encoding", "expected"),
    [
        ("linux", {"TERM": "xterm-256color"}, "UTF-8", True),
        ("linux", {"TERM": "linux"}, "UTF-8", False),
        ("linux", {"TERM": "xterm-256color"}, "ISO-8859-1", False),
        ("win32", {}, "cp1252", False),
        ("win32", {"WT_SESSION": "1"}, "cp1252", True),
    ],
)
def test_which_terminals_get_emoji(monkeypatch, platform, variables, encoding, expected):
    with monkeypatch.context() as patch:
        for name in ("TERM", "TERM_PROGRAM", "WT_SESSION", "ConEmuANSI", "LC_CTYPE"):
            patch.delenv(name, raising=False)
        for name, value in variables.items():
            patch.setenv(name, value)
        patch.setattr(sys, "platform", platform)
        patch.setattr(locale, "getencoding", lambda: encoding)
        assert terminal_has_emoji() is expected
