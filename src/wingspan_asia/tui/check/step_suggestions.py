"""Suggestions while stepping: any move to try, and what the next dice are to show."""

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.checker.look_ahead import is_for_other_question
from wingspan_asia.checker.scenario import RollsStep
from wingspan_asia.checker.typed_moves import matching_moves, typed_faces
from wingspan_asia.checker.words import die_faces_words, step_words
from wingspan_asia.content.terms import SPLIT_FACE
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import capitalized, face_name
from wingspan_asia.text.parse import parse_move_in
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.check.suggestion_input import Completion, Suggestion, remark

_WIDTH = 71  # the dialog's cells for a move and its reason


def move_suggestions(state: GameState, typed: str) -> list[Suggestion]:
    labels = {move: capitalized(move_command(move)) for move in matching_moves(state, typed)}
    room = _WIDTH - max(map(len, labels.values()), default=0)
    found = [Suggestion(label, move, _outlook(state, move, room)) for move, label in labels.items()]
    return found or _why_nothing(state, typed)


def _why_nothing(state: GameState, typed: str) -> list[Suggestion]:
    try:
        parse_move_in(state, typed)
    except WingspanError as error:
        return [remark(str(error))]
    return []


def _outlook(state: GameState, move: Move, room: int) -> Text:
    reason = engine.why_not(state, move)
    if is_for_other_question(reason):
        return text((tr("check.try.later"), styles.muted()))
    if reason:
        return text(("✗ ", styles.style(styles.colors().bad)), (reason_text(reason, room), styles.muted()))
    return text((f"✓ {tr('check.try.allowed')}", styles.style(styles.colors().good)))


def dice_suggestions(state: GameState, typed: str) -> list[Suggestion]:
    """The faces that are typed so far, and then each face to add to them."""
    faces = typed_faces(state.components, typed)
    if (typed and not faces and not typed.strip().isdigit()) or not set(faces) <= set(
        state.components.all_faces
    ):
        return [remark(die_faces_words(state))]
    step = RollsStep(tuple(faces))
    done = Suggestion(capitalized(step_words(step)), step)
    more: list[Suggestion] = []
    for face in state.components.all_faces:
        word = tr("check.dice.split_typed").split()[0] if face == SPLIT_FACE else face_name(face)
        more.append(Suggestion(f"+ {face_name(face)}", Completion(f"{typed.strip()} {word} ")))
    return [done, *more] if faces else [*more, done]
