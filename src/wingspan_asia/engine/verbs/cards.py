"""The verbs that draw, tuck, give and discard bird cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final, Literal

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import ClearTray, DiscardLater, Draw, Give, ResetTray, Tuck
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import Topic
from wingspan_asia.engine.moves import (
    DRAW_DECK,
    DiscardCard,
    DrawFromDeck,
    DrawFromTray,
    GiveCard,
    RefillTray,
    RenewTray,
    TuckCard,
    TuckFromDeck,
)
from wingspan_asia.engine.pink import catch_would_trigger_pinks, note_catch, would_trigger_pinks
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import S, StepDecision, ask_first, ask_picks, commit, push_steps, verb
from wingspan_asia.engine.selectors import amount, matches, select
from wingspan_asia.engine.state import GameState, Table
from wingspan_asia.engine.table import (
    BY_NAME,
    discard_from_tray,
    draw_cards,
    refill_tray,
    reset_tray,
    take_from_tray,
)
from wingspan_asia.engine.traits import tucks_owed
from wingspan_asia.engine.values import interned

MIDDLE_SLOT: Final = 1

_draw_from_tray = interned(DrawFromTray)
_tuck_card = interned(TuckCard)

DrawMove = DrawFromTray | DrawFromDeck
TrayMove = RenewTray | RefillTray
TuckMove = TuckCard | TuckFromDeck


def why_not_in_tray(table: Table, card: Bird) -> Reason | None:
    return None if card in table.tray else reasons.NotInTray(card)


def why_no_deck(table: Table) -> Reason | None:
    return None if table.can_draw else reasons.DeckEmpty()


class DrawingDecision(StepDecision[S, DrawMove], topic="draw"):
    """Cards from the tray or the deck, one at a time."""

    def source(self) -> Literal["any", "deck", "tray", "middle"]:
        return "any"

    def candidates(self, state: GameState) -> list[DrawMove]:
        source = self.source()
        if source == "deck":
            return [DRAW_DECK]
        moves: list[DrawMove] = [DrawFromTray(card) for card in self.table(state).tray if card]
        return [*moves, DRAW_DECK] if source == "any" else moves

    def why_not(self, state: GameState, move: DrawMove) -> Reason | None:
        table, source = self.table(state), self.source()
        if isinstance(move, DrawFromDeck):
            return why_no_deck(table) if source in ("any", "deck") else reasons.TrayOnly()
        if source == "deck":
            return reasons.DeckOnly()
        if source == "middle" and move.card in table.tray and table.tray[MIDDLE_SLOT] is not move.card:
            return reasons.MiddleOnly()
        return why_not_in_tray(table, move.card)

    def reset_matters(self) -> bool:
        return self.source() != "deck"

    def obvious(self, state: GameState, moves: list[DrawMove]) -> DrawMove | None:
        takes_all = self.source() == "tray" and len(moves) <= self.left
        return self.only_gain(moves[:1] if takes_all else moves)

    def take(self, state: GameState, move: DrawMove) -> Bird:
        seat, table = self.activation.seat, self.table(state)
        if type(move) is DrawFromTray:
            take_from_tray(table, move.card)
            if state.log is not None:
                state.emit(events.CardDrawn(seat, move.card, "tray"))
            return move.card
        (card,) = draw_cards(state, table, 1)
        if state.log is not None:
            state.emit(events.CardDrawn(seat, card, "deck", seen_by=(seat,)))
        return card


@verb(Draw)
def draw(state: GameState, activation: Activation, step: Draw) -> None:
    n = amount(state, activation, step.n)
    ask_picks(state, (ResetOrDrawDecision if step.may_reset else DrawDecision)(activation, step, n), "draw")


class DrawDecision(DrawingDecision[Draw]):
    def source(self) -> Literal["any", "deck", "tray", "middle"]:
        return self.step.source

    def why_not(self, state: GameState, move: DrawMove) -> Reason | None:
        reason, only = super().why_not(state, move), self.step.only
        if reason is None and only and isinstance(move, DrawFromTray) and not matches(move.card, only):
            return reasons.BirdUnfit(move.card)
        return reason

    def moves(self, state: GameState) -> list[DrawMove]:
        table = self.table(state)
        if self.step.source != "any" or self.step.only or not table.deck:
            return super().moves(state)
        return [*map(_draw_from_tray, filter(None, table.tray)), DRAW_DECK]  # any card will do

    def optional(self, state: GameState) -> bool:
        # Once the power is in use, the draw goes on until the hand covers the tucks that it costs.
        activation = self.activation
        if activation.cause != "power" or activation.declinable:
            return True
        return len(self.player(state).hand) >= tucks_owed(activation.chain[-1])

    def pick(self, state: GameState, activation: Activation, move: DrawMove) -> None:
        card = self.take(state, move)
        if self.step.keep_if and not matches(card, self.step.keep_if):
            self.player(state).hand.append(card)
            mat.discard_card(state, activation.seat, card)
        else:
            state.mode.give_card(state, activation, activation.seat, card)
            if isinstance(move, DrawFromTray) and card in (seat := self.player(state)).hand:
                seat.shown += (card,)


class ResetOrDrawDecision(StepDecision[Draw, DrawMove | TrayMove], topic="draw"):
    """The first card of a draw before which the tray may be reset or refilled, once."""

    def drawing(self) -> DrawDecision:
        return DrawDecision(self.activation, self.step, self.left)

    def candidates(self, state: GameState) -> list[DrawMove | TrayMove]:
        return [*self.drawing().candidates(state), RenewTray(), RefillTray()]

    def why_not(self, state: GameState, move: DrawMove | TrayMove) -> Reason | None:
        table = self.table(state)
        if isinstance(move, RefillTray):
            return why_no_deck(table) if None in table.tray else reasons.NoGap()
        if isinstance(move, RenewTray):
            return None if table.tray_cards else why_no_deck(table)
        return self.drawing().why_not(state, move)

    def reset_matters(self) -> bool:
        return True

    def answer(self, state: GameState, move: DrawMove | TrayMove) -> None:
        if isinstance(move, DrawMove):
            self.drawing().answer(state, move)
            return
        activation = commit(state, self.activation)
        if isinstance(move, RenewTray):
            _renew_tray(state, activation.seat)
        else:
            state.emit(events.RefillChosen(activation.seat))
            refill_tray(state, self.table(state))
        state.stack.append(replace(self.drawing(), activation=activation))


@verb(Tuck)
def tuck(state: GameState, activation: Activation, step: Tuck) -> None:
    n = amount(state, activation, step.n)
    if step.each:
        n = len(select(state.seats[activation.seat], step.under, activation.bird))
    ask_picks(state, TuckDecision(activation, step, n), "tuck")


class TuckDecision(StepDecision[Tuck, TuckMove]):
    """`picked` holds the birds that have their card, where each gets only one."""

    def topic(self) -> Topic:
        topics: dict[str, Topic] = {"hand": "tuck_hand", "deck": "tuck_deck", "tray": "tuck_tray"}
        return topics[self.step.source]

    def secret(self) -> bool:
        return self.step.source == "hand"

    def candidates(self, state: GameState) -> list[TuckMove]:
        birds, source = self.select(state, self.step.under), self.step.source
        if source == "deck":
            return [TuckFromDeck(bird) for bird in birds]
        cards = self.player(state).hand if source == "hand" else self.table(state).tray_cards
        return [_tuck_card(card, bird) for bird in birds for card in cards]

    def why_not(self, state: GameState, move: TuckMove) -> Reason | None:
        step = self.step
        if move.bird in self.picked:
            return reasons.HadItsShare(move.bird)
        if isinstance(move, TuckFromDeck):
            if step.source != "deck":
                return NOT_OFFERED
            return self.why_not_among(state, move.bird, step.under) or why_no_deck(self.table(state))
        if step.source == "deck":
            return reasons.DeckOnly()
        if step.source == "hand":
            missing = mat.why_not_in_hand(self.player(state), move.card)
        else:
            missing = why_not_in_tray(self.table(state), move.card)
        if missing is None and step.only and not matches(move.card, step.only):
            return reasons.BirdUnfit(move.card)
        if missing is None and step.smallest and not _is_smallest(move.card, self.table(state).tray_cards):
            return reasons.NotSmallest(move.card)
        return missing or self.why_not_among(state, move.bird, step.under)

    def moves(self, state: GameState) -> list[TuckMove]:
        if self.step.source == "deck" or self.step.only or self.step.smallest or self.picked:
            return super().moves(state)
        return self.candidates(state)  # any card will do, and searches spend much of their time here

    def optional(self, state: GameState) -> bool:
        return self.activation.declinable or not self.step.must

    def reset_matters(self) -> bool:
        return self.step.source == "tray"

    def obvious(self, state: GameState, moves: list[TuckMove]) -> TuckMove | None:
        step, seat = self.step, self.activation.seat
        if step.source == "hand" or (not self.done and would_trigger_pinks(state, seat, "tucks")):
            return None
        if catch_would_trigger_pinks(state, self.activation):
            return None
        return self.only_gain(moves[:1] if step.each and step.source == "deck" else moves)

    def remember(self, move: TuckMove) -> tuple[Any, ...]:
        one_each = self.step.each or self.step.spread
        return tuple(sorted((*self.picked, move.bird), key=BY_NAME)) if one_each else ()

    def pick(self, state: GameState, activation: Activation, move: TuckMove) -> None:
        if isinstance(move, TuckFromDeck):
            (card,) = draw_cards(state, self.table(state), 1)
        elif self.step.source == "hand":
            self.player(state).give_up(card := move.card, face_up=False)
        else:
            take_from_tray(self.table(state), card := move.card)
        mat.tuck_card(state, activation.seat, card, move.bird, self.step.source)
        note_catch(state, activation)


def _is_smallest(card: Bird, cards: Sequence[Bird]) -> bool:
    """A flightless bird may count as the smallest, and needn't."""
    return card.wingspan is None or not any(
        other.wingspan and other.wingspan < card.wingspan for other in cards
    )


