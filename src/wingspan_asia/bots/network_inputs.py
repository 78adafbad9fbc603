"""What the network is told about a seat and about a card. Its training uses the same functions."""

from itertools import pairwise
from typing import Final

from wingspan_asia.bots.mat_value import pink_use
from wingspan_asia.bots.power_yields import PowerYields
from wingspan_asia.bots.yields import Yield
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import COLUMNS, Color
from wingspan_asia.engine import Row

# A count has an input for each of its steps, which rises from 0 to 1 since the step before.
COUNT_STEPS: Final = {
    "turns": (1, 2, 3, 5, 8, 12, 18, 26),
    "map": (1,),
    "eggs": (1, 2, 3, 5, 9),
    "room": (2, 4, 7, 12, 20, 30),
    "food": (1, 2, 3, 4, 6, 9, 14),
    "kinds": (2, 3, 5),
    "cards": (1, 2, 3, 5, 8),
    "new cards": (1, 2, 3, 5),
}
POINTS_SCALE: Final = 0.3  # keeps a card's points near the size of the other inputs
GIFT_COST: Final = 0.3  # of a point that a power gives to another player each time that it is used


def ramps(n: int, steps: tuple[int, ...]) -> list[float]:
    return [min(max((n - low) / (high - low), 0), 1) for low, high in pairwise((0, *steps))]


def slot_inputs(row: Row) -> list[float]:
    next_gain = row.mat.rows[row.habitat].gains[min(row.filled + 1, COLUMNS)]
    return [*ramps(row.filled, tuple(range(1, COLUMNS + 1))), row.gain / 2 - 1, row.trades, next_gain / 2 - 1]


def power_inputs(yields: PowerYields, bird: Bird, color: Color) -> list[float]:
    """A `Yield` without its gifts, if the power has this colour. A pink one's is that of an average turn."""
    found = yields.of_bird(bird) if bird.color == color else Yield()
    if color == "pink":
        found = found.times(pink_use(bird))
    return [found.points - GIFT_COST * found.gifts, *found[1:-1]]


def card_inputs(yields: PowerYields, bird: Bird) -> list[float]:
    """All but its points, which depend on the bonus cards and the goals."""
    brown, white, pink = (power_inputs(yields, bird, color) for color in ("brown", "white", "pink"))
    return [bird.egg_limit / 3, bird.cost_size / 2, *brown, *(n / 2 for n in white), *(3 * n for n in pink)]


def food_inputs(missing: int, used: int, lacking: int) -> list[float]:
    """Of a card's `Shortfall`."""
    return [*ramps(missing, (1, 2, 3)), used / 3, lacking / 2]
