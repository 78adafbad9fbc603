"""What food, cards and eggs are worth to the deciding seat, in points and without looking ahead."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.goal_value import GoalOutlook, count_for, goal_outlook, rival_counts
from wingspan_asia.bots.hand_plan import MISSING_FOOD, PlannedPlay, plan_hand, play_gain, turn_value
from wingspan_asia.bots.mat_value import Placement, mat_value
from wingspan_asia.bots.nectar import odds_of_spending, spending_gain
from wingspan_asia.bots.trials import MoveTrials
from wingspan_asia.bots.yields import Yield, price_list, prices
from wingspan_asia.content.components import Components
from wingspan_asia.content.records import Bird, BonusCard, Goal
from wingspan_asia.content.steps import Lay, Pay, Tuck
from wingspan_asia.content.terms import Food, Habitat
from wingspan_asia.engine import GameState, Seat, Way, moves
from wingspan_asia.engine.questions import Question

NEVER: Final = -99.0  # the value of what is not worth considering
# Among foods that no card in hand needs, those that most birds eat come first.
FOOD_PREFERENCE: Final[dict[Food, float]] = {"invertebrate": 0.04, "seed": 0.03, "fruit": 0.02, "fish": 0.01}
WILD_FOOD: Final = 0.15  # what a nectar is worth over another food, for fitting any cost
UNSPENT_DISCOUNT: Final = 0.8  # the share of its points that a nectar counts for before it is spent
_EGG_PRICES: Final = price_list(0, 0, 0), price_list(1, 0, 0)  # without room for an egg, and with


class Valuation:
    """For one open question. It reads only what the deciding seat can see, so a view will do."""

    def __init__(self, state: GameState) -> None:
        self.state, self.decider, self.topic = state, engine.decider(state), engine.topic(state)
        self.seat = state.seats[self.decider]
        self.mat = mat_value(state, self.decider)
        self.yields = self.mat.yields
        self.eggs = sum(self.seat.eggs.values())
        self.egg_room = max(self.mat.egg_capacity - self.eggs, 0)
        # Worked out when first needed. `cached_property` takes a lock in Python 3.11, which slows rollouts.
        self._question: Question | None = None
        self._plan: Sequence[PlannedPlay] | None = None
        self._prices: Yield | None = None

    @property
    def question(self) -> Question:
        self._question = self._question or engine.question(self.state)
        assert self._question is not None
        return self._question

    @property
    def plan(self) -> Sequence[PlannedPlay]:
        if self._plan is None:
            self._plan = plan_hand(self.mat, self.seat, self.seat.hand)
        return self._plan

    @property
    def prices(self) -> Yield:
        if self._prices is None:
            usual, plan = prices(self.mat.turns), self.plan
            food = usual.food * (1.2 if any(play.food.missing for play in plan) else 0.6)
            self._prices = price_list(min(self.egg_room, 1), food, usual.cards * 1.4 / (1 + 0.4 * len(plan)))
        return self._prices

    @cached_property
    def goals(self) -> list[GoalOutlook]:
        state, seat = self.state, self.decider
        return [
            goal_outlook(state, seat, round_, (count_for(state, seat, round_), *theirs))
            for round_, theirs in rival_counts(state, seat).items()
        ]

    @cached_property
    def trials(self) -> MoveTrials:
        return MoveTrials(self.state)

    def worth(self, amounts: Yield) -> float:
        """The value of a yield at `prices`."""
        if amounts.food or amounts.cards or amounts.food_spent or amounts.cards_spent:
            return amounts.at(self.prices)
        return amounts.at(_EGG_PRICES[self.egg_room > 0])  # which saves planning the hand

    def card_price(self) -> float:
        """The value of a card from the deck."""
        return self.prices.cards

    def egg_spent(self) -> float:
        """The cost of giving up an egg, which is more where the next bird needs it."""
        return 1 + (bool(self.plan) and self.eggs <= self.plan[0].placement.egg_cost)

    def bird_moved(self, bird: Bird, habitat: Habitat) -> float:
        return {"grassland": 0.3, "forest": 0.2}.get(habitat, 0.1)

    def food_gained(self, food: Food) -> float:
        """The value of one more token."""
        need = self._need(food, _lacks)
        spare = 0.5 + FOOD_PREFERENCE.get(food, 0) - 0.05 * min(self.seat.food[food], 4)
        value = 0.02 + prices(self.mat.turns).food * (spare + need)
        return self._nectar_kept(value) if food == "nectar" else value

    def food_spent(self, food: Food) -> float:
        """The cost of giving up a token."""
        need = self._need(food, _takes_last)
        spare = 0.6 + FOOD_PREFERENCE.get(food, 0) - 0.05 * min(self.seat.food[food], 6)
        cost = 0.01 + prices(self.mat.turns).food * spare + 1.3 * need
        if food != "nectar":
            return cost + (not self.seat.food[food] and bool(self.seat.cache_to_spend(food)))
        return self._nectar_kept(cost) - self._nectar_spent()

    def _nectar_kept(self, as_food: float) -> float:
        """It pays for anything and then scores, but only until the round ends."""
        state, seat = self.state, self.decider
        return odds_of_spending(state, seat) * (
            as_food + WILD_FOOD + UNSPENT_DISCOUNT * spending_gain(state, seat)
        )

    def _nectar_spent(self) -> float:
        """What a nectar adds to the row that the open question would put it on."""
        question = self.question
        if question.topic == "pay" and question.bird:
            habitat = self.seat.row_of(question.bird).habitat
        elif question.activation and moves.DiscardFood("nectar") in question.moves:
            habitat = engine.row_for_nectar(self.state, question.activation, question.step)
        else:
            return 0
        return spending_gain(self.state, self.decider, habitat)

    def _need(self, food: Food, needs: Callable[[PlannedPlay, Food], bool]) -> float:
        """1 if the first planned card needs a food, 1/2 if only the second does, and so on."""
        for place, play in enumerate(self.plan, 1):
            if needs(play, food):
                return 1 / place
        return 0

    def card_played(self, card: Bird, habitat: Habitat | None = None) -> float:
        """Playing a card, by default in its best row, against spending the turn and the food otherwise."""
        mat = self.mat
        placement = mat.placement(card, habitat) if habitat else mat.best_placement(card)
        if placement is None:
            return NEVER
        food = engine.shortfall(card, self.seat.food_to_spend())
        return play_gain(placement, food, turn_value(mat, self.egg_room), mat.turns)

    def way_played(self, card: Bird, habitat: Habitat, way: Way) -> float:
        """Like `card_played`, for one of the ways in which a card goes into a row."""
        mat, seat = self.mat, self.seat
        step = engine.play_option(way.model) if way.model else None
        then = self.worth(self.yields.of_steps(step.then)) if step else 0
        if not way.old:
            extra = mat.sideways_gain(habitat) if way.is_sideways else 0
            return self.card_played(card, habitat) + extra + then + self._cards_for_food(card)
        value = mat.in_place_of(card, way.old, habitat) - engine.points_lost(seat, way) + way.is_free
        value += engine.bonus_gain(seat, card, habitat, way) + then
        turn = turn_value(mat, self.egg_room)
        if way.is_free:
            return value - turn
        return play_gain(Placement(value, habitat, 0), engine.shortfall(card, seat.food), turn, mat.turns)

    def best_way(self, card: Bird, habitat: Habitat) -> Way:
        """Of those that the seat can afford, or of all with room where it takes a discount on the food."""
        plans = [
            plan for plan in engine.play_plans(self.state, self.decider, card) if plan.habitat == habitat
        ]
        ways = [plan.way for plan in plans if not plan.why_not] or [plan.way for plan in plans]
        return max(ways, key=lambda way: self.way_played(card, habitat, way))

    def _cards_for_food(self, card: Bird) -> float:
        """Food that is missing needn't be fetched where a card can pay, though that card is gone then."""
        cards = min(
            len(engine.payable_in_cards(self.seat, card)), engine.shortfall(card, self.seat.food).missing
        )
        return cards * (MISSING_FOOD - self.prices.cards) if cards else 0

    def card_held(self, card: Bird) -> float:
        """The value of a card in hand. It falls with each card that would be played before it."""
        gain = self.card_played(card)
        ahead = len([play for play in self.plan if play.gain > gain])
        playable = 2 * ahead < self.mat.turns
        return 0.2 * self.prices.cards + 0.001 * gain + playable * max(gain, 0) * 0.5 / (1 + ahead)

    def egg_extra(self, bird: Bird, nth: int) -> float:
        """What goals, bonus cards and powers add to the value of a bird's `nth` egg."""
        state, seat = self.state, self.seat
        extra = 0.03 * (nth == 1) + 0.005 * (bird.egg_limit - nth) - 0.1 * self._lays_eggs_later(bird)
        if not state.mode.has_map:
            row = seat.row_of(bird)
            for ahead, goal in enumerate(state.goals[state.round - 1 :]):
                if goal.counts == "egg_sets":  # the fewer eggs a row has, the likelier it limits the sets
                    counts = 1 / (1 + sum(map(seat.eggs.__getitem__, row.birds)))
                elif goal.among.no_eggs:  # the first egg takes the bird out of the count
                    counts = -(nth == 1)
                else:
                    counts = engine.matches(bird, goal.among) and _egg_counts_for_goal(
                        state.components, goal, bird, row.habitat, nth
                    )
                extra += 0.5 * counts / (1 + ahead)
        for card in seat.bonus + seat.copied:
            if nth <= (needed := _eggs_for_bonus(state.components, card, bird)):
                extra += 0.4 / (1 + needed - nth)
        return extra

    def _lays_eggs_later(self, bird: Bird) -> bool:
        power = bird.power
        return power is not None and power.color != "white" and self.yields.of_steps(power.do).eggs > 0

    def reward(self) -> float:
        """The value of the open step's `then`. Without `for_each`, only its first pick earns it."""
        step, done = self.question.step, self.question.done
        for_each = isinstance(step, Pay | Tuck) and step.for_each
        if step is None or not step.then or (done and not for_each):
            return 0
        lays_here = all(isinstance(lay, Lay) and lay.onto.which == "this" for lay in step.then)
        bird = self.question.power
        if lays_here and not (bird and bird in self.seat.eggs and self.seat.egg_room(bird) > done):
            return 0
        return self.worth(self.yields.of_steps(step.then)) / (
            step.n if isinstance(step, Pay) and not for_each else 1
        )


