"""Several people at one screen: whose cards show, when the curtain falls, and what may be taken back."""

from collections.abc import Callable, Iterable
from typing import Literal

from wingspan_asia.engine import flow
from wingspan_asia.engine.events import NOBODY, Event
from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.view import revealed, view
from wingspan_asia.saves.game import Game
from wingspan_asia.text.events import Line, log_lines

# ask: a person decides. look: they see what they drew before handing over. summary: a round has ended.
Stage = Literal["ask", "look", "summary", "curtain", "thinking", "over"]
NEW_CARDS = ("draw", "replace_bonus")


class Hotseat:
    def __init__(
        self, game: Game, save: Callable[[Game], bool] | None = None, ask_everything: bool = False
    ) -> None:
        self.game = game
        self.ask_everything = ask_everything
        self.people = [
            index for index, seat in enumerate(game.state.seats) if index not in game.bots and not seat.automa
        ]
        self.hides_hands = game.hands == "hidden" and len(self.people) > 1
        self.viewer: int | None = None  # with hidden hands: who has lifted the curtain
        self.drawn: list[str] = []  # the viewer's new cards, which they have yet to see
        self.summaries: list[int] = []  # the rounds whose summary is due
        self.saved: bool | None = None  # None: this game isn't kept
        self.attempted: Move | None = None  # for the report, should a move break the engine
        self._save = save

    @property
    def question(self) -> flow.Question | None:
        return flow.question(self.game.state)

    @property
    def asker(self) -> int | None:
        state = self.game.state
        return flow.open_decision(state).asker()[0] if state.stack else None

    @property
    def stage(self) -> Stage:
        state, asker = self.game.state, self.asker
        if self.drawn:
            return "look"
        if self.summaries:
            return "summary"
        if asker is None:
            return "over"
        if asker not in self.people:
            return "thinking"
        behind = self.hides_hands and self.viewer != asker and flow.open_decision(state).secret()
        return "curtain" if behind else "ask"

    @property
    def may_decline_unseen(self) -> bool:
        """Behind the curtain waits an offer, which its player can turn down without a look."""
        return self.stage == "curtain" and SKIP in self.game.state.moves

    @property
    def open_seats(self) -> tuple[int, ...]:
        """The seats whose cards may be on screen now."""
        if not self.hides_hands:
            return tuple(self.people)
        return () if self.viewer is None else (self.viewer,)

    def view(self) -> GameState:
        return view(self.game.state, *self.open_seats)

    def visible(self, events: Iterable[Event]) -> list[Event]:
        seats = self.open_seats
        return [
            event if any(seat in (event.seen_by or ()) for seat in seats) else event.for_seat(NOBODY)
            for event in events
        ]

    def log(self, events: Iterable[Event]) -> list[Line]:
        state = self.game.state
        return log_lines([seat.name for seat in state.seats], self.visible(events), goals=state.content.goals)

    def last_choice(self, seat: int | None = None, before: int | None = None) -> int | None:
        """Where in the history a person, or this seat, last chose something."""
        history = self.game.history
        for index in reversed(range(len(history) if before is None else before)):
            played = history[index]
            if not played.automatic and played.seat in (self.people if seat is None else (seat,)):
                return index
        return None

    # Going on

    def start(self) -> None:
        """Catch up with whatever runs by itself, as after a kill in the middle of it."""
        self._run_on([])

    def play(self, *moves: Move) -> None:
        """One choice, which may be made of several moves."""
        events = []
        for index, move in enumerate(moves):
            events += self._make(move, automatic=index > 0)
        self._run_on(events)

    def _make(self, move: Move, automatic: bool) -> list[Event]:
        self.attempted = move
        events = self.game.play(move, automatic)
        self.attempted = None
        return events

    def _run_on(self, events: list[Event]) -> None:
        while not self.ask_everything and (
            move := flow.obvious(self.game.state) or flow.idle(self.game.state)
        ):
            events += self._make(move, automatic=True)
        state = self.game.state
        self.summaries += [event.values["round"] for event in events if event.kind == "goal"]
        if self.viewer is not None and (self.asker != self.viewer or self.summaries):
            seat = state.seats[self.viewer]
            own = {card.name for card in (*seat.hand, *seat.bonus)}
            new = [e.values["card"] for e in events if e.kind in NEW_CARDS and e.seen_by == (self.viewer,)]
            self.drawn = [] if state.over else [name for name in new if name in own]
            if not self.drawn:
                self.viewer = None
        self.save()

    def save(self) -> None:
        if self._save:
            self.saved = self._save(self.game)

    def hand_over(self) -> None:
        self.drawn, self.viewer = [], None

    def show_hand(self) -> None:
        if self.hides_hands and self.stage in ("ask", "curtain"):
            self.viewer = self.asker

    # Going back

    def turn_start(self) -> int | None:
        """Where the turn of the last choice began; before the first turn, that choice itself."""
        index = last = self.last_choice()
        while index is not None and index >= self.game.earliest:
            state = self.game.state_before(index)
            if state.at_turn_start:
                return index
            if state.phase == "setup":
                break
            index = self.last_choice(before=index)
        return last

    def needs_consent(self, index: int) -> bool:
        """Going back to before `history[index]` would undo luck, a secret told, or another's choice."""
        game = self.game
        undone = game.history[index:]
        choosers = {played.seat for played in undone if not played.automatic and played.seat in self.people}
        if self.viewer is not None:
            choosers.add(self.viewer)
        if self.hides_hands and len(choosers) > 1:
            return True
        states = [game.state_before(at) for at in range(index, len(game.history) + 1)]
        told = any((asked := flow.question(state)) and asked.topic == "copy_bonus" for state in states[1:])
        return told or revealed(states[0], game.state)

    def go_back(self, index: int, wished_by: int | None = None) -> None:
        """`wished_by` is the seat that needed the others' consent, which the log then records."""
        agreed = wished_by is not None
        self.game.rewind(index, None if wished_by is None else Event("undo", wished_by, {}))
        self.drawn, self.summaries = [], []
        # After agreeing, both have been looking at the screen.
        if agreed or self.viewer != self.asker:
            self.viewer = None
        self.save()
