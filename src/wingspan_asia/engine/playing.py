"""Playing a bird, by the action or by a power: the row, the way, the eggs, the food, the token, the power."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Final, Self

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import PayCards, PlayBird
from wingspan_asia.content.terms import ROW_ACTION, Food, Habitat, Trigger
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.duet_map import PlaceDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import (
    CoverBird,
    DiscardEgg,
    IgnoreEgg,
    IgnoreFood,
    Move,
    PayFood,
    PayInFull,
    Play,
    PlaySideways,
    ReplaceBird,
    Skip,
    TuckCard,
)
from wingspan_asia.engine.payment import Cost, Price, Tokens, costs, pairs_in, payments, price_of
from wingspan_asia.engine.pink import trigger_pinks
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.rounds import join_end_powers
from wingspan_asia.engine.row import Row
from wingspan_asia.engine.running import OfferPower
from wingspan_asia.engine.seat import FACE_DOWN, Seat
from wingspan_asia.engine.spending import spend_food
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import has_play_options, play_option
from wingspan_asia.engine.values import interned
from wingspan_asia.engine.ways import (
    USUAL,
    OptionTaken,
    Way,
    WayMove,
    note_catch_on_play,
    payable_in_cards,
    put_down,
    seat_when_paying,
    ways_into,
    why_no_room,
)

TRIGGERS: Final[dict[Habitat, Trigger]] = {
    "forest": "plays_forest",
    "grassland": "plays_grassland",
    "wetland": "plays_wetland",
}

Discount = IgnoreFood | IgnoreEgg | PayInFull

# A power's `PlayBird` step may give a discount. The action has no step, so this one stands in.
FULL_COST: Final = PlayBird(habitat="any")

_WAY_RULES: Final[dict[type[Move], RuleId]] = {
    PlaySideways: "sideways",
    CoverBird: "on-top",
    ReplaceBird: "replacing",
}


_pay_food = interned(PayFood)


def why_not_play(
    state: GameState, seat: int, card: Bird, habitat: Habitat, step: PlayBird = FULL_COST
) -> Reason | None:
    """A play is legal if any way of making it is. `step` is that of the power that allows the play."""
    player = state.seats[seat]
    if reason := mat.why_not_in_hand(player, card) or mat.why_wrong_habitat(card, habitat):
        return reason
    found = [why_not_way(player, card, habitat, way, step) for way in ways_into(state, seat, card, habitat)]
    if None in found:
        return None
    # A way that lacks only food is the nearest to legal, so its reason helps most.
    return next((reason for reason in found if isinstance(reason, reasons.FoodShort)), found[0])


def why_not_way(
    seat: Seat, card: Bird, habitat: Habitat, way: Way, step: PlayBird = FULL_COST
) -> Reason | None:
    row = seat.rows[habitat]
    if (reason := why_no_room(row, way)) or way.is_free:
        return reason
    seat, eggs, discount = seat_when_paying(seat, way), eggs_due(row, way, step), step.ignore
    reason = why_unaffordable(seat, card, row.filled, eggs)
    if reason is None or discount is None:
        return reason
    if costs(card, discount) and why_unaffordable(seat, card, row.filled, eggs, discount) is None:
        return None
    return why_unaffordable(seat, card, row.filled, eggs - 1)


def eggs_due(row: Row, way: Way, step: PlayBird = FULL_COST) -> int:
    """The eggs that a play costs. The row must have room for that way."""
    return 0 if way.old or step.egg_discount == "all" else max(row.egg_cost - step.egg_discount, 0)


def why_unaffordable(
    seat: Seat, card: Bird, column: int, eggs: int, waived: Food | None = None
) -> Reason | None:
    if eggs > 0 and (have := sum(seat.eggs.values())) < eggs:
        return reasons.EggsShort(column + 1, eggs, have)
    return why_food_short(seat, card, waived, payable_in_cards(seat, card))


def why_food_short(seat: Seat, card: Bird, waived: Food | None, spared: Cost) -> Reason | None:
    food = seat.food_to_spend()
    needed = price_of(card, waived, spared).tokens_needed(food)
    if (have := sum(food.values())) < needed:
        return reasons.FoodShort(card, needed, have)
    return None


def can_pay_food(seat: Seat, card: Bird) -> bool:
    food = seat.food_to_spend()
    return price_of(card).tokens_needed(food) <= sum(food.values())


@cache
def _plays_of(card: Bird) -> tuple[tuple[Play, ...], Price | None]:
    """A card's plays with their price, which is `None` if there are other ways to play it."""
    plays = tuple(Play(card, habitat) for habitat in card.habitats)
    return plays, None if has_play_options(card) else price_of(card)