def gift_moves(state: GameState, seat: int, cards: Sequence[Bird]) -> list[GiveCard]:
    return [GiveCard(card, state.seats[other].name) for other in state.clockwise(seat)[1:] for card in cards]


def why_no_receiver(state: GameState, seat: int, move: GiveCard) -> Reason | None:
    return reasons.NotAnotherPlayer() if state.seat_named(move.player) in (None, seat) else None


def hand_over(state: GameState, activation: Activation, move: GiveCard) -> None:
    giver, receiver = activation.seat, state.seat_named(move.player)
    assert receiver is not None
    state.emit(events.CardGiven(giver, move.card, move.player, seen_by=(giver, receiver)))
    state.mode.give_card(state, activation, receiver, move.card)


@verb(Give)
def give(state: GameState, activation: Activation, step: Give) -> None:
    state.stack.append(GiveDecision(activation, step))


class GiveDecision(StepDecision[Give, GiveCard], topic="give"):
    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[GiveCard]:
        return gift_moves(state, self.activation.seat, self.player(state).hand)

    def why_not(self, state: GameState, move: GiveCard) -> Reason | None:
        missing = mat.why_not_in_hand(self.player(state), move.card)
        return missing or why_no_receiver(state, self.activation.seat, move)

    def pick(self, state: GameState, activation: Activation, move: GiveCard) -> None:
        self.player(state).give_up(move.card, face_up=False)
        hand_over(state, activation, move)


