"""Amounts of points, eggs, food and cards, and their rough prices in points."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import mul
from typing import Final, Literal, NamedTuple

Resource = Literal["points", "eggs", "food", "cards"]
RESOURCES: Final[tuple[Resource, ...]] = ("points", "eggs", "food", "cards")
GIFT_PRICE: Final = 0.4  # of a point for another player


class Yield(NamedTuple):
    """What an action or a power gives and takes. The same fields also hold the price of one of each."""

    points: float = 0  # other than eggs: cached food, tucked cards and bonus cards
    eggs: float = 0
    food: float = 0
    cards: float = 0
    eggs_spent: float = 0
    food_spent: float = 0
    cards_spent: float = 0
    gifts: float = 0  # what another player gets, in points

    def times(self, factor: float) -> "Yield":
        return Yield(*(amount * factor for amount in self))

    def at(self, prices: "Yield") -> float:
        """The value in points."""
        total: float = sum(map(mul, self, prices))
        return total

    @property
    def main_gain(self) -> Resource | None:
        """What it gives most of."""
        resource = max(RESOURCES, key=lambda name: getattr(self, name))
        return resource if getattr(self, resource) > 0 else None


def total(yields: Iterable[Yield]) -> Yield:
    return Yield(*map(sum, zip(*yields, strict=True)))


@lru_cache(maxsize=1024)
def price_list(egg: float, food: float, card: float) -> Yield:
    return Yield(1, egg, food, card, -1, -food, -card, -GIFT_PRICE)


@cache
def prices(turns: int) -> Yield:
    """With so many turns left. Food and cards are worthless once there is no time to use them."""
    return price_list(1, 1.2 * turns / (turns + 3), 1.4 * turns / (turns + 5))


MIDGAME_PRICES: Final = prices(10)
