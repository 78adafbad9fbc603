from collections import Counter

import pytest

from tests.engine.tabletop import BIRDS, TABLES, belongings, lay_out, make, random_game
from wingspan_asia import engine
from wingspan_asia.engine import birds_in, bonus_cards_in
from wingspan_asia.engine.moves import SKIP, ForestAction, Play, ResetTray, TakeDie
from wingspan_asia.engine.questions import PendingPower, PendingPowers


@pytest.mark.parametrize("table", TABLES)
def test_apply_leaves_its_input_alone_and_loses_no_card(table):
    cards = None
    for state, move in random_game(table, 1):
        before = state.copy()
        after, _ = engine.apply(state, move)
        assert state == before
        assert state.moves == before.moves
        found = Counter([*birds_in(after), *bonus_cards_in(after)])
        assert found == (cards := cards or found)
    assert after.over
    assert engine.question(after) is None
    assert engine.why_not(after, SKIP).code == "game-over"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (SKIP, "not-optional"),
        (ResetTray(), "no-reset-token"),
        (TakeDie("fish"), "other-question"),
        (Play(BIRDS["Rook"], "grassland"), "not-in-hand"),
    ],
)
def test_apply_refuses_with_the_reason(move, code):
    with pytest.raises(engine.RefusedError) as refusal:
        engine.apply(lay_out(), move)
    assert refusal.value.reason.code == code


def test_pending_lists_pink_powers_before_the_rest_of_the_row():
    white = {"grassland": ["Scaled Quail", "Spotted Towhee"]}
    state = make(lay_out(white, {"forest": ["Asian Koel"]}), "lay eggs")
    assert engine.pending(state) == [
        PendingPower(1, BIRDS["Asian Koel"]),
        PendingPowers(0, (BIRDS["Spotted Towhee"], BIRDS["Scaled Quail"]), in_order=True),
    ]


@pytest.mark.parametrize("table", ["duet", "mixed duet", "standard"])
def test_an_obvious_move_costs_nothing_and_gives_nobody_else_anything(table):
    taken = 0
    for seed in range(4):
        for state, _ in random_game(table, seed):
            move = engine.obvious(state)
            question = engine.question(state)
            if move in (None, SKIP) or question.topic in ("pay", "pay_eggs"):  # a bird's cost is owed already
                continue
            taken += 1
            assert move.verb != "reroll"
            name = state.seats[question.seat].name
            # Only the move itself: what settles after it would have come anyway.
            after = state.copy()
            after.stack.pop().answer(after, move)
            before, now = belongings(state), belongings(after)
            assert not before - now
            assert {label[0] for label in now - before} <= {name}
    assert taken


def at_power(bird, row="forest", white=None, black=None, **keys):
    state = lay_out({row: [bird], **(white or {})}, black, **keys)
    engine.advance(state, ForestAction())
    while engine.question(state).cause != "power":
        make(state, "skip")
    return state


@pytest.mark.parametrize(
    ("bird", "keys", "expected"),
    [
        ("Northern Cardinal", {}, "gain fruit"),
        ("Barred Owl", {}, "use Barred Owl"),
        ("Azure Tit", {}, None),
        ("Red Crossbill", {}, None),
        ("Wood Duck", {"tray": [None] * 3}, None),
        ("Pine Siskin", {"white": {"hand": ["Rook"]}}, None),
        ("Barred Owl", {"black": {"forest": ["Black Vulture"]}}, None),
        ("Common Green Magpie", {"feeder": ["rodent", "fish"]}, "take rodent"),
        ("Common Green Magpie", {"feeder": ["rodent", "fish"], "white": {"reset": 1}}, None),
        (
            "Common Green Magpie",
            {"feeder": ["rodent", "fish"], "black": {"wetland": ["Loggerhead Shrike"]}},
            "take rodent",
        ),
        ("Willow Tit", {"feeder": ["fish", "fish"]}, None),
        ("Indigo Bunting", {"feeder": ["fish"]}, None),
    ],
)
def test_which_brown_powers_are_obvious(bird, keys, expected):
    move = engine.obvious(at_power(bird, **keys))
    assert (move and str(move)) == expected


@pytest.mark.parametrize(
    ("bird", "expected"),
    [("Ruddy Shelduck", True), ("Mandarin Duck", False), ("Twite", False), ("Philippine Eagle", False)],
)
def test_which_teal_powers_are_obvious(bird, expected):
    state = lay_out({BIRDS[bird].habitats[0]: [bird], "turns": 0}, {"turns": 0})
    assert bool(engine.obvious(state)) == expected


@pytest.mark.parametrize(("eggs", "expected"), [(1, SKIP), (0, None)])
def test_a_trade_is_skipped_only_where_its_egg_has_no_room(eggs, expected):
    state = lay_out({"grassland": [{"bird": "Great Indian Bustard", "eggs": eggs}], "food": {"fish": 1}})
    make(state, "lay eggs")
    while engine.question(state).topic == "lay":
        make(state, "skip")
    assert engine.obvious(state) == expected


@pytest.mark.parametrize(
    ("bird", "food", "expected"),
    [
        ("Zebra Dove", {"seed": 1, "fish": 1}, "pay seed"),
        ("Zebra Dove", {"seed": 1, "fish": 2}, None),  # two fish would save the seed
        ("Rook", {"fish": 2}, None),  # two fish would match any food on the map
    ],
)
def test_a_payment_is_obvious_where_every_other_only_wastes_food(bird, food, expected):
    move = engine.obvious(make(lay_out({"hand": [bird], "food": food}), f"play {bird} in grassland"))
    assert (move and str(move)) == expected


def test_a_hunt_is_obvious_while_the_only_vulture_sleeps():
    players = {name: {} for name in "ABCDEF"} | {"A": {"forest": ["Barred Owl"]}}
    for seat, obvious in (("D", "use Barred Owl"), ("E", "None")):  # in flock, D is active together with A
        state = lay_out(mode="flock", players=players | {seat: {"forest": ["Black Vulture"]}})
        assert str(engine.obvious(make(state, "gain food", "skip"))) == obvious
