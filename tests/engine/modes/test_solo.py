"""The Automa's score. What powers do to it is in ../cases/solo.yaml."""

import pytest

from tests.engine.tabletop import lay_out
from wingspan_asia.engine import Score, automa_goal_count, automa_points, score, winners


def solo(automa, white=None, seat=None, **keys):
    players = {"White": white or {}, "Automa": {"automa": automa, **(seat or {})}}
    return lay_out(mode="solo", players=players, **keys)


@pytest.mark.parametrize(
    ("difficulty", "birds", "eggs"), [("eaglet", 15, 8), ("eagle", 17, 9), ("eagle_eyed", 19, 10)]
)
def test_its_score(difficulty, birds, eggs):
    automa = {"face_up": ["Smew", "Osprey"], "face_down": ["Rook", "Wild Turkey"], "eggs": 6, "caches": 14}
    state = solo(automa, seat={"tokens": ["A1", "A2", "F6"], "goal_points": 3}, difficulty=difficulty)
    assert score(state, 1) == Score(birds=birds, bonus=0, goals=3, eggs=eggs, cached=0, tucked=0, map=2)


@pytest.mark.parametrize(("food", "expected"), [(1, [1]), (2, [0, 1]), (3, [0])])
def test_the_cache_tokens_left_over_break_a_tie(food, expected):
    assert winners(solo({"caches": 6}, {"goal_points": 1, "food": {"seed": food}})) == expected


@pytest.mark.parametrize(
    ("goal", "round_", "cubes", "count"),
    [
        ("birds-forest", 1, 1, 1),
        ("birds-forest", 4, 4, 5),
        ("eggs-wetland", 4, 4, 11),
        ("nesting-bowl", 3, 0, 2),
        ("eggs-bowl", 2, 1, 4),
        ("total-birds", 3, 1, 9),
        ("egg-sets", 1, 0, 0),
        ("egg-sets", 1, 2, 1),
    ],
)
def test_its_count_for_a_standard_goal(goal, round_, cubes, count):
    goals = [*["eggs-cavity", "eggs-ground", "eggs-platform"][: round_ - 1], goal]
    state = solo({"cubes": cubes}, solo_goals="standard", goals=goals, round=round_)
    assert state.mode.goal_count(state, 1, round_) == count


def test_the_player_starts_every_round_and_its_cubes_are_cleared():
    white = {"turns": 0, "forest": ["Smew", "Azure Tit", "Blue Jay"]}
    state = solo({"cubes": 2}, white, {"turns": 0}, solo_goals="standard", goals=["birds-forest"])
    assert [seat.goal_points[0] for seat in state.seats] == [4, 1]
    assert (state.turn, state.seats[1].automa.cubes) == (0, 0)


def test_what_its_points_are_made_of():
    automa = {"face_up": ["Smew", "Osprey"], "face_down": ["Rook", "Wild Turkey"], "eggs": 6, "caches": 14}
    points = automa_points(solo(automa, difficulty="eagle"), 1)
    assert (points.face_up, points.face_down, points.eggs, points.caches, points.caches_left) == (
        9,
        8,
        6,
        3,
        2,
    )


def test_its_cubes_count_only_for_this_rounds_goal():
    state = solo({"cubes": 1}, solo_goals="standard", goals=["eggs-forest", "birds-wetland"])
    now, later = automa_goal_count(state, 1, 1), automa_goal_count(state, 1, 2)
    assert (now.cubes, now.total, later.cubes, later.total) == (1, now.base + 1, 0, later.base)
