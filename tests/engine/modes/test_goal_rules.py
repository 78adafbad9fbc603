import pytest

from tests.engine.tabletop import CONTENT, lay_out, make
from wingspan_asia.engine.goal_rules import FriendlyTies, LeaderTakesAll, PointPerItem, SharedPlaces


def award(rule, round_, counts, goal="total"):
    return rule.award(CONTENT.goal_points, round_, CONTENT.goals[goal], counts)


@pytest.mark.parametrize(("round_", "prize"), [(1, 2), (2, 3), (3, 4), (4, 5)])
def test_the_duet_goal_pays_the_leader_or_both(round_, prize):
    assert award(LeaderTakesAll(), round_, [1, 2]) == [0, prize]
    assert award(LeaderTakesAll(), round_, [1, 2], "fewest-bonus") == [prize, 0]
    assert award(LeaderTakesAll(), round_, [0, 0]) == [prize, prize]


@pytest.mark.parametrize(
    ("round_", "counts", "points"),
    [
        (1, [4, 3, 2, 1], [4, 1, 0, 0]),
        (2, [4, 3, 2, 1], [5, 2, 1, 0]),
        (3, [4, 3, 2, 1], [6, 3, 2, 0]),
        (4, [4, 3, 2, 1], [7, 4, 3, 0]),
        (1, [2, 2], [2, 2]),
        (4, [2, 2, 1], [5, 5, 3]),
        (4, [3, 1, 1, 1], [7, 2, 2, 2]),
        (3, [5, 4, 1, 1], [6, 3, 1, 1]),
        (4, [1, 0, 0], [7, 0, 0]),
    ],
)
def test_green_ties_share_their_places(round_, counts, points):
    assert award(SharedPlaces(), round_, counts) == points


def test_blue_pays_for_each_item_up_to_five():
    assert award(PointPerItem(), 2, [0, 3, 5, 9]) == [0, 3, 5, 5]


@pytest.mark.parametrize(
    ("round_", "counts", "points"),
    [
        (1, [6, 5, 4, 3, 2, 1], [5, 2, 1, 0, 0, 0]),
        (2, [6, 5, 4, 3, 2, 1], [6, 3, 2, 1, 0, 0]),
        (3, [6, 5, 4, 3, 2, 1], [7, 4, 3, 2, 1, 0]),
        (4, [6, 5, 4, 3, 2, 1], [8, 5, 4, 3, 2, 0]),
        (4, [3, 3, 2, 2, 1, 0, 0], [8, 8, 5, 5, 4, 0, 0]),
    ],
)
def test_flock_ties_are_friendly(round_, counts, points):
    assert award(FriendlyTies(), round_, counts) == points


@pytest.mark.parametrize(("scoring", "points"), [("green", [4, 1, 0]), ("blue", [2, 1, 0])])
def test_a_standard_round_ends_with_its_goal_and_passes_the_start_clockwise(scoring, points):
    rows = {"White": ["Smew", "Azure Tit"], "Black": ["Brambling"], "Red": []}
    players = {name: {"forest": row, "turns": 0} for name, row in rows.items()}
    state = lay_out(mode="standard", scoring=scoring, goals=["birds-forest"], first="Red", players=players)
    while state.round == 1:
        make(state, "skip")
    assert [seat.goal_points[0] for seat in state.seats] == points
    assert (state.first, state.turn) == (0, 0)
