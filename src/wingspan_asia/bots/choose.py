"""The door to the computer players."""

from typing import Final

from wingspan_asia.bots.instinct import Instinct
from wingspan_asia.bots.ranking import rank
from wingspan_asia.bots.search import search
from wingspan_asia.engine import flow
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.state import GameState

# How far `easy` misjudges a move, in points, where a beginner would: it never turns down a free gain.
MISJUDGING: Final = {"action": 5.0, "draw": 2.0, "place": 4.0, "keep_bonus": 4.0, "keep_five": 1.0}


def choose_move(level: str, seen: GameState, seed: int) -> Move:
    """The move of the seat that is asked, given `view(state, seat)`. The same seed gives the same move."""
    if level == "random":
        return seen.moves[Chance(seed).below("bot", len(seen.moves))]
    think = {"easy": _easy, "normal": _normal, "hard": search}[level]
    return flow.obvious(seen) or think(seen, seed)


def _easy(seen: GameState, seed: int) -> Move:
    mind = Instinct(seen)
    blur = MISJUDGING.get(mind.topic, 0)
    appeals = {
        move: mind.appeal(move) + (blur * (number % 1000) / 1000 if move.verb not in _PASSIVE else 0)
        for move, number in zip(seen.moves, Chance(seed).numbers("bot", len(seen.moves)), strict=True)
    }
    return max(appeals, key=appeals.__getitem__)


_PASSIVE: Final = ("skip", "place_reset")


def _normal(seen: GameState, seed: int) -> Move:
    return next(iter(rank(seen, seed)))
