"""Everything that there is to know about a game, as dataclasses that are quick to copy."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from wingspan_asia.content.components import Components
from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.steps import If
from wingspan_asia.content.terms import FOODS_ON, ROUNDS, TURNS_IN_ROUND, Action, Face, Food, Trigger
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.mode import ModeHooks
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Pending
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.silence import Silence, SilenceCause
from wingspan_asia.engine.values import Value

Phase = Literal["setup", "turn", "round_end", "over"]


@lru_cache(maxsize=256)
def _turns_by_round(goals: tuple[Goal, ...]) -> tuple[int, ...]:
    """Each player's turns. Scoring a goal takes an action cube, so a round without a goal leaves one more."""
    kept = [goal.counts == "nothing" for goal in goals]
    return tuple(turns + sum(kept[:at]) for at, turns in enumerate(TURNS_IN_ROUND))


@cache
def _clockwise(seats: int, start: int) -> tuple[int, ...]:
    return *range(start, seats), *range(start)


class Frame(Value):
    """An entry on the stack of what is still to happen. A plain frame runs by itself; a `Decision` asks."""

    def run(self, state: GameState) -> None:
        raise NotImplementedError

    def pending(self) -> Pending | None:
        """What to tell a player who wants to know what is still to come."""
        return None

    def without(self, bird: Bird) -> Frame | None:
        """What is left of it once a bird is off the mat, and its power with it."""
        return self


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

    @property
    def can_draw(self) -> bool:
        return bool(self.deck or self.discard)

    @property
    def tray_cards(self) -> list[Bird]:
        return [card for card in self.tray if card]

    @property
    def foods_in_feeder(self) -> set[Food]:
        return {food for face in self.feeder for food in FOODS_ON[face]}

    @property
    def may_reroll(self) -> bool:
        """All dice in the feeder show the same face."""
        return self.feeder.count(self.feeder[0]) == len(self.feeder)


@dataclass(slots=True)
class TurnRecord:
    """What has happened in this turn, for the rules that ask."""

    action: Action | None = None
    laid_on: frozenset[Bird] = frozenset()
    took: frozenset[Food] = frozenset()  # from the feeder
    new_resets: int = 0  # tokens that the active player put on the reset space
    discards: int = 0  # cards to discard when the turn ends
    triggers: tuple[tuple[int, Trigger], ...] = ()  # who did what that pink powers have yet to answer
    waiting: tuple[tuple[Activation, If], ...] = ()  # powers whose condition may still come true
    gained: frozenset[Food] = frozenset()  # for the supply or for a cache
    deferred: tuple[Frame, ...] = ()  # effects that wait for the turn's end

    def copy(self) -> TurnRecord:
        return TurnRecord(
            self.action,
            self.laid_on,
            self.took,
            self.new_resets,
            self.discards,
            self.triggers,
            self.waiting,
            self.gained,
            self.deferred,
        )


@dataclass(slots=True)
class GameState:
    content: Content
    components: Components  # the mat, dice and foods that the chosen sets bring
    mode: Mode
    chance: Chance
    seats: list[Seat]  # clockwise
    tables: list[Table]
    goals: tuple[Goal, ...] = ()
    bonus_deck: tuple[BonusCard, ...] = ()  # top last
    bonus_discard: tuple[BonusCard, ...] = ()
    phase: Phase = "setup"
    round: int = 1
    first: int = 0  # the round's first player
    turn: int = 0  # whose turn it is; a question may be for somebody else
    dial: int = 0  # in flock play, the index in the round's order of turns
    prey: tuple[Bird, ...] = ()  # face up in the middle of a hunt
    this_turn: TurnRecord = field(default_factory=TurnRecord)
    stack: list[Frame] = field(default_factory=list)  # the last frame comes first
    # Not part of the position: the open question's legal moves, and three optional records.
    moves: list[Move] = field(default_factory=list, compare=False)
    log: list[Event] | None = field(default=None, compare=False)
    powers_used: list[Bird] | None = field(default=None, compare=False)
    silences: list[Silence] | None = field(default=None, compare=False)

    def copy(self) -> GameState:
        """An independent state, which records nothing. Frames never change, so copies share them."""
        return GameState(
            self.content,
            self.components,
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
            self.prey,
            self.this_turn.copy(),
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
        return self.phase == "turn" and self.this_turn.action is None and len(self.stack) == 1

    @property
    def turn_id(self) -> tuple[int, int, int] | None:
        """The same at every decision of one turn, and at no other. `None` outside turns."""
        if self.phase != "turn":
            return None
        # A turn is counted off when its action is chosen.
        return self.round, self.turn, self.seats[self.turn].turns - self.at_turn_start

    def is_turn_of(self, seat: int) -> bool:
        return self.phase == "turn" and seat == self.turn

    def turns_in(self, round_: int) -> int:
        """The turns that each seat has in a round."""
        return _turns_by_round(self.goals)[round_ - 1]

    def turns_left(self, seat: int, round_: int = ROUNDS) -> int:
        """The turns that a seat has yet to begin before the end of this or a later round."""
        if self.phase == "setup":
            return sum(_turns_by_round(self.goals)[:round_])
        return self.seats[seat].turns + sum(_turns_by_round(self.goals)[self.round : round_])

    def is_goal_scored(self, round_: int, seat: int) -> bool:
        """A laid-out position need not give the counts of the rounds that are over."""
        return round_ < self.round or self.seats[seat].goal_counts[round_ - 1] is not None

    def table_of(self, seat: int) -> Table:
        return self.tables[self.seats[seat].table]

    def clockwise(self, start: int) -> tuple[int, ...]:
        return _clockwise(len(self.seats), start)

    def neighbors(self, seat: int, side: Literal["left", "right", "neighbors"]) -> list[int]:
        """The seat on one side, or those on both. An only opponent counts once."""
        left, right = (seat + 1) % len(self.seats), (seat - 1) % len(self.seats)
        return {"left": [left], "right": [right]}.get(side) or list(dict.fromkeys((left, right)))

    def seat_named(self, name: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.name == name), None)

    def owner_of(self, space: str) -> int | None:
        """The seat whose token is on a space of the duet map."""
        for index, seat in enumerate(self.seats):
            if space in seat.tokens:
                return index
        return None

    def roll(self, stream: str, dice: int) -> tuple[Face, ...]:
        return self.chance.roll(stream, (self.components.faces,) * dice)

    def emit(self, event: Event) -> None:
        """Search and simulation keep no log, so the commonest events test `log` before they are built."""
        if self.log is not None:
            self.log.append(event)

    def note_silence(self, seat: int, bird: Bird, cause: SilenceCause) -> None:
        if self.silences is not None and not any(each[:3] == (seat, bird, cause) for each in self.silences):
            self.silences.append(Silence(seat, bird, cause, len(self.log or ())))


Mode = ModeHooks[GameState]
