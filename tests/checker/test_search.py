from dataclasses import fields
from itertools import islice
from random import Random

import pytest

from tests.checker.checking import holds
from tests.checker.games import TABLES, random_game
from wingspan_asia import engine
from wingspan_asia.checker import search
from wingspan_asia.checker.search import TurnBoundary, TurnSearch
from wingspan_asia.content.terms import FACES, FOODS, HABITATS, NEST_TYPES
from wingspan_asia.engine import GameState, Seat, Table, fingerprint, score
from wingspan_asia.engine.flow import open_decision
from wingspan_asia.engine.moves import MOVE_TYPES
from wingspan_asia.engine.state import TurnRecord


def visible(state):
    """All that a fact can speak of."""
    seats = [
        (
            *(frozenset(seat.hand), frozenset(seat.bonus), seat.tokens, seat.reset, seat.turns),
            *(*seat.food.values(), *seat.rows.values(), score(state, index)),
            *((seat.eggs[b], len(seat.cached.get(b, ())), len(seat.tucked.get(b, ()))) for b in seat.birds()),
        )
        for index, seat in enumerate(state.seats)
    ]
    return (
        *seats,
        *((*table.tray, *sorted(table.feeder)) for table in state.tables),
        state.round,
        state.turn,
    )


def every_ending(state, turn, depth=0):
    if turn.is_reached(state):
        yield visible(state), depth
        return
    for move in state.moves:
        yield from every_ending(engine.apply(state, move)[0], turn, depth + 1)


@pytest.mark.parametrize("table", ["duet", "mixed", "solo"])
def test_merging_loses_no_ending_and_no_short_line(table):
    compared = 0
    midway = (state for state in random_game(table, 2) if state.phase != "setup" and not state.at_turn_start)
    for state in islice(midway, 0, None, 5):
        turn = TurnBoundary.of(state)
        plain = list(islice(every_ending(state, turn), 300))
        if len(plain) < 300:
            shortest = dict(sorted(plain, key=lambda ending: -ending[1]))
            found = [each for some in TurnSearch(state, turn, 10_000) for each in some if each.is_ending]
            assert {visible(each.state): len(each.line) for each in reversed(found)} == shortest
            compared += 1
    assert compared > 5


@pytest.mark.parametrize("kept", [0, 3])
def test_states_that_are_played_out_again_are_those_that_were_kept(kept, monkeypatch):
    white = {"wetland": ["Eurasian Coot", "Little Egret"], "hand": ["Rook", "Smew"]}
    start = holds({"players": {"White": white, "Black": {}}, "steps": ["draw cards"]}).state

    def nodes():
        return [node for found in TurnSearch(start, TurnBoundary.of(start), 400) for node in found]

    all_kept = nodes()
    monkeypatch.setattr(search, "_MOST_KEPT", kept)
    assert len(all_kept) > 100
    assert nodes() == all_kept


def test_the_order_of_eggs_is_merged():
    birds = ["Azure Tit", "Brambling", "Willow Tit"]
    seats = {"White": {"forest": birds}, "Black": {}}
    # The first question, three after one egg, and the endings with no egg, one of three or two of three.
    each = {f"{bird}.eggs": "<3" for bird in birds}
    assert holds({"players": seats, "steps": ["lay eggs"], "must": each}).states == 1 + 3 + 1 + 3 + 6


def test_the_fingerprint_knows_every_field_that_a_turn_can_change():
    source = fingerprint.__loader__.get_source(fingerprint.__name__)
    owners = {"state": GameState, "seat": Seat, "table": Table, "this_turn": TurnRecord}
    unread = {
        field.name
        for name, kind in owners.items()
        for field in fields(kind)
        if field.compare and f"{name}.{field.name}" not in source
    }
    # Goal counts are only a record for the score sheet.
    assert unread == {"content", "components", "mode", "goals", "name", "table", "index", "goal_counts"}


@pytest.fixture(scope="module")
def questions():
    by_topic = {}
    for table in TABLES:
        for state in random_game(table, 3):
            if not state.over and len(same := by_topic.setdefault(engine.topic(state), [])) < 6:
                same.append(state.copy())
    return [state for states in by_topic.values() for state in states]


def any_move(state, kind, dice):
    on_table = [bird for seat in state.seats for bird in (*seat.hand, *seat.birds(), *seat.held)]
    birds = [*on_table, *filter(None, state.tables[0].tray), state.content.birds["Rook"]]
    values = {
        "bird": birds,
        "card": birds,
        "bonus": list(state.content.bonus_cards.values()),
        "face": FACES,
        "food": FOODS,
        "foods": [(), *((food,) for food in FOODS), ("seed", "fish"), ("seed", "seed", "fruit")],
        "habitat": HABITATS,
        "nest": NEST_TYPES,
        "number": range(7),
        "player": [seat.name for seat in state.seats],
        "space": list(state.content.spaces),
    }
    return kind(*(dice.choice(values[field.name]) for field in fields(kind)))


def test_a_move_is_legal_exactly_when_it_has_no_reason_against_it(questions):
    dice = Random(0)
    for state in questions * 2:
        likely = [kind for kind in MOVE_TYPES if issubclass(kind, open_decision(state).accepts)] * 5
        for move in [*state.moves, *(any_move(state, kind, dice) for kind in (*MOVE_TYPES, *likely))]:
            if engine.why_not(state, move):
                assert move not in state.moves
            else:  # a move may spell out a die's face that goes without saying
                assert engine.as_listed(state, move) in state.moves
