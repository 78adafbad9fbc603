"""The answers to a question that names cards, each with its score."""

from collections.abc import Iterator
from functools import lru_cache, partial

from wingspan_asia.checker.ask import computed
from wingspan_asia.checker.ask.answer import Answer
from wingspan_asia.checker.ask.entries import Entry, entry, wording
from wingspan_asia.checker.ask.index import Index
from wingspan_asia.checker.ask.reading import Reading
from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.language import languages, messages, speaking, tr
from wingspan_asia.text.card_notes import CardNote, notes_of
from wingspan_asia.text.cards import bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name
from wingspan_asia.text.powers import power_text

MOST_CARDS = 4
FEW_WORDS = 4
CERTAIN = 2.0
# Naming the card is half of the match, so these are added to a fit.
NAMED = 0.42
OWN_TEXT, OWN_TEXT_FIT = 0.8, 0.2
LEAST_NOTE_FIT, LEAST_FACT_FIT = 0.25, 0.62
_HABITAT_TERMS = frozenset(
    {*HABITATS, "habitat", "live", "play", "lay", "row", "bird", "not", "must", "card", "region"}
)


def card_answers(content: Content, index: Index, reading: Reading) -> Iterator[tuple[float, Answer]]:
    cards = list(dict.fromkeys(card for mention in reading.mentions for card in mention.cards))[:MOST_CARDS]
    bonus_cards = [card for card in cards if isinstance(card, BonusCard)]
    fit = partial(index.ranking.fit, reading.terms)
    for card in cards:
        own_text, *notes = _entries(index, card)
        strange = reading.unknown.difference(*(each.strengths for each in (own_text, *notes)))
        if len(strange) > 2 * reading.game_words + (len(reading.words) <= FEW_WORDS):
            continue  # it is about the real bird, or the name was meant otherwise
        yield OWN_TEXT + OWN_TEXT_FIT * fit(own_text), own_text.answer()
        situations = [each for each, about in index.situations.items() if card in about]
        for each in (*notes, *situations):
            if fit(each) >= LEAST_NOTE_FIT or not reading.terms:
                yield NAMED + max(fit(each), LEAST_NOTE_FIT), each.answer()
        if isinstance(card, Bird):
            yield from ((CERTAIN, computed.counts(card, bonus_card)) for bonus_card in bonus_cards)
            yield from _facts(content, index, reading, card)


def _facts(content: Content, index: Index, reading: Reading, bird: Bird) -> Iterator[tuple[float, Answer]]:
    for word in reading.words:
        if space := content.spaces.get(word.upper()):
            yield CERTAIN, computed.token_on(content, bird, space)
    habitats = [habitat for habitat in HABITATS if habitat in reading.terms]
    if habitats and index.ranking.weight(reading.terms & _HABITAT_TERMS) >= 0.7 * index.ranking.weight(
        reading.terms
    ):
        yield from ((CERTAIN, computed.lives_in(content, bird, habitat)) for habitat in habitats)
        return
    for fact in _fact_entries(content, bird):
        if (fit := index.ranking.fit(reading.terms, fact)) >= LEAST_FACT_FIT:
            yield NAMED + fit, fact.answer()


@lru_cache(maxsize=64)
def _fact_entries(content: Content, bird: Bird) -> list[Entry]:
    def text(code: str, key: str) -> str:
        return str(messages(code, "ask").get(f"fact.{key}", "")).replace("{bird}", "")

    return [
        entry(
            partial(answer, content, bird),
            (
                wording(code, text(code, f"{name}.question"), text(code, f"{name}.also"))
                for code in languages()
            ),
        )
        for name, answer in computed.FACTS.items()
    ]


@lru_cache(maxsize=64)
def _entries(index: Index, card: Card) -> list[Entry]:
    """The card's own text, and then its notes."""
    entries = []
    for answer in (partial(_own_text, card), *(partial(_note, note) for note in notes_of(card))):
        wordings = []
        for code in languages():
            with speaking(code):
                said = answer()
            wordings.append(index.without_names(wording(code, said.question, answer=said.text)))
        entries.append(entry(answer, wordings))
    return entries


def _own_text(card: Card) -> Answer:
    if isinstance(card, Bird):
        return Answer(
            "card", tr("ask.card.bird", card=card_name(card)), power_text(card), card.color, card.name
        )
    assert isinstance(card, BonusCard)
    text = tr("ask.card.bonus_text", counts=bonus_text(card), points=bonus_points_text(card))
    return Answer("card", tr("ask.card.bonus", card=card_name(card)), text, "bonus-cards", card.name)


def _note(note: CardNote) -> Answer:
    return Answer("card", note.question, note.answer, note.rule, note.card, note.verdict)
