"""The verbs that give something up: the cost of a trade or of a power."""

from typing import Any

from wingspan_asia.content.steps import Lay, Pay, Swap
from wingspan_asia.content.terms import FOODS
from wingspan_asia.engine import mat
from wingspan_asia.engine.moves import SKIP, Move, offer
from wingspan_asia.engine.powers.eggs import room
from wingspan_asia.engine.powers.food import why_wrong_food
from wingspan_asia.engine.powers.use import Doing, Use, verb
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.state import GameState, Seat

KINDS = {"discard_food": "food", "discard_egg": "egg", "discard": "card"}


@verb(Pay)
def pay(state: GameState, use: Use, step: Pay) -> None:
    state.stack.append(PayCost(use, step, step.n))


class PayCost(Doing[Pay]):
    __slots__ = ()
    verbs = tuple(KINDS)

    def asker(self) -> tuple[int, str]:
        return self.use.seat, f"cost_{self.step.what}"

    def optional(self, state: GameState) -> bool:
        return not self.done

    def secret(self) -> bool:
        return self.step.what in ("card", "any")

    def candidates(self, state: GameState) -> list[Move]:
        seat, step = state.seats[self.use.seat], self.step
        moves = []
        if step.what in ("food", "any"):
            moves += [
                offer("discard_food", food) for food in step.food if seat.food[food] or len(step.food) == 1
            ]
        if step.what in ("egg", "any"):
            moves += [
                offer("discard_egg", bird)
                for bird in select(seat, step.among, self.use.bird)
                if seat.eggs[bird]
            ]
        if step.what in ("card", "any"):
            moves += [offer("discard", card) for card in seat.hand]
        return moves

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        seat, step, kind = state.seats[self.use.seat], self.step, KINDS[move.verb]
        if step.what not in (kind, "any"):
            return NOT_OFFERED
        if self.left > 1 and (have := self._means(seat)) < self.left:
            return because("cost-short", n=self.left, have=have)
        if kind == "card":
            return mat.why_not_in_hand(seat, move.what)
        if kind == "egg":
            return mat.why_unfit(seat, move.what, step.among, self.use.bird) or mat.why_no_egg(
                seat, move.what
            )
        missing = None if seat.food[move.what] else because("no-food", food=move.what)
        return why_wrong_food(move.what, step.food) or missing

    def _means(self, seat: Seat) -> int:
        means = {
            "food": sum(seat.food[food] for food in self.step.food),
            "egg": sum(seat.eggs[bird] for bird in select(seat, self.step.among, self.use.bird)),
            "card": len(seat.hand),
        }
        return means.get(self.step.what, sum(means.values()))

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        """Nobody pays for eggs that have nowhere to go."""
        seat = state.seats[self.use.seat]
        useless = all(
            isinstance(step, Lay)
            and not any(room(seat, bird, step.over_limit) for bird in select(seat, step.onto, self.use.bird))
            for step in self.step.then
        )
        return SKIP if useless and self.optional(state) and self.step.what in ("food", "card") else None

    def do(self, state: GameState, use: Use, move: Move) -> None:
        discard: Any = {"food": mat.discard_food, "egg": mat.discard_egg, "card": mat.discard_card}
        discard[KINDS[move.verb]](state, use.seat, move.what)


@verb(Swap)
def swap(state: GameState, use: Use, step: Swap) -> None:
    state.stack.append(SwapFood(use, step, 2))


class SwapFood(Doing[Swap]):
    """First the food that goes, which `taken` then holds, and then the one that comes."""

    __slots__ = ()
    verbs = ("discard_food", "gain")

    def asker(self) -> tuple[int, str]:
        return self.use.seat, "swap_in" if self.done else "swap_out"

    def optional(self, state: GameState) -> bool:
        return not self.done

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("gain" if self.done else "discard_food", food) for food in FOODS]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        if self.done:
            return because("same-food", food=move.what) if move.what in self.taken else None
        return None if state.seats[self.use.seat].food[move.what] else because("no-food", food=move.what)

    def remember(self, move: Move) -> tuple[Any, ...]:
        return (move.what,)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        if self.done:
            mat.gain_food(state, use.seat, move.what, "supply")
        else:
            mat.discard_food(state, use.seat, move.what)
