"""A scenario's facts and claims in words, for those who have never seen a file."""

from wingspan_asia.checker.facts import Comparison, Fact, Facts
from wingspan_asia.checker.files import Claim
from wingspan_asia.content.records import Card
from wingspan_asia.content.terms import FACES
from wingspan_asia.engine import GameState
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import card_name, face_name

_BOUNDS = {
    "<": "under",
    ">": "over",
    "<=": "most",
    "≤": "most",
    ">=": "least",
    "≥": "least",
    "!=": "not",
    "≠": "not",
}


def facts_words(facts: Facts) -> str:
    """`White's birds in the forest: 4`."""
    return "; ".join(f"{_subject(fact)}: {_value(fact.wanted)}" for fact in facts)


def instead_words(facts: Facts, state: GameState) -> str:
    """What is there in the place of each fact that is false."""
    found = [_value(fact.found(state)) for fact in facts if not fact.holds(state)]
    return tr("bench.claims.instead", found="; ".join(found)) if found else ""


def claim_words(claim: Claim) -> str:
    return tr(f"bench.claims.{claim.kind}", facts=facts_words(claim.facts))


def _subject(fact: Fact) -> str:
    """A name may have dots of its own, so the longest ending that has a text is the aspect."""
    parts = fact.aspect.name.split(".")
    keys = ((at, f"bench.fact.{'_'.join(parts[at:])}") for at in range(len(parts)))
    at, key = next((at, key) for at, key in keys if has_text(key))
    return tr(key, who=card_name(".".join(parts[:at])))


def _value(value: object) -> str:
    if isinstance(value, Comparison):
        return tr(f"bench.value.{_BOUNDS[value.sign]}", n=value.n) if value.sign in _BOUNDS else str(value.n)
    if isinstance(value, Card):
        return card_name(value)
    if isinstance(value, list | tuple):
        return listing([_value(item) for item in value]) if value else tr("bench.value.none")
    if value is None:
        return tr("bench.value.empty")
    if isinstance(value, bool):
        return tr("bench.verdict.allowed" if value else "bench.verdict.refused").lower()
    return next((face_name(face) for face in FACES if face == value), str(value))
