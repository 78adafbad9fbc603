"""The verbs that draw several cards first and share them out afterwards."""

from dataclasses import replace
from typing import Any, Literal

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import BirdFilter, Draft, Sift
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import Topic
from wingspan_asia.engine.moves import GiveCard, KeepCard, TuckCard
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import PowerDecision, ask_first, push_steps, report_no_effect, verb
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.selectors import amount, matches
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.table import draw_cards, draw_discards
from wingspan_asia.engine.turn_end import Deferred, defer
from wingspan_asia.engine.verbs.cards import (
    DrawingDecision,
    DrawMove,
    gift_moves,
    hand_over,
    why_no_deck,
    why_no_receiver,
)

SiftTopic = Literal["sift_keep", "sift_either", "sift_tuck", "sift_give"]
SiftMove = KeepCard | TuckCard | GiveCard


def _why_not_held(seat: Seat, card: Bird) -> Reason | None:
    return None if card in seat.held else reasons.NotDrawn(card)


def _remove_held(seat: Seat, card: Bird) -> None:
    seat.held = tuple(other for other in seat.held if other is not card)


def _hold(state: GameState, seat: int, n: int, source: Literal["deck", "discards"] = "deck") -> None:
    draw = draw_cards if source == "deck" else draw_discards
    state.seats[seat].held = draw(state, state.table_of(seat), n)
    for card in state.seats[seat].held:
        state.emit(events.CardDrawn(seat, card, source, seen_by=(seat,)))


@verb(Sift)
def sift(state: GameState, activation: Activation, step: Sift) -> None:
    n = amount(state, activation, step.n)
    if not n:
        report_no_effect(state, activation, "draw", reasons.NothingCounted())
    elif step.source == "any":
        state.stack.append(DrawToSiftDecision(activation, step, n))
    elif step.source == "discards" and not state.table_of(activation.seat).discard:
        report_no_effect(state, activation, "draw", reasons.NoDiscards())
    elif reason := why_no_deck(state.table_of(activation.seat)):
        report_no_effect(state, activation, "draw", reason)
    elif not ask_first(state, activation, (step,)):
        _hold(state, activation.seat, n, step.source)
        _after_drawing(state, activation, step)


def _after_drawing(state: GameState, activation: Activation, step: Sift) -> None:
    push_steps(state, activation, step.then)
    if step.set_aside and state.phase == "turn":
        state.stack.append(SetAside(activation, step))
    else:
        _share_out(state, activation, step)


def _share_out(state: GameState, activation: Activation, step: Sift) -> None:
    state.stack.append(SiftRest(activation.seat, step))
    keep: SiftTopic = "sift_either" if step.may_tuck else "sift_keep"
    parts: dict[SiftTopic, int] = {"sift_give": step.give, "sift_tuck": step.tuck, keep: step.keep}
    state.stack += [
        SiftDecision(activation, part, n, step.only if part == keep else None)
        for part, n in parts.items()
        if n
    ]


class SetAside(Frame):
    activation: Activation
    step: Sift

    def run(self, state: GameState) -> None:
        seat = state.seats[self.activation.seat]
        state.emit(events.CardsSetAside(self.activation.seat, len(seat.held)))
        seat.aside, seat.held = (*seat.aside, seat.held), ()
        defer(state, ShareOutAside(self.activation, self.step))


class ShareOutAside(Deferred):
    """A seat's piles are taken up in the order in which they were set aside."""

    step: Sift

    def resume(self, state: GameState) -> None:
        seat = state.seats[self.activation.seat]
        seat.held, seat.aside = seat.aside[0], seat.aside[1:]
        _share_out(state, self.activation, self.step)


class DrawToSiftDecision(DrawingDecision[Sift]):
    def optional(self, state: GameState) -> bool:
        # Once begun, the draw goes on at least until it covers the cards that the power costs.
        return not 0 < self.done < self.step.tuck + self.step.give

    def pick(self, state: GameState, activation: Activation, move: DrawMove) -> None:
        self.player(state).held += (self.take(state, move),)

    def finish(self, state: GameState, activation: Activation, picked: tuple[Any, ...]) -> None:
        _after_drawing(state, activation, self.step)


