"""Sideways birds, birds on top and in another's place: slots, copies, the map, and the powers around them."""

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, asked, events, lay_out, make, names, options, refusals
from wingspan_asia import engine
from wingspan_asia.content.steps import BirdSelector
from wingspan_asia.engine.selectors import select
from wingspan_asia.position.data import problems, write_position
from wingspan_asia.text.events import log_lines

ALL = ["asia", "base", "europe", "oceania"]
ALL_ACTIONS = ["play", "food", "eggs", "cards"]
TIT = {"bird": "Long-Tailed Tit", "sideways": True}
FOUR = [{"bird": "Azure Tit", "eggs": 2}, "Smew", "Indian Peafowl", "Golden Pheasant"]
PARAKEET = {"hand": ["Rose-Ringed Parakeet"], "food": {"seed": 1}}


def table(white, black=None, **keys):
    return lay_out(white, black, **{"sets": ALL, "mode": "standard"} | keys)


def slots(state, habitat="forest"):
    return names(state.seats[0].rows[habitat].slots)


def log(state):
    return [line.text for line in log_lines(["White", "Black"], state.log) if not line.heading]


def test_a_sideways_bird_fills_two_slots_and_is_saved_so():
    state = table({"hand": ["Long-Tailed Tit"], "food": {"invertebrate": 1, "seed": 1}})
    make(state, "play Long-Tailed Tit in forest", "sideways")
    row = state.seats[0].rows["forest"]
    assert (row.filled, len(row.birds)) == (2, 1)
    assert write_position(state)["players"]["White"]["forest"] == [TIT]


@pytest.mark.parametrize(("row", "ways"), [(FOUR[:3], ["as usual", "sideways"]), (FOUR, None)])
def test_in_the_last_column_it_stands_upright(row, ways):
    state = table({"hand": ["Long-Tailed Tit"], "food": {"invertebrate": 1, "seed": 1}, "forest": row})
    make(state, "play Long-Tailed Tit in forest")
    assert (
        list(options(state)) == ways if ways else slots(state)[3:] == ["Golden Pheasant", "Long-Tailed Tit"]
    )


@pytest.mark.parametrize(
    ("forest", "problem"),
    [
        ([*FOUR, TIT], "no room"),
        ([TIT, *FOUR], "no room"),
        ([{"bird": "Smew", "sideways": True}], "no power"),
    ],
)
def test_a_position_is_checked_for_sideways_birds(forest, problem):
    (found,) = problems(CONTENT, {"sets": ALL, "players": {"White": {"forest": forest}, "Black": {}}})
    assert problem in found


@pytest.mark.parametrize(
    ("among", "this", "found"),
    [
        (BirdSelector(column=True), "Long-Tailed Tit", ["Long-Tailed Tit", "Rook", "Twite", "Grey Heron"]),
        (BirdSelector(column=True), "Twite", ["Long-Tailed Tit", "Twite", "Grey Heron"]),
        (BirdSelector(column=True), "Smew", ["Smew", "Zebra Dove"]),
        (BirdSelector(which="beside"), "Long-Tailed Tit", ["Smew"]),
        (BirdSelector(which="to_left"), "Smew", ["Long-Tailed Tit"]),
    ],
)
def test_a_sideways_bird_is_in_both_columns_and_counts_once(among, this, found):
    wetland = [{"bird": "Grey Heron", "sideways": True}]
    state = table({"forest": [TIT, "Smew"], "grassland": ["Rook", "Twite", "Zebra Dove"], "wetland": wetland})
    assert names(select(state.seats[0], among, BIRDS[this])) == found


@pytest.mark.parametrize(("bird", "way"), [("Red Kite", "cover"), ("Southern Cassowary", "replace")])
def test_a_full_row_takes_a_bird_on_the_slots_of_another(bird, way):
    state = table({"hand": [bird], "food": {"fruit": 3}, "forest": [TIT, *FOUR[:3]]})
    make(state, f"play {bird} in forest")
    assert refusals(state) == {"as usual": "row-full"}
    make(state, f"{way} Long-Tailed Tit")
    assert slots(state) == [bird, bird, "Azure Tit", "Smew", "Indian Peafowl"]


def test_the_seeds_of_a_replaced_bird_pay_for_nothing():
    forest = [{"bird": "Coal Tit", "cached": {"seed": 1}}, "Smew", "Indian Peafowl"]
    state = table({"hand": ["Southern Cassowary"], "food": {"fruit": 2}, "forest": forest})
    make(state, "play Southern Cassowary in forest")
    assert list(options(state)) == ["replace Smew", "replace Indian Peafowl"]


