import ctypes
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from wingspan_asia.cli.locale import default_language
from wingspan_asia.saves.preferences import Preferences, save_preferences


@pytest.fixture(autouse=True)
def no_locale(home, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "nl_BE.UTF-8"}, "nl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "nl_NL", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "nl_NL@euro", "LC_ALL": ""}, "nl"),
        ({"LANG": "en_US", "LANGUAGE": "fy:nl:en"}, "nl"),
    ],
)
def test_the_locale_decides(monkeypatch, environment, expected):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert default_language() == expected


def test_the_option_beats_the_setting_which_beats_the_locale(cli, monkeypatch):
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    save_preferences(Preferences(language="nl"))
    assert cli("--help").out.startswith("Gebruik")
    assert cli("--help", "--lang", "en").out.startswith("Usage")
    save_preferences(Preferences(language="../nl"))
    assert default_language() == "en"


def test_windows_is_asked_for_its_display_language(monkeypatch):
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0413))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert default_language() == "nl"


def test_macos_has_its_languages_in_a_property_list(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert default_language() == "en"
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["fy-NL", "nl-NL"]}))
    assert default_language() == "nl"
