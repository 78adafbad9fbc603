"""A change to a position, and the typed entry that asks for one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.vocabulary import is_number, keywords
from wingspan_asia.checker.word_matching import WordCosts
from wingspan_asia.content.records import Card
from wingspan_asia.engine import GameState, Seat
from wingspan_asia.language import tr
from wingspan_asia.play.things import Thing

Change = Callable[[PositionDraft], object]


class Request(NamedTuple):
    """One reading of an entry."""

    draft: PositionDraft
    state: GameState
    seat: int
    typed: list[str]  # in order, with the numbers
    cursor: Thing | None = None
    named: bool = False  # the entry named that seat

    @property
    def seats(self) -> list[int]:
        """Those that it may be about, where any player could be meant."""
        return [self.seat] if self.named else list(self.state.clockwise(self.seat))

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
    """`key` names its label and keywords in the catalogue. To refuse, `change` raises a `WingspanError`."""

    key: str
    change: Change
    values: dict[str, Any] = field(default_factory=dict)
    about: tuple[WordCosts, ...] = ()  # the words of the things that it names
    rank: float = 0  # the higher, the further down among suggestions that fit equally well
    counts: bool = False  # a typed number means something to it
    whole: bool = False  # it has read the whole entry itself
    card: Card | None = None
    seat: int | None = None  # whose things are entered afterwards
    then: Thing | Literal["next"] | None = None  # where the cursor goes

    @property
    def label(self) -> str:
        return tr(f"editor.edit.{self.key}", **self.values)

    def applied(self, draft: PositionDraft) -> PositionDraft:
        after = draft.copy()
        self.change(after)
        after.seat = after.seat if self.seat is None else self.seat
        return after

    @property
    def vocabulary(self) -> WordCosts:
        pairs = (pair for words in (keywords(self.key), *self.about) for pair in words.items())
        return dict(sorted(pairs, key=lambda pair: -pair[1]))  # of a word's costs, the lowest stays


def joined(first: Edit, second: Edit) -> Edit:
    def change(draft: PositionDraft) -> None:
        first.change(draft)
        second.change(draft)

    values = {"first": first.label, "second": second.label}
    seat = first.seat if second.seat is None else second.seat
    return Edit("both", change, values, whole=True, card=second.card, seat=seat, then=second.then)


def setting(**values: object) -> Change:
    return lambda draft: draft.data.update(values)


def seat_setting(seat: int, **values: object) -> Change:
    return lambda draft: draft.player(seat).update(values)
