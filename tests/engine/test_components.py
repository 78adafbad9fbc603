"""Mats, dice and foods come from the data, and a row goes by its slots."""

from dataclasses import replace

import pytest

from tests.content.samples import built_in, data_refusal
from tests.engine.tabletop import BIRDS, CONTENT, empty_seat, lay_out, make, options
from wingspan_asia import engine
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.settings import Settings
from wingspan_asia.position.data import read_position

FILE = built_in("components.yaml")


def changed(old, new):
    assert old in FILE
    return FILE.replace(old, new)


def opened(text, white):
    state = read_position(
        content_from_texts({"components.yaml": text}), {"players": {"White": white, "Black": {}}}
    )
    engine.settle(state)
    return state


def dealt(text):
    state = engine.deal(content_from_texts({"components.yaml": text}), Settings(), ["A", "B"], 1)
    engine.settle(state)
    return state


def test_a_row_gives_and_trades_what_its_mat_says():
    text = changed(
        "forest: {gains: [1, 1, 2, 2, 3, 3], trades: [0,", "forest: {gains: [4, 1, 2, 2, 3, 3], trades: [2,"
    )
    state = make(opened(text, {"hand": ["Rook", "Smew"]}), "gain food")
    assert engine.question(state).left == 4
    make(state, "skip", "discard Rook", "take fish", "discard Smew", "take seed")
    assert (state.turn, sum(state.seats[0].food.values())) == (1, 2)


def test_a_column_costs_the_eggs_that_its_mat_says():
    state = opened(changed("egg_costs: [0,", "egg_costs: [3,"), {"hand": ["Rook"], "food": {"fish": 1}})
    assert {reason for _, reason in engine.refused(state)} == {engine.reasons.EggsShort(1, 3, 0)}


def test_the_dice_show_the_faces_of_the_data():
    state = dealt(
        changed(
            "classic: [invertebrate, seed, fish, fruit, rodent, invertebrate/seed]", "classic: [fish, fruit]"
        )
    )
    assert set(state.tables[0].feeder) == set(state.roll("dice", 50)) == {"fish", "fruit"}


def test_mats_and_dice_are_named_in_any_letter_case():
    text = changed(": classic", ": CLASSIC").replace("classic:", "Classic:", 1)
    assert dealt(text).tables[0].feeder == dealt(FILE).tables[0].feeder


def test_only_dealt_foods_are_kept_at_the_start():
    state = dealt(changed("dealt_foods: [invertebrate, seed, fish, fruit, rodent]", "dealt_foods: [seed]"))
    assert [move for move in options(state) if move.islower()] == ["keep seed"]


def test_a_mix_has_all_foods_and_the_mat_and_dice_of_its_last_set():
    file = CONTENT.components
    base = replace(file.sets["base"], foods=("seed",), dice="coin")
    file = replace(
        file, dice={**file.dice, "coin": ("seed", "seed")}, sets={"asia": file.sets["asia"], "base": base}
    )
    assert (file.for_sets(("base",)).foods, file.for_sets(("asia",)).faces[-1]) == (
        ("seed",),
        "invertebrate/seed",
    )
    assert (len(file.for_sets(("asia", "base")).foods), file.for_sets(("asia", "base")).faces) == (
        5,
        ("seed", "seed"),
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    mat: classic", "    mat: clasic", "classic"),
        ("    foods: [invertebrate, seed, fish, fruit, rodent]", "    foods: [seed]", "fish"),
        ("[invertebrate, seed, fish, fruit, rodent, invertebrate/seed]", "[seed, seed]", "different faces"),
        ("egg_costs: [0, 1, 1, 2, 2]", "egg_costs: [0, 1]", "egg_costs"),
        ("      wetland: {gains: [1, 1, 2, 2, 3, 3], trades: [0, 1, 0, 1, 0, 1]}\n", "", "wetland"),
    ],
)
def test_components_that_cannot_be_played_with_are_refused(old, new, words):
    refusal = data_refusal("components.yaml", changed(old, new))
    assert refusal.startswith("components.yaml, line ")
    assert words in refusal


def test_a_row_costs_and_gives_by_its_slots_and_activates_each_bird_once():
    rook = BIRDS["Rook"]
    row = empty_seat().rows["grassland"].with_bird(rook).with_bird(rook)
    assert (row.birds, row.brown_powers, row.filled, row.gain, row.trades) == ((rook,), (rook,), 2, 3, 0)
    assert row.without(rook).filled == 0


def test_every_action_leaves_a_cube():
    state = make(lay_out(), "gain food", "skip", "lay eggs", "gain food", "skip")
    assert [seat.action_cubes for seat in state.seats] == [("food", "food"), ("eggs",)]
