"""Which cards of a hand are worth playing next, given the food, eggs and turns that there are."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from operator import itemgetter
from typing import Final, NamedTuple

from wingspan_asia.bots.mat_value import Aviary, Prospect
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import FOODS, CostFood, Food
from wingspan_asia.engine import Seat, costs

LENGTH: Final = 3
USUAL_TURN: Final = 3.0  # points
FOOD_TO_FETCH: Final = 1.2  # points for a token that is still to be found
FOOD_AT_HAND: Final = 0.6

Supply = tuple[int, ...]  # in the order of FOODS


class Bill(NamedTuple):
    short: int  # tokens that have to be found first
    used: int  # tokens of the supply
    lacking: tuple[Food, ...]  # foods of the cost that aren't there, though two others may stand in
    left: Supply


class Entry(NamedTuple):
    card: Bird
    gain: float  # over spending its turn and food otherwise
    prospect: Prospect
    bill: Bill
    errands: int  # turns of fetching food and laying eggs before it


@lru_cache(maxsize=32768)
def _bill(options: tuple[tuple[CostFood, ...], ...], supply: Supply) -> Bill:
    bills = []
    for cost in options:
        left, lacking = list(supply), []
        for food in cost:
            if food != "wild" and left[FOODS.index(food)]:
                left[FOODS.index(food)] -= 1
            elif food != "wild":
                lacking.append(food)
        wilds = min(cost.count("wild"), sum(left))
        pairs = min(len(lacking), (sum(left) - wilds) // 2)
        for _ in range(wilds + 2 * pairs):
            left[left.index(max(left))] -= 1
        short = len(lacking) - pairs + cost.count("wild") - wilds
        bills.append(Bill(short, sum(supply) - sum(left), tuple(lacking), tuple(left)))
    return min(bills)


def bill(card: Bird, supply: Supply) -> Bill:
    return _bill(costs(card), supply)


def turn_worth(aviary: Aviary, room: int) -> float:
    """What a turn brings that plays no bird. Towards the end that is just the best row's points."""
    forest, grassland, wetland = aviary.summaries
    turns = max(aviary.turns, 1)
    eggs = min(aviary.egg_rate, room / ceil(turns / 2))
    idle = max(grassland.whole.points + eggs, forest.whole.points, wetland.whole.points)
    return USUAL_TURN + (idle - USUAL_TURN) / (1 + (turns - 1) / 4)


def gain_of(prospect: Prospect, cost: Bill, turn: float, turns: int) -> float:
    return prospect.worth - turn - FOOD_TO_FETCH * cost.short - FOOD_AT_HAND * cost.used * turns / (turns + 4)


def agenda(aviary: Aviary, seat: Seat, cards: Iterable[Bird]) -> list[Entry]:
    """The best few cards in the order of playing them, each paid from what the ones before it leave."""
    supply, eggs, turns = tuple(seat.food.values()), sum(seat.eggs.values()), aviary.turns
    turn = turn_worth(aviary, max(aviary.capacity - eggs, 0))
    ranked = [
        (gain_of(prospect, bill(card, supply), turn, turns), card, prospect)
        for card in cards
        if (prospect := aviary.prospect(card))
    ]
    ranked.sort(key=itemgetter(0), reverse=True)
    entries: list[Entry] = []
    for first_gain, card, prospect in ranked:
        if first_gain <= 0 or len(entries) == LENGTH:
            break
        cost = bill(card, supply)
        gain = gain_of(prospect, cost, turn, aviary.turns)
        errands = ceil(cost.short / aviary.food_rate) + (eggs < prospect.eggs)
        if gain > 0 and errands < turns:
            entries.append(Entry(card, gain, prospect, cost, errands))
            supply, turns = cost.left, turns - errands - 1
            eggs += int(aviary.egg_rate) * (eggs < prospect.eggs) - prospect.eggs
    return entries
