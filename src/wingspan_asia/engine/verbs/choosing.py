"""Choosing a player, for the verbs that single one out."""

from collections.abc import Sequence
from typing import Generic

from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.moves import ChoosePlayer
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.running import PowerDecision, S, ask_first, commit
from wingspan_asia.engine.state import GameState


class PlayerDecision(PowerDecision[ChoosePlayer], Generic[S], topic="player"):
    """A subclass says in `chosen` what happens then, the step's `then` included."""

    step: S

    def seats(self, state: GameState) -> Sequence[int]:
        """Those that may be chosen: the other players, unless a subclass knows better."""
        return state.clockwise(self.activation.seat)[1:]

    def chosen(self, state: GameState, activation: Activation, seat: int) -> None:
        raise NotImplementedError

    def ask(self, state: GameState) -> None:
        """With one seat to choose from, the only question is whether to use the power."""
        if len(self.seats(state)) != 1 or not ask_first(state, self.activation, (self.step,)):
            state.stack.append(self)

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.step = self.step

    def candidates(self, state: GameState) -> list[ChoosePlayer]:
        return [ChoosePlayer(state.seats[seat].name) for seat in self.seats(state)]

    def optional(self, state: GameState) -> bool:
        return self.activation.declinable

    def answer(self, state: GameState, move: ChoosePlayer) -> None:
        seat = state.seat_named(move.player)
        assert seat is not None
        self.chosen(state, commit(state, self.activation), seat)
