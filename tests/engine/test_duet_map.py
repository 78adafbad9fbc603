import pytest

from tests.engine.tabletop import CONTENT, lay_out, make, options, refusals
from wingspan_asia.engine import largest_group

SPACES = CONTENT.spaces


def spaces_for(bird, habitat, food, *payment, **black):
    state = make(lay_out({"hand": [bird], "food": food}, black), f"play {bird} in {habitat}", *payment)
    return " ".join(text.removeprefix("place ") for text in options(state))


def test_links():
    assert set(SPACES["B1"].links) == {"A1", "A2", "B2", "C1", "C2"}
    assert set(SPACES["C2"].links) == {"B1", "B2", "C1", "C3", "D1", "D2"}
    assert set(SPACES["F6"].links) == {"E6", "F5"}
    assert all(space.id in SPACES[link].links for space in SPACES.values() for link in space.links)


def test_the_edge_has_twenty_spaces_and_every_other_has_six_links():
    assert sum(space.edge for space in SPACES.values()) == 20
    assert all(space.edge == (len(space.links) < 6) for space in SPACES.values())


def test_the_bonus_spaces():
    assert " ".join(space.id for space in SPACES.values() if space.bonus) == "A2 B2 B5 C1 C4 D5 E5 F1 F3"


@pytest.mark.parametrize(
    ("tokens", "size"), [("", 0), ("A1 A3", 1), ("A2 B1 C1 F6", 3), ("A1 B2", 1), ("A6 B6 C6 D6 E6 F6", 6)]
)
def test_the_largest_group(tokens, size):
    assert len(largest_group(SPACES, frozenset(tokens.split()))) == size


def test_a_bird_matches_by_nest_food_wingspan_and_beak_in_its_own_region():
    assert spaces_for("Common Iora", "forest", {"invertebrate": 1}) == "A1 A3 A6 B2 B4 reset"
    assert spaces_for("Common Iora", "grassland", {"invertebrate": 1}) == "C6 D4 E5 F4 F5 reset"


def test_a_taken_space_is_not_offered():
    assert spaces_for("Common Iora", "forest", {"invertebrate": 1}, tokens=["A1", "B2"]) == "A3 A6 B4 reset"


def test_a_wild_counts_as_the_token_paid_and_a_pair_as_any_food():
    assert spaces_for("Rook", "grassland", {"rodent": 1}) == "E6 F2 reset"
    assert spaces_for("Rook", "grassland", {"fish": 2}, "pay fish + fish") == "C6 D4 D5 E4 E6 F2 F6 reset"


def test_no_nest_and_no_cost_match_nothing():
    assert spaces_for("Brown-Headed Cowbird", "grassland", {"seed": 1}) == "D5 E4 E5 reset"
    assert spaces_for("Indian Vulture", "grassland", {}) == "F2 reset"


def test_a_forward_beak_matches_neither_side():
    state = lay_out({"hand": ["Bearded Reedling"], "food": {"invertebrate": 1, "seed": 1}})
    reasons = refusals(make(state, "play Bearded Reedling in wetland"))
    assert reasons["place C5"] == reasons["place F1"] == "space-beak-forward"


def test_with_no_space_left_the_token_goes_to_the_reset_space():
    state = make(
        lay_out({"hand": ["Indian Vulture"]}, {"tokens": ["F2"]}), "play Indian Vulture in grassland"
    )
    assert (state.seats[0].reset, state.turn) == (1, 1)


def test_a_sixteenth_token_is_placed_too():
    state = lay_out({"hand": ["Indian Vulture"], "tokens": list(SPACES)[:15]})
    assert len(make(state, "play Indian Vulture in grassland", "place F2").seats[0].tokens) == 16
