"""The Automa's turn. Its cards are in data/automa.yaml."""

import pytest

from tests.engine.tabletop import CONTENT, asked, lay_out, make, names

ADMIRER, LISTER = "Avid Asian Avian Admirer", "Rare Species Lister"
NO_MATCH = ["Mallard", "Rook", "Wild Turkey"]


def automa_turn(card, automa=None, white=None, tokens=(), **keys):
    """The state after the Automa has turned over this card."""
    own = {"automa": {"bonus": ADMIRER, "deck": [card], **(automa or {})}, "tokens": list(tokens)}
    keys = {"tray": NO_MATCH, "deck": ["Osprey", "Brant", "Twite", "Willet"]} | keys
    return lay_out(mode="solo", turn="Automa", players={"White": white or {}, "Automa": own}, **keys)


def automa(state):
    return state.seats[1].automa


@pytest.mark.parametrize(
    ("bonus", "difficulty", "kept", "discarded"),
    [
        (ADMIRER, "eaglet", ["Blue Jay"], []),
        (ADMIRER, "eagle", ["Blue Jay", "Smew"], []),
        (ADMIRER, "eagle_eyed", ["Smew"], []),
        (LISTER, "eaglet", ["Smew"], ["Anhinga"]),
        (LISTER, "eagle", ["Anhinga"], []),
    ],
)
def test_it_keeps_the_lowest_matching_tray_birds(bonus, difficulty, kept, discarded):
    state = automa_turn("C", {"bonus": bonus}, difficulty=difficulty, tray=["Anhinga", "Smew", "Blue Jay"])
    assert (names(automa(state).face_up), automa(state).face_down) == (kept, ())
    assert names(state.tables[0].discard) == discarded
    assert None not in state.tables[0].tray


def test_a_third_match_is_discarded():
    state = automa_turn("C", tray=["Smew", "Blue Jay", "Barred Owl"])
    assert names(automa(state).face_up) == ["Blue Jay", "Barred Owl"]
    assert names(state.tables[0].discard) == ["Smew"]


def test_with_no_match_it_takes_the_decks_top_card():
    state = automa_turn("C")
    assert (names(automa(state).face_down), names(state.tables[0].tray)) == (["Osprey"], NO_MATCH)


def test_drawing_cards_discards_the_tray():
    state = automa_turn("E")
    assert names(automa(state).face_down) == ["Osprey"]
    assert names(state.tables[0].discard) == NO_MATCH
    assert names(state.tables[0].tray) == ["Brant", "Twite", "Willet"]


@pytest.mark.parametrize(("card", "round_", "eggs"), [("A", 1, 1), ("B", 2, 2), ("D", 3, 3), ("A", 4, 3)])
def test_it_lays_eggs(card, round_, eggs):
    state = automa_turn(card, round=round_)
    assert (automa(state).eggs, state.seats[1].tokens) == (eggs, frozenset())


@pytest.mark.parametrize(
    ("card", "feeder", "left"),
    [
        ("F", ["seed", "fish", "fish", "fruit"], ["seed", "fruit"]),
        ("B", ["seed", "invertebrate/seed", "invertebrate"], ["seed", "invertebrate"]),
        ("F", ["seed", "seed"], ["fruit", "seed", "seed"]),
    ],
)
def test_it_takes_every_die_of_the_first_face_in_its_key(card, feeder, left):
    state = automa_turn(card, feeder=feeder, rolls=["rodent", "fruit", "rodent", "seed", "seed"])
    assert state.tables[0].feeder == left


def test_a_feeder_that_it_empties_is_rolled_again():
    state = automa_turn("F", feeder=["fish"], rolls=["seed"] * 5 + ["fruit"] * 5)
    assert state.tables[0].feeder == ["fruit"] * 5


def test_only_the_pink_icon_wakes_pink_powers_and_it_wakes_all_unused_ones():
    white = {"forest": ["Asian Koel", "Black Stork", {"bird": "Eastern Kingbird", "spent": True}]}
    white["wetland"] = ["Belted Kingfisher"]
    assert asked(automa_turn("A", white=white)) == ("White", "action")
    assert asked(automa_turn("C", white=white)) == ("White", "action")
    state = make(automa_turn("F", white=white), "gain fish", "lay egg on Black Stork")
    assert asked(state) == ("White", "action")


