"""What can be found: each answer with the ways of asking for it, in every language."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import yaml

from wingspan_asia.checker.ask.answer import Answer, Verdict
from wingspan_asia.checker.ask.vocabulary import vocabulary, words_of
from wingspan_asia.language import DATA_DIR, ENGLISH, languages, messages, tr
from wingspan_asia.text.rules import rule, sections

Words = list[str]
# How much a term says about an entry, by where it stands.
IN_PHRASINGS, IN_ONE_PHRASING, IN_ANSWER, IN_RULE = 1.0, 0.85, 0.55, 0.3


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    phrasings: tuple[frozenset[str], ...]
    strengths: dict[str, float]  # by term


@dataclass(frozen=True, slots=True, eq=False)
class Entry(Terms):
    answer: Callable[[], Answer]  # in the language of that moment
    rule: str | None


@dataclass(frozen=True, slots=True)
class Wording:
    """An entry's words in one language."""

    code: str
    phrasings: list[Words]
    answer: Words


def wording(code: str, question: str, also: str = "", answer: str = "") -> Wording:
    return Wording(code, [words_of(text) for text in (question, *also.split("|")) if text], words_of(answer))


def entry(answer: Callable[[], Answer], wordings: Iterable[Wording]) -> Entry:
    terms = terms_of(wordings)
    return Entry(terms.phrasings, terms.strengths, answer, None)


def terms_of(wordings: Iterable[Wording], rule_id: str | None = None) -> Terms:
    phrasings: list[frozenset[str]] = []
    strengths = dict.fromkeys(_rule_terms(rule_id) if rule_id else (), IN_RULE)
    for each in wordings:
        terms = vocabulary(each.code).terms
        phrasings += filter(None, map(terms, each.phrasings))
        strengths |= dict.fromkeys(terms(each.answer), IN_ANSWER)
    counts = Counter(term for phrasing in phrasings for term in phrasing)
    if is_of_expansions(rule_id):
        strengths |= dict.fromkeys(("expansion", "europe", "oceania"), IN_ONE_PHRASING)
    strengths |= {term: IN_PHRASINGS if n > 1 else IN_ONE_PHRASING for term, n in counts.items()}
    return Terms(tuple(dict.fromkeys(phrasings)), strengths)


def catalogue_wordings(area: str, key: str) -> list[Wording]:
    parts = ("question", "also", "answer")
    return [
        wording(code, *(str(messages(code, area).get(f"{key}.{part}", "")) for part in parts))
        for code in languages()
    ]


def direct_answer_keys() -> list[str]:
    """Each is a rule's id and a name, joined by a dot."""
    return [key.removesuffix(".answer") for key in messages(ENGLISH, "answers") if key.endswith(".answer")]


def direct_answer(key: str) -> Answer:
    question, text = tr(f"answers.{key}.question"), tr(f"answers.{key}.answer")
    return Answer("rule", question, text, key.partition(".")[0], verdict=_verdict("answers", key))


def situation_rules() -> dict[str, str]:
    """By the situation's name. Reading them as scenarios would take longer than a whole question may."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    paths = sorted((DATA_DIR / "examples").glob("*.yaml"))
    return {path.stem: yaml.load(path.read_text(encoding="utf-8"), loader)["rule"] for path in paths}


def situation(name: str, rule_id: str, card: str | None) -> Answer:
    question, text = tr(f"examples.case.{name}.question"), tr(f"examples.case.{name}.answer")
    return Answer("situation", question, text, rule_id, card, _verdict("examples", f"case.{name}"), name)


def _verdict(area: str, key: str) -> Verdict | None:
    opening = str(messages(ENGLISH, area)[f"{key}.answer"])
    return (
        "yes"
        if opening.startswith(("Yes,", "Yes.", "Yes:"))
        else "no"
        if opening.startswith(("No,", "No."))
        else None
    )


def rules_without_direct_answer() -> list[str]:
    """Such a rule is short, and answers with its whole text."""
    answered = {key.partition(".")[0] for key in direct_answer_keys()}
    return [rule_id for rule_id in _rule_keys() if rule_id not in answered]


@cache
def _rule_keys() -> dict[str, str]:
    return {each.id: f"{section.id}.{each.id}" for section in sections() for each in section.rules}


def is_of_expansions(rule_id: str | None) -> bool:
    return _rule_keys().get(rule_id or "", "").startswith("expansions")


def rule_wordings(rule_id: str) -> list[Wording]:
    def text(code: str, part: str) -> str:
        return str(messages(code, "rules").get(f"{_rule_keys()[rule_id]}.{part}", ""))

    return [wording(code, text(code, "title"), answer=text(code, "text")) for code in languages()]


@cache
def _rule_terms(rule_id: str) -> frozenset[str]:
    return frozenset[str]().union(
        *(vocabulary(each.code).terms(each.answer) for each in rule_wordings(rule_id))
    )


def whole_rule(rule_id: str) -> Answer:
    return Answer("rule", rule(rule_id).title, rule(rule_id).text, rule_id)
