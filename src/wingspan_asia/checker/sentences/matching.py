"""How well typed words fit a thing's words: any order, any language, and the first letters are enough."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Final

from wingspan_asia.content.names import fold
from wingspan_asia.content.records import Card
from wingspan_asia.content.terms import FOODS, SPLIT_FACE, Face, Habitat
from wingspan_asia.language import language, tr
from wingspan_asia.text.move_arguments import alternatives
from wingspan_asia.text.names import (
    all_card_names,
    all_food_names,
    all_habitat_names,
    card_name,
    habitat_name,
)

# A thing's folded words, each with what a match on it costs. The cheapest suggestion comes first.
WordCosts = Mapping[str, float]

_BEGINNING: Final = 1.0
_INSIDE: Final = 3.0  # Dutch names are compounds: a "mees" is found in "azuurmees"
_FOREIGN: Final = 1.5
_NOT_LAST: Final = 0.2  # a stork is sooner a Black Stork than a Stork-Billed Kingfisher
_WORD: Final = re.compile(r"[0-9]+|[^\s0-9\-.,:;?!+()][^\s\-.,:;?!+()]*")


def split(text: str) -> list[str]:
    return [word for word in map(fold, _WORD.findall(text)) if word]


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def telling(text: str) -> list[str]:
    """The words without those like `the` and `is`, and numbers as digits. The last may be unfinished."""
    words, idle = split(text), keywords("idle")
    ends = (
        {0} if words and words[0] in keywords("them") else set()
    )  # Dutch `zijn` is `his` here, and `are` later
    ends |= {len(words) - 1} if words and text[-1].isalpha() and words[-1] not in keywords("it") else set()
    return [
        word if word in idle else _numerals().get(word, word)
        for at, word in enumerate(words)
        if word not in idle or at in ends
    ]


@cache
def _numerals() -> dict[str, str]:
    return {
        word: str(n) for words in alternatives("check.word.numbers") for n, word in enumerate(split(words))
    }


def spoken(own: str, others: Iterable[str] = ()) -> dict[str, float]:
    """The words of a text in the user's language, and of the same in other languages."""
    return {word: _FOREIGN for other in others for word in split(other)} | dict.fromkeys(split(own), 0.0)


def keywords(name: str) -> WordCosts:
    return _keywords(name, language())


@lru_cache(maxsize=256)
def _keywords(name: str, _language: str) -> WordCosts:
    return spoken(tr(f"check.word.{name}"), alternatives(f"check.word.{name}"))


def card_words(card: Card) -> WordCosts:
    return _card_words(card, language())


@lru_cache(maxsize=1024)
def _card_words(card: Card, _language: str) -> WordCosts:
    words = spoken(card_name(card), all_card_names(card))
    return {fold(card_name(card)): _NOT_LAST} | words | dict.fromkeys(split(card_name(card))[:-1], _NOT_LAST)


def face_words(face: Face) -> WordCosts:
    return _face_words(face, language())


@lru_cache(maxsize=32)
def _face_words(face: Face, _language: str) -> WordCosts:
    if face == SPLIT_FACE:
        return keywords("split")
    return spoken(f"{tr(f'words.food.{face}')} {tr(f'words.food_plural.{face}')}", all_food_names(face))


def habitat_words(habitat: Habitat) -> WordCosts:
    return _habitat_words(habitat, language())


@lru_cache(maxsize=16)
def _habitat_words(habitat: Habitat, _language: str) -> WordCosts:
    return spoken(habitat_name(habitat), all_habitat_names(habitat))


def word_cost(typed: str, *vocabularies: WordCosts) -> float | None:
    best = None
    for words in vocabularies:
        for word, cost in words.items():
            if word.startswith(typed):
                found = cost + _BEGINNING * (word != typed)
            elif len(typed) > 2 and typed in word:
                found = cost + _INSIDE
            else:
                continue
            best = found if best is None else min(best, found)
    return best


def cost(typed: Sequence[str], *vocabularies: WordCosts) -> float | None:
    """`None` unless each typed word fits."""
    total = 0.0
    for word in typed:
        found = word_cost(word, *vocabularies)
        if found is None:
            return None
        total += found
    return total


def counted_faces(words: Sequence[str]) -> list[tuple[Face, int]] | None:
    """`2 fish seed` as faces with their counts; `None` if a word is neither a face nor its count."""
    found: list[tuple[Face, int]] = []
    count = None
    faces: tuple[Face, ...] = (*FOODS, SPLIT_FACE)
    for word in words:
        if is_number(word) and count is None:
            count = int(word)
            continue
        costs = {face: fit for face in faces if (fit := word_cost(word, face_words(face))) is not None}
        if "/" in word:
            costs = {SPLIT_FACE: 0}
        if not costs:
            return None
        found.append((min(costs, key=costs.__getitem__), 1 if count is None else count))
        count = None
    return found
