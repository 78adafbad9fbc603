"""Files written by the first release. They must never be written anew: every release has to open them."""

import json
import shutil

import pytest

from tests.saves.playing import CONTENT, TABLES, VERSION_1, data_of, play_on, resumed, saved
from wingspan_asia import engine
from wingspan_asia.bots.review import TurnReview
from wingspan_asia.engine.moves import ForestAction
from wingspan_asia.play import timeline
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.saves.preferences import Preferences, load_preferences
from wingspan_asia.saves.store import list_saves, open_save
from wingspan_asia.text.events import log_lines


@pytest.mark.parametrize("mode", TABLES)
def test_a_save_of_each_mode_resumes_at_its_question(home, mode):
    (home / "saves").mkdir()
    shutil.copy(VERSION_1 / f"{mode}.json", home / "saves")
    [info] = list_saves()
    assert (info.mode, info.names[: len(TABLES[mode])], info.problem) == (mode, tuple(TABLES[mode]), None)
    game, save_file, notices = open_save(mode)
    asked = engine.question(game.state)
    assert notices == []
    assert {
        "played": len(game.history),
        "seat": asked.seat,
        "moves": sorted(map(str, asked.moves)),
    } == json.loads((VERSION_1 / "questions.json").read_bytes())[mode]
    assert game.state_before(0).phase == "setup"
    play_on(game, 10, save_file)
    save_file.close()


def test_the_preferences_are_read(home):
    shutil.copy(VERSION_1 / "preferences.json", home)
    assert load_preferences() == Preferences("nl", True, True, ("Ada", "Zoë"), "open")


def resume_copy(home, name):
    return resumed(shutil.copy(VERSION_1 / f"{name}.json", home))


def test_a_result_of_a_corrected_rule_stands_in_an_earlier_turn(home):
    game, notices = resume_copy(home, "catbird_in_earlier_turn")
    assert (notices, len(game.history)) == ([], 7)
    assert game.state.seats[0].cached == {CONTENT.birds["Gray Catbird"]: ("seed",)}


CATBIRD_TURN = range(43, 49)  # its moves in catbird_in_mid_game


@pytest.mark.parametrize("name", ["catbird_in_earlier_turn", "catbird_in_mid_game"])
@pytest.mark.parametrize("find", [Hotseat.choice_to_undo, Hotseat.turn_to_undo])
def test_undo_steps_over_such_a_turn_to_the_start_and_redo_comes_back(home, name, find):
    game, _ = resume_copy(home, name)
    hotseat, end, turns = Hotseat(game), game.state, data_of(game)["turns"]
    while (index := find(hotseat)) is not None:
        hotseat.go_back(index, hotseat.consent_for(index))
        assert resumed(saved(game))[0].state == game.state
    assert game.history == []
    while hotseat.undo.can_redo:
        hotseat.redo()
    assert game.state == end
    assert [turn["position"] for turn in data_of(game)["turns"]] == [turn["position"] for turn in turns]


def test_such_a_turn_is_played_anew_under_the_corrected_rule(home):
    game, _ = resume_copy(home, "catbird_in_mid_game")
    hotseat = Hotseat(game)
    game.rewind(CATBIRD_TURN.stop)
    assert hotseat.choice_to_undo() == CATBIRD_TURN.start
    hotseat.go_back(CATBIRD_TURN.start)
    hotseat.play(ForestAction())
    assert not hotseat.undo.can_redo
    assert resumed(saved(game, 8))[0].history == game.history


def test_the_timeline_steps_over_such_a_turn_and_reviews_all_others(home, monkeypatch):
    game, _ = resume_copy(home, "catbird_in_mid_game")
    line = timeline.Timeline(game)
    assert (line.first, len(line.turns), len(line.scores)) == (0, 16, 17)
    assert line.step(CATBIRD_TURN.start, line.moves, forward=True) == CATBIRD_TURN.stop

    def review(decisions, seats):
        return [TurnReview(at, 0, 0, move) for at, (_, move) in enumerate(decisions)]

    monkeypatch.setattr(timeline, "review", review)
    assert {at: str(found.better) for at, found in line.reviews()} == {
        at: played.move for at, played in enumerate(game.history) if at not in CATBIRD_TURN
    }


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
