"""A game in play at one screen: who decides, whose cards show, and what may be taken back.

This is all that a screen needs to play a game. It shows `stage` and `view()`, and calls `play`.
"""

from collections.abc import Callable, Iterable
from typing import ClassVar, Literal

from wingspan_asia import engine
from wingspan_asia.content.records import Card
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import GameState, view
from wingspan_asia.engine.events import BonusCardReplaced, CardDrawn, Event, GoalScored, TurnStarted
from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.play.bot_turn import BotTurn
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.play.undo import Consent, Undo
from wingspan_asia.text.events import LogLine, log_lines

# ask: a person decides. look: they see what they drew before handing over. summary: a round has ended.
# curtain: hands are hidden until the next person has the keyboard. thinking: a bot decides.
Stage = Literal["ask", "look", "summary", "curtain", "thinking", "over"]


class Hotseat:
    verbose_log: ClassVar[bool] = False

    def __init__(
        self, game: GameRecord, save: Callable[[GameRecord], bool] | None = None, ask_everything: bool = False
    ) -> None:
        self.game = game
        self.ask_everything = ask_everything
        self.skips_idle_powers = True  # an idle power is one that would change nothing
        self.people = [
            index for index, seat in enumerate(game.state.seats) if index not in game.bots and not seat.automa
        ]
        self.hides_hands = game.hands == "hidden" and len(self.people) > 1
        self.viewer: int | None = None  # with hidden hands: who has lifted the curtain
        self.wants_hand = False  # the player asked to see their hand at a public question
        self.drawn: list[Card] = []  # the viewer's new cards, which they have yet to see
        self.summaries: list[int] = []  # the rounds whose summary is due
        self.saved: bool | None = None  # whether the last save worked; None if the game has no file
        self.attempted: Move | None = None  # for the report, should a move break the engine
        self.undo = Undo(game, self.people)
        self._turns_begun = 0
        self._save = save

    @property
    def question(self) -> Question | None:
        return engine.question(self.game.state)

    @property
    def decider(self) -> int | None:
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
        needs_curtain = self.hand_is_hidden and (self.wants_hand or question.secret)
        return "curtain" if needs_curtain else "ask"

    @property
    def hand_is_hidden(self) -> bool:
        """Whether the deciding player's hand is hidden."""
        return self.hides_hands and self.viewer != self.decider

    @property
    def may_decline_unseen(self) -> bool:
        """The question behind the curtain is optional, so its player can decline without lifting it."""
        return self.stage == "curtain" and not self.wants_hand and SKIP in self.game.state.moves

    @property
    def open_seats(self) -> tuple[int, ...]:
        """The seats whose cards may be on screen now."""
        if not self.hides_hands:
            return tuple(self.people)
        return () if self.viewer is None else (self.viewer,)

    @property
    def seat_in_front(self) -> int:
        """The person whose mat to show in full: the one who decides, or else the one who chose last."""
        if self.stage == "look" and self.viewer is not None:
            return self.viewer
        if self.decider in self.people:
            return self.decider
        last = self.last_choice()
        return next(iter(self.people), 0) if last is None else self.game.history[last].seat

    @property
    def hides_scores(self) -> bool:
        """From the game's last turns on, so that the score sheet has something to tell."""
        state = self.game.state
        if state.over or state.phase == "setup" or state.round < ROUNDS:
            return False
        return any(seat.turns == 0 for seat in state.seats) or (
            state.at_turn_start and state.seats[state.turn].turns == 1
        )

    @property
    def key_context(self) -> object:
        """For `HeldKey`: a held key stops when this changes, as it does with the player, turn or stage."""
        return self.decider, self._turns_begun, self.stage, self.viewer

    def view(self) -> GameState:
        return view(self.game.state, *self.open_seats)

    def deciders_view(self) -> GameState:
        """For hints, fill and what-if: no other player's cards, and the decider's only while they show."""
        return view(self.game.state, *(seat for seat in self.open_seats if seat == self.decider))

    def visible(self, events: Iterable[Event]) -> list[Event]:
        seats = self.open_seats
        return [event.visible_to(*seats) for event in events]

    def log(self, events: Iterable[Event]) -> list[LogLine]:
        state = self.game.state
        return log_lines([seat.name for seat in state.seats], self.visible(events), self.verbose_log)

    def last_choice(self, before: int | None = None) -> int | None:
        """Where in the history a person last chose something."""
        history = self.game.history
        for index in reversed(range(len(history) if before is None else before)):
            played = history[index]
            if not played.automatic and played.seat in self.people:
                return index
        return None

    def view_at_first_pick(self) -> GameState | None:
        """Amid several picks for one gain or cost: the view before the first of them."""
        game, question, first = self.game, self.question, None
        index = len(game.history) - 1
        while question and not game.state.at_turn_start and game.has_state(index):
            before = engine.question(game.state_before(index))
            if not before or (before.seat, before.topic) != (question.seat, question.topic):
                break
            if before.left <= question.left:
                break
            first, question, index = game.state_before(index), before, index - 1
        return view(first, *self.open_seats) if first else None

    # Making moves

    def start(self) -> None:
        """Make the automatic moves that are due. A game may have been saved in the middle of them."""
        self._play_automatic_moves([])

    def play(self, *moves: Move) -> None:
        """One choice, which may be made of several moves."""
        events = []
        for index, move in enumerate(moves):
            events += self._make(move, automatic=index > 0)
        self._play_automatic_moves(events)

    def _make(self, move: Move, automatic: bool) -> list[Event]:
        self.attempted = move
        events = self.game.play(move, automatic)
        self.attempted, self.wants_hand = None, False
        self.undo.moved()
        return events

    def _play_automatic_moves(self, events: list[Event]) -> None:
        while move := self._automatic_move():
            events += self._make(move, automatic=True)
        self._turns_begun += sum(isinstance(event, TurnStarted) for event in events)
        self.summaries += [event.round for event in events if isinstance(event, GoalScored)]
        if self.viewer is not None and (self.decider != self.viewer or self.summaries):
            self.drawn = [] if self.game.state.over else self._secretly_drawn(self.viewer, events)
            if not self.drawn:
                self.viewer = None
        self.save()

    def _secretly_drawn(self, seat: int, events: list[Event]) -> list[Card]:
        """The cards that only this seat saw being drawn, and that it still holds."""
        player = self.game.state.seats[seat]
        held = {*player.hand, *player.bonus}
        draws = (event for event in events if isinstance(event, CardDrawn | BonusCardReplaced))
        return [draw.card for draw in draws if draw.seen_by == (seat,) and draw.card and draw.card in held]

    def _automatic_move(self) -> Move | None:
        state = self.game.state
        if self.ask_everything:
            return None
        return engine.obvious(state) or (
            SKIP if self.skips_idle_powers and engine.is_idle_power(state) else None
        )

    def save(self) -> None:
        if self._save:
            self.saved = self._save(self.game)

    def stays_unsaved(self) -> bool:
        """If the last save failed, try again. True if that fails too."""
        if self.saved is False:
            self.save()
        return self.saved is False

    def close_summary(self) -> None:
        del self.summaries[:1]

    def hand_over(self) -> None:
        """Hide the hand that shows."""
        self.drawn, self.viewer, self.wants_hand = [], None, False

    def show_hand(self) -> None:
        """Lift the curtain. At a public question, the first call lowers it, to name the player."""
        if self.stage == "curtain":
            self.viewer, self.wants_hand = self.decider, False
        elif self.stage == "ask" and self.hand_is_hidden:
            self.wants_hand = True

    # Bots and hints. They are worked out in another thread, and the game may move on meanwhile.

    def bot_turn(self) -> BotTurn | None:
        game = self.game
        if self.stage != "thinking":
            return None
        return BotTurn(game.state, game.bots[engine.decider(game.state)], seed=len(game.history))

    def play_for_bot(self, turn: BotTurn, move: Move) -> bool:
        """False, with nothing played, if the game is no longer at that turn."""
        if is_current := turn.state is self.game.state:
            self.play(move)
        return is_current

    def hint_request(self) -> HintRequest:
        return HintRequest(self.game.state, self.decider in self.open_seats)

    def may_show(self, request: HintRequest) -> bool:
        """Hints are out of date once a move is made, or the hand is shown or hidden."""
        return request.state is self.game.state and request.hand_shows == self.hint_request().hand_shows

    # Undo and redo

    def choice_to_undo(self) -> int | None:
        """Where to go back to for the last choice. A saved turn that can't be replayed goes as a whole."""
        last = self.last_choice()
        earlier = () if last is None else range(last, -1, -1)
        return next(filter(self.game.has_state, earlier), None)

    def turn_to_undo(self) -> int | None:
        """Where the turn of the last choice began; before the first turn, that choice itself."""
        index = self.last_choice()
        while index is not None:
            if self.game.has_state(index):
                state = self.game.state_before(index)
                if state.at_turn_start:
                    return index
                if state.phase == "setup":
                    break
            index = self.last_choice(before=index)
        return self.choice_to_undo()

    def consent_for(self, index: int) -> Consent | None:
        """What has to be asked before going back to before `history[index]`."""
        seat = self.decider if self.viewer is None else self.viewer
        return self.undo.consent(index, seat if seat in self.people else None)

    def go_back(self, index: int, consent: Consent | None = None) -> None:
        self.undo.take_back(index, consent)
        # Whoever was asked to agree is looking at the screen.
        self._after_jump(hide_hand=consent is not None)

    def redo(self) -> None:
        self.undo.redo()
        self._after_jump()

    def _after_jump(self, hide_hand: bool = False) -> None:
        self.drawn, self.summaries, self.wants_hand = [], [], False
        if hide_hand or self.viewer != self.decider:
            self.viewer = None
        self.save()
