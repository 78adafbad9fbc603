"""Several people at one screen: whose cards show, when the curtain falls, and what may be taken back."""

from collections.abc import Callable, Iterable
from typing import Literal

from wingspan_asia import engine
from wingspan_asia.content.records import Card
from wingspan_asia.engine import GameState, view
from wingspan_asia.engine.events import BonusCardReplaced, CardDrawn, Event, GoalScored, TurnStarted
from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.undo import Consent, Undo
from wingspan_asia.text.events import LogLine, log_lines

# ask: a person decides. look: they see what they drew before handing over. summary: a round has ended.
Stage = Literal["ask", "look", "summary", "curtain", "thinking", "over"]


class Hotseat:
    def __init__(
        self, game: GameRecord, save: Callable[[GameRecord], bool] | None = None, ask_everything: bool = False
    ) -> None:
        self.game = game
        self.ask_everything = ask_everything
        self.people = [
            index for index, seat in enumerate(game.state.seats) if index not in game.bots and not seat.automa
        ]
        self.hides_hands = game.hands == "hidden" and len(self.people) > 1
        self.viewer: int | None = None  # with hidden hands: who has lifted the curtain
        self.wants_hand = False  # at a public question, the curtain has been called for
        self.drawn: list[Card] = []  # the viewer's new cards, which they have yet to see
        self.summaries: list[int] = []  # the rounds whose summary is due
        self.saved: bool | None = None  # None: this game isn't kept
        self.attempted: Move | None = None  # for the report, should a move break the engine
        self.undo = Undo(game, self.people)
        self._turns_begun = 0
        self._save = save

    @property
    def question(self) -> Question | None:
        return engine.question(self.game.state)

    @property
    def asker(self) -> int | None:
        state = self.game.state
        return None if state.over else engine.decider(state)

    @property
    def stage(self) -> Stage:
        if self.drawn:
            return "look"
        if self.summaries:
            return "summary"
        if not (question := self.question):
            return "over"
        if question.seat not in self.people:
            return "thinking"
        behind = self.hand_is_hidden and (self.wants_hand or question.secret)
        return "curtain" if behind else "ask"

    @property
    def hand_is_hidden(self) -> bool:
        """That of the player who is asked."""
        return self.hides_hands and self.viewer != self.asker

    @property
    def may_decline_unseen(self) -> bool:
        """Behind the curtain waits an offer, which its player can turn down without a look."""
        return self.stage == "curtain" and not self.wants_hand and SKIP in self.game.state.moves

    @property
    def open_seats(self) -> tuple[int, ...]:
        """The seats whose cards may be on screen now."""
        if not self.hides_hands:
            return tuple(self.people)
        return () if self.viewer is None else (self.viewer,)

    @property
    def key_context(self) -> object:
        """It changes wherever a held key has to stop: with the player, the turn or the curtain."""
        return self.asker, self._turns_begun, self.stage, self.viewer

    def view(self) -> GameState:
        return view(self.game.state, *self.open_seats)

    def askers_view(self) -> GameState:
        """For hints, fill and what-if: no other player's cards, and the asker's only while they show."""
        return view(self.game.state, *(seat for seat in self.open_seats if seat == self.asker))

    def visible(self, events: Iterable[Event]) -> list[Event]:
        seats = self.open_seats
        return [event.visible_to(*seats) for event in events]

    def log(self, events: Iterable[Event]) -> list[LogLine]:
        state = self.game.state
        return log_lines([seat.name for seat in state.seats], self.visible(events))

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
        self.attempted, self.wants_hand = None, False
        self.undo.moved()
        return events

    def _run_on(self, events: list[Event]) -> None:
        while not self.ask_everything and (
            move := engine.obvious(self.game.state)
            or (SKIP if engine.is_idle_power(self.game.state) else None)
        ):
            events += self._make(move, automatic=True)
        state = self.game.state
        self._turns_begun += sum(isinstance(event, TurnStarted) for event in events)
        self.summaries += [event.round for event in events if isinstance(event, GoalScored)]
        if self.viewer is not None and (self.asker != self.viewer or self.summaries):
            seat = state.seats[self.viewer]
            own = {*seat.hand, *seat.bonus}
            new = [
                e.card
                for e in events
                if isinstance(e, CardDrawn | BonusCardReplaced) and e.seen_by == (self.viewer,)
            ]
            self.drawn = [] if state.over else [card for card in new if card and card in own]
            if not self.drawn:
                self.viewer = None
        self.save()

    def save(self) -> None:
        if self._save:
            self.saved = self._save(self.game)

    def hand_over(self) -> None:
        self.drawn, self.viewer, self.wants_hand = [], None, False

    def show_hand(self) -> None:
        """Lift the curtain, which names the player. A public question has none, so there it falls first."""
        if self.stage == "curtain":
            self.viewer, self.wants_hand = self.asker, False
        elif self.stage == "ask" and self.hand_is_hidden:
            self.wants_hand = True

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

    def consent_for(self, index: int) -> Consent | None:
        """What has to be asked before going back to before `history[index]`."""
        decider = self.asker if self.viewer is None else self.viewer
        return self.undo.consent(index, decider if decider in self.people else None)

    def go_back(self, index: int, consent: Consent | None = None) -> None:
        self.undo.take_back(index, consent)
        # After agreeing, all have been looking at the screen.
        self._after_jump(hide_hand=consent is not None)

    def redo(self) -> None:
        self.undo.redo()
        self._after_jump()

    def _after_jump(self, hide_hand: bool = False) -> None:
        self.drawn, self.summaries, self.wants_hand = [], [], False
        if hide_hand or self.viewer != self.asker:
            self.viewer = None
        self.save()
