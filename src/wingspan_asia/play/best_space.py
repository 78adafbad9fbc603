"""A good space for a token, by a rule of thumb: one for the cursor to start on, and for a preview to name."""

from collections.abc import Iterable

from wingspan_asia import engine
from wingspan_asia.content.records import Space
from wingspan_asia.engine import GameState

LATER_GOAL = 0.6  # what a later round's goal counts, against this round's


def best_space(state: GameState, seat: int, spaces: Iterable[str]) -> Space:
    def worth(id: str) -> float:
        group, largest, goals = engine.preview_token(state, seat, id)
        counts = sum(
            (-1 if state.goals[change.round - 1].fewest else 1)
            * (1 if change.round == state.round else LATER_GOAL)
            for change in goals
        )
        return max(group - largest, 0) + counts + state.content.spaces[id].bonus + group / 100

    return state.content.spaces[max(sorted(spaces), key=worth)]
