"""The answers to a question that names cards, each with its score."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import zip_longest

from wingspan_asia.checker.ask import computed
from wingspan_asia.checker.ask.answer import Answer
from wingspan_asia.checker.ask.entries import Entry, Terms, Wording, entry, terms_of, wording
from wingspan_asia.checker.ask.index import Index
from wingspan_asia.checker.ask.reading import Reading
from wingspan_asia.checker.ask.vocabulary import EXPANSION_TOPICS, STEM_MARK
from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.steps import Cache, CountDouble, Cover, PayCards, Sideways, Steal, walk
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.language import languages, messages, speaking, tr
from wingspan_asia.text.card_notes import CardNote, notes_of
from wingspan_asia.text.cards import bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name
from wingspan_asia.text.powers import power_text

MOST_CARDS = 4
FEW_WORDS = 4
CERTAIN = 2.0
NAMED = 0.34  # added to a fit, since naming the card is part of the match
OWN_TEXT, OWN_TEXT_FIT = 0.8, 0.2  # the card's text is the answer unless something fits well
OF_ITS_RULE = 0.22  # the same, for a direct answer on the bird's kind of power
LEAST_NOTE_FIT, LEAST_RULE_FIT, LEAST_FACT_FIT = 0.3, 0.4, 0.62
SILENT = 0.2  # off a text that says nothing of nectar, say, if the question names it
NOT_YES_OR_NO = 0.15  # off a yes or a no, for a question that asks for more
_OPEN_TERMS = frozenset({"how_many", "who", "where", "when"})
_FILLER_TERMS = frozenset({"bird", "card", "not", "must", "one", "own", "all", "mean", "icon", "exactly"})
_HABITAT_TERMS = frozenset({*HABITATS, "habitat", "live", "play", "lay", "row", "region", "room", "match"})


def card_answers(content: Content, index: Index, reading: Reading) -> Iterator[tuple[float, Answer]]:
    # Each name's likeliest card comes before any name's second.
    by_rank = zip_longest(*(each.cards for each in reading.mentions))
    cards = list(dict.fromkeys(card for rank in by_rank for card in rank if card))[:MOST_CARDS]
    content = content.with_all_sets() if reading.expansions else content
    bonus_cards = [card for card in cards if isinstance(card, BonusCard)]
    fit = partial(index.ranking.fit, reading.terms)
    for card in cards:
        own_text, *notes = _entries(index, card)
        if isinstance(card, Bird):
            yield from ((CERTAIN, computed.counts(card, bonus_card)) for bonus_card in bonus_cards)
        strange = reading.unknown.difference(*(each.strengths for each in (own_text, *notes)))
        if len(strange) > 2 * reading.game_words + (len(reading.words) <= FEW_WORDS):
            continue  # it is about the real bird, or the name was meant otherwise
        is_silent = not reading.terms & EXPANSION_TOPICS <= own_text.strengths.keys()
        yield OWN_TEXT + OWN_TEXT_FIT * fit(own_text) - SILENT * is_silent, own_text.answer()
        situations = [each for each, about in index.situations.items() if card.name in about]
        for each in (*notes, *situations):
            if fit(each) >= LEAST_NOTE_FIT or not reading.terms:
                answer = each.answer()
                is_beside = answer.verdict is not None and bool(reading.terms & _OPEN_TERMS)
                yield NAMED + max(fit(each), LEAST_NOTE_FIT) - NOT_YES_OR_NO * is_beside, answer
        if isinstance(card, Bird) and not bonus_cards:
            yield from _by_its_rules(index, reading, card)
            yield from _facts(content, index, reading, card, own_text)


def _by_its_rules(index: Index, reading: Reading, bird: Bird) -> Iterator[tuple[float, Answer]]:
    """To name a sideways bird is to say `sideways`, so the answers on such birds are about it too."""
    if not (topic := _topic(bird)) or reading.terms <= _FILLER_TERMS:
        return
    term, rules = topic
    for each in index.answers.values():
        if each.rule in rules and index.ranking.fit(reading.terms - {term}, each) >= LEAST_RULE_FIT:
            yield OF_ITS_RULE + index.ranking.fit(reading.terms | {term}, each), each.answer()


def _topic(bird: Bird) -> tuple[str, tuple[str, ...]] | None:
    """The term for such birds, and the rules about them."""
    for step in walk(bird.power.do if bird.power else ()):
        match step:
            case Sideways():
                return "sideways", ("sideways", "house-sideways")
            case Cover():
                return "on_top", ("on-top", "house-token-stays")
            case PayCards():
                return "card", ("cards-for-food",)
            case CountDouble():
                return "double", ("count-double", "house-two-tokens")
            case Steal(repay="feeder"):
                return "steal", ("steal", "house-no-theft", "house-automa-theft")
            case Cache(spendable=True):
                return "cache", ("spendable-caches",)
    return ("flightless", ("flightless", "house-flightless-map")) if bird.wingspan is None else None


def _facts(
    content: Content, index: Index, reading: Reading, bird: Bird, own_text: Entry
) -> Iterator[tuple[float, Answer]]:
    """A fact has to account for the whole question: what a power costs is not what the bird costs."""
    for word in reading.words:
        if space := content.spaces.get(word.upper()):
            yield CERTAIN, computed.token_on(content, bird, space)
    asked = {term for term in reading.terms - _FILLER_TERMS if not term.startswith(STEM_MARK)}
    for term in asked & computed.TRAITS.keys():
        if asked <= _fact_terms()[term].strengths.keys() and "must" not in reading.terms:
            yield CERTAIN, computed.TRAITS[term](bird)
    if asked <= _HABITAT_TERMS and (habitats := [habitat for habitat in HABITATS if habitat in asked]):
        yield from ((CERTAIN, computed.lives_in(content, bird, habitat)) for habitat in habitats)
    elif asked == {"how_many", "egg"} and "egg" in own_text.strengths:
        return  # the eggs of its power, more likely than its egg limit
    else:
        fits = {
            name: index.ranking.fit(reading.terms, terms)
            for name, terms in _fact_terms().items()
            if name in computed.FACTS and asked <= terms.strengths.keys()
        }
        if fits and fits[best := max(fits, key=fits.__getitem__)] >= LEAST_FACT_FIT:
            yield NAMED + OWN_TEXT_FIT + fits[best], computed.FACTS[best](content, bird)


@cache
def _fact_terms() -> dict[str, Terms]:
    def worded(code: str, name: str) -> Wording:
        texts = (str(messages(code, "ask").get(f"fact.{name}.{part}", "")) for part in ("question", "also"))
        return wording(code, *(text.replace("{bird}", "") for text in texts))

    return {
        name: terms_of(worded(code, name) for code in languages())
        for name in (*computed.FACTS, *computed.TRAITS)
    }


@lru_cache(maxsize=512)
def _entries(index: Index, card: Card) -> list[Entry]:
    """The card's own text, and then its notes."""
    entries = []
    for answer in (partial(own_text_answer, card), *(partial(_note, note) for note in notes_of(card))):
        wordings = []
        for code in languages():
            with speaking(code):
                said = answer()
            wordings.append(index.names.without_names(wording(code, said.question, answer=said.text)))
        entries.append(entry(answer, wordings))
    return entries


def own_text_answer(card: Card) -> Answer:
    if isinstance(card, Bird):
        return Answer(
            "card", tr("ask.card.bird", card=card_name(card)), power_text(card), card.color, card.name
        )
    assert isinstance(card, BonusCard)
    text = tr("ask.card.bonus_text", counts=bonus_text(card), points=bonus_points_text(card))
    return Answer("card", tr("ask.card.bonus", card=card_name(card)), text, "bonus-cards", card.name)


def _note(note: CardNote) -> Answer:
    return Answer("card", note.question, note.answer, note.rule, note.card, note.verdict)
