"""Which cards of a hand are worth playing next, given the food, eggs and turns that there are."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import ceil
from operator import itemgetter
from typing import Final, NamedTuple

from wingspan_asia.bots.mat_value import MatValue, Placement
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import Seat, Shortfall, shortfall

PLAN_LENGTH: Final = 3
# In points:
USUAL_TURN: Final = 3.0
MISSING_FOOD: Final = 1.2
HELD_FOOD: Final = 0.6


class PlannedPlay(NamedTuple):
    card: Bird
    gain: float  # see `play_gain`
    placement: Placement
    food: Shortfall
    delay: int  # turns of gaining food and laying eggs before it can be played


@lru_cache(maxsize=1024)
def turn_value(mat: MatValue, egg_room: int) -> float:
    """The points of a turn that plays no bird. Towards the end that is just what the best row scores."""
    forest, grassland, wetland = mat.row_values.values()
    turns = max(mat.turns, 1)
    eggs = min(mat.egg_rate, egg_room / ceil(turns / 2))
    best_row = max(grassland.whole.points + eggs, forest.whole.points, wetland.whole.points)
    return USUAL_TURN + (best_row - USUAL_TURN) / (1 + (turns - 1) / 4)


def play_gain(placement: Placement, food: Shortfall, turn: float, turns: int) -> float:
    """The points that playing a card brings over other uses of its food and of a turn worth `turn`."""
    return placement.value - turn - MISSING_FOOD * food.missing - HELD_FOOD * food.used * turns / (turns + 4)


def plan_hand(mat: MatValue, seat: Seat, cards: Iterable[Bird]) -> Sequence[PlannedPlay]:
    """The best few cards in the order of playing them, each paid from what the ones before it leave."""
    food = seat.food_to_spend()
    return _plan(mat, tuple(cards), tuple(food), tuple(food.values()), sum(seat.eggs.values()))


@lru_cache(maxsize=1024)  # rollouts meet the same hand many times
def _plan(
    mat: MatValue, cards: tuple[Bird, ...], foods: tuple[Food, ...], counts: tuple[int, ...], eggs: int
) -> Sequence[PlannedPlay]:
    supply: Mapping[Food, int] = dict(zip(foods, counts, strict=True))
    turns = mat.turns
    turn = turn_value(mat, max(mat.egg_capacity - eggs, 0))
    ranked = []
    for card in cards:
        if (placement := mat.best_placement(card)) and placement.value > turn:
            food = shortfall(card, supply)
            ranked.append((play_gain(placement, food, turn, turns), card, placement, food))
    ranked.sort(key=itemgetter(0), reverse=True)
    plan: list[PlannedPlay] = []
    for gain, card, placement, food in ranked:
        if gain <= 0 or len(plan) == PLAN_LENGTH:
            break
        if plan:
            food = shortfall(card, supply)
            gain = play_gain(placement, food, turn, mat.turns)
        lays_first = eggs < placement.egg_cost
        delay = ceil(food.missing / mat.food_rate) + lays_first
        if gain > 0 and delay < turns:
            plan.append(PlannedPlay(card, gain, placement, food, delay))
            supply, turns = food.left, turns - delay - 1
            eggs += int(mat.egg_rate) * lays_first - placement.egg_cost
    return plan
