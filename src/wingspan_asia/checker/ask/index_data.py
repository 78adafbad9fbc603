"""The terms of all answers and the names of all cards, as plain data.

Working them out takes a third of the time that `ask` may, so those of the built-in cards are kept on disk.
"""

import inspect
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict

from snowballstemmer import stemmer  # type: ignore[import-untyped]

from wingspan_asia.checker.ask.card_names import CardNames, name_table
from wingspan_asia.checker.ask.entries import (
    Wording,
    catalogue_wordings,
    direct_answer_keys,
    rule_wordings,
    rules_without_direct_answer,
    situation_rules,
    terms_of,
)
from wingspan_asia.checker.ask.vocabulary import vocabulary
from wingspan_asia.content.cache import cached
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.records import Content
from wingspan_asia.language import DATA_DIR, languages

CACHE_FILE = "questions.pickle"
_AREAS = ("answers", "examples", "names", "rules", "vocabulary")
_CARD_FILES = ("birds", "bonus_cards", "europe", "oceania")


class EntryData(TypedDict):
    rule: str
    phrasings: list[list[str]]
    strengths: dict[str, float]
    cards: list[str]  # that a situation is about


class IndexData(TypedDict):
    words: dict[str, list[str]]  # the ordinary ones, by language
    names: dict[str, list[str]]  # the cards that a name or a part of one may mean
    name_words: list[str]
    answers: dict[str, EntryData]
    situations: dict[str, EntryData]
    rules: list[EntryData]


def index_data(content: Content) -> IndexData:
    if content.replaced or content is not load_content().with_all_sets():
        return work_out(content)
    data: IndexData = json.loads(cached(_sources(), lambda: json.dumps(work_out(content)), str, CACHE_FILE))
    return data


def _sources() -> list[Path]:
    texts = (DATA_DIR / "locales" / code / f"{area}.yaml" for code in languages() for area in _AREAS)
    return [
        *filter(Path.is_file, texts),
        *(DATA_DIR / f"{name}.yaml" for name in _CARD_FILES),
        *sorted((DATA_DIR / "examples").glob("*.yaml")),
        *sorted(Path(__file__).parent.glob("*.py")),
        Path(inspect.getfile(stemmer)),
    ]


def work_out(content: Content) -> IndexData:
    direct = {key: catalogue_wordings("answers", key) for key in direct_answer_keys()}
    words = {code: set(vocabulary(code).words) for code in languages()}
    for wordings in direct.values():
        for each in wordings:
            words[each.code].update(*each.phrasings)
    ordinary = frozenset[str]().union(*words.values())
    table, name_words = name_table([*content.birds.values(), *content.bonus_cards.values()], ordinary)
    names = CardNames(content, ordinary, table, name_words)
    return {
        "words": {code: sorted(each) for code, each in words.items()},
        "names": table,
        "name_words": sorted(name_words),
        "answers": {key: _entry(key.partition(".")[0], each) for key, each in direct.items()},
        "situations": {name: _situation(names, name, rule) for name, rule in situation_rules().items()},
        "rules": [_entry(rule, rule_wordings(rule)) for rule in rules_without_direct_answer()],
    }


def _situation(names: CardNames, name: str, rule: str) -> EntryData:
    wordings = catalogue_wordings("examples", f"case.{name}")
    mentions = (mention for each in wordings for mention in names.find(each.phrasings[0]))
    named = (mention.among(set()).cards for mention in mentions if not mention.doubtful)
    return _entry(
        rule, map(names.without_names, wordings), [each[0].name for each in named if len(each) == 1]
    )


def _entry(rule: str, wordings: Iterable[Wording], cards: Sequence[str] = ()) -> EntryData:
    terms = terms_of(wordings, rule)
    phrasings = list(map(sorted, terms.phrasings))
    return {"rule": rule, "phrasings": phrasings, "strengths": terms.strengths, "cards": list(cards)}
