from dataclasses import fields

import pytest

from tests.engine.tabletop import deal
from wingspan_asia.engine import Chance, GameState, Seat, Table
from wingspan_asia.engine.state import TurnRecord

SHARED = {"content", "moves"}  # never changed in place
RECORDS = {"log", "powers_used"}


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
