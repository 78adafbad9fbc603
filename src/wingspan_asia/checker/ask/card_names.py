"""Finding the cards that a question names, in full or in part."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from wingspan_asia.checker.ask.entries import Wording
from wingspan_asia.checker.ask.vocabulary import vocabulary, words_of
from wingspan_asia.content.records import Bird, BonusCard, Card, Content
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


def name_table(cards: Iterable[Card], ordinary: Set[str]) -> tuple[dict[str, list[str]], set[str]]:
    """The cards that each name or part of one may mean, by its words run together; and all those words."""
    kinds = (str(messages(code, "names").get("kinds", "")).split() for code in languages())
    telling = tuple(kind for each in kinds for kind in each if kind not in ordinary)
    nicknames = [each for code in languages() for each in vocabulary(code).nicknames.items()]
    whole: dict[str, list[Card]] = {}
    parts: dict[str, list[Card]] = {}
    all_words: set[str] = set()
    for card in cards:
        for words in (words_of(nickname) for nickname, name in nicknames if name == card.name):
            all_words.update(words)
            whole.setdefault("".join(words), []).append(card)
        names = all_card_names(card)
        for name in dict.fromkeys((*names, *(name.replace("'", "") for name in names))):
            words = words_of(name)[-_MOST_WORDS:]
            all_words.update(words)
            whole.setdefault("".join(words), []).append(card)
            for part in _parts(words, ordinary, telling):
                parts.setdefault(part, []).append(card)
    table = {name: _likeliest(found) for name, found in parts.items()}
    for name, found in whole.items():
        # In Dutch, Europe's `Ooievaar` is a whole name, and also what one calls Asia's `Zwarte ooievaar`.
        others = () if any(map(is_of_core, found)) else filter(_is_of_asia, parts.get(name, ()))
        table[name] = (*_likeliest(found), *dict.fromkeys(others))
    return {name: [card.name for card in found] for name, found in table.items()}, all_words


def _parts(words: list[str], ordinary: Set[str], kinds: tuple[str, ...]) -> Iterator[str]:
    for n in range(1, len(words)):
        for part in combinations(words, n):
            telling = part[-1] == words[-1] or len("".join(part)) >= _LEAST_TELLING
            if telling and not ordinary >= set(part):
                yield "".join(part)
    # Dutch writes a name as one word: a `Roodbuikspecht` is a `specht`.
    if words and words[-1].endswith(kinds):
        yield from filter(words[-1].endswith, kinds)


class CardNames:
    def __init__(
        self, content: Content, ordinary: Set[str], table: Mapping[str, Sequence[str]], words: Iterable[str]
    ) -> None:
        """`table` and `words` are those of `name_table`."""
        self.words = {*words, *table}
        self._ordinary, self._table = ordinary, table
        self._cards: dict[str, Card] = {**content.bonus_cards, **content.birds}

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
        if not (name in self._table or words[-1] in self._ordinary):
            name = name.removesuffix("s")
        return tuple(map(self._cards.__getitem__, self._table.get(name, ())))

    def ending_in(self, word: str) -> str | None:
        """The name that a long word is the end of, as `snijdervogel` is."""
        names = (name for name in self._table if name.endswith(word))
        return min(names, key=len, default=None) if len(word) >= _LEAST_TELLING else None

    def without_names(self, wording: Wording) -> Wording:
        phrasings = list(map(self._without_names, wording.phrasings))
        return replace(wording, phrasings=phrasings, answer=self._without_names(wording.answer))

    def _without_names(self, words: list[str]) -> list[str]:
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
