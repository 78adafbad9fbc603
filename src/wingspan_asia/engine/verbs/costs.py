"""The verbs that give something up: the cost of a trade or of a power."""

from typing import Final

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Lay, Pay, Swap, Trade
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import RuleId, Topic
from wingspan_asia.engine.moves import SKIP, DiscardCard, DiscardEgg, DiscardFood, GainFood, Skip
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import StepDecision, commit, verb
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import BY_NAME
from wingspan_asia.engine.values import interned
from wingspan_asia.engine.verbs.food import why_wrong_food

CostMove = DiscardFood | DiscardEgg | DiscardCard

_PAYS_WITH: Final = {DiscardFood: "food", DiscardEgg: "egg", DiscardCard: "card"}
_TOPICS: Final[dict[str, Topic]] = {
    "food": "cost_food",
    "egg": "cost_egg",
    "card": "cost_card",
    "any": "cost_any",
}

_discard_food = interned(DiscardFood)
_discard_egg = interned(DiscardEgg)
_discard_card = interned(DiscardCard)


@verb(Trade)
@verb(Pay)
def pay(state: GameState, activation: Activation, step: Pay) -> None:
    decision = _cost_decision(activation, step, step.n)
    if step.each or step.up_to:
        # With nothing to pay, one pick is still asked for, so that the log can say why there is none.
        decision = CostDecision(activation, step, max(decision.most_to_pay(state), 1))
    state.stack.append(decision)


class CostDecision(StepDecision[Pay, CostMove]):
    """Where each bird pays one egg, `picked` holds those that have."""

    def topic(self) -> Topic:
        return _TOPICS[self.step.what]

    def secret(self) -> bool:
        return "card" in self.step.kinds

    def candidates(self, state: GameState) -> list[CostMove]:
        seat, step = self.player(state), self.step
        moves: list[CostMove] = []
        kinds = step.kinds
        if "food" in kinds:
            foods = step.food if len(step.food) == 1 else filter(seat.food_to_spend().get, step.food)
            moves += map(_discard_food, foods)
        if "egg" in kinds:
            moves += map(_discard_egg, filter(seat.eggs.get, self.select(state, step.among)))
        if "card" in kinds:
            moves += map(_discard_card, seat.hand)
        return moves

    def moves(self, state: GameState) -> list[CostMove]:
        if self.step.n > 1 or self.picked or len(self.step.food) == 1:
            return super().moves(state)
        return self.candidates(state)  # for a single thing, whatever the player has will do

    def why_not(self, state: GameState, move: CostMove) -> Reason | None:
        seat, step = self.player(state), self.step
        if _PAYS_WITH[type(move)] not in step.kinds:
            return NOT_OFFERED
        if step.n > 1 and self.left > 1 and (have := self._things_to_pay_with(state)) < self.left:
            return reasons.CostShort(self.left, have)
        if isinstance(move, DiscardCard):
            return mat.why_not_in_hand(seat, move.card)
        if isinstance(move, DiscardEgg):
            if move.bird in self.picked:
                return reasons.PaidItsEgg(move.bird)
            return self.why_not_among(state, move.bird, step.among) or mat.why_no_egg(seat, move.bird)
        return why_wrong_food(move.food, step.food) or mat.why_nothing_to_spend(seat, move.food)

    def _things_to_pay_with(self, state: GameState) -> int:
        seat = self.player(state)
        have = {
            "food": sum(n for food, n in seat.food_to_spend().items() if food in self.step.food),
            "egg": sum(seat.eggs[bird] for bird in self.select(state, self.step.among)),
            "card": len(seat.hand),
        }
        return sum(have[kind] for kind in self.step.kinds)

    def most_to_pay(self, state: GameState) -> int:
        """The number of picks, for a step whose price depends on what the player has."""
        step = self.step
        if step.each:
            return sum(self.player(state).eggs[bird] > 0 for bird in self.select(state, step.among))
        have = self._things_to_pay_with(state)
        return min(have, step.up_to) if isinstance(step.up_to, int) else have

    def optional(self, state: GameState) -> bool:
        return not self.done or self.step.up_to is not None

    def obvious(self, state: GameState, moves: list[CostMove]) -> CostMove | Skip | None:
        """Nobody pays for eggs that have nowhere to go, or minds which bird pays next if all have to."""
        if self.step.each and self.done:
            return moves[0]
        seat = self.player(state)
        earned = self.done if self.step.for_each else 0
        useless = all(
            isinstance(step, Lay)
            and sum(seat.egg_room(bird, step.over_limit) for bird in self.select(state, step.onto)) <= earned
            for step in self.step.then
        )
        if not useless or "egg" in self.step.kinds or DiscardFood("nectar") in moves:  # spent nectar scores
            return None
        return SKIP if self.optional(state) else None

    def rule_for(self, state: GameState, move: CostMove | Skip) -> RuleId:
        return "house-each-egg" if self.step.each and self.done else super().rule_for(state, move)

    def remember(self, move: CostMove) -> tuple[Bird, ...]:
        if self.step.each and isinstance(move, DiscardEgg):
            return tuple(sorted((*self.picked, move.bird), key=BY_NAME))
        return ()

    def answer(self, state: GameState, move: CostMove) -> None:
        if not (self.step.all and isinstance(move, DiscardEgg)):
            super().answer(state, move)
            return
        activation, eggs = commit(state, self.activation), self.player(state).eggs[move.bird]
        self.after(eggs).finish(state, activation, ())
        for _ in range(eggs):
            self.pick(state, activation, move)

    def pick(self, state: GameState, activation: Activation, move: CostMove) -> None:
        if isinstance(move, DiscardCard):
            mat.discard_card(state, activation.seat, move.card)
        elif isinstance(move, DiscardEgg):
            mat.discard_egg(state, activation.seat, move.bird)
        else:
            mat.discard_food(state, activation, move.food, self.step)


_cost_decision = interned(CostDecision)


@verb(Swap)
def swap(state: GameState, activation: Activation, step: Swap) -> None:
    state.stack.append(SwapDecision(activation, step, 2))


class SwapDecision(StepDecision[Swap, DiscardFood | GainFood]):
    """First the food that goes, which `picked` then holds, and then the one that comes."""

    def topic(self) -> Topic:
        return "swap_in" if self.done else "swap_out"

    def candidates(self, state: GameState) -> list[DiscardFood | GainFood]:
        return [GainFood(food) if self.done else DiscardFood(food) for food in state.components.foods]

    def why_not(self, state: GameState, move: DiscardFood | GainFood) -> Reason | None:
        if self.done:
            return reasons.SameFood(move.food) if move.food in self.picked else None
        return mat.why_nothing_to_spend(self.player(state), move.food)

    def optional(self, state: GameState) -> bool:
        return not self.done

    def remember(self, move: DiscardFood | GainFood) -> tuple[Food]:
        return (move.food,)

    def pick(self, state: GameState, activation: Activation, move: DiscardFood | GainFood) -> None:
        if isinstance(move, GainFood):
            mat.gain_food(state, activation.seat, move.food, "supply")
        else:
            mat.discard_food(state, activation, move.food, self.step)
