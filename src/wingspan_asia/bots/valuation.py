"""What food, cards and eggs are worth to the deciding seat, in points and without looking ahead."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.hand_plan import PlannedPlay, plan_hand, play_gain, turn_value
from wingspan_asia.bots.mat_value import mat_value
from wingspan_asia.bots.trials import MoveTrials
from wingspan_asia.bots.yields import Yield, price_list, prices
from wingspan_asia.content.components import Components
from wingspan_asia.content.records import Bird, BonusCard, Goal
from wingspan_asia.content.steps import Lay, Pay
from wingspan_asia.content.terms import Food, Habitat
from wingspan_asia.engine import GameState, Seat

NEVER: Final = -99.0  # the value of what is not worth considering
# Among foods that no card in hand needs, those that most birds eat come first.
FOOD_PREFERENCE: Final[dict[Food, float]] = {"invertebrate": 0.04, "seed": 0.03, "fruit": 0.02, "fish": 0.01}


class Valuation:
    """For one open question. It reads only what the deciding seat can see, so a view will do."""

    def __init__(self, state: GameState) -> None:
        question = engine.question(state)
        assert question is not None
        self.state, self.question, self.topic = state, question, question.topic
        self.seat = state.seats[question.seat]
        self.mat = mat_value(state, question.seat)
        self.yields = self.mat.yields
        self.eggs = sum(self.seat.eggs.values())
        self.egg_room = max(self.mat.egg_capacity - self.eggs, 0)

    @cached_property
    def plan(self) -> Sequence[PlannedPlay]:
        return plan_hand(self.mat, self.seat, self.seat.hand)

    @cached_property
    def prices(self) -> Yield:
        usual = prices(self.mat.turns)
        short_of_food = any(play.food.missing for play in self.plan)
        food = usual.food * (1.2 if short_of_food else 0.6)
        return price_list(min(self.egg_room, 1), food, usual.cards * 1.4 / (1 + 0.4 * len(self.plan)))

    @cached_property
    def trials(self) -> MoveTrials:
        return MoveTrials(self.state)

    def food_gained(self, food: Food) -> float:
        """The value of one more token."""
        need = next((1 / (1 + at) for at, play in enumerate(self.plan) if _lacks(play, food)), 0)
        spare = 0.5 + FOOD_PREFERENCE.get(food, 0) - 0.05 * min(self.seat.food[food], 4)
        return 0.02 + prices(self.mat.turns).food * (spare + need)

    def food_spent(self, food: Food) -> float:
        """The cost of giving up a token."""
        need = next((1 / (1 + at) for at, play in enumerate(self.plan) if _takes_last(play, food)), 0)
        spare = 0.6 + FOOD_PREFERENCE.get(food, 0) - 0.05 * min(self.seat.food[food], 6)
        return 0.01 + prices(self.mat.turns).food * spare + 1.3 * need

    def card_played(self, card: Bird, habitat: Habitat | None = None) -> float:
        """Playing a card, by default in its best row, against spending the turn and the food otherwise."""
        mat = self.mat
        placement = mat.placement(card, habitat) if habitat else mat.best_placement(card)
        if placement is None:
            return NEVER
        food = engine.shortfall(card, self.seat.food)
        return play_gain(placement, food, turn_value(mat, self.egg_room), mat.turns)

    def card_held(self, card: Bird) -> float:
        """The value of a card in hand. It falls with each card that would be played before it."""
        gain = self.card_played(card)
        ahead = sum(play.gain > gain for play in self.plan)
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
                else:
                    counts = _egg_counts_for_goal(state.components, goal, bird, row.habitat, nth)
                extra += 0.5 * counts / (1 + ahead)
        for card in seat.bonus:
            if nth <= (needed := _eggs_for_bonus(state.components, card, bird)):
                extra += 0.4 / (1 + needed - nth)
        return extra

    def _lays_eggs_later(self, bird: Bird) -> bool:
        return bird.color != "white" and self.yields.of_bird(bird).eggs > 0

    def reward(self) -> float:
        """The value of the `then` of the step that is being asked about. Only its first pick earns it."""
        step = self.question.step
        if step is None or not step.then or self.question.done:
            return 0
        lays_here = all(isinstance(lay, Lay) and lay.onto.which == "this" for lay in step.then)
        bird = self.question.power
        if lays_here and not (bird and bird in self.seat.eggs and self.seat.egg_room(bird)):
            return 0
        return self.yields.of_steps(step.then).at(self.prices) / (step.n if isinstance(step, Pay) else 1)


def _lacks(play: PlannedPlay, food: Food) -> bool:
    if play.card.cost_is_choice:
        return bool(play.food.lacking) and food in play.card.cost
    return food in play.food.lacking


def _takes_last(play: PlannedPlay, food: Food) -> bool:
    return not play.food.left[food] and (food in play.card.cost or "wild" in play.card.cost)


@lru_cache(maxsize=16384)
def _egg_counts_for_goal(components: Components, goal: Goal, bird: Bird, habitat: Habitat, nth: int) -> bool:
    before, after = (
        sum(engine.counted_birds(goal, _seat_with(components, bird, habitat, eggs)).values())
        for eggs in (nth - 1, nth)
    )
    return after > before


@lru_cache(maxsize=16384)
def _eggs_for_bonus(components: Components, card: BonusCard, bird: Bird) -> int:
    """The fewest eggs with which a bird counts for a bonus card; 0 if it needs none or never counts."""
    for eggs in range(bird.egg_limit + 1):
        if any(engine.bonus_progress(_seat_with(components, bird, at, eggs), card).n for at in bird.habitats):
            return eggs
    return 0


def _seat_with(components: Components, bird: Bird, habitat: Habitat, eggs: int) -> Seat:
    seat = Seat.empty("", components)
    seat.put_bird(bird, habitat)
    seat.eggs[bird] = eggs
    return seat
