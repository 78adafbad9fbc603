"""A good space for a token, by a rule of thumb: one for the cursor to start on, and for a preview to name."""

from collections.abc import Iterable

from wingspan_asia import engine
from wingspan_asia.content.records import Space
from wingspan_asia.engine import GameState

COUNT = 0.6  # points for one more that a goal counts
LEAD = 0.5  # how sure the points are that this round's goal would pay now


def best_space(state: GameState, seat: int, spaces: Iterable[str]) -> Space:
    def lead(points: list[int]) -> int:
        return 2 * points[seat] - sum(points)

    lead_now = lead(state.mode.standings(state, state.round)[1])

    def worth(id: str) -> float:
        group, largest, goals = engine.preview_token(state, seat, id)
        total = max(group - largest, 0) + state.content.spaces[id].bonus + group / 100
        for change in goals:
            total += -COUNT if state.goals[change.round - 1].fewest else COUNT
            total += LEAD * (lead(change.points) - lead_now) * (change.round == state.round)
        return total

    return state.content.spaces[max(sorted(spaces), key=worth)]
