import os
import subprocess
import sys
from random import Random

import pytest

from tests.bots.games import decisions, last_turn, seen, with_other_secrets
from tests.engine.tabletop import CONTENT, deal, lay_out, make
from wingspan_asia import engine
from wingspan_asia.bots.choose import choose_move
from wingspan_asia.bots.levels import LEVELS
from wingspan_asia.content.settings import Settings
from wingspan_asia.simulation.games import Matchup, play_games


@pytest.mark.parametrize("table", ["duet", "flock", "solo"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_cards_that_a_bot_cannot_see_do_not_change_its_move(level, table, hurried):
    luck, states = Random(0), decisions(table, 1)
    for state, _ in states[:: len(states) // 12]:
        other = with_other_secrets(state, luck)
        assert other != state
        assert choose_move(level, seen(other), 7) == choose_move(level, seen(state), 7)


def test_choosing_leaves_the_view_as_it_was(hurried):
    for state, _ in decisions("duet", 1)[::40]:
        for level in LEVELS:
            view = seen(state)
            assert choose_move(level, view, 0) in state.moves
            assert view == seen(state)
            assert view.moves == state.moves


SCRIPT = """
from tests.bots.games import decisions, seen
from wingspan_asia.bots import choose, search
search.BUDGETS["action"] = search.SearchBudget(1.3, 30)
for state, _ in decisions("mixed duet", 3)[::25]:
    print([str(choose.choose_move(level, seen(state), 5)) for level in ("easy", "normal", "hard")])
"""


@pytest.mark.slow
def test_moves_repeat_in_another_process(pytestconfig, warm_cache):
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", SCRIPT], cwd=pytestconfig.rootpath, env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert one == other
    assert len(one.splitlines()) > 8


@pytest.mark.parametrize("table", ["duet", "standard", "flock", "solo"])
@pytest.mark.slow_after(1)
def test_every_level_plays_legally_to_the_end(table, hurried):
    """The levels take turns at the decisions, so that a game tries each of them on every seat."""
    state, levels = (
        deal(table, 2),
        ["easy", "normal", "easy", "hard", "random"] + ["easy"] * 12 * (table == "flock"),
    )
    number = 0
    while state.moves:
        move = choose_move(levels[number % len(levels)], seen(state), number)
        assert engine.why_not(state, move) is None
        engine.advance(state, move)
        number += 1
    assert state.over


def test_easy_beats_random_and_normal_beats_easy():
    for players in (("easy", "random"), ("normal", "random"), ("normal", "easy")):
        totals = play_games(CONTENT, Matchup(Settings(), players), range(3))
        assert totals.mean(0) > totals.mean(1) + 10


def test_the_last_turn_goes_to_the_most_points():
    mat = {"grassland": ["Zebra Dove"], "hand": ["Great Hornbill"]}
    hungry, fed = last_turn(mat), last_turn(mat | {"food": {"fruit": 3, "invertebrate": 3}})
    assert str(choose_move("hard", seen(hungry), 0)) == "lay eggs"
    assert str(choose_move("hard", seen(fed), 0)) == "play Great Hornbill in forest"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_takes_the_food_that_its_bird_needs(level, hurried):
    state = make(lay_out({"hand": ["Philippine Eagle"], "food": {"rodent": 1}}), "gain food")
    assert str(choose_move(level, seen(state), 0)) == "take rodent"
