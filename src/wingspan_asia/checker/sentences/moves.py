"""The moves that typed words may mean."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from wingspan_asia import engine
from wingspan_asia.checker.sentences.matching import WordCosts, cost, spoken, telling
from wingspan_asia.content.terms import HABITATS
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
from wingspan_asia.language import language, languages, speaking
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.parse import parse_move_in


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
    return spoken(move_command(move), others)


def read_move(state: GameState, typed: str) -> Move:
    return parse_move_in(state, typed)


def matching_moves(state: GameState, typed: str) -> list[Move]:
    """The likeliest first."""
    words = telling(typed)
    fits = {move: cost(words, _move_words(move, language())) for move in _thinkable(state)}
    moves = [move for move, fit in fits.items() if fit is not None]
    moves.sort(key=lambda move: int(fits[move] or 0))
    with suppress(WingspanError):
        moves.insert(0, read_move(state, typed))
    return list(dict.fromkeys(moves))
