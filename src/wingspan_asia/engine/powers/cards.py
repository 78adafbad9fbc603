"""The verbs that draw, tuck, give and discard bird cards."""

from collections.abc import Sequence
from typing import TypeVar

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import ClearTray, DiscardLater, Draw, Give, Step, Tuck
from wingspan_asia.engine import mat
from wingspan_asia.engine.moves import DRAW_DECK, Move, offer
from wingspan_asia.engine.powers.traits import tucks_owed
from wingspan_asia.engine.powers.use import Doing, Use, ask_times, begin, gated, later, verb
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.selectors import amount, is_kind, select
from wingspan_asia.engine.state import GameState, Table
from wingspan_asia.engine.table import (
    can_draw,
    discard_from_tray,
    draw_card,
    refill_tray,
    take_from_tray,
    tray_cards,
)

S = TypeVar("S", bound=Step)
MIDDLE_SLOT = 1


def why_not_in_tray(table: Table, card: Bird) -> Reason | None:
    return None if card in table.tray else because("not-in-tray", bird=card.name)


def why_no_deck(table: Table) -> Reason | None:
    return None if can_draw(table) else because("deck-empty")


class Drawing(Doing[S]):
    """Cards from the tray or the deck, one at a time."""

    __slots__ = ()
    topic = "draw"
    verbs = ("draw", "draw_deck")

    def source(self) -> str:
        return "any"

    def renewable(self) -> bool:
        return self.source() != "deck"

    def candidates(self, state: GameState) -> list[Move]:
        source = self.source()
        if source == "deck":
            return [DRAW_DECK]
        tray = state.table_of(self.use.seat).tray
        moves = [offer("draw", card) for card in tray if card]
        return [*moves, DRAW_DECK] if source == "any" else moves

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        table, source = state.table_of(self.use.seat), self.source()
        if move.verb == "draw_deck":
            return why_no_deck(table) if source in ("any", "deck") else because("tray-only")
        if source == "deck":
            return because("deck-only")
        if source == "middle" and move.what in table.tray and table.tray[MIDDLE_SLOT] is not move.what:
            return because("middle-only")
        return why_not_in_tray(table, move.what)

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        takes_all = self.source() == "tray" and len(moves) <= self.left
        return self.only_gain(moves[:1] if takes_all else moves)

    def take(self, state: GameState, seat: int, move: Move) -> Bird:
        table = state.table_of(seat)
        card: Bird | None = move.what
        if card:
            take_from_tray(table, card)
            state.emit("draw", seat, card=card, source="tray")
        else:
            card = draw_card(state, table)
            assert card
            state.emit("draw", seat, (seat,), card=card, source="deck")
        return card


@verb(Draw)
def draw(state: GameState, use: Use, step: Draw) -> None:
    ask_times(state, DrawCards, use, step, amount(state.seats[use.seat], step.n, use.bird), "draw")


class DrawCards(Drawing[Draw]):
    __slots__ = ()

    def source(self) -> str:
        return self.step.source

    def optional(self, state: GameState) -> bool:
        # Drawing less is no way out of the tucks that the power costs.
        use = self.use
        return (
            use.cause != "power" or use.fresh or len(state.seats[use.seat].hand) >= tucks_owed(use.chain[-1])
        )

    def do(self, state: GameState, use: Use, move: Move) -> None:
        card = self.take(state, use.seat, move)
        if self.step.keep_if and not is_kind(card, self.step.keep_if):
            state.seats[use.seat].hand.append(card)
            mat.discard_card(state, use.seat, card)
        else:
            state.mode.give_card(state, use, use.seat, card)


@verb(Tuck)
def tuck(state: GameState, use: Use, step: Tuck) -> None:
    ask_times(state, TuckCards, use, step, amount(state.seats[use.seat], step.n, use.bird), "tuck")


