"""The arithmetic of a food cost: what can be paid, with which tokens, and what those count as."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from operator import add, le, sub
from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import CostFood, Food

Cost = tuple[CostFood, ...]
Tokens = tuple[Food, ...]  # in the order of the supply


@cache
def costs(bird: Bird, waived: Food | None = None, spared: Cost = ()) -> tuple[Cost, ...]:
    """The costs of which one has to be paid. A waiver takes off that food, or else a wild.

    `spared` are the symbols that need no food, because of how the bird is played.
    """
    if spared:
        left = [tuple((Counter(cost) - Counter(spared)).elements()) for cost in costs(bird, waived)]
        return tuple(dict.fromkeys(cost for cost in left if len(cost) == min(map(len, left))))
    options = [(food,) for food in bird.cost] if bird.cost_is_choice and bird.cost else [bird.cost]
    if waived is None:
        return tuple(options)
    cheaper = []
    for cost in options:
        symbol = waived if waived in cost else "wild"
        if symbol in cost:
            at = cost.index(symbol)
            cheaper.append(cost[:at] + cost[at + 1 :])
    return tuple(cheaper)


class Price:
    """The costs of which one has to be paid, counted out once, since every turn checks a whole hand."""

    def __init__(self, options: tuple[Cost, ...]) -> None:
        self.size = min(map(len, options), default=0)  # no payment has fewer tokens
        self._options = [
            (len(cost), cost.count("nectar"), tuple(Counter(food for food in cost if food != "wild").items()))
            for cost in options
        ]

    def tokens_needed(self, supply: Mapping[Food, int]) -> int:
        """The fewest tokens that would pay, where each food that is missing takes a nectar or else two."""
        fewest = 99  # more than any cost takes
        for size, nectar, foods in self._options:
            needed = size
            for food, n in foods:
                if supply[food] < n:
                    needed += n - supply[food]
            if "nectar" in supply and supply["nectar"] > nectar:
                needed = max(needed - (supply["nectar"] - nectar), size)
            if needed < fewest:
                fewest = needed
        return fewest


@cache
def price_of(bird: Bird, waived: Food | None = None, spared: Cost = ()) -> Price:
    return _price(costs(bird, waived, spared))


_price = cache(Price)  # many birds cost the same


class Shortfall(NamedTuple):
    """How far a supply goes towards a food cost."""

    missing: int  # the fewest tokens to gain before it can be paid
    used: int  # tokens of the supply
    lacking: tuple[Food, ...]  # foods of the cost that aren't there, even as nectar; pairs may stand in
    left: Mapping[Food, int]


def shortfall(bird: Bird, supply: Mapping[Food, int]) -> Shortfall:
    """Pay as much of a bird's food as possible. Wilds and pairs take the most plentiful tokens."""
    return _shortfall(costs(bird), tuple(supply), tuple(supply.values()))


@lru_cache(maxsize=32768)
def _shortfall(options: tuple[Cost, ...], foods: tuple[Food, ...], counts: tuple[int, ...]) -> Shortfall:
    found = []
    for cost in options:
        left, lacking = list(counts), []
        for food in cost:
            if food != "wild" and left[foods.index(food)]:
                left[foods.index(food)] -= 1
            elif food != "wild":
                lacking.append(food)
        while lacking and "nectar" in foods and left[foods.index("nectar")]:
            left[foods.index("nectar")] -= 1
            lacking.pop()
        wilds = min(cost.count("wild"), sum(left))
        pairs = min(len(lacking), (sum(left) - wilds) // 2)
        for _ in range(wilds + 2 * pairs):
            left[left.index(max(left))] -= 1
        missing = len(lacking) - pairs + cost.count("wild") - wilds
        found.append((missing, sum(counts) - sum(left), tuple(lacking), left))
    missing, used, not_there, left = min(found)
    return Shortfall(missing, used, not_there, dict(zip(foods, left, strict=True)))


def pairs_in(options: tuple[Cost, ...], tokens: int) -> int:
    """How often two tokens stand in for one food, in a payment of so many."""
    return tokens - min(map(len, options))


def payments(options: tuple[Cost, ...], supply: Mapping[Food, int]) -> Mapping[Tokens, frozenset[Food]]:
    """Each handful of tokens that pays, the usual one first, with the foods that it may count as.

    The same tokens can sometimes meet a cost in several ways. That matters only for the duet token, which
    matches a single food, so the player isn't asked which way and the token may match any of them.
    """
    return _payments(options, tuple(supply), tuple(supply.values()))


@lru_cache(maxsize=2048)
def _payments(
    options: tuple[Cost, ...], foods: tuple[Food, ...], counts: tuple[int, ...]
) -> Mapping[Tokens, frozenset[Food]]:
    supply, total = dict(zip(foods, counts, strict=True)), sum(counts)
    found: dict[Tokens, frozenset[Food]] = {}
    for cost in options:
        for singles, pairs, counts_as in _ways_to_pay(cost, foods):
            if len(cost) + pairs > total or not all(map(le, singles, counts)):
                continue
            left = list(map(sub, counts, singles))
            if "nectar" in supply:  # which is never one of a pair
                left[foods.index("nectar")] = 0
            for extra in _handfuls(tuple(left), 2 * pairs):
                tokens = _tokens(foods, tuple(map(add, singles, extra)))
                found[tokens] = found[tokens] | counts_as if tokens in found else counts_as
    if len(found) < 2:
        return found
    # Fewest tokens first, then nectar, which scores if spent and spoils if not, then the most plentiful.
    order = sorted(
        found,
        key=lambda tokens: (len(tokens), -tokens.count("nectar"), -sum(map(supply.__getitem__, tokens))),
    )
    return {tokens: found[tokens] for tokens in order}


@cache
def _ways_to_pay(
    cost: Cost, foods: tuple[Food, ...]
) -> tuple[tuple[tuple[int, ...], int, frozenset[Food]], ...]:
    """Every way to meet a cost: the single tokens by food, the number of pairs, and what it counts as."""
    found: dict[tuple[tuple[int, ...], int, frozenset[Food]], None] = {}
    ways = [
        [*(food for food in foods if symbol in (food, "wild") or food == "nectar"), None] for symbol in cost
    ]
    for paid in product(*ways):
        counts_as: set[Food] = set()
        for symbol, token in zip(cost, paid, strict=True):
            food = token if symbol == "wild" else symbol
            counts_as.update(foods if food is None or food == "nectar" else (food,))
        singles = Counter(paid)
        found[tuple(singles[food] for food in foods), singles[None], frozenset(counts_as)] = None
    return tuple(found)


@lru_cache(maxsize=4096)
def _handfuls(left: tuple[int, ...], size: int) -> tuple[tuple[int, ...], ...]:
    """Every way to take `size` tokens from these counts, as a count of each food."""
    if not size:
        return ((0,) * len(left),)
    rest = left[1:]
    firsts = range(min(left[0], size), max(size - sum(rest), 0) - 1, -1)
    return tuple([(n, *more) for n in firsts for more in _handfuls(rest, size - n)])


@cache
def _tokens(foods: tuple[Food, ...], counts: tuple[int, ...]) -> Tokens:
    return tuple(food for food, n in zip(foods, counts, strict=True) for _ in range(n))
