from dataclasses import fields
from itertools import groupby

import pytest

from tests.engine.tabletop import TABLES, deal, lay_out, make, random_game
from wingspan_asia.engine import Chance, GameState, Seat, Table
from wingspan_asia.engine.state import TurnRecord

SHARED = {"content", "moves"}  # never changed in place
RECORDS = {"log", "powers_used", "silences"}


class Marker(list):
    """Stands in for any field: it equals only its own copies."""

    def copy(self):
        return Marker(self)


@pytest.mark.parametrize("kind", [Seat, Table, TurnRecord, Chance, GameState])
def test_a_copy_has_every_field(kind):
    original = kind(*(Marker([Marker([field.name])]) for field in fields(kind)))
    copy = original.copy()
    for field in fields(kind):
        expected = None if field.name in RECORDS else getattr(original, field.name)
        assert getattr(copy, field.name) == expected, field.name


def changeable_parts(value):
    if isinstance(value, list | dict | set):
        yield id(value)
    if isinstance(value, Seat | Table | TurnRecord | Chance | GameState):
        yield id(value)
        for field in fields(value):
            if field.name not in SHARED:
                yield from changeable_parts(getattr(value, field.name))
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from changeable_parts(item)


def test_a_copy_shares_nothing_that_can_change():
    state = deal("flock", 0)
    copy = state.copy()
    assert copy == state
    assert not set(changeable_parts(state)) & set(changeable_parts(copy))


@pytest.mark.parametrize("table", TABLES)
def test_each_turn_has_an_id_of_its_own(table):
    states = [state for state, _ in random_game(table, 0)]
    ids = [turn for turn, _ in groupby(state.turn_id for state in states) if turn]
    assert len(ids) == len(set(ids)) == 26 * len(states[0].mode.players(states[0]))
    assert all((state.turn_id is None) == (state.phase != "turn") for state in states)


def test_turns_left_counts_to_the_end_of_a_round_or_of_the_game():
    setup = deal("duet", 0)
    assert (setup.turns_left(0, 1), setup.turns_left(0)) == (8, 26)
    state = make(lay_out({"turns": 3}, {"turns": 3}, round=2), "draw cards")
    assert [state.turns_left(0, round_) for round_ in (2, 3, 4)] == [2, 8, 13]
    assert state.turns_left(1) == 14
