"""All that a question is looked up in, for all languages at once."""

from collections.abc import Callable
from functools import lru_cache, partial

from wingspan_asia.checker.ask.answer import Answer
from wingspan_asia.checker.ask.card_names import CardNames
from wingspan_asia.checker.ask.entries import Entry, direct_answer, situation, whole_rule
from wingspan_asia.checker.ask.index_data import EntryData, index_data
from wingspan_asia.checker.ask.ranking import Ranking
from wingspan_asia.content.records import Content


class Index:
    def __init__(self, content: Content) -> None:
        data = index_data(content)
        self.words = {code: set(words) for code, words in data["words"].items()}
        self.ordinary = frozenset[str]().union(*self.words.values())
        self.names = CardNames(content, self.ordinary, data["names"], data["name_words"])
        self.spellings = sorted(self.ordinary | self.names.words)
        self.answers = {
            key: _entry(each, partial(direct_answer, key)) for key, each in data["answers"].items()
        }
        self.situations: dict[Entry, list[str]] = {}  # with the names of the cards that each is about
        for name, each in data["situations"].items():
            answer = partial(situation, name, each["rule"], next(iter(each["cards"]), None))
            self.situations[_entry(each, answer)] = each["cards"]
        rules = (_entry(each, partial(whole_rule, each["rule"])) for each in data["rules"])
        self.ranking = Ranking([*self.answers.values(), *self.situations, *rules])


def _entry(data: EntryData, answer: Callable[[], Answer]) -> Entry:
    return Entry(tuple(map(frozenset, data["phrasings"])), data["strengths"], answer, data["rule"])


@lru_cache(maxsize=2)
def index_of(content: Content) -> Index:
    return Index(content)
