"""The words of each verb, in modules named like those of `engine/verbs/`."""

from wingspan_asia.text.powers.verbs import (
    birds,
    bonus_cards,
    cards,
    control,
    costs,
    dice,
    eggs,
    food,
    hunting,
    luck,
    sifting,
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
    "hunting",
    "luck",
    "sifting",
]