def test_the_log_tells_the_way_with_the_play():
    forest = [{"bird": "Azure Tit", "eggs": 2, "tucked": 1, "cached": {"seed": 1}}]
    state = make(table({"hand": ["Red Kite"], "forest": forest}), "play Red Kite in forest")
    assert log(state) == [
        "White plays Red Kite in the forest, on top of Azure Tit (losing 2 eggs and 1 seed)."
    ]
    state = make(table({"hand": ["Eurasian Sparrowhawk", "Rook"]}), "play Eurasian Sparrowhawk in forest")
    assert log(state) == ["White plays Eurasian Sparrowhawk in the forest, paying Rook from their hand."]


@pytest.mark.parametrize(
    ("model", "habitat", "ways"),
    [
        ({"forest": ["Red Kite"]}, "grassland", ["as usual", "cover Twite"]),
        ({"forest": ["Southern Cassowary"]}, "forest", ["as usual", "replace Azure Tit"]),
        ({"forest": ["Common Blackbird"]}, "forest", ["as usual", "sideways"]),
        ({"forest": ["Common Blackbird"]}, "grassland", []),
        ({"wetland": ["Grey Heron"]}, "forest", []),
        ({"forest": ["Northern Goshawk"]}, "forest", []),
    ],
)
def test_the_parakeet_copies_a_way_that_suits_its_habitat(model, habitat, ways):
    state = table(PARAKEET | {"forest": FOUR[:1], "grassland": ["Twite"]}, model)
    make(state, f"play Rose-Ringed Parakeet in {habitat}")
    assert list(options(state)) == ways if ways else asked(state) == ("Black", "action")


def test_a_copied_way_is_the_parakeets_one_copy_and_a_predators_success():
    black = {"forest": ["Red Kite", "Black Vulture"], "wetland": ["Brown Pelican"]}
    state = table(PARAKEET | {"forest": ["Smew"]}, black, feeder=["fish", "rodent"])
    make(state, "play Rose-Ringed Parakeet in forest")
    assert asked(state) == ("Black", "take")
    assert [event.model.name for event in events(state, "copy")] == ["Red Kite"]
    assert state.seats[0].food["seed"] == 1


def test_a_way_cannot_be_copied_once_the_parakeet_is_down():
    state = table(PARAKEET, {"forest": ["Red Kite"], "wetland": ["Brown Pelican"]})
    make(state, "play Rose-Ringed Parakeet in forest")
    assert refusals(state) == {"copy Red Kite": "only-as-played"}


@pytest.mark.parametrize("white", [{"hand": ["Red Kite"]}, {"hand": ["Eurasian Sparrowhawk", "Rook"]}])
def test_food_that_was_not_paid_matches_no_space_and_the_old_token_stays(white):
    state = table(white | {"forest": [{"bird": "Azure Tit", "eggs": 1}], "tokens": ["A1"]}, mode="duet")
    card = BIRDS[white["hand"][0]]
    foreseen = engine.reach(state, 0, card).now
    make(state, f"play {card.name} in forest")
    spaces = {move.space for move in state.moves if move.verb == "place"}
    assert spaces == foreseen
    assert not {CONTENT.spaces[id].symbol for id in spaces} & set(state.components.foods)
    assert state.seats[0].tokens == {"A1"}


def test_a_teal_bird_played_at_the_rounds_end_joins_the_others():
    white = {
        "turns": 0,
        "used": ALL_ACTIONS,
        "hand": ["Moltoni's Warbler", "Smew"],
        "food": {"invertebrate": 1, "fruit": 1},
    }
    white |= {"forest": ["Yellowhammer"], "wetland": ["White Wagtail"]}
    state = make(table(white, {"turns": 0}), "use Yellowhammer", "play Moltoni's Warbler in grassland")
    assert list(options(state)) == ["use White Wagtail", "use Moltoni's Warbler", "skip"]


def test_a_covered_teal_bird_loses_its_turn():
    white = {"turns": 0, "used": ALL_ACTIONS, "hand": ["Red Kite", "Common Buzzard"]}
    state = table(white | {"forest": ["Yellowhammer"], "grassland": ["Moltoni's Warbler"]}, {"turns": 0})
    make(state, "use Yellowhammer", "play Red Kite in grassland")
    assert (state.round, names(state.seats[0].hand)) == (2, ["Common Buzzard"])


@pytest.mark.parametrize(("card", "acts"), [("Moltoni's Warbler", False), ("Grey-Headed Mannikin", True)])
def test_at_the_games_end_a_new_yellow_bird_acts_and_a_teal_one_does_not(card, acts):
    white = {"turns": 0, "used": ALL_ACTIONS, "forest": ["Gould's Finch"], "hand": [card, "Red Kite"]}
    white["food"] = dict.fromkeys(BIRDS[card].cost, 1)
    state = make(table(white, {"turns": 0}, round=4), f"play {card} in grassland")
    assert state.over != acts


def test_the_others_do_not_see_the_card_before_it_is_down():
    state = table({"hand": ["Red Kite"], "forest": ["Smew", "Azure Tit"]})
    make(state, "play Red Kite in forest")
    assert "Red Kite" not in repr(engine.view(state, 1).stack)
