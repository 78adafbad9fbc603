"""All that a question is looked up in. It is built on the first question, for all languages at once."""

from dataclasses import replace
from functools import lru_cache, partial

from wingspan_asia.checker.ask.card_names import CardNames
from wingspan_asia.checker.ask.entries import (
    Entry,
    Wording,
    catalogue_wordings,
    direct_answer,
    direct_answer_keys,
    entry,
    rules_without_direct_answer,
    situation,
    situation_rules,
)
from wingspan_asia.checker.ask.ranking import Ranking
from wingspan_asia.checker.ask.vocabulary import vocabulary
from wingspan_asia.content.records import Card, Content
from wingspan_asia.language import languages


class Index:
    def __init__(self, content: Content) -> None:
        direct = {key: catalogue_wordings("answers", key) for key in direct_answer_keys()}
        self.words = {code: set(vocabulary(code).words) for code in languages()}
        for wordings in direct.values():
            for each in wordings:
                self.words[each.code].update(*each.phrasings)
        self.ordinary = frozenset[str]().union(*self.words.values())
        self.names = CardNames([*content.birds.values(), *content.bonus_cards.values()], self.ordinary)
        self.spellings = sorted(self.ordinary | self.names.words)
        self.situations: dict[Entry, set[Card]] = {}  # with the cards that each is about
        for name, rule_id in situation_rules().items():
            self._add_situation(name, rule_id)
        self.answers = {
            key: entry(partial(direct_answer, key), each, key.partition(".")[0])
            for key, each in direct.items()
        }
        self.ranking = Ranking([*self.answers.values(), *self.situations, *rules_without_direct_answer()])

    def _add_situation(self, name: str, rule_id: str) -> None:
        wordings = catalogue_wordings("examples", f"case.{name}")
        mentions = (mention for each in wordings for mention in self.names.find(each.phrasings[0]))
        named = (mention.among(set()).cards for mention in mentions if not mention.doubtful)
        cards = [each[0] for each in named if len(each) == 1]
        answer = partial(situation, name, rule_id, cards[0].name if cards else None)
        self.situations[entry(answer, map(self.without_names, wordings), rule_id)] = set(cards)

    def without_names(self, wording: Wording) -> Wording:
        strip = self.names.without_names
        return replace(wording, phrasings=list(map(strip, wording.phrasings)), answer=strip(wording.answer))


@lru_cache(maxsize=2)
def index_of(content: Content) -> Index:
    return Index(content)
