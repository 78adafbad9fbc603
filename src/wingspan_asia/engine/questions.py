"""The open question, and what is still to come after it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Step
from wingspan_asia.content.terms import Face, Habitat
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import Cause, Topic
from wingspan_asia.engine.moves import ChooseGroup, Move
from wingspan_asia.engine.values import Value


@dataclass(slots=True)
class Question:
    """Who decides what. The fields after `secret` are filled in where the topic has them."""

    seat: int  # who decides, which need not be whose turn it is
    topic: Topic
    moves: tuple[Move, ...]  # the legal ones
    secret: bool  # only the deciding player may see the options
    activation: Activation | None = None
    step: Step | None = None  # that is being carried out
    steps: tuple[Step, ...] = ()  # that would run if a power is used
    left: int = 0  # picks still to make
    done: int = 0  # picks made
    bird: Bird | None = None  # that is being paid for, or whose token is being placed
    habitat: Habitat | None = None  # that the bird goes to
    other: int | None = None  # the seat that picks next, or that would get a bird
    groups: Mapping[ChooseGroup, list[Bird]] = field(default_factory=dict)  # the birds that each move chooses
    options: Mapping[Move, Step] = field(default_factory=dict)  # the option that each move would begin
    faces: tuple[Face, ...] = ()  # of the dice that may be rerolled
    caught: int = 0  # food or cards caught so far, wanted dice showing, or wanted tray cards discarded
    odds: float = 0  # that another roll is a hit
    wingspan: int = 0  # of the cards turned over so far

    @property
    def cause(self) -> Cause | None:
        return self.activation.cause if self.activation else None

    @property
    def power(self) -> Bird | None:
        """The bird that is using a power."""
        return self.activation.power if self.activation else None


class BasePending(Value):
    seat: int


class PendingPowers(BasePending):
    """Brown powers of a row come in the given order, and others in the order that their owner likes."""

    birds: tuple[Bird, ...]
    in_order: bool


class PendingPower(BasePending):
    bird: Bird


class PendingShare(BasePending):
    bird: Bird


class PendingSteps(BasePending):
    activation: Activation


class PendingCondition(BasePending):
    """A power that waits for its food to be taken from the feeder."""

    bird: Bird


class PendingTurnEnd(BasePending):
    """A power that acts, or goes on, when the turn ends."""

    bird: Bird


class PendingDiscards(BasePending):
    n: int


class PendingHeldShares(BasePending):
    n: int


class PendingEndPowers(BasePending):
    color: Literal["teal", "yellow"]


class PendingGoal(BasePending):
    pass


Pending = (
    PendingPowers
    | PendingPower
    | PendingShare
    | PendingSteps
    | PendingCondition
    | PendingTurnEnd
    | PendingDiscards
    | PendingHeldShares
    | PendingEndPowers
    | PendingGoal
)
