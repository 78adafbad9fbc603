"""Files written by the first release. They must never be written anew: every release has to open them."""

import json
import shutil
from pathlib import Path

import pytest

from tests.saves.playing import CONTENT, TABLES, play_on, resumed
from wingspan_asia import engine
from wingspan_asia.saves.preferences import Preferences, load_preferences
from wingspan_asia.saves.store import list_saves, open_slot
from wingspan_asia.text.events import log_lines

FILES = Path(__file__).parent / "version_1"


@pytest.mark.parametrize("mode", TABLES)
def test_a_save_of_each_mode_resumes_at_its_question(home, mode):
    (home / "saves").mkdir()
    shutil.copy(FILES / f"{mode}.json", home / "saves")
    [info] = list_saves()
    assert (info.mode, info.names[: len(TABLES[mode])], info.problem) == (mode, tuple(TABLES[mode]), None)
    game, slot, notices = open_slot(mode)
    asked = engine.question(game.state)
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


def resume_copy(home, name):
    return resumed(shutil.copy(FILES / f"{name}.json", home))


def test_a_result_of_a_corrected_rule_stands_in_an_earlier_turn(home):
    game, notices = resume_copy(home, "catbird_in_earlier_turn")
    assert (notices, len(game.history)) == ([], 7)
    assert game.state.seats[0].cached == {CONTENT.birds["Gray Catbird"]: ("seed",)}


@pytest.mark.parametrize(
    ("name", "move", "kept", "topic"),
    [
        ("catbird_in_open_turn", "cache seed on Gray Catbird", 4, "cache"),  # no longer legal
        ("catbird_hunt_in_open_turn", "copy Barred Owl", 3, "repeat"),  # legal, with another result
        ("shrike_in_open_turn", "skip", 4, "gain"),  # legal, but now another player's move
    ],
)
def test_in_the_open_turn_the_game_goes_on_just_before_it(home, name, move, kept, topic):
    game, [notice] = resume_copy(home, name)
    assert f"'{move}'" in notice
    assert (len(game.history), engine.question(game.state).topic) == (kept, topic)
    assert not game.state.seats[0].cached
    assert not game.state.seats[0].tucked


def test_a_log_that_cites_a_dropped_house_reading_is_whole(home):
    game, notices = resume_copy(home, "lapsed_discard")
    assert notices == []
    lines = [line.text for line in log_lines(["Ada", "Bo"], list(game.events()), verbose=True)]
    assert "Ada owes a discard, but has no cards." in lines
