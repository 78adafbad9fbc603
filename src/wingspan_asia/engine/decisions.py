"""The frames at which a player decides something."""

from typing import Any, ClassVar, Generic, Self, TypeVar, get_args, get_origin

from wingspan_asia.engine.ids import RuleId, Topic
from wingspan_asia.engine.moves import Move, Skip
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.state import Frame, GameState

M = TypeVar("M", bound=Move)


class Decision(Frame, Generic[M]):
    """A question that moves of type `M` answer. With only one way to go on, the engine takes it unasked."""

    accepts: ClassVar[Any]  # `M`, for `isinstance`
    _topic: ClassVar[Topic]

    def __init_subclass__(cls, topic: Topic | None = None) -> None:
        super().__init_subclass__()
        # Find `M` among the type arguments of a base such as `StepDecision[Lay, LayEgg]`.
        for base in vars(cls).get("__orig_bases__", ()):
            parameters = getattr(get_origin(base), "__parameters__", ())
            for parameter, argument in zip(parameters, get_args(base), strict=False):
                if parameter.__name__ == "M":
                    cls.accepts = argument
        if topic:
            cls._topic = topic

    # The question

    def decider(self) -> int:
        raise NotImplementedError

    def topic(self) -> Topic:
        return self._topic

    def describe(self, state: GameState, question: Question) -> None:
        """Fill in the fields of the question that this topic has."""

    def secret(self) -> bool:
        """The question is about cards that only the deciding player may see."""
        return False

    def concealed(self) -> Self:
        """A secret question as the other players may know it."""
        return self

    # The legal moves

    def candidates(self, state: GameState) -> list[M]:
        """The moves worth considering, allowed or not."""
        raise NotImplementedError

    def why_not(self, state: GameState, move: M) -> Reason | None:
        return None

    def moves(self, state: GameState) -> list[M]:
        """The candidates that have no reason against them.

        An override may find them faster, or give just one where the choice makes no difference.
        """
        moves = []
        for move in self.candidates(state):  # before Python 3.12, a comprehension costs a further call
            if self.why_not(state, move) is None:
                moves.append(move)
        return moves

    def optional(self, state: GameState) -> bool:
        """`skip` is allowed beside the other moves."""
        return False

    def reset_matters(self) -> bool:
        """A reset token could change the options, so its owner is asked even with nothing else to choose."""
        return False

    def rule_for(self, state: GameState, move: M | Skip) -> RuleId:
        """The rule that allows a legal move."""
        raise NotImplementedError

    def obvious(self, state: GameState, moves: list[M]) -> M | Skip | None:
        """The move that nobody would want to be asked about, given the legal ones other than `skip`."""
        return None

    # Carrying out the answer

    def answer(self, state: GameState, move: M) -> None:
        raise NotImplementedError

    def skip(self, state: GameState) -> None:
        """The player skipped, or there was no move to make."""

    def report_no_move(self, state: GameState) -> None:
        """Tell the log that there was no move to make."""


class SeatDecision(Decision[M]):
    """A question that belongs to the turn or the set-up, and not to a step of a power."""

    seat: int

    def decider(self) -> int:
        return self.seat
