"""The names that a position may use, in every language, and the limits on players' names."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple, TypeVar

from rich.cells import cell_len

from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.terms import FACES, FOODS, FOODS_ON, SPLIT_FACE, Face, Food
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.text.move_arguments import face_names, food_nicknames
from wingspan_asia.text.names import all_card_names, all_food_names
from wingspan_asia.text.other_sets import NamesInPlay

W = TypeVar("W", bound=str)

DEFAULT_NAMES: Final = ("White", "Black", "Red", "Green", "Blue", "Yellow", "Purple")
AUTOMA_NAME: Final = "Automa"
MOST_NAME_CELLS: Final = 16
_MOST_NAME_CHARACTERS: Final = 8 * MOST_NAME_CELLS  # accents take no cell, so width alone sets no bound


class Vocabulary(NamedTuple):
    birds: Names[Bird]
    bonus_cards: Names[BonusCard]
    goals: Names[Goal]
    spaces: Names[str]
    foods: Names[Food]
    faces: Names[Face]


@lru_cache(maxsize=4)
def vocabulary(content: Content) -> Vocabulary:
    birds, bonus_cards = content.birds, content.bonus_cards
    foods = [(name, food) for food in FOODS for name in _food_names(food)]
    faces: list[tuple[str, Face]] = [(name, face) for face in FACES for name in face_names(face)]
    faces.append(("split", SPLIT_FACE))
    # Any food is read, so that an error can say that it isn't in play.
    known = set(content.foods())
    return Vocabulary(
        NamesInPlay(
            content,
            [*birds.items(), *((name, bird) for bird in birds.values() for name in all_card_names(bird))],
        ),
        NamesInPlay(
            content, ((name, card) for card in bonus_cards.values() for name in all_card_names(card))
        ),
        NamesInPlay(content, content.goals.items()),
        Names.of(content.spaces),
        Names([(name, food) for name, food in foods if food in known], unlisted=foods),
        Names([(name, face) for name, face in faces if known.issuperset(FOODS_ON[face])], unlisted=faces),
    )


def _food_names(food: Food) -> list[str]:
    return [*all_food_names(food), *food_nicknames(food)]


def words(terms: tuple[W, ...]) -> Names[W]:
    """Fixed terms, such as the modes."""
    found: Names[W] = _words(terms)  # type: ignore[assignment]
    return found


_words = cache(Names.of)


def why_not_name(content: Content, name: str, taken: Sequence[str]) -> WingspanError | None:
    """What is wrong with a player's name, beside those of others and the birds of the sets played."""
    shown = excerpt(name)
    if not name.isprintable():
        return WingspanError("scenario.name.control", name=shown)
    if not name.strip() or len(name) > _MOST_NAME_CHARACTERS or not 1 <= cell_len(name) <= MOST_NAME_CELLS:
        return WingspanError("scenario.name.width", name=shown, most=MOST_NAME_CELLS)
    if fold(name) in map(fold, taken):
        return WingspanError("scenario.name.twice", name=shown)
    if bird := _birds_by_name(content).get(fold(name)):
        if bird.set in content.expansions:
            return WingspanError("scenario.name.bird_in_set", name=shown, set=tr(f"words.set.{bird.set}"))
        return WingspanError("scenario.name.bird", name=shown)
    return None


@lru_cache(maxsize=4)
def _birds_by_name(content: Content) -> dict[str, Bird]:
    return {fold(name): bird for bird in content.birds.values() for name in all_card_names(bird)}


def check_player_names(content: Content, names: Sequence[str]) -> None:
    """Raise a `WingspanError` for the first name that can't be a player's."""
    for index, name in enumerate(names):
        if error := why_not_name(content, name, names[:index]):
            raise error
