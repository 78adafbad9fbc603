"""Changing another seat's hidden cards, or the order of the deck, changes no cell."""

import random
from copy import copy

import pytest

from tests.play.choosing import new_hotseat, stages
from tests.tui.table.looking import cells, table_for
from wingspan_asia import engine
from wingspan_asia.play.scene import scene_of


def with_other_secrets(hotseat):
    other = copy(hotseat)
    other.game = copy(hotseat.game)
    other.game.state = engine.sample(hotseat.view(), 7)
    return other


def pictures(table, scene, things):
    table.show(scene)
    yield cells(table)
    for thing in things:
        table.point_at(thing)
        yield cells(table)
    table.action_next_mat()
    yield cells(table)


@pytest.mark.parametrize(
    ("mode", "size"), [("duet", "small"), ("mixed duet", "medium"), ("standard", "large")]
)
@pytest.mark.slow_after(1)
async def test_hidden_cards_change_no_cell(mode, size):
    hotseat, rng, seen = new_hotseat(mode, 5), random.Random(5), set()
    async with table_for(hotseat.game.state, size) as (table, _):
        for stage in stages(hotseat, rng):
            state = hotseat.game.state
            kind = stage, state.phase == "setup", stage == "ask" and hotseat.hand_is_hidden
            if kind in seen or state.over or (state.round < 3 and state.phase != "setup"):
                continue
            seen.add(kind)
            other = with_other_secrets(hotseat)
            assert other.game.state.tables[0].deck != state.tables[0].deck
            scenes = scene_of(hotseat), scene_of(other)
            table.show(scenes[0])
            stops = table.stops()
            rng.shuffle(stops)
            things = {type(thing): thing for _, thing in stops}  # one of each kind
            first, second = (list(pictures(table, scene, things.values())) for scene in scenes)
            assert first == second, kind
    assert {stage for stage, *_ in seen} == {"ask", "curtain", "look", "summary"}