@verb(ResetTray)
def reset(state: GameState, activation: Activation, step: ResetTray) -> None:
    if not ask_first(state, activation, (step,)):
        _renew_tray(state, activation.seat)
        push_steps(state, activation, step.then)


def _renew_tray(state: GameState, seat: int) -> None:
    state.emit(events.TrayRenewed(seat))
    reset_tray(state, state.table_of(seat))


@verb(ClearTray)
def clear_tray(state: GameState, activation: Activation, step: ClearTray) -> None:
    state.stack.append(ClearTrayDecision(activation, step))


class ClearTrayDecision(StepDecision[ClearTray, DiscardCard | RefillTray], topic="clear_tray"):
    """`picked` is `(True,)` once a card of the wanted kind has been discarded."""

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.caught = len(self.picked)

    def candidates(self, state: GameState) -> list[DiscardCard | RefillTray]:
        return [*map(DiscardCard, self.table(state).tray_cards), RefillTray()]

    def why_not(self, state: GameState, move: DiscardCard | RefillTray) -> Reason | None:
        table = self.table(state)
        if isinstance(move, RefillTray):
            return None if self.done or None in table.tray else reasons.TrayFull()
        return why_not_in_tray(table, move.card)

    def optional(self, state: GameState) -> bool:
        return not self.done

    def reset_matters(self) -> bool:
        return not self.done

    def answer(self, state: GameState, move: DiscardCard | RefillTray) -> None:
        activation, table = commit(state, self.activation), self.table(state)
        if isinstance(move, RefillTray):
            refill_tray(state, table)
            push_steps(state, activation, self.step.then if self.picked else ())
            return
        discard_from_tray(table, [move.card])
        state.emit(events.TrayCardsDiscarded(activation.seat, (move.card,)))
        wanted = self.picked or matches(move.card, self.step.wanted)
        state.stack.append(
            ClearTrayDecision(activation, self.step, 1, self.done + 1, (True,) if wanted else ())
        )


@verb(DiscardLater)
def discard_later(state: GameState, activation: Activation, step: DiscardLater) -> None:
    if state.is_turn_of(activation.seat) and not ask_first(state, activation, (step,)):
        state.this_turn.discards += 1
        push_steps(state, activation, step.then)
