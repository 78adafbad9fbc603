"""What a power gives and takes in a typical use, read from its steps. No bird is known by name."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import comb
from operator import mul
from typing import Final, NamedTuple

from wingspan_asia.content import steps as verbs
from wingspan_asia.content.steps import Amount, BirdSelector, Step
from wingspan_asia.content.terms import DICE, FOODS, FOODS_ON, Food

USUAL_DICE: Final = 3  # in the feeder
USUAL_WINGSPAN: Final = 48  # half of all birds are smaller


class Yield(NamedTuple):
    """Amounts of each kind of thing, or else the price of one of each."""

    points: float = 0  # cached food, tucked cards and bonus cards
    eggs: float = 0
    food: float = 0
    cards: float = 0
    eggs_spent: float = 0
    food_spent: float = 0
    cards_spent: float = 0
    gifts: float = 0  # things that another player gets

    def times(self, factor: float) -> "Yield":
        return Yield(*(amount * factor for amount in self))

    def at(self, prices: "Yield") -> float:
        total: float = sum(map(mul, self, prices))
        return total


def total(yields: Iterable[Yield]) -> Yield:
    return Yield(*map(sum, zip(*yields, strict=True)))


def priced(egg: float, food: float, card: float) -> Yield:
    return Yield(1, egg, food, card, -1, -food, -card, -0.4)


@cache
def prices(turns: int) -> Yield:
    """In points, with so many turns left. Food and cards are worthless once there is no time to use them."""
    return priced(1, 1.2 * turns / (turns + 3), 1.4 * turns / (turns + 5))


USUAL_PRICES: Final = prices(10)


@cache
def yield_of(steps: tuple[Step, ...]) -> Yield:
    parts = []
    for step in steps:
        own, chance = _own_yield(step)
        parts.append(total((own, yield_of(step.then))).times(chance))
    return total(parts)


def odds_of_rolling(foods: Sequence[Food], dice: float) -> float:
    misses = sum(not set(shown) & set(foods) for shown in FOODS_ON.values())
    return float(1 - (misses / len(FOODS_ON)) ** dice)


def odds_of_prey(under: int) -> float:
    return under**2 / (under**2 + USUAL_WINGSPAN**2)


def _usual_birds(among: BirdSelector) -> float:
    """How many birds a selector finds in the middle of a game."""
    if among.which == "this":
        return 1
    nearby = among.column or among.which in ("beside", "to_left")
    birds = 1.5 if nearby else 2.5 if among.row else 7
    narrowed = among.nest or among.predator or among.wingspan_under
    return birds * (0.35 if narrowed else 1) * (0.6 if among.min_eggs else 1)


def _usual(n: Amount) -> float:
    if isinstance(n, int):
        return n
    return _usual_birds(n.among) * (1.5 if n.of == "eggs" else 1) / n.per


def _own_yield(step: Step) -> tuple[Yield, float]:
    """What a step brings if it works, and the chance that it does."""
    match step:
        case verbs.Gain() | verbs.Cache():
            return _food(step)
        case verbs.Lay(onto=onto):
            eggs = _usual(step.n) * (_usual_birds(onto) if step.each else 1)
            return Yield(eggs=eggs), 0.8 if onto.which == "this" or onto.nest or onto.column else 1
        case verbs.Draw():
            return Yield(cards=_usual(step.n) * (1 if step.source == "any" else 0.85)), 1
        case verbs.Sift():
            drawn = _usual(step.n)
            kept = drawn - step.tuck - step.give if step.rest == "keep" else min(step.keep, drawn)
            return Yield(points=step.tuck, cards=kept * (0.9 + 0.1 * drawn), gifts=step.give), 1
        case verbs.Tuck(source="hand"):
            cards = 0.6 + 0.4 * _usual(step.n)
            return Yield(points=cards, cards_spent=cards), 1
        case verbs.Tuck():
            return Yield(points=_usual(step.n)), 0.85 if step.only else 1
        case verbs.Pay(what="food"):
            return Yield(food_spent=step.n), min(0.3 + 0.2 * len(step.food), 1)
        case verbs.Pay():
            return Yield(eggs_spent=step.n) if step.what == "egg" else Yield(cards_spent=step.n), 1
        case verbs.Roll() | verbs.Gamble() | verbs.Hunt():
            return _luck(step)
        case verbs.Players():
            share = yield_of(step.do)
            own = Yield() if step.who == "others" else yield_of(step.you or step.do)
            gifts = Yield(gifts=max(share.at(USUAL_PRICES), 0.2))
            return total((own, gifts)), 0.6 if step.who == "fewest" else 1
        case verbs.OneOf():
            options = [yield_of((option,)) for option in step.options]
            return total(options).times(1.1 / len(options)), 1
        case verbs.Migrate(to="habitat"):
            return Yield(eggs=0.25, food=0.25, cards=0.25), 1
    return _PLAIN.get(type(step), (Yield(), 1))


_PLAIN: Final[dict[type[Step], tuple[Yield, float]]] = {
    verbs.Uncache: (Yield(food=0.1), 1),
    verbs.Swap: (Yield(food=0.3), 1),
    verbs.Steal: (Yield(food=1, gifts=0.2), 0.5),
    verbs.LayGroup: (Yield(eggs=2), 1),
    verbs.Draft: (Yield(cards=2.2, gifts=1), 1),
    verbs.Give: (Yield(cards_spent=1, gifts=0.7), 1),
    verbs.ClearTray: (Yield(), 0.6),
    verbs.DiscardLater: (Yield(cards_spent=0.8), 1),
    verbs.DrawBonus: (Yield(points=3), 1),
    verbs.ScoreBonus: (Yield(points=2.5), 1),
    verbs.CopyBonus: (Yield(points=2.5), 1),
    verbs.PlayBird: (Yield(points=1), 1),
    verbs.Migrate: (Yield(gifts=2), 0.3),
    verbs.CopyPower: (Yield(points=0.4, eggs=0.2, food=0.3), 1),
    verbs.RepeatPower: (Yield(points=0.4, eggs=0.2, food=0.3), 1),
    verbs.Activate: (Yield(points=0.6), 1),
    verbs.If: (Yield(), 0.5),
}


def _food(step: verbs.Gain | verbs.Cache) -> tuple[Yield, float]:
    n = _usual(step.n)
    chance = odds_of_rolling(step.food, USUAL_DICE) if step.source == "feeder" else 1
    if isinstance(step, verbs.Cache):
        n *= min(_usual_birds(step.onto), 2.5) if step.each else 1
        if step.source == "own":
            return Yield(points=n, food_spent=n), min(0.3 + 0.2 * len(step.food), 1)
        return Yield(points=n), chance
    # A choice of food is worth more than one kind.
    n *= (1.3 if step.all else 1) * (0.7 + 0.4 * len(step.food) / len(FOODS))
    return Yield(points=0.45 * n, food=0.7 * n) if step.may_cache else Yield(food=n), chance


def _luck(step: verbs.Roll | verbs.Gamble | verbs.Hunt) -> tuple[Yield, float]:
    if isinstance(step, verbs.Hunt):
        return Yield(points=1.35 if step.tries > 1 else 1), odds_of_prey(step.under)
    if isinstance(step, verbs.Gamble):
        hit = odds_of_rolling((step.food,), step.rerolls + 1)
        ways = (comb(DICE, n) * hit**n * (1 - hit) ** (DICE - n) for n in range(step.need, DICE + 1))
        return Yield(), sum(ways)
    hit = odds_of_rolling(step.food, DICE - USUAL_DICE if step.dice == "outside" else _usual(step.dice))
    if step.catch == "cache":
        return Yield(points=max(n * hit ** (n - 1) for n in range(1, step.tries + 1))), hit
    return Yield(food=0.9) if step.catch == "gain" else Yield(points=0.6, food=0.5), hit
