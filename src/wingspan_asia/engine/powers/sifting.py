"""The verbs that draw several cards first and share them out afterwards."""

from typing import Any

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Draft, Sift
from wingspan_asia.engine import mat
from wingspan_asia.engine.frames import Frame, frame
from wingspan_asia.engine.moves import Move, offer
from wingspan_asia.engine.powers.cards import Drawing, gifts, hand_over, why_no_receiver
from wingspan_asia.engine.powers.use import Asking, Use, fizzle, gated, later, verb
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.selectors import amount
from wingspan_asia.engine.state import GameState, Seat
from wingspan_asia.engine.table import can_draw, draw_cards


def _why_not_held(seat: Seat, card: Bird) -> Reason | None:
    return None if card in seat.held else because("not-drawn", card=card.name)


def _let_go(seat: Seat, card: Bird) -> None:
    seat.held = tuple(other for other in seat.held if other is not card)


def _hold_from_deck(state: GameState, seat: int, n: int) -> None:
    state.seats[seat].held = draw_cards(state, state.table_of(seat), n)
    for card in state.seats[seat].held:
        state.emit("draw", seat, (seat,), card=card, source="deck")


@verb(Sift)
def sift(state: GameState, use: Use, step: Sift) -> None:
    n = amount(state.seats[use.seat], step.n, use.bird)
    if not n:
        fizzle(state, use, "draw", because("nothing-counted"))
    elif step.source == "any":
        state.stack.append(DrawToSift(use, step, n))
    elif not can_draw(state.table_of(use.seat)):
        fizzle(state, use, "draw", because("deck-empty"))
    elif not gated(state, use, (step,)):
        _hold_from_deck(state, use.seat, n)
        _share_out(state, use, step)


def _share_out(state: GameState, use: Use, step: Sift) -> None:
    later(state, use, step.then)
    state.stack.append(SiftRest(use.seat, step))
    for fate, n in (("give", step.give), ("tuck", step.tuck), ("keep", step.keep)):
        if n:
            state.stack.append(Allot(use, fate, n))


class DrawToSift(Drawing[Sift]):
    __slots__ = ()

    def optional(self, state: GameState) -> bool:
        # Once begun, the draw goes on at least until it covers the cards that the power costs.
        return not 0 < self.done < self.step.tuck + self.step.give

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.seats[use.seat].held += (self.take(state, use.seat, move),)

    def finish(self, state: GameState, use: Use, taken: tuple[Any, ...]) -> None:
        _share_out(state, use, self.step)


@frame
class Allot(Asking):
    """Which of the drawn cards is kept, tucked or given away."""

    fate: str
    left: int

    verbs = ("keep", "tuck", "give")

    def asker(self) -> tuple[int, str]:
        return self.use.seat, f"sift_{self.fate}"

    def details(self, state: GameState) -> dict[str, Any]:
        return {**self.use.details(), "n": self.left}

    def optional(self, state: GameState) -> bool:
        return False

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        seat = state.seats[self.use.seat]
        if self.fate == "give":
            return gifts(state, self.use.seat, seat.held)
        if self.fate == "keep":
            return [offer("keep", card) for card in seat.held]
        return [offer("tuck", card, self.use.bird) for card in seat.held if self.use.bird in seat.eggs]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        reason = _why_not_held(state.seats[self.use.seat], move.what)
        return reason or (why_no_receiver(state, self.use.seat, move.where) if move.verb == "give" else None)

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            return
        use, card = self.use, move.what
        _let_go(state.seats[use.seat], card)
        if self.left > 1:
            state.stack.append(Allot(use, self.fate, self.left - 1))
        if move.verb == "give":
            hand_over(state, use, move)
        elif move.verb == "tuck":
            mat.tuck_card(state, use.seat, card, use.bird, "drawn")
        else:
            state.seats[use.seat].hand.append(card)
            state.emit("keep", use.seat, (use.seat,), card=card)


@frame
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
            state.emit("discard", self.seat, cards=cards)


@verb(Draft)
def draft(state: GameState, use: Use, step: Draft) -> None:
    state.stack.append(DrawToDraft(use, step, len(state.mode.drafts(state, use.seat)[0])))


class DrawToDraft(Drawing[Draft]):
    __slots__ = ()

    def optional(self, state: GameState) -> bool:
        return not self.done

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        return None

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.seats[use.seat].held += (self.take(state, use.seat, move),)

    def finish(self, state: GameState, use: Use, taken: tuple[Any, ...]) -> None:
        later(state, use, self.step.then)
        own, *others = state.mode.drafts(state, use.seat)
        for pickers in others:
            _hold_from_deck(state, pickers[0], len(pickers))
            state.stack.append(Pick(use, tuple(pickers)))
        state.stack.append(Pick(use, tuple(own)))


@frame
class Pick(Asking):
    """The first of `pickers` holds the cards, takes one and passes the rest on."""

    pickers: tuple[int, ...]

    verbs = ("keep",)

    def asker(self) -> tuple[int, str]:
        return self.pickers[0], "draft"

    def optional(self, state: GameState) -> bool:
        return False

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("keep", card) for card in state.seats[self.pickers[0]].held]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return _why_not_held(state.seats[self.pickers[0]], move.what)

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            return
        picker, *others = self.pickers
        seat = state.seats[picker]
        _let_go(seat, move.what)
        state.emit("keep", picker, (picker,), card=move.what)
        state.mode.give_card(state, self.use, picker, move.what)
        if others:
            cards, seat.held = seat.held, ()
            state.seats[others[0]].held = cards
            state.stack.append(Pick(self.use, tuple(others)))
