"""Turning words into terms, which are the same for words that mean the same, in any language."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from snowballstemmer import stemmer  # type: ignore[import-untyped]

from wingspan_asia.content.names import fold
from wingspan_asia.language import messages

OFF_TOPIC = "off_topic"
STEM_MARK = "_"  # keeps the stem of an unlisted word apart from the name of a term
# These say little about which rule is meant: a food, a habitat or a number is mostly just an example.
SLIGHT_TERMS = frozenset({
    "not", "all", "must", "when", "where", "mean", "use", "gain", "own", "other", "icon", "one", "two",
    "three", "four", "five", "invertebrate", "seed", "fish", "fruit", "rodent", "forest", "grassland",
    "wetland", "source", "expansion", "europe", "oceania",
})  # fmt: skip
# Nobody asks with these about a game without Europe and Oceania.
EXPANSION_TOPICS = frozenset({"nectar", "sideways", "on_top", "flightless", "no_goal", "goal_name"})
EXPANSION_TERMS = EXPANSION_TOPICS | {"europe", "oceania"}
# These are as common in questions that are not about the game.
EVERYDAY_TERMS = SLIGHT_TERMS | {
    "double", "majority", "spoil",
    "who", "win", "game", "how_many", "extra", "plus", "first", "last", "after", "now", "new", "type", "name",
    "look", "eat", "live", "color", "same", "different", "back", "keep", "choose", "bird", "lay", "largest",
    "opponent", "left", "right", "green", "blue", "during", "pay", "play", "start", "end", "habitat", "give",
}  # fmt: skip
_LEAST_PART = 3  # letters in each half of a compound word
_SIGNS = str.maketrans({"/": " slash ", "+": " plus ", "%": " percent ", "-": " ", "’": "'"})
_POSSESSIVE = re.compile(r"'s\b")
_WORD = re.compile(r"\b[a-f][1-6]\b|\d+(?:st|nd|rd|th|e|x)\b|\d+|[^\W\d_]+")


def words_of(text: str) -> list[str]:
    """In lower case and without accents. A number stands apart from its unit."""
    return [word for typed in text.split() for word in _words_in(typed)]


@lru_cache(maxsize=16384)
def _words_in(typed: str) -> list[str]:
    if typed.isascii() and typed.isalpha():
        return [typed.lower()]
    return _WORD.findall(" ".join(map(fold, _POSSESSIVE.sub("", typed.translate(_SIGNS)).split())))


class Vocabulary:
    """The players' words of one language."""

    def __init__(self, code: str) -> None:
        texts = {key: str(text) for key, text in messages(code, "vocabulary").items()}
        self.stem = lru_cache(maxsize=8192)(stemmer(texts.pop("stemmer")).stemWord)
        self.ignored = frozenset(texts.pop("ignored").split())
        pairs = (each.split("=") for each in texts.pop("nicknames").split(","))
        self.nicknames = {nickname.strip(): name.strip() for nickname, name in pairs}
        self.words = set(self.ignored)
        self._by_word: dict[str, list[str]] = {}
        self._by_stems: dict[tuple[str, ...], list[str]] = {}
        self._longest: dict[tuple[str, ...], int] = {}  # of the phrases that begin with two stems
        self._terms_of = lru_cache(maxsize=8192)(self._word_terms)
        for key, listed in texts.items():
            for phrase in listed.split(","):
                self._add(words_of(phrase), key.removeprefix("terms."))

    def _add(self, words: list[str], term: str) -> None:
        self.words.update(words)
        stems = tuple(map(self.stem, words))
        if len(words) == 1:
            self._by_word.setdefault(words[0], []).append(term)
        else:
            self._longest[stems[:2]] = max(len(stems), self._longest.get(stems[:2], 0))
        if len(words) > 1 or term != OFF_TOPIC:  # a mere stem is too little to refuse a question on
            self._by_stems.setdefault(stems, []).append(term)

    def read(self, words: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
        """Each word or listed phrase that carries meaning, with its terms."""
        stems, at = tuple(map(self.stem, words)), 0
        while at < len(words):
            length = 1
            if longest := self._longest.get(stems[at : at + 2]):
                lengths = range(min(longest, len(words) - at), 1, -1)
                length = next((n for n in lengths if stems[at : at + n] in self._by_stems), 1)
            if length > 1:
                yield " ".join(words[at : at + length]), self._by_stems[stems[at : at + length]]
            elif words[at] not in self.ignored:
                yield words[at], self._terms_of(words[at])
            at += length

    def _word_terms(self, word: str) -> list[str]:
        return self.listed(word) or [STEM_MARK + self.stem(word)]

    def terms(self, words: Sequence[str]) -> frozenset[str]:
        return frozenset([term for _, terms in self.read(words) for term in terms]) - {OFF_TOPIC}

    def listed(self, word: str) -> list[str]:
        """The terms of a word, of its stem, or of both its halves: `bosactie` is `bos` and `actie`."""
        if found := self._whole(word):
            return found
        for at in range(len(word) - _LEAST_PART, _LEAST_PART - 1, -1):
            head = self._by_word.get(word[:at]) or self._by_word.get(word[:at].removesuffix("s"))
            if head and (tail := self._whole(word[at:])):
                return [term for term in head + tail if term != OFF_TOPIC]
        return []

    def _whole(self, word: str) -> list[str]:
        return self._by_word.get(word) or self._by_stems.get((self.stem(word),), [])


@cache
def vocabulary(code: str) -> Vocabulary:
    return Vocabulary(code)