def legal_plays(state: GameState, index: int) -> list[Play]:
    """The plays that `why_not_play` allows, found faster: a card's food is looked at only once."""
    seat = state.seats[index]
    food = seat.food_to_spend()
    tokens = sum(food.values())
    found = []
    for plays, price in map(_plays_of, seat.hand):
        if price is None:
            for play in plays:
                if not why_not_play(state, index, play.card, play.habitat):
                    found.append(play)
        elif price.size <= tokens and price.tokens_needed(food) <= tokens:
            eggs = sum(seat.eggs.values())
            for play in plays:
                row = seat.rows[play.habitat]
                if not row.is_full and row.egg_cost <= eggs:
                    found.append(play)
    return found


def play_bird(state: GameState, seat: int, card: Bird, habitat: Habitat, step: PlayBird = FULL_COST) -> None:
    """Begin a play that `why_not_play` allows."""
    if has_play_options(card):
        state.stack.append(WayDecision(seat, card, habitat, step))
    else:
        _play(state, seat, card, habitat, USUAL, step)


def _play(state: GameState, seat: int, card: Bird, habitat: Habitat, way: Way, step: PlayBird) -> None:
    """The card goes down first, for all to see."""
    player = state.seats[seat]
    row = player.rows[habitat]
    eggs = eggs_due(row, way, step)
    put_down(state, seat, card, habitat, way)
    trigger_pinks(state, seat, TRIGGERS[habitat])
    if state.silences is not None and state.this_turn.action != ROW_ACTION[habitat]:
        for bird in player.rows[habitat].brown_powers:
            state.note_silence(seat, bird, "played_into")
    if way.model:
        state.stack.append(OptionTaken(seat, card, way.model))
    elif card.color == "white" and not play_option(card):
        state.stack.append(OfferPower(seat, card))
    elif state.phase == "round_end":
        join_end_powers(state, seat, card)
    if step.egg_discount:
        for _ in range(eggs_due(row, way) - eggs):
            state.emit(events.CostWaived(seat, "egg"))
    if way.is_free:
        state.stack.append(PayFoodDecision(seat, card, None, card.cost))
    elif step.ignore:
        state.stack.append(DiscountDecision(seat, card, row.filled, eggs, step.ignore))
    else:
        _ask_payment(state, seat, card, eggs, None)


def _ask_payment(state: GameState, seat: int, bird: Bird, eggs: int, waived: Food | None) -> None:
    if isinstance(option := play_option(bird), PayCards):
        state.stack.append(PayCardsDecision(seat, bird, waived, option.food))
    else:
        state.stack.append(PayFoodDecision(seat, bird, waived))
    if eggs:
        state.stack.append(PayEggsDecision(seat, bird, eggs))


