"""Playing a bird, by the action or by a power: the row, the eggs, the food, the token, the white power."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Food, Habitat, Trigger
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.duet_map import PlaceDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import DiscardEgg, IgnoreEgg, IgnoreFood, PayFood, PayInFull, Play, Skip
from wingspan_asia.engine.payment import Tokens, costs, pairs_in, payments, tokens_needed
from wingspan_asia.engine.pink import trigger_pinks
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import OfferPower
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.spending import spend_food
from wingspan_asia.engine.state import GameState

TRIGGERS: Final[dict[Habitat, Trigger]] = {
    "forest": "plays_forest",
    "grassland": "plays_grassland",
    "wetland": "plays_wetland",
}

Discount = IgnoreFood | IgnoreEgg | PayInFull


def why_not_play(seat: Seat, card: Bird, habitat: Habitat, discount: Food | None = None) -> Reason | None:
    """With a `discount`, a power lets the player leave out one of that food or one egg."""
    row = seat.rows[habitat]
    if reason := mat.why_not_in_hand(seat, card) or mat.why_not_in_row(row, card):
        return reason
    reason = why_unaffordable(seat, card, row.filled, row.egg_cost)
    if reason is None or discount is None:
        return reason
    if costs(card, discount) and why_unaffordable(seat, card, row.filled, row.egg_cost, discount) is None:
        return None
    return why_unaffordable(seat, card, row.filled, row.egg_cost - 1)


def why_unaffordable(
    seat: Seat, card: Bird, column: int, eggs: int, waived: Food | None = None
) -> Reason | None:
    if eggs > 0 and (have := sum(seat.eggs.values())) < eggs:
        return reasons.EggsShort(column + 1, eggs, have)
    food = seat.food_to_spend()
    needed = tokens_needed(costs(card, waived), food)
    if (have := sum(food.values())) < needed:
        return reasons.FoodShort(card, needed, have)
    return None


def can_pay_food(seat: Seat, card: Bird) -> bool:
    food = seat.food_to_spend()
    return tokens_needed(costs(card), food) <= sum(food.values())


def legal_plays(seat: Seat) -> list[Play]:
    """The plays that `why_not_play` allows, found faster: each row and each card is looked at only once."""
    eggs = sum(seat.eggs.values())
    rows = [habitat for habitat, row in seat.rows.items() if not row.is_full and row.egg_cost <= eggs]
    cards = [card for card in seat.hand if can_pay_food(seat, card)] if rows else ()
    return [Play(card, habitat) for card in cards for habitat in card.habitats if habitat in rows]


def play_bird(
    state: GameState, seat: int, card: Bird, habitat: Habitat, discount: Food | None = None
) -> None:
    """The card goes down first, for all to see. `why_not_play` has shown that it can be paid for."""
    player = state.seats[seat]
    row = player.rows[habitat]
    player.hand.remove(card)
    player.put_bird(card, habitat)
    state.emit(events.BirdPlayed(seat, card, habitat, row.filled + 1))
    trigger_pinks(state, seat, TRIGGERS[habitat])
    if state.silences is not None:
        for bird in player.rows[habitat].brown_powers:
            state.note_silence(seat, bird, "played_into")
    if card.color == "white":
        state.stack.append(OfferPower(seat, card))
    if discount:
        state.stack.append(DiscountDecision(seat, card, row.filled, row.egg_cost, discount))
    else:
        _ask_payment(state, seat, card, row.egg_cost, None)


def _ask_payment(state: GameState, seat: int, bird: Bird, eggs: int, waived: Food | None) -> None:
    state.stack.append(PayFoodDecision(seat, bird, waived))
    if eggs:
        state.stack.append(PayEggsDecision(seat, bird, eggs))


class DiscountDecision(SeatDecision[Discount], topic="ignore"):
    """Which part of the cost a power leaves out."""

    bird: Bird
    column: int
    eggs: int
    food: Food

    def describe(self, state: GameState, question: Question) -> None:
        question.bird = self.bird

    def candidates(self, state: GameState) -> list[Discount]:
        return [IgnoreFood(self.food), IgnoreEgg(), PayInFull()]

    def cost_after(self, move: Discount) -> tuple[int, Food | None]:
        """The eggs to pay, and the food that is waived."""
        return self.eggs - isinstance(move, IgnoreEgg), move.food if isinstance(move, IgnoreFood) else None

    def why_not(self, state: GameState, move: Discount) -> Reason | None:
        eggs, waived = self.cost_after(move)
        if waived not in (None, self.food):
            return NOT_OFFERED
        if eggs < 0 or not costs(self.bird, waived):
            return reasons.NothingToIgnore(self.bird)
        return why_unaffordable(state.seats[self.seat], self.bird, self.column, eggs, waived)

    def rule_for(self, state: GameState, move: Discount | Skip) -> RuleId:
        return "white"

    def answer(self, state: GameState, move: Discount) -> None:
        eggs, waived = self.cost_after(move)
        if not isinstance(move, PayInFull):
            state.emit(events.CostWaived(self.seat, waived or "egg"))
        _ask_payment(state, self.seat, self.bird, eggs, waived)


class PayEggsDecision(SeatDecision[DiscardEgg], topic="pay_eggs"):
    bird: Bird
    left: int

    def describe(self, state: GameState, question: Question) -> None:
        question.bird, question.left = self.bird, self.left

    def candidates(self, state: GameState) -> list[DiscardEgg]:
        seat = state.seats[self.seat]
        return [DiscardEgg(bird) for bird in seat.birds() if seat.eggs[bird]]

    def why_not(self, state: GameState, move: DiscardEgg) -> Reason | None:
        return mat.why_no_egg(state.seats[self.seat], move.bird)

    def moves(self, state: GameState) -> list[DiscardEgg]:
        """Where every egg has to go, their order is no decision."""
        found = self.candidates(state)
        return found[:1] if sum(state.seats[self.seat].eggs.values()) == self.left else found

    def rule_for(self, state: GameState, move: DiscardEgg | Skip) -> RuleId:
        return "play-eggs"

    def answer(self, state: GameState, move: DiscardEgg) -> None:
        mat.discard_egg(state, self.seat, move.bird)
        if self.left > 1:
            state.stack.append(PayEggsDecision(self.seat, self.bird, self.left - 1))


class PayFoodDecision(SeatDecision[PayFood], topic="pay"):
    bird: Bird
    waived: Food | None

    def describe(self, state: GameState, question: Question) -> None:
        question.bird = self.bird

    def payments(self, state: GameState) -> Mapping[Tokens, frozenset[Food]]:
        return payments(costs(self.bird, self.waived), state.seats[self.seat].food_to_spend())

    def pairs(self, move: PayFood) -> int:
        return pairs_in(costs(self.bird, self.waived), len(move.foods))

    def candidates(self, state: GameState) -> list[PayFood]:
        return [PayFood(tokens) for tokens in self.payments(state)]

    def moves(self, state: GameState) -> list[PayFood]:
        return self.candidates(state)

    def why_not(self, state: GameState, move: PayFood) -> Reason | None:
        supply = state.seats[self.seat].food_to_spend()
        for food, n in Counter(move.foods).items():
            if (have := supply.get(food, 0)) < n:
                return reasons.PaymentNotHeld(food, n, have)
        return None if move.foods in self.payments(state) else reasons.PaymentWrong(self.bird, move.foods)

    def rule_for(self, state: GameState, move: PayFood | Skip) -> RuleId:
        if isinstance(move, PayFood) and self.pairs(move):
            return "two-for-one"
        return "nectar" if isinstance(move, PayFood) and "nectar" in move.foods else "play-food"

    def obvious(self, state: GameState, moves: list[PayFood]) -> PayFood | None:
        """The usual payment, if every other one adds tokens to it and matches no further food on the map."""
        ways, usual = self.payments(state), moves[0].foods
        others_waste_food = all(
            Counter(usual) <= Counter(tokens) and (counts_as <= ways[usual] or not state.mode.has_map)
            for tokens, counts_as in ways.items()
        )
        return moves[0] if others_waste_food else None

    def answer(self, state: GameState, move: PayFood) -> None:
        seat = state.seats[self.seat]
        if state.mode.has_map:
            habitat, counts_as = seat.row_of(self.bird).habitat, self.payments(state)[move.foods]
            state.stack.append(PlaceDecision(self.seat, self.bird, habitat, counts_as, self.waived))
        if move.foods:
            state.emit(events.FoodPaid(self.seat, move.foods, self.pairs(move)))
        spend_food(state, self.seat, move.foods, seat.row_of(self.bird).habitat)
