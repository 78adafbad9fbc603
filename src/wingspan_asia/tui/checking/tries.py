"""Suggestions while stepping: any move to try, and what the next dice are to show."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.checker.files import Rolls, ScenarioStep
from wingspan_asia.content.terms import FACES, FOODS, HABITATS, SPLIT_FACE
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import (
    DRAW_DECK,
    END_TURN,
    PLACE_RESET,
    REROLL,
    RESETS,
    ROW_ACTIONS,
    SKIP,
    DiscardEgg,
    DrawFromTray,
    LayEgg,
    Move,
    PlaceToken,
    Play,
    TakeDie,
    UsePower,
)
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import language, languages, speaking, tr
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import capitalized, face_name
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.tui.checking.ahead import is_untimely
from wingspan_asia.tui.checking.answers import step_words
from wingspan_asia.tui.checking.edits import card_of
from wingspan_asia.tui.checking.entry import Fill, Suggestion
from wingspan_asia.tui.checking.matching import Words, cost, split, spoken, telling
from wingspan_asia.tui.checking.table_edits import MOST_ROLLS, faces_in
from wingspan_asia.tui.common import styles as look
from wingspan_asia.tui.common.text_layout import text

_AROUND = 8  # cells for the cursor, the gap and the mark


def _thinkable(state: GameState) -> Iterator[Move]:
    """The question's own moves, then those that somebody might wrongly think of now."""
    yield from state.moves
    yield from (move for move, _ in engine.refused(state))
    yield from (*ROW_ACTIONS, SKIP, REROLL, DRAW_DECK, END_TURN, *RESETS)
    for seat in state.seats:
        yield from (Play(bird, habitat) for bird in seat.hand for habitat in HABITATS)
        for bird in seat.birds():
            yield from (LayEgg(bird), UsePower(bird), DiscardEgg(bird))
    yield from (DrawFromTray(card) for table in state.tables for card in table.tray_cards)
    yield from (TakeDie(food) for food in FOODS)
    if state.mode.has_map:
        yield PLACE_RESET
        yield from map(PlaceToken, state.content.spaces)


@lru_cache(maxsize=1024)
def _move_words(move: Move, _language: str) -> Words:
    others = [str(move)]
    for code in languages():
        with speaking(code):
            others.append(move_command(move))
    return spoken(move_command(move), others)


def read_move(state: GameState, typed: str) -> Move:
    return parse_move(state.content, [seat.name for seat in state.seats], typed)


def move_suggestions(state: GameState, typed: str, width: int = 80) -> list[Suggestion[Move]]:
    words = telling(typed)
    fits = {move: cost(words, _move_words(move, language())) for move in _thinkable(state)}
    moves = [move for move, fit in fits.items() if fit is not None]
    moves.sort(key=lambda move: int(fits[move] or 0))
    with suppress(WingspanError):
        moves.insert(0, read_move(state, typed))
    labels = {move: capitalized(move_command(move)) for move in moves}
    room = width - _AROUND - max(map(len, labels.values()), default=0)
    return [
        Suggestion(label, move, _outlook(state, move, room), card_of(move)) for move, label in labels.items()
    ]


def _outlook(state: GameState, move: Move, room: int) -> Text:
    reason = engine.why_not(state, move)
    if is_untimely(reason):
        return text((tr("bench.try.later"), look.muted()))
    if reason:
        return text(("✗ ", look.style(look.colors().bad)), (reason_text(reason, room), look.muted()))
    return text((f"✓ {tr('bench.try.allowed')}", look.style(look.colors().good)))


def dice_suggestions(typed: str) -> list[Suggestion[ScenarioStep]]:
    """The faces that are typed so far, and then each face to add to them."""
    faces = faces_in(split(typed), MOST_ROLLS)
    if typed and not faces and not typed.strip().isdigit():
        return []
    step = Rolls(tuple(faces))
    done: Suggestion[ScenarioStep] = Suggestion(capitalized(step_words(step)), step)
    more: list[Suggestion[ScenarioStep]] = []
    for face in FACES:
        word = split(tr("bench.word.split"))[0] if face == SPLIT_FACE else face_name(face)
        more.append(Suggestion(f"+ {face_name(face)}", Fill(f"{typed.strip()} {word} ")))
    return [done, *more] if faces else [*more, done]
