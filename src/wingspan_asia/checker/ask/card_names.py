"""Finding the cards that a question names, in full or in part."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import combinations
from typing import NamedTuple

from wingspan_asia.checker.ask.vocabulary import vocabulary, words_of
from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.content.terms import CORE_SETS
from wingspan_asia.language import languages, messages
from wingspan_asia.text.names import all_card_names

_MOST_WORDS = 5  # of a name
_LEAST_TELLING = 8  # letters of a word, such as `verditer`, that can stand for a whole name


class Mention(NamedTuple):
    cards: tuple[Card, ...]  # several, if the words fit several
    start: int
    end: int
    doubtful: bool  # the name is also ordinary words, such as Bird Feeder

    def among(self, expansions: Set[str]) -> "Mention":
        """Without the cards of other expansions, if the words fit a card of Asia best."""
        if not any(map(_is_of_asia, self.cards[:1])):
            return self
        cards = (card for card in self.cards if is_of_core(card) or not expansions.isdisjoint(sets_of(card)))
        return self._replace(cards=tuple(cards))


class CardNames:
    def __init__(self, cards: Iterable[Card], ordinary: Set[str]) -> None:
        self.words: set[str] = set()
        self._ordinary = ordinary
        self._kinds = [
            kind for code in languages() for kind in str(messages(code, "names").get("kinds", "")).split()
        ]
        whole: dict[str, list[Card]] = {}
        parts: dict[str, list[Card]] = {}
        nicknames = [each for code in languages() for each in vocabulary(code).nicknames.items()]
        for card in cards:
            for words in (words_of(nickname) for nickname, name in nicknames if name == card.name):
                self.words.update(words)
                whole.setdefault("".join(words), []).append(card)
            names = all_card_names(card)
            for name in dict.fromkeys((*names, *(name.replace("'", "") for name in names))):
                words = words_of(name)[-_MOST_WORDS:]
                self.words.update(words)
                whole.setdefault("".join(words), []).append(card)
                for part in self._parts(words):
                    parts.setdefault(part, []).append(card)
        self._cards = {name: _likeliest(found) for name, found in parts.items()}
        for name, found in whole.items():
            # In Dutch, Europe's `Ooievaar` is a whole name, and also what one calls Asia's `Zwarte ooievaar`.
            others = () if any(map(is_of_core, found)) else filter(_is_of_asia, parts.get(name, ()))
            self._cards[name] = (*_likeliest(found), *dict.fromkeys(others))
        self.words.update(self._cards)

    def _parts(self, words: list[str]) -> Iterator[str]:
        for n in range(1, len(words)):
            for part in combinations(words, n):
                telling = part[-1] == words[-1] or len("".join(part)) >= _LEAST_TELLING
                if telling and not self._ordinary >= set(part):
                    yield "".join(part)
        # Dutch writes a name as one word: a `Roodbuikspecht` is a `specht`.
        yield from (
            kind for kind in self._kinds if words and words[-1].endswith(kind) and kind not in self._ordinary
        )

    def find(self, words: Sequence[str]) -> list[Mention]:
        found, at = [], 0
        while at < len(words):
            for end in range(min(at + _MOST_WORDS, len(words)), at, -1):
                if cards := self._named(words[at:end]):
                    found.append(Mention(cards, at, end, self._ordinary >= set(words[at:end])))
                    at = end - 1
                    break
            at += 1
        return found

    def _named(self, words: Sequence[str]) -> tuple[Card, ...]:
        name = "".join(words)
        if name in self._cards or words[-1] in self._ordinary:
            return self._cards.get(name, ())
        return self._cards.get(name.removesuffix("s"), ())

    def ending_in(self, word: str) -> str | None:
        """The name that a long word is the end of, as `snijdervogel` is."""
        names = (name for name in self._cards if name.endswith(word))
        return min(names, key=len, default=None) if len(word) >= _LEAST_TELLING else None

    def without_names(self, words: list[str]) -> list[str]:
        return without(words, [mention for mention in self.find(words) if not mention.doubtful])


def without(words: Sequence[str], mentions: Iterable[Mention]) -> list[str]:
    named = {at for mention in mentions for at in range(mention.start, mention.end)}
    return [word for at, word in enumerate(words) if at not in named]


def _likeliest(cards: list[Card]) -> tuple[Card, ...]:
    """Those of Asia, if there are any: `coot` is the Eurasian Coot. The expansions' may follow them."""
    if len(cards) == 1:
        return (cards[0],)
    cards = list(dict.fromkeys(cards))
    if asian := tuple(filter(_is_of_asia, cards)):
        return (*asian, *(card for card in cards if not is_of_core(card)))
    return tuple(cards)


def sets_of(card: Card) -> tuple[str, ...]:
    return (card.set,) if isinstance(card, Bird) else card.sets if isinstance(card, BonusCard) else ()


def is_of_core(card: Card) -> bool:
    return any(each in CORE_SETS for each in sets_of(card))


def _is_of_asia(card: Card) -> bool:
    return "asia" in sets_of(card)
