"""Steps, facts and claims in everyday words, for the screen. `report.py` words them as a file would."""

from collections.abc import Sequence

from wingspan_asia.checker.facts import Comparison, Fact, Facts
from wingspan_asia.checker.run import ClaimVerdict
from wingspan_asia.checker.scenario import Claim, ExpectStep, MoveStep, RefuseStep, RollsStep, ScenarioStep
from wingspan_asia.content.records import Card
from wingspan_asia.content.terms import FACES, ROW_ACTION, SPLIT_FACE, Face
from wingspan_asia.engine import GameState, decider
from wingspan_asia.engine.moves import LayEgg, Move, PlaceToken, Play, RowAction
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import card_name, face_name, symbol_name, the_habitat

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


def step_words(step: ScenarioStep) -> str:
    match step:
        case MoveStep():
            return move_command(step.move)
        case RefuseStep():
            return tr("check.step.try", move=move_command(step.move))
        case ExpectStep():
            return tr("check.step.expect", facts=facts_words(step.facts))
        case RollsStep():
            return tr("check.step.rolls", n=len(step.faces), faces=dice_words(step.faces))


def move_figures(state: GameState, move: Move) -> str:
    """A sentence with the counts that a legal move depends on, if there are any."""
    seat = state.seats[decider(state)]
    match move:
        case RowAction():
            row = seat.rows[move.habitat]
            gain = tr(f"table.gain.{ROW_ACTION[move.habitat]}", n=row.gain)
            return tr("check.figures.row", n=len(row.birds), habitat=the_habitat(move.habitat), gain=gain)
        case Play():
            row, have = seat.rows[move.habitat], sum(seat.eggs.values())
            return tr(
                "check.figures.column", column=row.filled + 1, n=row.egg_cost, player=seat.name, have=have
            )
        case LayEgg(bird):
            n, limit = seat.eggs[bird] + 1, bird.egg_limit
            key = "check.figures.over_limit" if n > limit else "check.figures.eggs"
            return tr(key, bird=card_name(bird), n=n, limit=limit, over=n - limit)
        case PlaceToken(space):
            return tr(
                "check.figures.space", space=space, symbol=symbol_name(state.content.spaces[space].symbol)
            )
    return ""


def dice_words(faces: Sequence[Face]) -> str:
    return ", ".join(map(face_name, faces))


def die_faces_words(state: GameState) -> str:
    """A sentence that lists the faces of this game's dice."""
    faces = dict.fromkeys(state.components.faces)
    names = [tr("check.dice.split") if face == SPLIT_FACE else face_name(face) for face in faces]
    return tr("check.dice.faces", faces=listing(names, "or"))


def facts_words(facts: Facts) -> str:
    """`White's birds in the forest: 4`."""
    return "; ".join(f"{_subject(fact)}: {_value(fact.wanted)}" for fact in facts)


def instead_words(facts: Facts, state: GameState) -> str:
    """What is there in the place of each fact that is false."""
    found = [_value(fact.found(state)) for fact in facts if not fact.holds(state)]
    return tr("check.claims.instead", found="; ".join(found)) if found else ""


def claim_words(claim: Claim) -> str:
    return tr(f"check.claims.{claim.kind}", facts=facts_words(claim.facts))


def proof_words(verdict: ClaimVerdict, states: int) -> str:
    """The line of play that decided a claim, or that there is none."""
    if verdict.answer == "undecided":
        return tr("scenario.verdict.undecided", most=states)
    if verdict.ending is None:
        return tr("check.claims.always" if verdict.claim.kind == "must" else "check.claims.never")
    line = tr(
        "check.claims.line", n=len(verdict.line or ()), moves=", ".join(map(move_command, verdict.line or ()))
    )
    return f"{line} {instead_words(verdict.claim.facts, verdict.ending)}"


def _subject(fact: Fact) -> str:
    """A name may have dots of its own, so the longest ending that has a text is the subject."""
    parts = fact.subject.name.split(".")
    keys = ((at, f"check.fact.{'_'.join(parts[at:])}") for at in range(len(parts)))
    at, key = next((at, key) for at, key in keys if has_text(key))
    return tr(key, who=card_name(".".join(parts[:at])))


def _value(value: object) -> str:
    if isinstance(value, Comparison):
        return tr(f"check.value.{_BOUNDS[value.sign]}", n=value.n) if value.sign in _BOUNDS else str(value.n)
    if isinstance(value, Card):
        return card_name(value)
    if isinstance(value, list | tuple):
        return listing([_value(item) for item in value]) if value else tr("check.value.none")
    if value is None:
        return tr("check.value.empty")
    if isinstance(value, bool):
        return tr("check.verdict.allowed" if value else "check.verdict.refused").lower()
    return next((face_name(face) for face in FACES if face == value), str(value))
