"""A menu is one step of answering a question: the things that can be chosen, and why the others can't."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from wingspan_asia.content.records import Bird, Card
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import USUAL, Way
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.play.things import Thing


@dataclass(slots=True)
class Choice:
    """It either makes `moves`, or `opens` a further menu."""

    thing: Thing
    label: str
    answers: tuple[Move, ...]  # the legal moves of the open question that it can lead to
    moves: tuple[Move, ...] = ()
    opens: Callable[[], "Menu"] | None = None
    key: str = ""
    note: str = ""  # what it would do, where the thing itself doesn't tell
    warning: str = ""  # to be agreed to first
    is_shortcut: bool = False  # other choices lead to the same moves


@dataclass(slots=True)
class Refusal:
    move: Move
    reason: Reason
    key: str = ""  # that the thing would have


@dataclass(frozen=True, slots=True)
class Payment:
    foods: tuple[Food, ...]
    eggs: tuple[Bird, ...] = ()  # a bird for each egg


@dataclass(slots=True)
class Menu:
    prompt: str
    choices: list[Choice]
    refusals: dict[Thing, Refusal] = field(default_factory=dict)
    start: Thing | None = None  # where the cursor goes; with none it stays
    how: str = ""  # for choices that don't explain themselves
    chosen: frozenset[Thing] = frozenset()  # in the earlier steps
    offered: tuple[Card, ...] = ()  # cards to choose from that lie nowhere on the table
    card: Bird | None = None  # that is being played
    way: Way = USUAL  # how that card is played
    ways: Mapping[Thing, Way] = field(default_factory=dict)  # by the bird to cover or replace
    reaches: Mapping[Thing, frozenset[str]] = field(default_factory=dict)  # the spaces that a choice opens
    payment: Payment | None = None  # that is proposed for it
    spaces: frozenset[str] = frozenset()  # that this payment would open
    prices: Mapping[Thing, Payment] = field(default_factory=dict)  # the cheapest for each space or slot

    def choice_of(self, thing: Thing | None) -> Choice | None:
        return next((choice for choice in self.choices if choice.thing == thing), None)

    def choice_for(self, move: Move | None) -> Choice | None:
        """The choice that makes the move, or else one that leads to it."""
        leading = [choice for choice in self.choices if move in choice.answers]
        return min(leading, key=lambda choice: not choice.moves, default=None)

    def next_thing(self, thing: Thing | None, step: int) -> Thing | None:
        """The choice after or before a thing, going round. From elsewhere, the first or the last."""
        things = [choice.thing for choice in self.choices]
        at = things.index(thing) if thing in things else min(-step, 0)
        return things[(at + step) % len(things)] if things else None

    def thing_that_opened(self, later: "Menu") -> Thing | None:
        """Where the cursor goes on the way back from a later step."""
        chosen = later.chosen - self.chosen
        return next((choice.thing for choice in self.choices if choice.thing in chosen), self.start)
