"""What cards, foods, habitats, symbols and goals are called in the user's language."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import lru_cache
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size

from wingspan_asia.content.terms import (
    FOODS,
    FOODS_ON,
    NEST_TYPES,
    CardSet,
    Color,
    CostFood,
    Face,
    Food,
    Habitat,
    Nest,
    Symbol,
)
from wingspan_asia.errors import printable
from wingspan_asia.language import ENGLISH, has_text, language, languages, listing, messages, tr

if TYPE_CHECKING:  # the menu imports this module, and needs no records
    from wingspan_asia.content.records import Card, Goal

SHORT_NAME_CELLS = 12
GOAL_NAME_CELLS = 24

CardNamer = Callable[["Card"], str]


def fit(text: str, cells: int) -> str:
    """The text, cut off with an ellipsis if it is wider than `cells`."""
    return (
        text
        if cell_len(text) <= cells
        else set_cell_size(text, max(cells - 1, 0)).rstrip() + "…" * (cells > 0)
    )


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _id(card: Card | str) -> str:
    return card if isinstance(card, str) else card.name


def _catalogue_name(code: str, form: str, name: str) -> str | None:
    found = messages(code, "names").get(f"{form}.{name}")
    return found if isinstance(found, str) else None


def card_name(card: Card | str) -> str:
    name = _id(card)
    return _catalogue_name(language(), "full", name) or printable(name)


def short_name(bird: Card | str) -> str:
    """At most 12 cells, and unique among the birds of Asia, Europe and Oceania."""
    return name_within(bird, SHORT_NAME_CELLS)


def name_within(bird: Card | str, cells: int) -> str:
    """The fullest of the bird's names that fits. A word is abbreviated only if not even the last one fits."""
    return _name_within(_id(bird), cells, language())


@lru_cache(maxsize=4096)
def _name_within(name: str, cells: int, code: str) -> str:
    if not _catalogue_name(code, "full", name):
        code = ENGLISH
    listed = _catalogue_name(code, "short", name)
    names = [card_name(name), *(listed.split(" | ") if listed else ())]
    names += _endings(names[-1], code)
    return next((text for text in names if cell_len(text) <= cells), None) or _abbreviated(names[-1], cells)


def _abbreviated(name: str, cells: int) -> str:
    """As in a dictionary, a word breaks off before a vowel: `Vliegenv.`"""
    found = re.match(rf"[a-zëï]{{2,{max(cells - 2, 2)}}}[^\Waeiouyëï](?=[aeiouyëï])", name, re.IGNORECASE)
    return f"{found[0]}." if found and cells - 4 <= len(found[0]) < cells else fit(name, cells)


def words_within(name: str, cells: int) -> str:
    """A name of which every word matters, with its longest words abbreviated: `Forest Pop. Mon.`"""
    words = name.split() or [name]
    for longest in range(cells, 2, -1):
        short = " ".join(word if len(word) <= longest else f"{word[: longest - 1]}." for word in words)
        if cell_len(short) <= cells:
            return short
    return fit("".join(word[:1].upper() for word in words), cells)


def _endings(name: str, code: str) -> list[str]:
    """A name ends in the kind of bird: `Great Horned Owl` is a `Horned Owl` and an `Owl`."""
    words = name.split() or [name]
    found = [" ".join(words[at:]) for at in range(1, len(words))]
    if "-" in words[-1].strip("-"):
        found.append(words[-1].strip("-").rpartition("-")[2])
    # Dutch writes it as one word: a `Roodbuikspecht` is a `Specht`.
    kinds = str(messages(code, "names").get("kinds", "")).split()
    found += sorted((kind for kind in kinds if words[-1].lower().endswith(kind)), key=len, reverse=True)
    return [capitalized(text) for text in found]


def cards_text(cards: Iterable[Card]) -> str:
    return listing([card_name(card) for card in cards])


def power_name(bird: Card, copied: Card | None, name: CardNamer = card_name) -> str:
    """The bird whose power is running, with the one that it copies."""
    return tr("questions.shared.copying", power=name(bird), copied=name(copied)) if copied else name(bird)


def with_names_that_fit(cells: int | None, write: Callable[[CardNamer], str]) -> str:
    """A text with the birds' full names, or with their short ones if it is wider than `cells`."""
    text = write(card_name)
    return text if cells is None or cell_len(text) <= cells else write(short_name)


