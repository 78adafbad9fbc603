"""The rules as the game shows them. A refusal cites one by its id.

The English catalogue fixes the order, and so the numbers, for every language.
"""

from dataclasses import dataclass
from functools import cache

from wingspan_asia.content.names import fold
from wingspan_asia.language import ENGLISH, language, messages, tr

HOUSE_PREFIX = "house-"
# Users' scenarios and saves may hold these former ids. Each maps to the rule that now covers its point.
FORMER_IDS = {"house-shrike": "pink", "house-discard-lapses": "costs"}


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    number: str  # "2.3"
    title: str
    text: str

    @property
    def house(self) -> bool:
        """Whether this is the project's reading of a point that the published rules leave open."""
        return self.id.startswith(HOUSE_PREFIX)


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    number: str
    title: str
    rules: tuple[Rule, ...]


def sections() -> tuple[Section, ...]:
    return _sections(language())


def rule(rule_id: str) -> Rule:
    return _by_id(language())[FORMER_IDS.get(rule_id, rule_id)]


def search_rules(query: str) -> list[Rule]:
    """The rules with that number, or with every word of the query: those with it in the title first."""
    rules = list(_by_id(language()).values())
    asked = query.strip().rstrip(".")
    if named := [each for each in rules if asked in (each.number, each.number.partition(".")[0])]:
        return named
    words = list(filter(None, map(fold, query.split())))
    found = [each for each in rules if _holds(f"{each.id} {each.title} {each.text}", words)]
    return sorted(found, key=lambda each: not _holds(each.title, words))


def _holds(text: str, words: list[str]) -> bool:
    # Folding drops spaces, so it goes word by word: else "a tie" would be found in "data tier".
    folded = " ".join(map(fold, text.split()))
    return all(word in folded for word in words)


@cache
def _sections(_language: str) -> tuple[Section, ...]:
    outline: dict[str, list[str]] = {}
    for key in messages(ENGLISH, "rules"):
        match key.split("."):
            case [section, rule_id, "text"]:
                outline.setdefault(section, []).append(rule_id)
    return tuple(_section(name, str(i), ids) for i, (name, ids) in enumerate(outline.items(), 1))


def _section(name: str, number: str, rule_ids: list[str]) -> Section:
    rules = tuple(
        Rule(each, f"{number}.{i}", tr(f"rules.{name}.{each}.title"), tr(f"rules.{name}.{each}.text"))
        for i, each in enumerate(rule_ids, 1)
    )
    return Section(name, number, tr(f"rules.{name}.title"), rules)


@cache
def _by_id(code: str) -> dict[str, Rule]:
    return {each.id: each for section in _sections(code) for each in section.rules}


def citation(rule_id: str) -> str:
    """`Rule 2.2: The egg cost`, or `House reading 7.3: A wild on the map`."""
    cited = rule(rule_id)
    return tr(
        "reasons.shared.cite.house" if cited.house else "reasons.shared.cite.rule",
        number=cited.number,
        title=cited.title,
    )
