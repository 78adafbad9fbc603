"""A game in progress with its history. Undo, replay, the log and the save file all read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from wingspan_asia.content.records import Content
from wingspan_asia.engine import flow
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.settings import Settings
from wingspan_asia.engine.setup import deal
from wingspan_asia.engine.state import GameState

Hands = Literal["hidden", "open"]


@dataclass(slots=True)
class Played:
    seat: int
    move: str
    events: list[Event]
    automatic: bool = False  # made for the player, who wasn't asked


@dataclass(slots=True)
class Game:
    state: GameState
    opening: list[Event] = field(default_factory=list)  # what happened before the first move
    hands: Hands = "open"
    bots: dict[int, str] = field(default_factory=dict)  # seat → level
    tutorial: dict[str, Any] = field(default_factory=dict)  # how far a guided game has come, as JSON data
    history: list[Played] = field(default_factory=list)
    _before: list[GameState] = field(default_factory=list)

    @classmethod
    def start(cls, content: Content, settings: Settings, names: Sequence[str], seed: int) -> "Game":
        """In solo, the last name is the Automa's."""
        return cls.from_state(deal(content, settings, names, seed))

    @classmethod
    def from_state(cls, state: GameState) -> "Game":
        """Open a game at a state, after whatever needs no decision."""
        state = state.copy()
        events: list[Event] = []
        state.log = events
        flow.settle(state)
        state.log = None
        return cls(state, events)

    def play(self, move: Move, automatic: bool = False) -> list[Event]:
        before = self.state
        self.state, events = flow.apply(before, move)
        self._before.append(before)
        self.history.append(Played(flow.open_decision(before).asker()[0], str(move), events, automatic))
        return events

    @property
    def earliest(self) -> int:
        """The first index that `state_before` can give."""
        return 0

    def state_before(self, index: int) -> GameState:
        """The state in which `history[index]` was chosen; one past the end is the present."""
        return self.state if index == len(self.history) else self._before[index]

    def rewind(self, index: int, note: Event | None = None) -> None:
        """Take back `history[index:]`. A `note` stays in the log."""
        self.state = self.state_before(index)
        notes = [event for played in self.history[index:] for event in played.events if event.kind == "undo"]
        del self.history[index:], self._before[index:]
        (self.history[-1].events if self.history else self.opening).extend([*notes, note] if note else notes)

    def events(self, since: int = 0) -> Iterator[Event]:
        """Everything that has happened from `history[since]` on, hidden cards included."""
        if not since:
            yield from self.opening
        for played in self.history[since:]:
            yield from played.events
