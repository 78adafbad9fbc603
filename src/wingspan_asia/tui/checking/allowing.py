"""The numbers that make a move legal, in words."""

from wingspan_asia.content.terms import ROW_ACTION
from wingspan_asia.engine import GameState, decider
from wingspan_asia.engine.moves import LayEgg, Move, PlaceToken, Play, RowAction
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name, symbol_name, the_habitat


def figures(state: GameState, move: Move) -> str:
    """A sentence with the counts that a legal move depends on, if there are any."""
    seat = state.seats[decider(state)]
    match move:
        case RowAction():
            row = seat.rows[move.habitat]
            gain = tr(f"screen.yield.{ROW_ACTION[move.habitat]}", n=row.gain)
            return tr("bench.figures.row", n=len(row.birds), habitat=the_habitat(move.habitat), gain=gain)
        case Play():
            row, have = seat.rows[move.habitat], sum(seat.eggs.values())
            return tr(
                "bench.figures.column", column=row.filled + 1, n=row.egg_cost, player=seat.name, have=have
            )
        case LayEgg(bird):
            n, limit = seat.eggs[bird] + 1, bird.egg_limit
            key = "bench.figures.over_limit" if n > limit else "bench.figures.eggs"
            return tr(key, bird=card_name(bird), n=n, limit=limit, over=n - limit)
        case PlaceToken(space):
            return tr(
                "bench.figures.space", space=space, symbol=symbol_name(state.content.spaces[space].symbol)
            )
    return ""
