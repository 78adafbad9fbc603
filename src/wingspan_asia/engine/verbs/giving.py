"""The verbs that give food to other players."""

from functools import cache

from wingspan_asia.content.steps import GainTogether, GiveFood
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.moves import GainFood, HandOverFood
from wingspan_asia.engine.questions import PendingShare
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import StepDecision, verb
from wingspan_asia.engine.state import Frame, GameState


@verb(GiveFood)
def give_food(state: GameState, activation: Activation, step: GiveFood) -> None:
    state.stack.append(GiveFoodDecision(activation, step))


def hand_out(state: GameState, activation: Activation, foods: tuple[Food, ...], n: int) -> None:
    """The player has to give away so many of these foods."""
    if n:
        state.stack.append(GiveFoodDecision(activation, _gift_of(frozenset(foods)), n, picked=foods))


@cache
def _gift_of(foods: frozenset[Food]) -> GiveFood:
    return GiveFood(food=tuple(sorted(foods)))


class GiveFoodDecision(StepDecision[GiveFood, HandOverFood], topic="give_food"):
    """Where the gifts are owed, `picked` holds the tokens that they have to come from."""

    def candidates(self, state: GameState) -> list[HandOverFood]:
        seat, foods = self.player(state), self.step.food
        return [
            HandOverFood(food, state.seats[other].name)
            for food in foods
            if (food in self.picked if self.picked else seat.food.get(food) or len(foods) == 1)
            for other in state.clockwise(self.activation.seat)[1:]
        ]

    def why_not(self, state: GameState, move: HandOverFood) -> Reason | None:
        if state.seat_named(move.player) in (None, self.activation.seat):
            return reasons.NotAnotherPlayer()
        if move.food not in self.step.food:
            return reasons.WrongFood(move.food, self.step.food)
        return mat.why_no_food(self.player(state), move.food)

    def optional(self, state: GameState) -> bool:
        return not self.picked

    def remember(self, move: HandOverFood) -> tuple[Food, ...]:
        at = self.picked.index(move.food) if self.picked else 0
        return self.picked[:at] + self.picked[at + 1 :]

    def pick(self, state: GameState, activation: Activation, move: HandOverFood) -> None:
        other = state.seat_named(move.player)
        assert other is not None
        self.player(state).food[move.food] -= 1
        state.emit(events.FoodGiven(activation.seat, move.food, move.player))
        state.mode.hand_over_food(state, activation, other, move.food)


@verb(GainTogether)
def gain_together(state: GameState, activation: Activation, step: GainTogether) -> None:
    state.stack.append(GainTogetherDecision(activation, step))


class GainTogetherDecision(StepDecision[GainTogether, GainFood], topic="gain_together"):
    def candidates(self, state: GameState) -> list[GainFood]:
        return [GainFood(food) for food in state.components.foods if food in self.step.food]

    def why_not(self, state: GameState, move: GainFood) -> Reason | None:
        return None if move.food in self.step.food else reasons.WrongFood(move.food, self.step.food)

    def pick(self, state: GameState, activation: Activation, move: GainFood) -> None:
        mat.gain_food(state, activation.seat, move.food, "supply")
        seats = [seat for table in state.mode.share_order(state, activation.seat) for seat in table]
        state.stack += [OfferFood(activation, seat, move.food) for seat in reversed(seats[1:])]


class OfferFood(Frame):
    activation: Activation
    seat: int
    food: Food

    def pending(self) -> PendingShare:
        return PendingShare(self.seat, self.activation.bird)

    def run(self, state: GameState) -> None:
        state.mode.offer_food(state, self.activation, self.seat, self.food)
