import random
from itertools import islice

import pytest

from tests.checker.checking import holds, scenario
from tests.checker.games import TABLES, random_game
from wingspan_asia import engine
from wingspan_asia.checker.writing import scenario_text, visible_position
from wingspan_asia.content.loader import load_content
from wingspan_asia.engine import score
from wingspan_asia.position.data import read_position

CONTENT = load_content()
TIDY = """\
title: A Koel and a Stork
turn: Black
players:
  White:
    forest:
      - Asian Koel
      - {bird: Black Stork, eggs: 2}
  Black: {}
steps:
  - refuse: skip
  - rolls: [fish]
  - lay eggs
  - expect: {White.eggs: '>1', White.hand: 0, Black Stork.eggs: 2, over: false}
"""


def test_a_draft_and_its_steps_make_a_tidy_file():
    seats = {"White": {"forest": ["Asian Koel", {"bird": "Black Stork", "eggs": 2}]}, "Black": {}}
    draft = {"players": seats, "turn": "Black"}
    assert scenario_text(CONTENT, draft, scenario(TIDY).steps, "A Koel and a Stork") == TIDY


def test_a_card_that_was_dealt_at_random_is_named_once_a_step_takes_it():
    state = read_position(CONTENT, {})
    engine.settle(state)
    moves = [state.moves[-1], engine.apply(state, state.moves[-1])[0].moves[0]]
    text = scenario_text(CONTENT, {}, moves)
    assert holds(text).state.seats[0].hand == state.tables[0].tray[:1]
    assert len(text.splitlines()) == 5


@pytest.mark.parametrize("table", TABLES)
def test_a_position_of_a_game_and_some_steps_play_the_same_from_their_file(table):
    dice = random.Random(0)
    for live in islice((state for state in random_game(table, 4) if state.at_turn_start), 5, 26, 20):
        draft = visible_position(live)
        state = read_position(CONTENT, draft)
        engine.settle(state)
        assert state.moves == live.moves
        moves = []
        while len(moves) < 12 and not state.over:
            moves.append(dice.choice(state.moves))
            engine.advance(state, moves[-1])
        again = holds(scenario_text(CONTENT, draft, moves)).state
        assert (again.moves, again.tables[0].tray) == (state.moves, state.tables[0].tray)
        for index, seat in enumerate(state.seats):
            assert (again.seats[index].hand, score(again, index)) == (seat.hand, score(state, index))


def test_a_draft_leaves_out_what_nobody_can_see():
    state = read_position(CONTENT, {"players": {"A": {"forest": {"bird": "Smew", "tucked": 2}}, "B": {}}})
    draft = visible_position(state)
    assert list(draft) == ["goals", "players", "tray"]
    assert draft["players"] == {"A": {"forest": [{"bird": "Smew", "tucked": 2}]}, "B": {}}
