"""The words by which an entry names a setting, a card, a food or a habitat."""

from functools import lru_cache
from typing import Final

from wingspan_asia.checker.word_matching import WordCosts, split, word_costs
from wingspan_asia.content.names import fold
from wingspan_asia.content.records import Card
from wingspan_asia.content.terms import Habitat
from wingspan_asia.language import language, tr
from wingspan_asia.text.move_arguments import alternatives
from wingspan_asia.text.names import all_card_names, all_habitat_names, card_name, habitat_name

_NOT_LAST: Final = 0.2  # a stork is sooner a Black Stork than a Stork-Billed Kingfisher


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def keywords(name: str) -> WordCosts:
    return _keywords(name, language())


@lru_cache(maxsize=256)
def _keywords(name: str, _language: str) -> WordCosts:
    return word_costs(tr(f"editor.word.{name}"), alternatives(f"editor.word.{name}"))


def card_words(card: Card) -> WordCosts:
    return _card_words(card, language())


@lru_cache(maxsize=2048)
def _card_words(card: Card, _language: str) -> WordCosts:
    name = card_name(card)
    return {
        fold(name): _NOT_LAST,
        **word_costs(name, all_card_names(card)),
        **dict.fromkeys(split(name)[:-1], _NOT_LAST),
    }


def habitat_words(habitat: Habitat) -> WordCosts:
    return _habitat_words(habitat, language())


@lru_cache(maxsize=16)
def _habitat_words(habitat: Habitat, _language: str) -> WordCosts:
    return word_costs(habitat_name(habitat), [name.split()[-1] for name in all_habitat_names(habitat)])
