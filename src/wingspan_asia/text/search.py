"""Looking cards up by name, in any language, and by what is printed on them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from wingspan_asia.content.fuzzy import similarity
from wingspan_asia.content.names import excerpt, fold
from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.content.terms import CardSet, Color, CostFood, Habitat, Nest
from wingspan_asia.engine import counts_for, has_nest
from wingspan_asia.language import language
from wingspan_asia.text.names import all_card_names, all_short_names, card_name

C = TypeVar("C", bound=Card)

NEAR_ENOUGH = 0.72  # a similarity of about one typo in four letters
PART_PENALTY = 0.01  # puts a whole name ahead of an equally close word in a longer one
MOST_NEAR_MISSES = 8


@dataclass(frozen=True, slots=True)
class CardFilter:
    """Every field that is given must hold. Only birds can pass a test other than `sets`."""

    sets: tuple[CardSet, ...] = ()
    habitat: Habitat | None = None
    food: CostFood | None = None
    nest: Nest | None = None
    color: Color | None = None
    bonus: BonusCard | None = None

    def passes(self, card: Card) -> bool:
        if isinstance(card, Bird):
            return self._passes_bird(card)
        if self.habitat or self.food or self.nest or self.color or self.bonus:
            return False
        return not (self.sets and isinstance(card, BonusCard) and set(self.sets).isdisjoint(card.sets))

    def _passes_bird(self, bird: Bird) -> bool:
        return (
            (self.nest is None or has_nest(bird, self.nest))
            and (not self.sets or bird.set in self.sets)
            and self.habitat in (None, *bird.habitats)
            and self.food in (None, *bird.cost)
            and (self.color is None or bird.color == self.color)
            and (self.bonus is None or counts_for(bird, self.bonus) != "no")
        )


@dataclass(frozen=True, slots=True)
class SearchResult(Generic[C]):
    cards: list[C]
    near: bool = False  # nothing matched, and these are the names that come closest


def search_cards(cards: Iterable[C], query: str = "", only: CardFilter | None = None) -> SearchResult[C]:
    """The best matches first; with no query, every card that passes the filter, by name."""
    passing = sorted((c for c in cards if only is None or only.passes(c)), key=lambda c: fold(card_name(c)))
    typed = _words(excerpt(query))
    if not typed:
        return SearchResult(passing)
    ranks = {card: min(ranked) for card in passing if (ranked := _ranks(card, typed))}
    if ranks:
        return SearchResult(sorted(ranks, key=ranks.__getitem__))
    likeness = {card: _likeness(card, typed) for card in passing}
    near = sorted((card for card in passing if likeness[card] >= NEAR_ENOUGH), key=lambda c: -likeness[c])
    return SearchResult(near[:MOST_NEAR_MISSES], near=bool(near))


def is_called(card: Card, query: str) -> bool:
    return fold(query) in map(fold, all_card_names(card))


def _words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(fold, text.replace("-", " ").split())))


@lru_cache(maxsize=2048)
def _spellings(card: Card, _language: str) -> tuple[tuple[str, ...], ...]:
    """Each name of the card as folded words, the one that the user sees first."""
    scientific = [card.scientific] if isinstance(card, Bird) and card.scientific else []
    names = [card_name(card), *all_card_names(card), *all_short_names(card), *scientific]
    return tuple(dict.fromkeys(map(_words, names)))


def _ranks(card: Card, typed: tuple[str, ...]) -> list[tuple[int, int]]:
    """For each name that matches: how well, and whether it is a name that the user doesn't see."""
    found = ((_rank(name, typed), min(i, 1)) for i, name in enumerate(_spellings(card, language())))
    return [(rank, unseen) for rank, unseen in found if rank is not None]


def _rank(name: tuple[str, ...], typed: tuple[str, ...]) -> int | None:
    whole, wanted = "".join(name), "".join(typed)
    tests = (
        whole == wanted,
        all(word in name for word in typed),
        whole.startswith(wanted),
        all(any(word.startswith(part) for word in name) for part in typed),
        wanted in whole or all(part in whole for part in typed),
    )
    return tests.index(True) if any(tests) else None


def _likeness(card: Card, typed: tuple[str, ...]) -> float:
    """How close the query comes to a whole name, or to as many of its words as were typed."""
    wanted, best = "".join(typed), 0.0
    for name in _spellings(card, language()):
        whole = "".join(name)
        for part in {whole, *("".join(name[i : i + len(typed)]) for i in range(len(name)))}:
            best = max(best, similarity(part, wanted) - (0 if part == whole else PART_PENALTY))
    return best
