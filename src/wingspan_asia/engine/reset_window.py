"""A reset token works at any moment of its owner's turn, also just before another player picks."""

from wingspan_asia.content.steps import Step, walk
from wingspan_asia.engine.frames import Decision, frame
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.powers.traits import picks
from wingspan_asia.engine.state import GameState


def offer_reset(state: GameState, picker: int, steps: tuple[Step, ...]) -> None:
    """Call this after pushing another player's steps."""
    if state.seats[state.turn].reset and any(map(picks, walk(steps))):
        state.stack.append(ResetFirst(state.turn, picker))


@frame
class ResetFirst(Decision):
    """It has no moves of its own, so it is asked only where a reset token adds some."""

    seat: int
    picker: int

    verbs = ()

    def asker(self) -> tuple[int, str]:
        return self.seat, "reset_first"

    def details(self, state: GameState) -> dict[str, str]:
        return {"player": state.seats[self.picker].name}

    def renewable(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        return []

    def answer(self, state: GameState, move: Move) -> None:
        """Go on without a reset."""
