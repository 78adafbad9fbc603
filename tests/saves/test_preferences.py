import json

import pytest

from wingspan_asia.saves.preferences import Preferences, load_preferences, preferences_path, save_preferences


def test_preferences_are_remembered():
    assert load_preferences() == Preferences(None, False, False, (), "hidden")
    assert save_preferences(chosen := Preferences("nl", True, True, ("Zoë", "Bo"), "open"))
    assert load_preferences() == chosen


@pytest.mark.parametrize("text", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 100_000], ids=range(5))
def test_a_damaged_file_means_the_defaults(text):
    preferences_path().write_bytes(text)
    assert load_preferences() == Preferences()


def test_a_bad_value_costs_only_itself():
    stored = {"language": 3, "light_theme": True, "names": ["\x1b[2J"], "hands": [], "ask_everything": "no"}
    preferences_path().write_text(json.dumps(stored))
    assert load_preferences() == Preferences(light_theme=True)


def test_what_a_newer_version_wrote_is_kept():
    preferences_path().write_text('{"version": 2, "sound": "on"}')
    save_preferences(Preferences(language="nl"))
    stored = json.loads(preferences_path().read_text())
    assert (stored["version"], stored["sound"], stored["language"]) == (2, "on", "nl")


def test_a_disk_that_refuses_is_no_error():
    preferences_path().mkdir()
    assert not save_preferences(Preferences())
    assert load_preferences() == Preferences()
