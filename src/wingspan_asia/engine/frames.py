"""What is pending is data: a stack of frames. A frame is never changed, so copies of a state share them."""

from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, dataclass_transform

from wingspan_asia.engine.events import plain
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.state import GameState

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frame(cls: type[T]) -> type[T]:
    # Frozen for the type checker only: a really frozen dataclass takes three times as long to build.
    return dataclass(slots=True, unsafe_hash=True)(cls)


class Frame:
    """Something that happens by itself when its time comes."""

    __slots__ = ()
    asks: ClassVar[bool] = False

    def run(self, state: GameState) -> None:
        raise NotImplementedError

    def pending(self) -> tuple[str, int, dict[str, Any]] | None:
        """Kind, seat and values, if a player would want to know that this is still to come."""
        return None


class Decision(Frame):
    """Something that a player decides. With only one way to go on, that happens by itself too."""

    __slots__ = ()
    asks: ClassVar[bool] = True
    verbs: ClassVar[tuple[str, ...]]

    def asker(self) -> tuple[int, str]:
        """Who decides, and the question's topic."""
        raise NotImplementedError

    def details(self, state: GameState) -> dict[str, Any]:
        """What else it takes to put the question into words."""
        return {}

    def candidates(self, state: GameState) -> list[Move]:
        """The moves worth considering, allowed or not."""
        raise NotImplementedError

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        """The reason against a move with one of `verbs`."""
        return None

    def answer(self, state: GameState, move: Move) -> None:
        """Carry out a legal move. It is `skip` too where there was no move to make."""
        raise NotImplementedError

    def moves(self, state: GameState) -> list[Move]:
        why_not = self.why_not
        return [move for move in self.candidates(state) if why_not(state, move) is None]

    def optional(self, state: GameState) -> bool:
        return False

    def secret(self) -> bool:
        """The question is about cards that only the deciding player may see."""
        return False

    def concealed(self) -> "Decision":
        """A secret question as the other players may know it."""
        return self

    def renewable(self) -> bool:
        """A reset token could change the options, so its owner is asked even with nothing to choose."""
        return False

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        """The move that nobody would want to be asked about, given the legal ones other than `skip`."""
        return None

    def lapse(self, state: GameState) -> None:
        """Tell the log that there was no move to make."""


def report_lapse(state: GameState, seat: int, topic: str, reason: Reason | None, **values: Any) -> None:
    why = reason and {"code": reason.code, "values": plain(reason.values)}
    state.emit("lapse", seat, topic=topic, why=why, **values)
