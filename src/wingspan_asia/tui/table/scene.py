"""Everything that the panes draw. It holds a view of the game, so no pane can show a hidden card."""

from dataclasses import dataclass, field

from rich.text import Text

from wingspan_asia.content.records import Bird, Card
from wingspan_asia.engine import GameState
from wingspan_asia.engine.questions import Question
from wingspan_asia.text.events import LogLine
from wingspan_asia.tui.table.options import Option


# What a click can mean, besides a card, a habitat, a space's id or a die's face.
@dataclass(frozen=True, slots=True)
class Pick:
    index: int  # of an option


@dataclass(frozen=True, slots=True)
class OtherMat:
    seat: int


@dataclass(frozen=True, slots=True)
class Tab:
    name: str


@dataclass(frozen=True, slots=True)
class RoundGoal:
    round: int


@dataclass(slots=True)
class Coach:
    """A box of text above the question. It takes room of its own, and covers nothing."""

    title: str
    lines: list[Text]
    pane: str | None = None  # one of the tutorial's PANES, to light up and bring forward
    option: int | None = None


@dataclass(slots=True)
class Scene:
    state: GameState
    seat: int  # whose mat is shown in full, with their hand if it is open
    open_seats: tuple[int, ...] = ()
    question: Question | None = None
    speaker: int | None = None  # whom the heading addresses
    turn_of: int | None = None  # whom the header names, if the next player must not look yet
    heading: str = ""
    options: list[Option] = field(default_factory=list)
    cursor: int = 0
    option_rows: int | None = None  # to keep for the options, where their number changes with every key
    message: list[Text] = field(default_factory=list)  # in place of options, as on the curtain
    curtain: bool = False
    log: list[LogLine] = field(default_factory=list)
    fresh_lines: int = 0  # how many of the log's last lines are news to this player
    changed: frozenset[str] = frozenset()  # the birds and spaces in that news
    marked: frozenset[str] = frozenset()  # spaces to set off, such as the largest groups
    card: Card | None = None  # to read in full
    aside: list[Text] = field(default_factory=list)  # in place of that card, as hints are
    coach: Coach | None = None
    other: int | None = None  # which other mat to show, where only one fits
    tab: str | None = None  # picked by hand, on a small screen
    status: Text = field(default_factory=Text)

    @property
    def current(self) -> Option | None:
        return self.options[self.cursor] if self.options else None

    @property
    def running(self) -> Bird | None:
        """The bird whose power the question comes from, or that is being played."""
        return (self.question.power or self.question.bird) if self.question else None

    def option_at(self, spot: object) -> Option | None:
        return next((option for option in self.options if option.spot == spot and not option.greyed), None)

    def key_for(self, spot: object) -> str | None:
        """The key of the one option that is about this bird, space or die."""
        keys = [option.key for option in self.options if option.spot == spot and not option.greyed]
        return keys[0] if len(keys) == 1 else "" if keys else None

    def points_at(self, pane: str) -> bool:
        return self.coach is not None and self.coach.pane == pane
