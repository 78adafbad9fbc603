"""Taking a die from the feeder, for the supply or for a cache."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wingspan_asia.content.terms import FOODS_ON, SPLIT_FACE, Face, Food
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.powers.use import Doing, Steps, begin
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.state import GameState, Table
from wingspan_asia.engine.table import roll_feeder, shows_one_face


def face_of(move: Move) -> Face:
    return SPLIT_FACE if move.verb.endswith("_split") else move.what


def split_foods(table: Table, foods: Sequence[Food]) -> list[Food]:
    """Which of the foods a split die in the feeder could give."""
    return [food for food in FOODS_ON[SPLIT_FACE] if food in foods] if SPLIT_FACE in table.feeder else []


def why_no_die(table: Table, move: Move) -> Reason | None:
    face = face_of(move)
    if move.what not in FOODS_ON[face]:
        return because("wrong-food", food=move.what, foods=FOODS_ON[face])
    return None if face in table.feeder else because("no-such-die", face=face)


def why_no_reroll(table: Table) -> Reason | None:
    return None if shows_one_face(table) else because("faces-differ", n=len(set(table.feeder)))


def reroll(state: GameState, asking: Doing[Any]) -> None:
    """Roll the feeder and ask again. That is an effect, so a power counts as used from here on."""
    use = begin(state, asking.use) if asking.use.fresh else asking.use
    state.emit("reroll", use.seat)
    roll_feeder(state, state.table_of(use.seat))
    state.stack.append(replace(asking, use=use))


def remove_die(state: GameState, seat: int, move: Move) -> None:
    table = state.table_of(seat)
    table.feeder.remove(face_of(move))
    if not table.feeder:
        roll_feeder(state, table)
    if seat != state.turn:
        return
    ledger = state.ledger
    ledger.took |= {move.what}
    if ledger.waiting:
        due = [(use, step) for use, step in ledger.waiting if step.took_from_feeder == move.what]
        ledger.waiting = tuple(item for item in ledger.waiting if item not in due)
        state.stack += [Steps(use, step.then) for use, step in due]
