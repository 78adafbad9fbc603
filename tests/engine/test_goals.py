import pytest

from tests.engine.tabletop import CONTENT, lay_out
from wingspan_asia.engine import goal_count

# Forest: A1 bowl, A2 cavity (bonus), A3 small, A6 bowl, B2 and B4 invertebrate (B2 a bonus).
# Grassland: D4 invertebrate, F5 bowl. Wetland: C5 beak left, F1 beak right (bonus), E2 cavity.
TOKENS = ["A1", "A2", "A3", "A6", "B2", "B4", "C5", "D4", "E2", "F1", "F5"]
DUET = {
    "forest": 6,
    "grassland": 2,
    "wetland": 3,
    "total": 11,
    "fewest-bonus": 3,
    "pairs": 6,
    "one-row": 4,
    "rows": 6,
    "inner": 5,
    "edge": 6,
    "nests": 5,
    "food": 3,
}

MAT = {
    "forest": [
        {"bird": "Hooded Warbler", "eggs": 3},  # bowl
        {"bird": "Bell's Vireo", "eggs": 1},  # star
        {"bird": "Smew", "eggs": 4},  # cavity
        {"bird": "Common Iora", "eggs": 2},  # bowl
        "Asian Koel",
    ],
    "grassland": [{"bird": "Wild Turkey", "eggs": 5}, "Rook", "Twite"],  # ground, platform, bowl
    "wetland": [{"bird": "Brant", "eggs": 1}, {"bird": "Willet", "eggs": 2}],  # ground, ground
}
STANDARD = {
    "birds-forest": 5,
    "birds-grassland": 3,
    "birds-wetland": 2,
    "total-birds": 10,
    "eggs-forest": 10,
    "eggs-grassland": 5,
    "eggs-wetland": 3,
    "egg-sets": 3,
    "nesting-bowl": 3,
    "nesting-cavity": 2,
    "nesting-ground": 4,
    "nesting-platform": 1,
    "eggs-bowl": 6,
    "eggs-cavity": 5,
    "eggs-ground": 9,
    "eggs-platform": 1,
}


def test_every_goal_is_tested():
    assert set(DUET) | set(STANDARD) == set(CONTENT.for_sets([]).goals)


@pytest.mark.parametrize(("goal", "expected"), (DUET | STANDARD).items())
def test_what_a_goal_counts(goal, expected):
    white, black = lay_out({"tokens": TOKENS, "reset": 2, **MAT}).seats
    counts = [goal_count(CONTENT.goals[goal], CONTENT.spaces, seat) for seat in (white, black)]
    assert counts == [expected, 0]