def food_name(food: CostFood) -> str:
    return tr(f"words.food.{food}")


def food_short(food: CostFood) -> str:
    return tr(f"words.food_short.{food}")


def food_count(food: CostFood, n: int) -> str:
    return tr(f"words.food_count.{food}", n=n)


def foods_text(foods: Iterable[CostFood] | Mapping[Food, int]) -> str:
    """`2 seeds and 1 fish`, from the tokens or from a count of each."""
    counts: Counter[CostFood] = Counter(foods)
    order: tuple[CostFood, ...] = (*FOODS, "wild")
    return listing([food_count(food, counts[food]) for food in order if counts[food]]) or tr("words.no_food")


def face_name(face: Face) -> str:
    return "/".join(food_name(food) for food in FOODS_ON[face])


def faces_text(faces: Iterable[Face]) -> str:
    return listing([face_name(face) for face in faces])


def habitat_name(habitat: Habitat) -> str:
    return tr(f"words.habitat.{habitat}")


def the_habitat(habitat: Habitat) -> str:
    """With its article, which differs between habitats in some languages."""
    return tr(f"words.the_habitat.{habitat}")


def nest_name(nest: Nest) -> str:
    return tr(f"words.nest.{nest}")


def color_name(color: Color) -> str:
    return tr(f"words.color.{color}")


def set_name(card_set: CardSet) -> str:
    return tr(f"words.set.{card_set}")


def symbol_name(symbol: Symbol) -> str:
    if symbol.startswith("beak_"):
        return tr(f"words.beak.{symbol.removeprefix('beak_')}")
    group = "food" if symbol in FOODS else "nest" if symbol in NEST_TYPES else "symbol"
    return tr(f"words.{group}.{symbol}")


def _goal_shape(goal: Goal) -> str:
    """What a goal counts, as a key. Going by that and not by its id keeps the words true for changed data."""
    parts: list[object] = [goal.counts] if goal.where == "any" else [goal.counts, goal.where]
    for test in fields(goal.among):
        if (value := getattr(goal.among, test.name)) != test.default:
            values = value if isinstance(value, tuple) else () if value is True else (value,)
            parts += [test.name, *values]
    parts += goal.food
    words = ["-".join(part) if isinstance(part, tuple) else str(part) for part in parts]
    return "-".join([*words, "fewest"] if goal.fewest else words)


def goal_name(goal: Goal) -> str:
    """At most 24 cells."""
    key = f"words.goal.{_goal_shape(goal)}.name"
    return tr(key) if has_text(key) else fit(printable(goal.id), GOAL_NAME_CELLS)


def goal_text(goal: Goal) -> str:
    key = f"words.goal.{_goal_shape(goal)}.text"
    return tr(key) if has_text(key) else tr("words.own_goal", name=printable(goal.id))


def all_card_names(card: Card | str) -> tuple[str, ...]:
    """A card's full name in every language, the English one first."""
    name = _id(card)
    return tuple(
        dict.fromkeys([name, *(_catalogue_name(code, "full", name) or name for code in languages())])
    )


def all_short_names(bird: Card | str) -> tuple[str, ...]:
    """The abbreviations that may be typed for a long name, in every language."""
    return tuple(filter(None, (_catalogue_name(code, "typed", _id(bird)) for code in languages())))


def _in_every_language(term: str, *groups: str) -> tuple[str, ...]:
    found = (messages(code, "words").get(f"{group}.{term}") for code in languages() for group in groups)
    return tuple(dict.fromkeys([term, *(text for text in found if isinstance(text, str))]))


def all_food_names(food: CostFood) -> tuple[str, ...]:
    """Singular, plural and short, in every language."""
    return _in_every_language(food, "food", "food_plural", "food_short")


def all_habitat_names(habitat: Habitat) -> tuple[str, ...]:
    return _in_every_language(habitat, "habitat", "the_habitat")


def all_nest_names(nest: Nest) -> tuple[str, ...]:
    return _in_every_language(nest, "nest", "nest_short")


def initials(names: Sequence[str]) -> list[str]:
    """One cell for each player: the first letter, or the seat's number where that is no help."""
    letters = [name[:1].upper() for name in names]
    usable = len(set(letters)) == len(letters) and all(
        letter.isascii() and len(letter) == 1 for letter in letters
    )
    return letters if usable else [str(seat + 1) for seat in range(len(letters))]
