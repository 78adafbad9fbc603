"""The player mats, dice and foods, and which of them each card set is played with."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import Annotated, Literal

from wingspan_asia.content.bounds import Between, Foods, Length, OneToFive, Points, ZeroToFive
from wingspan_asia.content.steps import record
from wingspan_asia.content.terms import COLUMNS, DICE, FOODS, CardSet, Face, Food, Habitat

_BY_FILLED_SLOTS = Length(COLUMNS + 1, COLUMNS + 1)


@record
class MatRow:
    """What a row's action gives with no slot filled, with one, and so on."""

    gains: Annotated[tuple[OneToFive, ...], _BY_FILLED_SLOTS]
    trades: Annotated[tuple[Annotated[int, Between(0, 2)], ...], _BY_FILLED_SLOTS]
    also: Literal["card", "egg", Food] | None = None  # pays for the trade too
    resets: tuple[ZeroToFive, ...] = ()  # with so many slots filled, a food buys a new feeder or tray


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
    flock_dice: Annotated[tuple[str, ...], Length(DICE, DICE)] | None = None
    starting_foods: tuple[Food, ...] = ()  # everyone gets these after that choice
    nectar_points: tuple[Points, ...] = ()  # for the most spent nectar in a row, the second most, and so on


@record
class Components:
    """What one game is played with."""

    mat: Mat
    faces: tuple[Face, ...]  # of the die that a power rolls
    feeder_dice: tuple[tuple[Face, ...], ...]
    all_faces: tuple[Face, ...]  # that any of those dice has, each once
    foods: tuple[Food, ...]
    dealt_foods: tuple[Food, ...]
    starting_foods: tuple[Food, ...]
    nectar_points: tuple[int, ...]  # none in a game that doesn't score nectar


@record
class ComponentsFile:
    mats: Mapping[str, Mat]
    dice: Mapping[str, Annotated[tuple[Face, ...], Length(2, 20)]]
    sets: Mapping[CardSet, SetComponents]

    def for_sets(self, sets: tuple[CardSet, ...], flock: bool = False) -> Components:
        """A mix has the foods of all its sets, and the mat and dice of the one that the file lists last."""
        return _for_sets(self, sets, flock)


@lru_cache(maxsize=16)
def _for_sets(file: ComponentsFile, sets: tuple[CardSet, ...], flock: bool) -> Components:
    chosen = [entry for name, entry in file.sets.items() if name in sets]
    die, mixed = file.dice[chosen[-1].dice], chosen[-1].flock_dice
    feeder_dice = tuple(file.dice[name] for name in mixed) if flock and mixed else (die,) * DICE
    return Components(
        mat=file.mats[chosen[-1].mat],
        faces=die,
        feeder_dice=feeder_dice,
        all_faces=tuple(dict.fromkeys(chain(die, *feeder_dice))),
        foods=tuple(food for food in FOODS if any(food in entry.foods for entry in chosen)),
        dealt_foods=tuple(food for food in FOODS if any(food in entry.dealt_foods for entry in chosen)),
        starting_foods=tuple(food for entry in chosen for food in entry.starting_foods),
        nectar_points=chosen[-1].nectar_points,
    )
