"""From a question to its best answers. A wrong answer is worse than none, so a poor fit is left out."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Final

from wingspan_asia.checker.ask.answer import Answer
from wingspan_asia.checker.ask.entries import IN_ANSWER, is_of_expansions
from wingspan_asia.checker.ask.index import Index, index_of
from wingspan_asia.checker.ask.reading import Reading, read
from wingspan_asia.checker.ask.vocabulary import EXPANSION_TOPICS, OFF_TOPIC
from wingspan_asia.content.records import Content
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import ENGLISH, messages, tr

LONGEST_QUESTION: Final = 400  # characters
MOST_ANSWERS: Final = 3
MOST_OF_ONE_RULE = 2
LEAST_FIT = 0.39
LEAST_FIT_IF_EVERYDAY = 0.68  # for a question with no word of the game
LEAST_FIT_IF_OFF_TOPIC = 0.85  # for one with a word such as `best` or `shop`
LEAST_FIT_STEP = 0.15  # more, if much of the question is in unknown words
LEAST_SHARE_OF_BEST = 0.62
# An answer for one mode counts less if the question doesn't name that mode. By a word in the rule's id.
MODE_TERMS = {"automa": "automa", "solo": "automa", "flock": "flock", "standard": "standard"}
OTHER_MODE = 0.8
NOT_THE_CARD = 0.75  # for a general answer to a question that names a card
SITUATION = 0.9  # a direct answer is more general, so it goes first
OTHER_SET = 0.8  # for an answer about Europe or Oceania, if nothing says that they are played
TOPIC_MISSING = 0.8  # for an answer that lacks an expansion's topic, such as nectar, that the question names
# By a term that brings an expansion in: the direct answers that no longer hold, each with the one that does.
_WITH_OCEANIA = {
    **dict.fromkeys(("actions.food", "actions.eggs", "actions.cards"), "oceania-mat.gain"),
    "trade.what": "oceania-mat.trade",
    "trade.once": "oceania-mat.twice",
}
REPLACED = {
    "oceania": _WITH_OCEANIA,
    "nectar": _WITH_OCEANIA,
    "europe": {"play-food.cached": "spendable-caches.pay"},
}


def ask(content: Content, question: str) -> list[Answer]:
    """Up to three answers, the best first, in the current language.

    They are about all sets. The expansions that `content` has are taken to be in play.
    """
    if len(question) > LONGEST_QUESTION:
        raise WingspanError("ask.too_long", n=LONGEST_QUESTION)
    index = index_of(content.with_all_sets())
    reading = read(index, question, content.expansions)
    scored = list(_general_answers(index, reading, content.expansions))
    if reading.mentions and OFF_TOPIC not in reading.terms:
        from wingspan_asia.checker.ask.about_cards import card_answers  # it needs the engine

        scored += card_answers(content, index, reading)
    scored.sort(key=lambda each: -each[0])
    if not scored or scored[0][0] < _least_fit(reading):
        return []
    least = LEAST_SHARE_OF_BEST * min(scored[0][0], 1)
    best, *others = [answer for score, answer in scored if score >= least]
    if not (reading.expansions or is_of_expansions(best.rule)):
        others = [answer for answer in others if answer.kind == "card" or not is_of_expansions(answer.rule)]
    return _with_own_text(content.with_all_sets(), _varied([best, *others]))


def topics() -> list[str]:
    """Questions to offer when nothing fits."""
    return [tr(f"ask.{key}") for key in messages(ENGLISH, "ask") if key.startswith("topic.")]


def _least_fit(reading: Reading) -> float:
    if OFF_TOPIC in reading.terms:
        return LEAST_FIT_IF_OFF_TOPIC
    if not (reading.game_words or reading.mentions):
        return LEAST_FIT_IF_EVERYDAY + (LEAST_FIT_STEP if reading.unknown else 0)
    return LEAST_FIT + (LEAST_FIT_STEP if len(reading.unknown) >= reading.game_words else 0)


def _general_answers(
    index: Index, reading: Reading, in_play: Collection[str]
) -> Iterator[tuple[float, Answer]]:
    instead = {
        index.answers[old]: index.answers[new]
        for term in REPLACED.keys() & {*in_play, *reading.terms}
        for old, new in REPLACED[term].items()
    }
    for score, found in index.ranking.best(reading.terms):
        entry = instead.get(found, found)
        if not reading.expansions and is_of_expansions(entry.rule):
            score *= OTHER_SET
        if any(found.strengths.get(term, 0) < IN_ANSWER for term in reading.terms & EXPANSION_TOPICS):
            score *= TOPIC_MISSING
        modes = {MODE_TERMS[word] for word in (entry.rule or "").split("-") if word in MODE_TERMS}
        if not modes <= reading.terms:
            score *= OTHER_MODE
        if reading.mentions and not reading.terms & EXPANSION_TOPICS:
            score *= NOT_THE_CARD
        yield score * (SITUATION if entry in index.situations else 1), entry.answer()


def _with_own_text(content: Content, answers: list[Answer]) -> list[Answer]:
    """A note may be beside the point, so the text of its bird is always among the answers."""
    if answers[0].kind != "card" or (bird := content.birds.get(answers[0].card or "")) is None:
        return answers
    from wingspan_asia.checker.ask.about_cards import own_text_answer

    own_text = own_text_answer(bird)
    return answers if own_text in answers else [*answers[: MOST_ANSWERS - 1], own_text]


def _varied(answers: list[Answer]) -> list[Answer]:
    """The first few, but not all on one rule: the question may have been about another."""
    chosen = []
    seen: Counter[str | None] = Counter()
    for answer in dict.fromkeys(answers):
        if answer.kind in ("rule", "situation"):
            seen[answer.rule] += 1
            if seen[answer.rule] > MOST_OF_ONE_RULE:
                continue
        chosen.append(answer)
    return chosen[:MOST_ANSWERS]
