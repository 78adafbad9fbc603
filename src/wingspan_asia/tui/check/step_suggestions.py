"""Suggestions while stepping: any move to try, and what the next dice are to show."""

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.checker.look_ahead import is_for_other_question
from wingspan_asia.checker.scenario import RollsStep, ScenarioStep
from wingspan_asia.checker.sentences.edits import card_of
from wingspan_asia.checker.sentences.matching import split
from wingspan_asia.checker.sentences.moves import matching_moves
from wingspan_asia.checker.sentences.table_edits import MOST_ROLLS, faces_in
from wingspan_asia.checker.words import step_words
from wingspan_asia.content.terms import SPLIT_FACE
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import (
    Move,
)
from wingspan_asia.language import tr
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import capitalized, face_name
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.tui.check.suggestion_input import Completion, Suggestion
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text

_AROUND = 8  # cells for the cursor, the gap and the mark


def move_suggestions(state: GameState, typed: str, width: int = 80) -> list[Suggestion[Move]]:
    labels = {move: capitalized(move_command(move)) for move in matching_moves(state, typed)}
    room = width - _AROUND - max(map(len, labels.values()), default=0)
    return [
        Suggestion(label, move, _outlook(state, move, room), card_of(move)) for move, label in labels.items()
    ]


def _outlook(state: GameState, move: Move, room: int) -> Text:
    reason = engine.why_not(state, move)
    if is_for_other_question(reason):
        return text((tr("check.try.later"), styles.muted()))
    if reason:
        return text(("✗ ", styles.style(styles.colors().bad)), (reason_text(reason, room), styles.muted()))
    return text((f"✓ {tr('check.try.allowed')}", styles.style(styles.colors().good)))


def dice_suggestions(state: GameState, typed: str) -> list[Suggestion[ScenarioStep]]:
    """The faces that are typed so far, and then each face to add to them."""
    faces = faces_in(split(typed), MOST_ROLLS)
    if (typed and not faces and not typed.strip().isdigit()) or not set(faces) <= set(state.components.faces):
        return []
    step = RollsStep(tuple(faces))
    done: Suggestion[ScenarioStep] = Suggestion(capitalized(step_words(step)), step)
    more: list[Suggestion[ScenarioStep]] = []
    for face in dict.fromkeys(state.components.faces):
        word = split(tr("check.word.split"))[0] if face == SPLIT_FACE else face_name(face)
        more.append(Suggestion(f"+ {face_name(face)}", Completion(f"{typed.strip()} {word} ")))
    return [done, *more] if faces else [*more, done]
