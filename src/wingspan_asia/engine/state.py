"""Everything that there is to know about a game, as dataclasses that are quick to copy."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple

from wingspan_asia.content.records import AutomaBonus, AutomaCard, Bird, BonusCard, Content, Goal
from wingspan_asia.content.terms import FOODS, HABITATS, ROUNDS, Action, Face, Food, Habitat, Trigger
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.events import Event, plain
from wingspan_asia.engine.moves import Move

if TYPE_CHECKING:
    from wingspan_asia.content.steps import If
    from wingspan_asia.engine.frames import Frame
    from wingspan_asia.engine.modes.standard import Mode
    from wingspan_asia.engine.powers.use import Use

Phase = Literal["setup", "turn", "round_end", "over"]

# The back of a card. It also stands for "no bird", where a gain comes from a row and not from a power.
FACE_DOWN: Final = Bird(
    name="?", points=0, habitats=(), cost=(), nest="none", egg_limit=0, wingspan=0, beak="forward"
)
FACE_DOWN_BONUS: Final = BonusCard(name="?", sets=())


class Automa(NamedTuple):
    """What the Automa has instead of a mat, a hand and food."""

    bonus: AutomaBonus
    deck: tuple[AutomaCard, ...] = ()  # top last
    card: AutomaCard | None = None  # the latest of this round
    face_up: tuple[Bird, ...] = ()
    face_down: tuple[Bird, ...] = ()
    eggs: int = 0
    caches: int = 0
    cubes: int = 0  # on this round's standard goal


class Share(NamedTuple):
    """A share in another player's power that is held back: the bird, and the step's place in `walk`."""

    bird: Bird
    step: int


@dataclass(slots=True)
class Seat:
    """One player. Birds on the mat are addressed by their card, since some move."""

    name: str
    table: int = 0
    hand: list[Bird] = field(default_factory=list)
    food: dict[Food, int] = field(default_factory=lambda: dict.fromkeys(FOODS, 0))
    rows: dict[Habitat, tuple[Bird, ...]] = field(default_factory=lambda: dict.fromkeys(HABITATS, ()))
    eggs: dict[Bird, int] = field(default_factory=dict)  # has every bird on the mat
    cached: dict[Bird, tuple[Food, ...]] = field(default_factory=dict)
    tucked: dict[Bird, tuple[Bird, ...]] = field(default_factory=dict)
    spent: frozenset[Bird] = frozenset()  # pink powers used since this seat's last turn
    bonus: tuple[BonusCard, ...] = ()
    copied: tuple[BonusCard, ...] = ()  # by yellow powers
    tokens: frozenset[str] = frozenset()
    reset: int = 0
    turns: int = 0  # still to begin in this round
    used: frozenset[Action] = frozenset()
    goal_points: tuple[int, ...] = (0,) * ROUNDS
    goal_counts: tuple[int | None, ...] = (None,) * ROUNDS  # as they stood when scored
    held: tuple[Bird, ...] = ()  # drawn and being chosen from
    held_bonus: tuple[BonusCard, ...] = ()
    owed: tuple[Share, ...] = ()  # flock: held back until this seat's turn is done
    owed_cards: tuple[Bird, ...] = ()
    owed_food: tuple[Food, ...] = ()
    automa: Automa | None = None

    def copy(self) -> Seat:
        return Seat(
            self.name,
            self.table,
            self.hand.copy(),
            self.food.copy(),
            self.rows.copy(),
            self.eggs.copy(),
            self.cached.copy(),
            self.tucked.copy(),
            self.spent,
            self.bonus,
            self.copied,
            self.tokens,
            self.reset,
            self.turns,
            self.used,
            self.goal_points,
            self.goal_counts,
            self.held,
            self.held_bonus,
            self.owed,
            self.owed_cards,
            self.owed_food,
            self.automa,
        )

    def birds(self) -> tuple[Bird, ...]:
        rows = self.rows
        return rows["forest"] + rows["grassland"] + rows["wetland"]

    def find(self, bird: Bird) -> tuple[Habitat, int]:
        """The row and column (from 0) of a bird on this mat."""
        for habitat, row in self.rows.items():
            if bird in row:
                return habitat, row.index(bird)
        raise KeyError(bird)


@dataclass(slots=True)
class Table:
    """A deck, a tray and a feeder. Flock play has two."""

    index: int
    deck: list[Bird]  # top last
    discard: list[Bird]  # top last
    tray: list[Bird | None]
    feeder: list[Face]

    def copy(self) -> Table:
        return Table(self.index, self.deck.copy(), self.discard.copy(), self.tray.copy(), self.feeder.copy())


@dataclass(slots=True)
class Ledger:
    """What has happened in this turn, for the rules that ask."""

    action: Action | None = None
    laid_on: frozenset[Bird] = frozenset()
    took: frozenset[Food] = frozenset()  # from the feeder
    new_resets: int = 0
    discards: int = 0  # cards to discard when the turn ends
    triggers: tuple[Trigger, ...] = ()  # that pink powers have yet to answer
    waiting: tuple[tuple[Use, If], ...] = ()  # powers whose condition may still come true

    def copy(self) -> Ledger:
        return Ledger(
            self.action, self.laid_on, self.took, self.new_resets, self.discards, self.triggers, self.waiting
        )


@dataclass(slots=True)
class GameState:
    content: Content
    mode: Mode
    chance: Chance
    seats: list[Seat]  # clockwise
    tables: list[Table]
    goals: tuple[Goal, ...]
    bonus_deck: tuple[BonusCard, ...]  # top last
    bonus_discard: tuple[BonusCard, ...] = ()
    phase: Phase = "setup"
    round: int = 1
    first: int = 0
    turn: int = 0  # whose turn it is; a question may be for somebody else
    dial: int = 0  # flock: the place in the round's order of turns
    shown: tuple[Bird, ...] = ()  # face up in the middle of a hunt
    ledger: Ledger = field(default_factory=Ledger)
    stack: list[Frame] = field(default_factory=list)  # what is pending; the last comes first
    # Not part of the position: the open question's legal moves, and two optional records.
    moves: list[Move] = field(default_factory=list, compare=False)
    log: list[Event] | None = field(default=None, compare=False)
    powers_used: list[Bird] | None = field(default=None, compare=False)

    def copy(self) -> GameState:
        """An independent state, which records nothing."""
        return GameState(
            self.content,
            self.mode,
            self.chance.copy(),
            [seat.copy() for seat in self.seats],
            [table.copy() for table in self.tables],
            self.goals,
            self.bonus_deck,
            self.bonus_discard,
            self.phase,
            self.round,
            self.first,
            self.turn,
            self.dial,
            self.shown,
            self.ledger.copy(),
            self.stack.copy(),
            self.moves,
        )

    def __repr__(self) -> str:
        return f"<GameState {self.phase}, round {self.round}, {self.seats[self.turn].name} to move>"

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def at_turn_start(self) -> bool:
        """The turn's action is still to be chosen."""
        return self.phase == "turn" and self.ledger.action is None and len(self.stack) == 1

    def table_of(self, seat: int) -> Table:
        return self.tables[self.seats[seat].table]

    def clockwise(self, start: int) -> list[int]:
        return [*range(start, len(self.seats)), *range(start)]

    def neighbors(self, seat: int, side: str) -> list[int]:
        """The seat on the `left` or `right`, or else both. An only opponent counts once."""
        left, right = (seat + 1) % len(self.seats), (seat - 1) % len(self.seats)
        return {"left": [left], "right": [right]}.get(side) or list(dict.fromkeys((left, right)))

    def seat_named(self, name: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.name == name), None)

    def emit(self, kind: str, seat: int, seen_by: tuple[int, ...] | None = None, **values: Any) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, plain(values), seen_by))
