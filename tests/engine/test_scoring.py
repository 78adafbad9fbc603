import pytest

from tests.engine.tabletop import lay_out
from wingspan_asia.engine import Score, score, winners


def test_every_part_of_a_score():
    white = {
        "forest": [{"bird": "Great Hornbill", "eggs": 2, "tucked": 6, "cached": {"fish": 1, "rodent": 2}}],
        "wetland": [{"bird": "Smew", "eggs": 3}],
        "hand": ["Wild Turkey"],
        "food": {"seed": 7},
        "bonus": ["Winter Feeder", "Pellet Dissector"],
        "goal_points": 2,
        "tokens": ["A1", "A2", "B2", "C3", "F6"],
        "reset": 2,
    }
    found = score(lay_out(white), 0)
    assert found == Score(birds=13, bonus=10, goals=2, eggs=5, cached=3, tucked=6, map=4)
    assert found.total == 43


@pytest.mark.parametrize(
    ("white", "black", "expected"),
    [
        ({"goal_points": 1}, {"food": {"seed": 9}}, [0]),
        ({"food": {"seed": 1}}, {"food": {"fish": 1, "fruit": 1}}, [1]),
        ({"food": {"seed": 1}}, {"food": {"fish": 1}, "hand": ["Rook"]}, [0, 1]),
        ({"wetland": [{"bird": "Mallard", "cached": {"seed": 2}}]}, {"goal_points": 2}, [0, 1]),
    ],
)
def test_food_in_the_supply_breaks_a_tie_and_then_it_is_shared(white, black, expected):
    assert winners(lay_out(white, black)) == expected


def test_a_goal_is_scored_once_its_round_is_over():
    assert [lay_out(round=3).is_goal_scored(round_, 0) for round_ in (1, 2, 3, 4)] == [
        True,
        True,
        False,
        False,
    ]
    assert lay_out({"turns": 0}, {"turns": 0}, round=4).is_goal_scored(4, 0)
