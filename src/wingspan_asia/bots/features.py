"""The features of a seat's position that the evaluation weighs, and their names in the weights file."""

from functools import lru_cache
from typing import Final

from wingspan_asia.bots.map_value import MapOutlook
from wingspan_asia.bots.mat_value import MatValue
from wingspan_asia.bots.yields import Yield, total
from wingspan_asia.content.terms import HABITATS

# Each of these is an estimate in points, so tuning starts its weight at 1.
ESTIMATES: Final = (
    "network",
    "late powers",
    "bonus points to come",
    "this goal",
    "later goals",
    *(f"map {part}" for part in MapOutlook._fields),
    "reset tokens",
)

# The others start at 0. They correct what the network's model of the game gets wrong.
MAT_FEATURES: Final = (
    "constant",
    "map",
    *(f"{habitat} {part}" for habitat in HABITATS for part in ("birds", "first bird")),
    *(f"brown {thing}" for thing in Yield._fields),
    "grassland points",
    "pink",
)
SUPPLY_FEATURES: Final = (
    "two eggs",
    "room for one action",
    "room for three actions",
    "three foods",
    "more food",
    "kinds of food",
    "two cards",
    "more cards",
    "new cards",
    "hand",
)
FEATURES: Final = ESTIMATES + MAT_FEATURES + SUPPLY_FEATURES


@lru_cache(maxsize=1024)
def mat_features(mat: MatValue) -> list[float]:
    found: list[float] = [1, mat.has_map]
    for row in mat.rows.values():
        found += (row.filled, min(row.filled, 1))
    rows = mat.row_values
    found += total(row.brown for row in rows.values())
    return [*found, rows["grassland"].brown.points, sum(row.pink for row in rows.values())]


def supply_features(
    mat: MatValue, eggs: int, foods: tuple[int, ...], known: int, new: int, hand: float
) -> list[float]:
    """`hand` is the network's value of the `known` cards."""
    room, food = max(mat.egg_capacity - eggs, 0), sum(foods)
    return [
        min(eggs, 2),
        min(room, mat.egg_rate),
        min(room, 3 * mat.egg_rate),
        min(food, 3),
        max(food - 3, 0),
        len(foods) - foods.count(0),
        min(known + new, 2),
        max(known + new - 2, 0),
        new,
        hand,
    ]
