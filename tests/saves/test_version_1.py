"""Files written by the first release. They must never be written anew: every release has to open them."""

import json
import shutil
from pathlib import Path

import pytest

from tests.saves.playing import TABLES, play_on
from wingspan_asia.engine import flow
from wingspan_asia.saves.preferences import Preferences, load_preferences
from wingspan_asia.saves.store import list_saves, open_slot

FILES = Path(__file__).parent / "version_1"


@pytest.mark.parametrize("mode", TABLES)
def test_a_save_of_each_mode_resumes_at_its_question(home, mode):
    (home / "saves").mkdir()
    shutil.copy(FILES / f"{mode}.json", home / "saves")
    [info] = list_saves()
    assert (info.mode, info.names[: len(TABLES[mode])], info.problem) == (mode, tuple(TABLES[mode]), None)
    game, slot, notices = open_slot(mode)
    asked = flow.question(game.state)
    assert notices == []
    assert {
        "played": len(game.history),
        "seat": asked.seat,
        "moves": sorted(map(str, asked.moves)),
    } == json.loads((FILES / "questions.json").read_bytes())[mode]
    assert game.state_before(0).phase == "setup"
    play_on(game, 10, slot)
    slot.close()


def test_the_preferences_are_read(home):
    shutil.copy(FILES / "preferences.json", home)
    assert load_preferences() == Preferences("nl", True, True, ("Ada", "Zoë"), "open")