class SiftDecision(PowerDecision[SiftMove]):
    """Which of the drawn cards is kept, tucked or given away."""

    part: SiftTopic
    left: int
    only: BirdFilter | None = None

    def topic(self) -> Topic:
        return self.part

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.left = self.left

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[SiftMove]:
        seat, bird = self.player(state), self.activation.bird
        if self.part == "sift_give":
            return [*gift_moves(state, self.activation.seat, seat.held)]
        keeps = [KeepCard(card) for card in seat.held if self.part != "sift_tuck"]
        may_tuck = self.part != "sift_keep" and bird in seat.eggs
        return [*keeps, *(TuckCard(card, bird) for card in seat.held if may_tuck)]

    def why_not(self, state: GameState, move: SiftMove) -> Reason | None:
        if reason := _why_not_held(self.player(state), move.card):
            return reason
        if self.only and not matches(move.card, self.only):
            return reasons.BirdUnfit(move.card)
        return why_no_receiver(state, self.activation.seat, move) if isinstance(move, GiveCard) else None

    def optional(self, state: GameState) -> bool:
        return False

    def answer(self, state: GameState, move: SiftMove) -> None:
        seat = self.activation.seat
        _remove_held(self.player(state), move.card)
        if self.left > 1:
            state.stack.append(replace(self, left=self.left - 1))
        match move:
            case GiveCard():
                hand_over(state, self.activation, move)
            case TuckCard(card, bird):
                mat.tuck_card(state, seat, card, bird, "drawn")
            case KeepCard(card):
                self.player(state).hand.append(card)
                state.emit(events.CardKept(seat, card, seen_by=(seat,)))


class SiftRest(Frame):
    seat: int
    step: Sift

    def run(self, state: GameState) -> None:
        seat = state.seats[self.seat]
        cards, seat.held = seat.held, ()
        if self.step.rest == "keep":
            seat.hand += cards
        elif cards:
            state.table_of(self.seat).discard += cards
            state.emit(events.CardsDiscarded(self.seat, cards))


@verb(Draft)
def draft(state: GameState, activation: Activation, step: Draft) -> None:
    own_table = state.mode.draft_order(state, activation.seat)[0]
    state.stack.append(DrawToDraftDecision(activation, step, len(own_table)))


class DrawToDraftDecision(DrawingDecision[Draft]):
    def optional(self, state: GameState) -> bool:
        return not self.done

    def obvious(self, state: GameState, moves: list[DrawMove]) -> None:
        return None

    def pick(self, state: GameState, activation: Activation, move: DrawMove) -> None:
        self.player(state).held += (self.take(state, move),)

    def finish(self, state: GameState, activation: Activation, picked: tuple[Any, ...]) -> None:
        push_steps(state, activation, self.step.then)
        own_table, *others = state.mode.draft_order(state, activation.seat)
        for pickers in others:
            _hold(state, pickers[0], len(pickers))
            state.stack.append(DraftDecision(activation, tuple(pickers)))
        state.stack.append(DraftDecision(activation, tuple(own_table)))


class DraftDecision(PowerDecision[KeepCard], topic="draft"):
    """The first of `pickers` holds the cards, takes one and passes the rest on."""

    pickers: tuple[int, ...]

    def decider(self) -> int:
        return self.pickers[0]

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[KeepCard]:
        return [KeepCard(card) for card in state.seats[self.pickers[0]].held]

    def why_not(self, state: GameState, move: KeepCard) -> Reason | None:
        return _why_not_held(state.seats[self.pickers[0]], move.card)

    def optional(self, state: GameState) -> bool:
        return False

    def answer(self, state: GameState, move: KeepCard) -> None:
        picker, *others = self.pickers
        seat = state.seats[picker]
        _remove_held(seat, move.card)
        state.emit(events.CardKept(picker, move.card, seen_by=(picker,)))
        state.mode.give_card(state, self.activation, picker, move.card)
        if others:
            cards, seat.held = seat.held, ()
            state.seats[others[0]].held = cards
            state.stack.append(DraftDecision(self.activation, tuple(others)))
