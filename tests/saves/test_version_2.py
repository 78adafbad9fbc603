"""Saves of version 2 and the other files of their release. They must never be written anew."""

import json
import shutil
from pathlib import Path

import pytest

from tests.saves.playing import CONTENT, play_on, resumed
from wingspan_asia import engine
from wingspan_asia.checker.score_file import kept_table
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.saves.preferences import load_preferences
from wingspan_asia.saves.scored_games import scored_results

VERSION_2 = Path(__file__).parent / "version_2"
QUESTIONS = json.loads((VERSION_2 / "questions.json").read_bytes())


def resume_copy(home, name):
    game, notices = resumed(shutil.copy(VERSION_2 / f"{name}.json", home))
    assert notices == []
    return game


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_save_resumes_at_its_question_with_its_scores(home, name):
    game = resume_copy(home, name)
    asked, seats = engine.question(game.state), range(len(game.state.seats))
    assert {
        "played": len(game.history),
        "seat": asked.seat,
        "moves": sorted(map(str, asked.moves)),
        "totals": [engine.score(game.state, seat).total for seat in seats],
    } == QUESTIONS[name]
    assert game.state_before(0).phase == "setup"
    play_on(game, 10)


def test_the_colours_are_kept(home):
    assert resume_copy(home, "duet").colors == ("green", "purple")


def test_nectar_and_a_sideways_bird_are_kept_in_the_middle_of_a_power(home):
    state = resume_copy(home, "all_sets").state
    assert engine.question(state).power.name == "Noisy Miner"
    assert [[seat.nectar_in(habitat) for habitat in HABITATS] for seat in state.seats] == [
        [1, 0, 0],
        [1, 1, 0],
    ]
    sideways = [bird for seat in state.seats for bird in seat.birds() if seat.row_of(bird).is_sideways(bird)]
    assert [bird.name for bird in sideways] == ["Long-Tailed Tit"]


def test_the_automas_nectar_stays_in_the_log(home):
    [event] = (event for event in resume_copy(home, "solo").events() if event.kind == "automa_nectar")
    assert event.nectar == (3, 5, 5)


def test_the_preferences_are_read(home):
    shutil.copy(VERSION_2 / "preferences.json", home)
    read = load_preferences()
    assert (read.names, read.colors) == (("Kea", "Zoë"), ("",) * 7)
    assert read.choices == {"difficulty": "eagle", "sets": "asia"}


def test_a_cardboard_games_table_and_its_result_are_read(home):
    shutil.copy(VERSION_2 / "scoring.json", home)
    (home / "scored").mkdir()
    shutil.copy(VERSION_2 / "scored.json", home / "scored")
    assert engine.score(kept_table(CONTENT).state(), 0).total == 7
    [(_, result)], damaged = scored_results()
    assert [(each.name, each.points, each.won) for each in result.players] == [
        ("Kea", 7, True),
        ("Zoë", 0, False),
    ]
    assert damaged == 0
