"""The line under the prompt. Its figures are worked out here from the cards, the mat and the map."""

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, lay_out, make
from tests.play.choosing import pick, scene_at
from wingspan_asia.play.previews import describe, highlights_for
from wingspan_asia.play.previews.cards import playability
from wingspan_asia.play.things import Die, RowLabel, Slot

SPACES = CONTENT.spaces
# None has a brown power.
FOREST = ["Small Minivet", "Smew", "Brambling", "Asian Koel", "Asian Emerald Dove"]
TIT = {"hand": ["Azure Tit"], "food": {"invertebrate": 1, "seed": 1}}


def said(state, thing, *opened, cells=74):
    scene = scene_at(state)
    menu = pick(scene.menu, *opened).opens() if opened else scene.menu
    return " · ".join(remark.text for remark in describe(scene, menu, thing, cells))


@pytest.mark.parametrize(
    ("birds", "gain"), enumerate(["1 die", "1 die", "2 dice", "2 dice", "3 dice", "3 dice"])
)
def test_the_forest_gives_more_dice_and_a_trade_by_its_birds(birds, gain):
    state = lay_out({"forest": FOREST[:birds]})
    assert said(state, RowLabel(0, "forest")) == gain + " · a card buys 1 more" * (birds % 2)


def test_brown_powers_are_named_from_right_to_left():
    state = lay_out({"forest": ["Azure Tit", "Brambling", "Willow Tit"]})
    assert said(state, RowLabel(0, "forest"), cells=50).endswith("then Willow Tit; Azure Tit")


@pytest.mark.parametrize(("eggs", "note"), [(2, "2 eggs"), (3, "2 eggs · room for 1")])
def test_laying_eggs_says_when_room_is_short(eggs, note):
    state = lay_out({"forest": [{"bird": "Azure Tit", "eggs": eggs}, "Asian Koel"]})
    assert said(state, RowLabel(0, "grassland")) == note


@pytest.mark.parametrize(
    ("birds", "note"),
    [
        (0, "Forest, column 1 · costs no egg · the row then gives 1 die and a trade"),
        (1, "Forest, column 2 · costs 1 egg · the row then gives 2 dice"),
        (3, "Forest, column 4 · costs 2 eggs · the row then gives 3 dice"),
    ],
)
def test_the_next_slot_gives_its_cost_and_the_gain_afterwards(birds, note):
    assert said(lay_out({"forest": FOREST[:birds]}), Slot(0, "forest")) == note


@pytest.mark.parametrize(
    ("food", "die", "note"),
    [
        ({"invertebrate": 1}, "seed", "Seed · completes Azure Tit · you have 0"),
        ({"invertebrate": 1}, "fish", "Fish · you have 0"),
        ({"invertebrate": 1, "fish": 1}, "fish", "Fish · completes Azure Tit by two for one · you have 1"),
        ({}, "seed", "Seed · towards Azure Tit · you have 0"),
        ({"invertebrate": 1, "fish": 2}, "seed", "Seed · saves two for one on Azure Tit · you have 0"),
        ({"invertebrate": 1, "seed": 1}, "seed", "Seed · you have 1"),
    ],
)
def test_a_die_names_the_bird_that_it_completes_and_none_that_has_enough(food, die, note):
    state = make(lay_out({**TIT, "food": food}, feeder=["seed", "fish"]), "gain food")
    assert said(state, Die(die, die)) == note


@pytest.mark.parametrize(
    ("black", "standing"),
    [([], "you lead"), (["A5", "A6"], "ties Black"), (["A5", "A6", "B1"], "Black has 3")],
)
def test_a_space_gives_its_bonus_the_goals_and_the_group_in_numbers(black, standing):
    goals = ["forest", "fewest-bonus", "wetland", "rows"]
    state = lay_out({**TIT, "tokens": ["A1"]}, {"tokens": black}, goals=goals)
    assert said(state, SPACES["A2"], "1") == (
        f"A2 · +die · goal 1: 1→2, {standing} · group 1→2 · "
        "goal 2: 0→1, but fewest wins · forest, cavity nest"
    )


