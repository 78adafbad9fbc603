"""Reading a question: its language, its typos, the cards that it names, and its terms."""

from collections.abc import Collection
from dataclasses import dataclass

from wingspan_asia.checker.ask.card_names import Mention, is_of_core, without
from wingspan_asia.checker.ask.index import Index
from wingspan_asia.checker.ask.vocabulary import (
    EVERYDAY_TERMS,
    EXPANSION_TERMS,
    OFF_TOPIC,
    STEM_MARK,
    vocabulary,
    words_of,
)
from wingspan_asia.content.fuzzy import nearest_spellings
from wingspan_asia.content.records import BonusCard
from wingspan_asia.content.terms import EXPANSIONS
from wingspan_asia.language import language, languages

MOST_WORDS = 100
LEAST_FOR_ONE_TYPO, LEAST_FOR_TWO_TYPOS, MOST_LETTERS = 4, 9, 40


@dataclass(frozen=True, slots=True)
class Reading:
    words: list[str]
    mentions: list[Mention]
    terms: frozenset[str]  # without the names of cards
    unknown: frozenset[str]  # the terms that no rule, direct answer or situation has
    game_words: int  # how many of its words belong to the game
    expansions: frozenset[str]  # those that are in play, or that the question may be about


def read(index: Index, question: str, in_play: Collection[str] = ()) -> Reading:
    typed = words_of(question)[:MOST_WORDS]
    codes = sorted(
        languages(), key=lambda code: (-sum(word in index.words[code] for word in typed), code != language())
    )
    words = [_respelled(index, codes, word) for word in typed]
    mentions = _meant(index, codes[0], words)
    found = [_terms(index, codes, *each) for each in vocabulary(codes[0]).read(without(words, mentions))]
    terms = frozenset(term for each in found for term in each)
    unknown = frozenset(
        term for term in terms if term.startswith(STEM_MARK) and not index.ranking.knows(term)
    )
    game_words = sum(any(map(_is_of_the_game, each)) for each in found)
    is_beyond_core = terms & EXPANSION_TERMS or not all(is_of_core(each.cards[0]) for each in mentions)
    expansions = frozenset(EXPANSIONS if is_beyond_core else in_play)
    return Reading(
        words, [each.among(expansions) for each in mentions], terms, unknown, game_words, expansions
    )


def _is_of_the_game(term: str) -> bool:
    return not (term.startswith(STEM_MARK) or term in EVERYDAY_TERMS or term == OFF_TOPIC)


def _respelled(index: Index, codes: list[str], word: str) -> str:
    if (
        not LEAST_FOR_ONE_TYPO <= len(word) <= MOST_LETTERS
        or word in index.ordinary
        or word in index.names.words
        or vocabulary(codes[0]).listed(word)
        or index.ranking.knows(STEM_MARK + vocabulary(codes[0]).stem(word))
    ):
        return word
    near = nearest_spellings(word, index.spellings, 1 + (len(word) >= LEAST_FOR_TWO_TYPOS))
    # People seldom miss the first letter, and a short word with another letter is mostly another word.
    likely = [
        each
        for each in near
        if each[0] == word[0]
        and (len(word) > LEAST_FOR_ONE_TYPO or len(each) > len(word) or sorted(each) == sorted(word))
    ]
    if likely:
        return min(
            likely,
            key=lambda each: (each not in index.words[codes[0]], not vocabulary(codes[0]).listed(each)),
        )
    return index.names.ending_in(word) or word


def _meant(index: Index, code: str, words: list[str]) -> list[Mention]:
    """A name made of ordinary words counts only where those words don't make sense as such."""
    mentions = index.names.find(words)
    about_bonus = "bonus" in "".join(words)
    names_a_card = any(not mention.doubtful for mention in mentions)

    def is_meant(mention: Mention) -> bool:
        name = words[mention.start : mention.end]
        if len(list(vocabulary(code).read(name))) > 1:
            return True
        if not isinstance(mention.cards[0], BonusCard):
            return name[0] not in index.words[code]
        # A bird counts for Bird Feeder, and takes food from `the` birdfeeder.
        is_the_thing = words[: mention.start][-1:] == ["the"] and words[: mention.start][-2:-1] != ["for"]
        return about_bonus or (names_a_card and not is_the_thing)

    return [mention for mention in mentions if not mention.doubtful or is_meant(mention)]


def _terms(index: Index, codes: list[str], word: str, terms: list[str]) -> list[str]:
    """Players mix languages, so a word that the question's language lacks is tried in the others."""
    if terms[0].startswith(STEM_MARK) and word not in index.words[codes[0]]:
        for code in codes[1:]:
            if word in index.words[code]:
                return list(vocabulary(code).terms([word]))
    return terms
