"""The player mats, dice and foods, and which of them each card set is played with."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from wingspan_asia.content.bounds import Between, Foods, Length, OneToFive, ZeroToFive
from wingspan_asia.content.steps import record
from wingspan_asia.content.terms import COLUMNS, FOODS, CardSet, Face, Food, Habitat

_BY_FILLED_SLOTS = Length(COLUMNS + 1, COLUMNS + 1)


@record
class MatRow:
    """What a row's action gives with no slot filled, with one, and so on."""

    gains: Annotated[tuple[OneToFive, ...], _BY_FILLED_SLOTS]
    trades: Annotated[tuple[Annotated[int, Between(0, 2)], ...], _BY_FILLED_SLOTS]


@record
class Mat:
    egg_costs: Annotated[tuple[ZeroToFive, ...], Length(COLUMNS, COLUMNS)]  # by column
    rows: Mapping[Habitat, MatRow]


@record
class SetComponents:
    mat: str
    dice: str
    foods: Foods
    dealt_foods: Foods  # one of each is among the things to keep at the start


@record
class Components:
    """What one game is played with."""

    mat: Mat
    faces: tuple[Face, ...]  # of each die
    foods: tuple[Food, ...]
    dealt_foods: tuple[Food, ...]


@record
class ComponentsFile:
    mats: Mapping[str, Mat]
    dice: Mapping[str, Annotated[tuple[Face, ...], Length(2, 20)]]
    sets: Mapping[CardSet, SetComponents]

    def for_sets(self, sets: tuple[CardSet, ...]) -> Components:
        """A mix has the foods of all its sets, and the mat and dice of the one that the file lists last."""
        return _for_sets(self, sets)


@lru_cache(maxsize=16)
def _for_sets(file: ComponentsFile, sets: tuple[CardSet, ...]) -> Components:
    chosen = [entry for name, entry in file.sets.items() if name in sets]
    return Components(
        mat=file.mats[chosen[-1].mat],
        faces=file.dice[chosen[-1].dice],
        foods=tuple(food for food in FOODS if any(food in entry.foods for entry in chosen)),
        dealt_foods=tuple(food for food in FOODS if any(food in entry.dealt_foods for entry in chosen)),
    )
