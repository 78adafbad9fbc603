"""Duet: two players and the map."""

from collections.abc import Sequence

from wingspan_asia.content.settings import Settings
from wingspan_asia.engine.goal_rules import LeaderTakesAll
from wingspan_asia.engine.modes.standard import Standard
from wingspan_asia.engine.state import GameState


class Duet(Standard):
    seat_counts = range(2, 3)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.has_map = True
        self.goal_rule = LeaderTakesAll()

    def next_first(self, state: GameState, goal_points: Sequence[int]) -> int:
        """The goal's loser starts. After a tie, the start changes hands."""
        if len(set(goal_points)) == 1:
            return super().next_first(state, goal_points)
        return goal_points.index(min(goal_points))
