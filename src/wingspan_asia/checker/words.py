"""Steps in everyday words, for the screen. `report.py` words them as a file would."""

from collections.abc import Sequence

from wingspan_asia.checker.fact_words import facts_words
from wingspan_asia.checker.scenario import ExpectStep, MoveStep, RefuseStep, RollsStep, ScenarioStep
from wingspan_asia.content.terms import ROW_ACTION, SPLIT_FACE, Face
from wingspan_asia.engine import USUAL, GameState, decider, has_play_options, play_plans
from wingspan_asia.engine.moves import LayEgg, Move, PlaceToken, Play, RowAction, UsePower
from wingspan_asia.language import listing, tr
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import card_name, face_name, symbol_name, the_habitat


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
            key = "row" if row.filled == len(row.birds) else "slots"
            return tr(f"check.figures.{key}", n=row.filled, habitat=the_habitat(move.habitat), gain=gain)
        case Play(card, habitat):
            plans = play_plans(state, decider(state), card)
            usual = next((plan for plan in plans if (plan.habitat, plan.way) == (habitat, USUAL)), None)
            row, have = seat.rows[habitat], sum(seat.eggs.values())
            # Where another way or a discount on the eggs allows it, the column's cost explains nothing.
            if usual and usual.eggs == row.egg_cost and not (usual.why_not and has_play_options(card)):
                column = row.filled + 1
                return tr("check.figures.column", column=column, n=row.egg_cost, player=seat.name, have=have)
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
    faces = state.components.all_faces
    names = [tr("check.dice.split") if face == SPLIT_FACE else face_name(face) for face in faces]
    return tr("check.dice.faces", faces=listing(names, "or"))


def unasked_words(move: Move) -> str:
    """For a `use` or `skip` for which the engine had no question."""
    if isinstance(move, UsePower):
        return tr("scenario.trace.unasked_use", bird=card_name(move.bird))
    return tr("scenario.trace.unasked_skip")
