"""Taking a die from the feeder, for the supply or for a cache."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wingspan_asia.content.terms import FOODS_ON, SPLIT_FACE, Face, Food
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.moves import CacheFood, CacheSplitDie, TakeDie, TakeSplitDie
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import RunSteps, StepDecision, commit
from wingspan_asia.engine.state import GameState, Table
from wingspan_asia.engine.table import roll_feeder

DieMove = TakeDie | TakeSplitDie | CacheFood | CacheSplitDie


def face_of(move: DieMove) -> Face:
    return SPLIT_FACE if isinstance(move, TakeSplitDie | CacheSplitDie) else move.food


def split_foods(table: Table, foods: Sequence[Food]) -> list[Food]:
    """Which of the foods a split die in the feeder could give."""
    return [food for food in FOODS_ON[SPLIT_FACE] if food in foods] if SPLIT_FACE in table.feeder else []


def why_no_die(table: Table, move: DieMove) -> Reason | None:
    face = face_of(move)
    if move.food not in FOODS_ON[face]:
        return reasons.WrongFood(move.food, FOODS_ON[face])
    return None if face in table.feeder else reasons.NoSuchDie(face)


def why_no_reroll(table: Table) -> Reason | None:
    return None if table.may_reroll else reasons.FacesDiffer(len(set(table.feeder)))


def reroll(state: GameState, decision: StepDecision[Any, Any]) -> None:
    """Roll the feeder and ask again. That is an effect, so a power counts as used from here on."""
    activation = commit(state, decision.activation)
    state.emit(events.RerollChosen(activation.seat))
    roll_feeder(state, decision.table(state))
    state.stack.append(replace(decision, activation=activation))


def remove_die(state: GameState, seat: int, move: DieMove) -> None:
    table, turn = state.table_of(seat), state.this_turn
    table.feeder.remove(face_of(move))
    if not table.feeder:
        roll_feeder(state, table)
    if seat != state.turn:
        return
    turn.took |= {move.food}
    if due := [(activation, step) for activation, step in turn.waiting if step.took_from_feeder == move.food]:
        turn.waiting = tuple(item for item in turn.waiting if item not in due)
        state.stack += [RunSteps(activation, step.then) for activation, step in due]
