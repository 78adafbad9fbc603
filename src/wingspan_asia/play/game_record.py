"""A game in progress with its history. Undo, replay, the log and the save file all read it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal, get_args

from wingspan_asia import engine
from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import GameState, deal
from wingspan_asia.engine.events import Event, Note
from wingspan_asia.engine.moves import Move
from wingspan_asia.play.saved_turns import open_earlier_position, replay_move

Hands = Literal["hidden", "open"]
HANDS: Final[tuple[Hands, ...]] = get_args(Hands)


@dataclass(slots=True)
class PlayedMove:
    seat: int
    move: str  # its notation
    events: list[Event]
    automatic: bool = False  # made for the player, who wasn't asked


@dataclass(slots=True)
class GameRecord:
    state: GameState
    opening: list[Event] = field(default_factory=list)  # what happened before the first move
    hands: Hands = "open"
    bots: dict[int, str] = field(default_factory=dict)  # seat → level
    colors: tuple[str, ...] = ()  # by seat, as far as they were chosen: see `colors_for`
    tutorial: dict[str, Any] = field(default_factory=dict)  # how far a guided game has come, as JSON data
    is_copy: bool = False  # played on from a replay, so it counts for no record
    history: list[PlayedMove] = field(default_factory=list)
    origin: GameState | None = None  # the state before `opening`
    # Of a loaded game: the position with which each turn began, by its first index in `history`.
    positions: dict[int, Any] = field(default_factory=dict)
    _before: dict[int, GameState] = field(default_factory=dict)  # by index in `history`
    _replayable: dict[int, bool] = field(default_factory=dict)  # the `positions` that have been tried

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

    @classmethod
    def from_moves(
        cls, opening: list[Event], made: Iterable[tuple[GameState, Move, list[Event]]], present: GameState
    ) -> "GameRecord":
        """A game that was played elsewhere. `made` has each move with the state before it and its events."""
        game = cls(present, opening)
        for before, move, events in made:
            game._add_to_history(before, move, events)
        return game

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
            _replayable=self._replayable.copy(),
        )

    def copy_from(self, index: int) -> "GameRecord":
        """A game of its own that goes on from just before `history[index]`, without a guide."""
        game = replace(self.copy(), is_copy=True, tutorial={})
        game._forget_from(index)
        return game

    def play(self, move: Move, automatic: bool = False) -> list[Event]:
        after, events = engine.apply(self.state, move)
        self._add_to_history(self.state, move, events, automatic)
        self.state = after
        return events

    def play_saved(self, moves: Sequence[PlayedMove]) -> PlayedMove | None:
        """Make saved moves in order. Stops at the first that no longer goes as saved, and returns it."""
        for played in moves:
            if not (result := replay_move(self.state, played.seat, played.move, played.events)):
                return played
            move, after, events = result
            self._add_to_history(self.state, move, [*events, *_notes_among(played.events)], played.automatic)
            self.state = after
        return None

    def _add_to_history(
        self, before: GameState, move: Move, events: list[Event], automatic: bool = False
    ) -> None:
        self._before[len(self.history)] = before
        self.history.append(PlayedMove(engine.decider(before), str(move), events, automatic))

    def state_before(self, index: int) -> GameState:
        """The state in which `history[index]` was chosen; one past the end is the present.

        Raises a `LookupError` unless `has_state(index)`.
        """
        if not self.has_state(index):
            raise LookupError(index)
        return self.state if index == len(self.history) else self._before[index]

    def has_state(self, index: int) -> bool:
        """Of a saved turn that can't be replayed, only the start is known, unless that is damaged too."""
        if not 0 <= index < len(self.history):
            return index == len(self.history)
        if index not in self._before:
            self.is_replayable(index)  # replaying the turn fills in its states
        return index in self._before

    def is_replayable(self, index: int) -> bool:
        """Whether the turn of `history[index]` still goes as it was saved. It is tried on the first call."""
        end = min((at for at in self.positions if at > index), default=None)
        if end is None:  # the turn was open when the game was loaded, or has been played since
            return True
        start = max(at for at in self.positions if at <= index)
        if start not in self._replayable:
            self._replayable[start] = self._replay_turn(start, end)
        return self._replayable[start]

    def _replay_turn(self, start: int, end: int) -> bool:
        if not (state := open_earlier_position(self.state, self.positions[start])):
            return False
        engine.recall_shown(state, (event for played in self.history[:start] for event in played.events))
        self._before[start] = state
        turn = GameRecord(state)
        if turn.play_saved(self.history[start:end]):
            return False
        self._before.update((start + at, before) for at, before in turn._before.items())
        return True

    def rewind(self, index: int) -> None:
        """Take back `history[index:]`. The notes of earlier undos stay in the log."""
        notes = [event for played in self.history[index:] for event in _notes_among(played.events)]
        self._forget_from(index)
        self.add_notes(notes)

    def _forget_from(self, index: int) -> None:
        self.state = self.state_before(index)
        del self.history[index:]
        self._before = {at: state for at, state in self._before.items() if at < index}
        self.positions = {at: position for at, position in self.positions.items() if at <= index}

    def restore(self, later: "GameRecord") -> None:
        """Put back what was rewound, from a copy made before. The moves keep the results that they had."""
        for played in later.history[len(self.history) :]:
            # `rewind` has kept the notes.
            events: list[Event] = [event for event in played.events if not isinstance(event, Note)]
            self.history.append(replace(played, events=events))
        self.state = later.state
        self.positions = later.positions.copy()
        self._before = later._before | self._before
        self._replayable = later._replayable.copy()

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


def _notes_among(events: Sequence[Event]) -> list[Event]:
    """Notes are the log's lines about undo and redo."""
    return [event for event in events if isinstance(event, Note)]