def test_a_taken_space_names_its_owner_and_keeps_its_symbol():
    state = lay_out(TIT, {"tokens": ["A1", "A2", "F6"]})
    assert (
        said(state, SPACES["A2"]) == "A2 · forest, cavity nest · bonus space · Black's token, in a group of 2"
    )


@pytest.mark.parametrize(
    ("white", "note"),
    [
        ({"food": TIT["food"]}, "you can pay"),
        ({"food": {"invertebrate": 1, "fish": 2}}, "with two for one"),
        ({"food": {"invertebrate": 1}, "forest": ["Smew"]}, "needs seed and 1 egg"),
        ({"forest": FOREST}, "its rows are full"),
    ],
)
def test_a_card_in_the_tray_says_what_it_lacks(white, note):
    state = lay_out(white, tray=["Azure Tit", "Rook", "Twite"])
    assert said(state, BIRDS["Azure Tit"]).split(" · ")[:2] == ["Azure Tit", note]


@pytest.mark.parametrize(
    ("bird", "bonus", "counts"),
    [
        ("Azure Tit", "Nest Box Builder", True),
        ("Twite", "Nest Box Builder", False),
        ("Azure Tit", "Forester", True),
        ("Smew", "Forester", False),
        ("Azure Tit", "Oologist", False),  # only once it has an egg
        ("Azure Tit", "Forest Ranger", False),  # only beside the right birds
    ],
)
def test_a_card_names_the_bonus_cards_that_it_is_sure_to_count_for(bird, bonus, counts):
    assert (bonus in said(lay_out({"hand": [bird], "bonus": [bonus]}), BIRDS[bird])) == counts


def test_a_card_lights_its_spaces_and_a_space_its_cards():
    white = {"hand": ["Willow Tit", "Twite"], "food": {"fruit": 1}}
    scene = scene_at(lay_out(white, {"hand": ["Azure Tit"]}, tray=["Smew", "Rook", "Zebra Dove"]))
    lit, dimly = highlights_for(scene, scene.menu, BIRDS["Willow Tit"])
    assert {space.id for space in lit} == {"A2", "A3", "B1", "B6"}
    assert {space.id for space in dimly - lit} == {"A4", "B2", "B4"}
    assert highlights_for(scene, scene.menu, SPACES["A2"]).things == {BIRDS["Willow Tit"], BIRDS["Smew"]}


def test_a_space_says_when_it_takes_more_food_and_the_cursor_starts_on_one_that_does_not():
    state = lay_out({"hand": ["House Crow"], "food": {"fish": 1, "rodent": 1}, "tokens": ["A1", "B2"]})
    assert said(state, SPACES["B1"], "1").startswith("B1 · 1 food extra")
    menu = pick(scene_at(state).menu, "1").opens()
    assert len(menu.prices[menu.start].foods) == 1


def test_a_space_says_what_its_row_adds_to_a_bonus_card():
    white = {**TIT, "hand": ["Red Junglefowl"], "bonus": ["Forest Population Monitor"]}
    state = lay_out({**white, "forest": [{"bird": "Azure Tit", "eggs": 1}]})
    assert "bonus card +3pt" in said(state, SPACES["A4"], "1")
    assert "bonus card" not in said(state, SPACES["D1"], "1")


def test_a_card_to_be_tucked_begins_with_what_the_power_gives():
    state = make(lay_out({"hand": ["Smew"], "wetland": ["Eurasian Coot"]}), "draw cards", "skip")
    assert said(state, BIRDS["Smew"]).startswith("tuck up to 3")


def test_a_card_that_only_a_discount_makes_playable_says_so():
    state = lay_out({"hand": ["Small Minivet", "Azure Tit", "Smew"], "food": {"invertebrate": 2, "seed": 1}})
    make(state, "play Small Minivet in forest", "pay invertebrate", "place reset")
    said = [playability(state, 0, BIRDS[name]).text for name in ("Azure Tit", "Smew")]
    assert said == ["you can pay with the discount", "needs fish"]
