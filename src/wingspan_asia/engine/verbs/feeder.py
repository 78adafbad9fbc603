"""Taking a die from the feeder, for the supply or for a cache."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import starmap
from typing import Any

from wingspan_asia.content.terms import FOODS_ON, NECTAR_FACES, SPLIT_FACE, Face, Food
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.moves import CacheFood, CacheSplitDie, Move, TakeDie, TakeSplitDie
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import RunSteps, StepDecision, commit
from wingspan_asia.engine.state import GameState, Table
from wingspan_asia.engine.table import roll_feeder

DieMove = TakeDie | TakeSplitDie | CacheFood | CacheSplitDie


def faces_for(feeder: Collection[Face], food: Food) -> list[Face]:
    """The faces that a move could mean if it names only a food."""
    if food in feeder:
        return [food]
    return [face for face in NECTAR_FACES if face in feeder and food in FOODS_ON[face]]


def face_of(table: Table, move: DieMove) -> Face:
    """The face of the die that a move takes."""
    if type(move) is TakeSplitDie or type(move) is CacheSplitDie:
        return move.face
    faces = faces_for(table.feeder, move.food)
    return faces[0] if faces else move.food


def split_dice(feeder: Collection[Face], foods: Sequence[Food]) -> list[tuple[Food, Face]]:
    """The ways to get one of the foods from the feeder for which a move has to name the face."""
    return [
        (food, face)
        for face in (SPLIT_FACE, *NECTAR_FACES)
        if face in feeder
        for food in FOODS_ON[face]
        if food in foods and faces_for(feeder, food) != [face]
    ]


def takes(feeder: Collection[Face], foods: Sequence[Food]) -> list[TakeDie | TakeSplitDie]:
    """The candidates for taking a die with one of the foods."""
    return [*map(TakeDie, foods), *starmap(TakeSplitDie, split_dice(feeder, foods))]


@lru_cache(maxsize=2048)
def legal_takes(faces: frozenset[Face], foods: tuple[Food, ...]) -> tuple[TakeDie | TakeSplitDie, ...]:
    """Only which faces show matters, so the same few feeders come up all the time."""
    return tuple(move for move in takes(faces, foods) if not why_no_die(faces, move))


def without_needless_face(table: Table, move: Move) -> Move:
    """`take seed from seed/nectar die` as `take seed`, if that takes the same die."""
    if isinstance(move, TakeSplitDie | CacheSplitDie) and faces_for(table.feeder, move.food) == [move.face]:
        return TakeDie(move.food) if isinstance(move, TakeSplitDie) else CacheFood(move.food, move.bird)
    return move


def why_no_die(feeder: Collection[Face], move: DieMove) -> Reason | None:
    if isinstance(move, TakeDie | CacheFood):
        faces = faces_for(feeder, move.food)
        if len(faces) > 1:
            return reasons.WhichDie(move.food, tuple(faces))
        return None if faces else reasons.NoSuchDie(move.food)
    if move.food not in FOODS_ON[move.face]:
        return reasons.WrongFood(move.food, FOODS_ON[move.face])
    return None if move.face in feeder else reasons.NoSuchDie(move.face)


def why_no_reroll(table: Table) -> Reason | None:
    return None if table.may_reroll else reasons.FacesDiffer(len(set(table.feeder)))


def reroll(state: GameState, decision: StepDecision[Any, Any]) -> None:
    """Roll the feeder and ask again. That is an effect, so a power counts as used from here on."""
    activation = commit(state, decision.activation)
    state.emit(events.RerollChosen(activation.seat))
    roll_feeder(state, decision.table(state))
    state.stack.append(
        decision if activation is decision.activation else replace(decision, activation=activation)
    )


def remove_die(state: GameState, seat: int, move: DieMove) -> None:
    table, turn = state.table_of(seat), state.this_turn
    table.feeder.remove(face_of(table, move))
    if not table.feeder:
        roll_feeder(state, table)
    if seat != state.turn:
        return
    turn.took |= {move.food}
    if turn.waiting:
        _wake_waiting(state, move.food)


def _wake_waiting(state: GameState, food: Food) -> None:
    turn = state.this_turn
    due = [(activation, step) for activation, step in turn.waiting if step.took_from_feeder == food]
    turn.waiting = tuple(item for item in turn.waiting if item not in due)
    state.stack += [RunSteps(activation, step.then) for activation, step in due]
