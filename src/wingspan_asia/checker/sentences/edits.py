"""What the suggestions of the editor are made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.sentences.matching import WordCosts, is_number, keywords
from wingspan_asia.content.records import Card
from wingspan_asia.engine import GameState, Seat
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import tr

Change = Callable[[PositionDraft], object]


class Request(NamedTuple):
    """One reading of the typed line."""

    draft: PositionDraft
    state: GameState
    seat: int
    typed: list[str]  # in order, with the numbers
    named: bool = False  # the line named that seat

    @property
    def seats(self) -> list[int]:
        """Those that it may be about, where any player could be meant."""
        return [self.seat] if self.named else self.state.clockwise(self.seat)

    @property
    def words(self) -> list[str]:
        return [word for word in self.typed if not is_number(word)]

    @property
    def n(self) -> int | None:
        return next((int(word) for word in self.typed if is_number(word)), None)

    def says(self, name: str) -> bool:
        """Whether one of those keywords is typed in full."""
        return any(word in keywords(name) for word in self.words)

    @property
    def player(self) -> Seat:
        return self.state.seats[self.seat]


@dataclass(slots=True)
class Edit:
    """A change to the position. `key` names its label and its keywords in the catalogue."""

    key: str
    change: Change
    values: dict[str, Any] = field(default_factory=dict)
    about: tuple[WordCosts, ...] = ()  # the words of the things that it names
    rank: float = 0  # the higher, the further down among suggestions that fit equally well
    counts: bool = False  # a typed number means something to it
    whole: bool = False  # it has read the whole line itself
    card: Card | None = None
    seat: int | None = None  # whose mat to show afterwards
    asks: bool = False  # it names a move to try

    @property
    def label(self) -> str:
        return tr(f"check.edit.{self.key}", **self.values)

    def applied(self, draft: PositionDraft) -> PositionDraft:
        after = draft.copy()
        self.change(after)
        after.seat = after.seat if self.seat is None else self.seat
        return after

    @property
    def vocabularies(self) -> tuple[WordCosts, ...]:
        return keywords(self.key), *self.about


def card_of(move: Move) -> Card | None:
    first = next(iter(move.values().values()), None)
    return first if isinstance(first, Card) else None


def setting(**values: object) -> Change:
    return lambda draft: draft.data.update(values)


def seat_setting(seat: int, **values: object) -> Change:
    return lambda draft: draft.player(seat).update(values)
