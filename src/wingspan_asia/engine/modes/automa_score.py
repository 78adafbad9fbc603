"""What the Automa's points and its count for a standard goal are made of."""

from typing import NamedTuple

from wingspan_asia.content.records import AutomaLevel
from wingspan_asia.engine.modes.automa import automa_of
from wingspan_asia.engine.state import GameState


class AutomaPoints(NamedTuple):
    level: AutomaLevel  # has the rates
    face_up: int
    face_down: int
    eggs: int
    caches: int
    caches_left: int  # tokens too few for another point, which break a tie


class AutomaGoalCount(NamedTuple):
    base: int
    cubes: int
    total: int  # their sum, but not below 0 or above the most that the goal allows


def automa_points(state: GameState, seat: int) -> AutomaPoints:
    automa, level = automa_of(state.seats[seat]), state.content.automa.levels[state.mode.settings.difficulty]
    face_up = sum(bird.points for bird in automa.face_up)
    face_down = len(automa.face_down) * level.face_down_points
    return AutomaPoints(level, face_up, face_down, automa.eggs, *divmod(automa.caches, level.tokens_per_egg))


def automa_goal_count(state: GameState, seat: int, round_: int) -> AutomaGoalCount:
    goal = state.content.automa.goals[state.goals[round_ - 1].id]
    base = goal.base[round_ - 1]
    cubes = automa_of(state.seats[seat]).cubes if round_ == state.round else 0
    total = max(base + cubes, 0)
    return AutomaGoalCount(base, cubes, total if goal.most is None else min(total, goal.most))