class TuckCards(Doing[Tuck]):
    __slots__ = ()
    verbs = ("tuck", "tuck_deck")

    def asker(self) -> tuple[int, str]:
        return self.use.seat, f"tuck_{self.step.source}"

    def optional(self, state: GameState) -> bool:
        return self.use.fresh or not self.step.must

    def secret(self) -> bool:
        return self.step.source == "hand"

    def renewable(self) -> bool:
        return self.step.source == "tray"

    def candidates(self, state: GameState) -> list[Move]:
        seat, source = state.seats[self.use.seat], self.step.source
        birds = select(seat, self.step.under, self.use.bird)
        if source == "deck":
            return [offer("tuck_deck", bird) for bird in birds]
        cards = seat.hand if source == "hand" else tray_cards(state.table_of(self.use.seat))
        return [offer("tuck", card, bird) for bird in birds for card in cards]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        seat, table, step = state.seats[self.use.seat], state.table_of(self.use.seat), self.step
        if (move.verb == "tuck_deck") != (step.source == "deck"):
            return because("deck-only") if step.source == "deck" else NOT_OFFERED
        if step.source == "deck":
            return mat.why_unfit(seat, move.what, step.under, self.use.bird) or why_no_deck(table)
        card = move.what
        missing = mat.why_not_in_hand(seat, card) if step.source == "hand" else why_not_in_tray(table, card)
        if missing is None and step.only and not is_kind(card, step.only):
            return because("bird-unfit", bird=card.name)
        return missing or mat.why_unfit(seat, move.where, step.under, self.use.bird)

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        return None if self.step.source == "hand" else self.only_gain(moves)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        table, source = state.table_of(use.seat), self.step.source
        card, bird = (draw_card(state, table), move.what) if source == "deck" else (move.what, move.where)
        assert card
        if source == "hand":
            state.seats[use.seat].hand.remove(card)
        elif source == "tray":
            take_from_tray(table, card)
        mat.tuck_card(state, use.seat, card, bird, source)


def gifts(state: GameState, seat: int, cards: Sequence[Bird]) -> list[Move]:
    return [
        offer("give", card, state.seats[other].name) for other in state.clockwise(seat)[1:] for card in cards
    ]


def why_no_receiver(state: GameState, seat: int, name: str) -> Reason | None:
    return because("not-another-player") if state.seat_named(name) in (None, seat) else None


def hand_over(state: GameState, use: Use, move: Move) -> None:
    receiver = state.seat_named(move.where)
    assert receiver is not None
    state.emit("give", use.seat, (use.seat, receiver), card=move.what, player=move.where)
    state.mode.give_card(state, use, receiver, move.what)


@verb(Give)
def give(state: GameState, use: Use, step: Give) -> None:
    state.stack.append(GiveCard(use, step))


class GiveCard(Doing[Give]):
    __slots__ = ()
    topic = "give"
    verbs = ("give",)

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        return gifts(state, self.use.seat, state.seats[self.use.seat].hand)

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        seat = self.use.seat
        return mat.why_not_in_hand(state.seats[seat], move.what) or why_no_receiver(state, seat, move.where)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.seats[use.seat].hand.remove(move.what)
        hand_over(state, use, move)


@verb(ClearTray)
def clear_tray(state: GameState, use: Use, step: ClearTray) -> None:
    state.stack.append(ClearSlots(use, step))


class ClearSlots(Doing[ClearTray]):
    """`taken` is `(True,)` once a card of the wanted kind has gone."""

    __slots__ = ()
    topic = "clear_tray"
    verbs = ("discard", "refill")

    def optional(self, state: GameState) -> bool:
        return not self.done

    def renewable(self) -> bool:
        return not self.done

    def candidates(self, state: GameState) -> list[Move]:
        return [
            *(offer("discard", card) for card in tray_cards(state.table_of(self.use.seat))),
            offer("refill"),
        ]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        table = state.table_of(self.use.seat)
        if move.verb == "refill":
            return None if self.done or None in table.tray else because("tray-full")
        return why_not_in_tray(table, move.what)

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            return
        use = begin(state, self.use) if self.use.fresh else self.use
        table = state.table_of(use.seat)
        if move.verb == "refill":
            refill_tray(state, table)
            later(state, use, self.step.then if self.taken else ())
            return
        discard_from_tray(table, [move.what])
        state.emit("discard_tray", use.seat, cards=[move.what])
        wanted = self.taken or is_kind(move.what, self.step.wanted)
        state.stack.append(ClearSlots(use, self.step, 1, self.done + 1, (True,) if wanted else ()))


@verb(DiscardLater)
def discard_later(state: GameState, use: Use, step: DiscardLater) -> None:
    if state.phase == "turn" and use.seat == state.turn and not gated(state, use, (step,)):
        state.ledger.discards += 1
        later(state, use, step.then)
