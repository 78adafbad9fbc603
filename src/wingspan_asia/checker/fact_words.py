"""Facts and verdicts in the game's words: `White's token is on B4`."""

from typing import Any, Final

from wingspan_asia.checker.facts import Comparison, Facts, StateProperty
from wingspan_asia.checker.run import ClaimVerdict
from wingspan_asia.content.records import Card
from wingspan_asia.engine import GameState
from wingspan_asia.errors import printable
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import card_name, face_name, goal_name

_BOUNDS: Final = {
    "<": "under", ">": "over", "<=": "most", "≤": "most", ">=": "least", "≥": "least",
    "!=": "not", "≠": "not",
}  # fmt: skip


def facts_words(facts: Facts) -> str:
    return listing([_statement(fact.subject, fact.wanted) for fact in facts])


def found_words(facts: Facts, state: GameState) -> str:
    """What is so in the place of each fact that is false."""
    return listing([_statement(fact.subject, fact.found(state)) for fact in facts if not fact.holds(state)])


def verdict_words(verdict: ClaimVerdict, states: int) -> str:
    """What a decided claim comes to, without the line of play that shows it."""
    claim = verdict.claim
    if verdict.answer == "undecided":
        return tr("check.claims.undecided", facts=facts_words(claim.facts), most=states)
    key = f"{claim.kind}_{verdict.answer}"
    if key == "must_holds" and states == 1:  # nothing was left to choose
        key = "can_holds"
    found = found_words(claim.facts, verdict.ending) if verdict.ending else ""
    return tr(f"check.claims.{key}", facts=facts_words(claim.facts), found=found)


def _statement(subject: StateProperty, value: Any) -> str:
    owner = subject.owner
    name, who = (owner.name, card_name(owner)) if isinstance(owner, Card) else (owner, printable(owner))
    key = "goal" if subject.goal else subject.name.removeprefix(name).lstrip(".").replace(".", "_")
    if subject.kind == "truth":
        return tr(f"check.fact.{key}" if value else f"check.fact.not_{key}", who=who)
    if subject.kind == "player":
        return tr(f"check.fact.{key}", who=printable(value))
    if isinstance(value, int):
        value = Comparison("", value)
    if isinstance(value, Comparison):
        count = tr(f"check.bound.{_BOUNDS[value.sign]}", n=value.n) if value.sign in _BOUNDS else value.n
        goal = goal_name(subject.goal) if subject.goal else ""
        return tr(f"check.fact.{key}", who=who, n=value.n, count=count, goal=goal)
    items = [face_name(item) if subject.kind == "faces" else _item(item) for item in value]
    return tr(f"check.fact_list.{key}", who=who, n=len(items), items=listing(items))


def _item(item: Card | str | None) -> str:
    if item is None:
        return tr("check.fact_list.empty_slot")
    return card_name(item) if isinstance(item, Card) else printable(item)
