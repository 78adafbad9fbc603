"""What each verb of a power means. The row actions and the map's bonuses are made of the same verbs."""

from wingspan_asia.engine.verbs import (
    birds,
    bonus_cards,
    cards,
    control,
    costs,
    dice,
    eggs,
    food,
    giving,
    hunting,
    luck,
    sifting,
    stealing,
)

__all__ = [
    "birds",
    "bonus_cards",
    "cards",
    "control",
    "costs",
    "dice",
    "eggs",
    "food",
    "giving",
    "hunting",
    "luck",
    "sifting",
    "stealing",
]
