"""A game in progress with its history. Undo, replay, the log and the save file all read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal, get_args

from wingspan_asia import engine
from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import GameState, deal
from wingspan_asia.engine.events import Event, Note
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import WingspanError

Hands = Literal["hidden", "open"]
HANDS: Final[tuple[Hands, ...]] = get_args(Hands)


@dataclass(slots=True)
class PlayedMove:
    seat: int
    move: str
    events: list[Event]
    automatic: bool = False  # made for the player, who wasn't asked


@dataclass(slots=True)
class GameRecord:
    state: GameState
    opening: list[Event] = field(default_factory=list)  # what happened before the first move
    hands: Hands = "open"
    bots: dict[int, str] = field(default_factory=dict)  # seat → level
    tutorial: dict[str, Any] = field(default_factory=dict)  # how far a guided game has come, as JSON data
    history: list[PlayedMove] = field(default_factory=list)
    origin: GameState | None = None  # the state that `opening` led away from
    # Of a loaded game: the position with which each turn began, by its first index in `history`.
    positions: dict[int, Any] = field(default_factory=dict)
    _before: dict[int, GameState] = field(default_factory=dict)  # by index in `history`
    _earliest: int = 0

    @classmethod
    def start(cls, content: Content, settings: Settings, names: Sequence[str], seed: int) -> "GameRecord":
        """In solo, the last name is the Automa's."""
        return cls.from_state(deal(content, settings, names, seed))

    @classmethod
    def from_state(cls, state: GameState) -> "GameRecord":
        """Open a game at a state, after whatever needs no decision."""
        opened = state.copy()
        events: list[Event] = []
        opened.log = events
        engine.settle(opened)
        opened.log = None
        return cls(opened, events, origin=state.copy())

    def copy(self) -> "GameRecord":
        """A game that can be played on or rewound without touching this one."""
        return replace(
            self,
            opening=self.opening.copy(),
            bots=self.bots.copy(),
            tutorial=self.tutorial.copy(),
            history=self.history.copy(),
            positions=self.positions.copy(),
            _before=self._before.copy(),
        )

    def play(self, move: Move, automatic: bool = False) -> list[Event]:
        before = self.state
        self.state, events = engine.apply(before, move)
        self._before[len(self.history)] = before
        self.history.append(PlayedMove(engine.decider(before), str(move), events, automatic))
        return events

    @property
    def earliest(self) -> int:
        """The first index that `state_before` can give. It rises when a saved turn is found unplayable."""
        return self._earliest

    def state_before(self, index: int) -> GameState:
        """The state in which `history[index]` was chosen; one past the end is the present.

        A loaded game replays an older turn only now. If a corrected rule or a damaged file no longer
        allows that turn, this raises a `WingspanError`.
        """
        if index == len(self.history):
            return self.state
        if not 0 <= index < len(self.history):
            raise IndexError(index)
        if index not in self._before:
            self._rebuild(index)
        return self._before[index]

    def _rebuild(self, index: int) -> None:
        from wingspan_asia.play.saved_turns import states_of_turn

        start = max(at for at in self.positions if at <= index)
        end = min((at for at in self.positions if at > index), default=len(self.history))
        try:
            states = states_of_turn(self.state, self.positions[start], self.history[start:end])
        except WingspanError as error:
            self._earliest = max(self._earliest, end)
            raise WingspanError("saves.turn_lost", cause=error) from None
        self._before.update(enumerate(states, start))

    def rewind(self, index: int, note: Event | None = None) -> None:
        """Take back `history[index:]`. A `note` stays in the log."""
        self.state = self.state_before(index)
        notes = [event for played in self.history[index:] for event in notes_among(played.events)]
        del self.history[index:]
        self._before = {at: state for at, state in self._before.items() if at < index}
        self.positions = {at: position for at, position in self.positions.items() if at <= index}
        self.add_notes([*notes, note] if note else notes)

    def restore(self, later: "GameRecord") -> None:
        """Put back what was rewound, from a copy made before. The moves keep the results that they had."""
        for played in later.history[len(self.history) :]:
            # `rewind` has kept the notes.
            events: list[Event] = [event for event in played.events if not isinstance(event, Note)]
            self.history.append(replace(played, events=events))
        self.state = later.state
        self.positions = later.positions.copy()
        self._before = later._before | self._before

    def add_notes(self, notes: Sequence[Event]) -> None:
        """Put events that no move caused at the end of the log."""
        if not self.history:
            self.opening.extend(notes)
        elif notes:
            # A new record: copies of the game share the old one, and a save may have encoded it.
            self.history[-1] = replace(self.history[-1], events=[*self.history[-1].events, *notes])

    def events(self, since: int = 0) -> Iterator[Event]:
        """Everything that has happened from `history[since]` on, hidden cards included."""
        if not since:
            yield from self.opening
        for played in self.history[since:]:
            yield from played.events


def notes_among(events: Sequence[Event]) -> list[Event]:
    """The events that the engine didn't emit, and that outlive the move they follow."""
    return [event for event in events if isinstance(event, Note)]
