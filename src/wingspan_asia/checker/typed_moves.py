"""The moves and the die faces that typed words may mean."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Final

from wingspan_asia import engine
from wingspan_asia.checker.word_matching import WordCosts, cost, split, word_costs
from wingspan_asia.content.components import Components
from wingspan_asia.content.terms import BASIC_FOODS, FOODS_ON, HABITATS, NECTAR_FACES, SPLIT_FACE, Face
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
from wingspan_asia.position.foods import face_in_play
from wingspan_asia.text.move_arguments import alternatives, face_names, food_nicknames
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import all_food_names, face_name
from wingspan_asia.text.parse import parse_move_in

MOST_ROLLS: Final = 20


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
    yield from (TakeDie(food) for food in state.components.foods)
    if state.mode.has_map:
        yield PLACE_RESET
        yield from map(PlaceToken, state.content.spaces)


@lru_cache(maxsize=1024)
def _move_words(move: Move, _language: str) -> WordCosts:
    others = [str(move)]
    for code in languages():
        with speaking(code):
            others.append(move_command(move))
    return word_costs(move_command(move), others)


def _without_fillers(typed: str) -> list[str]:
    """Without words like `the` and `is`. The last word stays, since it may be unfinished."""
    words, fillers = split(typed), split(" ".join(alternatives("check.try.fillers")))
    unfinished = len(words) - 1 if typed[-1:].isalpha() else None
    return [word for at, word in enumerate(words) if word not in fillers or at == unfinished]


def matching_moves(state: GameState, typed: str) -> list[Move]:
    """The likeliest first."""
    words = _without_fillers(typed)
    fits = {move: cost(words, _move_words(move, language())) for move in _thinkable(state)}
    moves = [move for move, fit in fits.items() if fit is not None]
    moves.sort(key=lambda move: int(fits[move] or 0))
    with suppress(WingspanError):
        moves.insert(0, parse_move_in(state, typed))
    return list(dict.fromkeys(moves))


def face_words(face: Face) -> WordCosts:
    return _face_words(face, language())


@lru_cache(maxsize=64)
def _face_words(face: Face, _language: str) -> WordCosts:
    if face == SPLIT_FACE:
        return word_costs(tr("check.dice.split_typed"), alternatives("check.dice.split_typed"))
    food, *others = FOODS_ON[face]
    if others:
        return word_costs(face_name(face), face_names(face))
    return word_costs(
        f"{tr(f'words.food.{food}')} {tr(f'words.food_plural.{food}')}",
        [*all_food_names(food), *food_nicknames(food)],
    )


def typed_faces(components: Components, typed: str) -> list[Face]:
    """`2 fish seed` as three faces; none if a word is neither a face nor its count.

    Where the dice have no plain seed, `seed` is seed/nectar.
    """
    known: tuple[Face, ...] = (*BASIC_FOODS, SPLIT_FACE, *NECTAR_FACES)
    faces: list[Face] = []
    count = None
    for word in split(typed):
        if word.isascii() and word.isdigit() and count is None:
            count = min(int(word), MOST_ROLLS)
            continue
        costs = {face: fit for face in known if (fit := cost([word], face_words(face))) is not None}
        if "/" in word:
            with_nectar = [face for face in costs if face in NECTAR_FACES and not word.endswith("/")]
            costs = {min(with_nectar, default=SPLIT_FACE): 0}
        if not costs:
            return []
        face = min(costs, key=costs.__getitem__)
        if face not in NECTAR_FACES:
            face = face_in_play(components, face)
        faces += [face] * (1 if count is None else count)
        count = None
    return faces[:MOST_ROLLS]