class WayDecision(SeatDecision[WayMove], topic="way"):
    """How a bird goes into its row. The card stays in the hand until that is settled."""

    card: Bird
    habitat: Habitat
    step: PlayBird

    def describe(self, state: GameState, question: Question) -> None:
        question.bird, question.habitat = self.card, self.habitat

    def secret(self) -> bool:
        return True

    def concealed(self) -> Self:
        return replace(self, card=FACE_DOWN)

    def ways(self, state: GameState) -> dict[WayMove, Way]:
        return {way.move: way for way in ways_into(state, self.seat, self.card, self.habitat)}

    def candidates(self, state: GameState) -> list[WayMove]:
        return [] if self.card is FACE_DOWN else list(self.ways(state))

    def why_not(self, state: GameState, move: WayMove) -> Reason | None:
        seat = state.seats[self.seat]
        if way := self.ways(state).get(move):
            return why_not_way(seat, self.card, self.habitat, way, self.step)
        if isinstance(move, CoverBird | ReplaceBird) and move.bird not in seat.rows[self.habitat].birds:
            return reasons.NotInRow(move.bird, self.habitat)
        return NOT_OFFERED

    def rule_for(self, state: GameState, move: WayMove | Skip) -> RuleId:
        if not isinstance(move, Skip) and self.ways(state)[move].model not in (None, self.card):
            return "house-copied-way"
        row = state.seats[self.seat].rows[self.habitat]
        if isinstance(move, ReplaceBird) and row.is_sideways(move.bird):
            return "house-replacing"
        return _WAY_RULES.get(type(move), "play-habitat")

    def answer(self, state: GameState, move: WayMove) -> None:
        _play(state, self.seat, self.card, self.habitat, self.ways(state)[move], self.step)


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
        return list(map(DiscardEgg, filter(seat.eggs.get, seat.birds())))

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


class PayCardsDecision(SeatDecision[TuckCard], topic="pay_cards"):
    """Cards from the hand in the place of a food. Skipping leaves the rest to be paid in food."""

    bird: Bird
    waived: Food | None
    food: Food
    paid: int = 0

    @property
    def left(self) -> int:
        return max(cost.count(self.food) for cost in costs(self.bird, self.waived)) - self.paid

    def describe(self, state: GameState, question: Question) -> None:
        question.bird, question.left, question.done = self.bird, self.left, self.paid
        question.step = play_option(self.bird)

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[TuckCard]:
        return [TuckCard(card, self.bird) for card in state.seats[self.seat].hand] if self.left else []

    def why_not(self, state: GameState, move: TuckCard) -> Reason | None:
        return mat.why_not_in_hand(state.seats[self.seat], move.card)

    def optional(self, state: GameState) -> bool:
        return not why_food_short(state.seats[self.seat], self.bird, self.waived, (self.food,) * self.paid)

    def rule_for(self, state: GameState, move: TuckCard | Skip) -> RuleId:
        return "cards-for-food"

    def answer(self, state: GameState, move: TuckCard) -> None:
        state.seats[self.seat].give_up(move.card, face_up=False)
        mat.tuck_card(state, self.seat, move.card, self.bird, "hand")
        state.stack.append(replace(self, paid=self.paid + 1))

    def skip(self, state: GameState) -> None:
        if self.paid:
            note_catch_on_play(state, self.seat, self.bird)
            state.stack.append(OptionTaken(self.seat, self.bird, self.bird))
        state.stack.append(PayFoodDecision(self.seat, self.bird, self.waived, (self.food,) * self.paid))


class PayFoodDecision(SeatDecision[PayFood], topic="pay"):
    bird: Bird
    waived: Food | None
    spared: Cost = ()  # paid in cards, or not due at all

    def describe(self, state: GameState, question: Question) -> None:
        question.bird = self.bird

    def payments(self, state: GameState) -> Mapping[Tokens, frozenset[Food]]:
        return payments(costs(self.bird, self.waived, self.spared), state.seats[self.seat].food_to_spend())

    def pairs(self, move: PayFood) -> int:
        return pairs_in(costs(self.bird, self.waived, self.spared), len(move.foods))

    def candidates(self, state: GameState) -> list[PayFood]:
        return list(map(_pay_food, self.payments(state)))

    moves = candidates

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
        habitat = state.seats[self.seat].row_of(self.bird).habitat
        counts_as = self.payments(state)[move.foods] if state.mode.has_map else None
        if move.foods and state.log is not None:
            state.emit(events.FoodPaid(self.seat, move.foods, self.pairs(move)))
        spend_food(state, self.seat, move.foods, habitat)
        if counts_as is not None:
            state.stack.append(PlaceDecision(self.seat, self.bird, habitat, counts_as, self.waived))