def _lacks(play: PlannedPlay, food: Food) -> bool:
    if food == "nectar":
        return bool(play.food.missing or play.food.lacking)
    if play.card.cost_is_choice:
        return bool(play.food.lacking) and food in play.card.cost
    return food in play.food.lacking


def _takes_last(play: PlannedPlay, food: Food) -> bool:
    return not play.food.left[food] and (food in (*play.card.cost, "nectar") or "wild" in play.card.cost)


@lru_cache(maxsize=16384)
def _egg_counts_for_goal(components: Components, goal: Goal, bird: Bird, habitat: Habitat, nth: int) -> bool:
    seat = _seat_with(components, bird, habitat, nth)
    if not (after := sum(engine.counted_birds(goal, seat).values())):
        return False
    seat.eggs[bird] -= 1
    return after > sum(engine.counted_birds(goal, seat).values())


@lru_cache(maxsize=16384)
def _eggs_for_bonus(components: Components, card: BonusCard, bird: Bird) -> int:
    """The fewest eggs with which a bird counts for a bonus card; 0 if it needs none or never counts."""
    if engine.depends_on_birds_only(card):
        return 0
    for eggs in range(bird.egg_limit + 1):
        if any(engine.bonus_progress(_seat_with(components, bird, at, eggs), card).n for at in bird.habitats):
            return eggs
    return 0


def _seat_with(components: Components, bird: Bird, habitat: Habitat, eggs: int) -> Seat:
    seat = _empty_seat(components).copy()
    seat.put_bird(bird, habitat)
    seat.eggs[bird] = eggs
    return seat


@lru_cache(maxsize=16)
def _empty_seat(components: Components) -> Seat:
    return Seat.empty("", components)