@pytest.mark.parametrize(("card", "before", "after"), [("D", 0, 1), ("E", 2, 1), ("E", 0, 0), ("A", 1, 1)])
def test_side_icons_change_its_cubes_with_standard_goals(card, before, after):
    assert automa(automa_turn(card, {"cubes": before}, solo_goals="standard")).cubes == after


# Card, round, goal, its tokens, and the space for the next. The comments give the corner's icon.
@pytest.mark.parametrize(
    ("card", "round_", "goal", "tokens", "space"),
    [
        ("C", 1, "total", [], "F1"),  # row 2 has none: bottom left
        ("C", 1, "forest", [], "C2"),
        ("C", 1, "fewest-bonus", [], "F2"),
        ("G", 1, "wetland", [], "F1"),  # row 2 removes a cube: bottom right
        ("G", 1, "nests", [], "F5"),
        ("G", 1, "pairs", [], "F6"),  # nothing raises the count
        ("G", 1, "pairs", ["A2"], "E2"),
        ("A", 2, "grassland", [], "C6"),  # row 1 has none: top left
        ("A", 2, "rows", ["A4"], "B1"),
        ("F", 2, "one-row", ["C1"], "C6"),  # row 1 is pink: bottom right
        ("A", 3, "food", [], "A4"),  # row 1 has none: top right
        ("R3", 3, "total", [], "F6"),  # row 1 adds a cube: bottom right
        ("E", 4, "total", [], "A6"),  # row 1 removes a cube: top right
        ("alliance", 4, "total", [], "F1"),  # row 1 adds a cube: bottom left
    ],
)
def test_after_playing_a_bird_its_token_helps_the_goal(card, round_, goal, tokens, space):
    state = automa_turn(card, tokens=tokens, round=round_, goals=goals_with(goal, round_))
    assert state.seats[1].tokens == {*tokens, space}


def goals_with(goal, round_):
    others = [tile[0].id for tile in CONTENT.duet_tiles[:4] if goal not in (tile[0].id, tile[1].id)]
    return [*others[: round_ - 1], goal]


@pytest.mark.parametrize(
    ("card", "round_", "taken", "placed"),
    [
        ("E", 1, [], {"C5"}),  # top right, another symbol, wetland
        ("alliance", 1, [], {"B6"}),  # bottom right, a nest, forest
        ("R3", 1, [], {"D3"}),  # bottom right, food, and no row 4 means wetland
        ("C", 2, [], {"B3"}),  # top left, a nest, wetland
        ("B", 3, [], {"E1"}),  # bottom left, a nest, wetland
        ("D", 4, [], {"D1"}),  # bottom left, food, wetland
        ("E", 1, ["C5", "E3", "F1"], set()),
    ],
)
def test_after_drawing_cards_its_token_seeks_a_region_and_a_kind(card, round_, taken, placed):
    state = automa_turn(card, white={"tokens": taken}, round=round_)
    assert state.seats[1].tokens == placed


def test_it_has_fifteen_tokens():
    assert len(automa_turn("C", tokens=list(CONTENT.spaces)[:15]).seats[1].tokens) == 15


@pytest.mark.parametrize(
    ("keys", "extra"),
    [
        ({}, ["alliance"]),
        ({"solo_goals": "standard"}, []),
        ({"solo_goals": "standard", "automubon": True}, ["automubon"]),
    ],
)
@pytest.mark.parametrize(("round_", "expiring"), [(1, ["R2", "R3"]), (2, ["R3"]), (3, [])])
def test_each_round_one_card_expires(keys, extra, round_, expiring):
    players = {"White": {"turns": 0}, "Automa": {"turns": 0}}
    state = lay_out(mode="solo", round=round_, players=players, **keys)
    assert sorted(names(automa(state).deck)) == sorted([*"ABCDEFG", *expiring, *extra])
    assert asked(state) == ("White", "action")
