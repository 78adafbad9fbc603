"""The door to the computer players."""

from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.heuristic import Heuristic, heuristic_move
from wingspan_asia.bots.ranking import rank
from wingspan_asia.bots.search import search
from wingspan_asia.engine import Chance, GameState
from wingspan_asia.engine.moves import PLACE_RESET, RESETS, SKIP, Move

# By how many points a level may overrate a move, for each kind of question. This is what spaces the levels.
EASY_ERRS: Final = {"action": 9.0, "draw": 6.0, "place": 6.0, "keep_bonus": 6.0, "keep_five": 1.0}
NORMAL_ERRS: Final = {"action": 5.0, "keep_five": 0.0, "keep_bonus": 0.0, "play_another": 0.0}
NORMAL_WORLDS: Final = 2


def choose_move(level: str, seen: GameState, seed: int) -> Move:
    """The move of the seat that is asked, given `view(state, seat)`. The same seed gives the same move."""
    if level == "random":
        return seen.moves[Chance(seed).below("bot", len(seen.moves))]
    think = {"easy": _easy, "normal": _normal, "hard": search}[level]
    return engine.obvious(seen) or think(seen, seed)


def _easy(seen: GameState, seed: int) -> Move:
    mind = Heuristic(seen)
    return _roughly_best({move: mind.appeal(move) for move in seen.moves}, EASY_ERRS.get(mind.topic, 0), seed)


def _normal(seen: GameState, seed: int) -> Move:
    """It looks ahead for the questions in `NORMAL_ERRS`, and leaves the details of a turn to instinct."""
    topic = engine.topic(seen)
    if topic not in NORMAL_ERRS:
        return heuristic_move(seen)
    return _roughly_best(rank(seen, seed, worlds=NORMAL_WORLDS), NORMAL_ERRS[topic], seed)


def _roughly_best(values: dict[Move, float], error: float, seed: int) -> Move:
    """It errs as a person would: between moves that are close, and never by doing nothing."""
    chance = Chance(seed)

    def guess(move: Move) -> float:
        passive = move in (SKIP, PLACE_RESET, *RESETS)
        return round(values[move], 6) + (0 if passive else error * chance.below("bot", 1000) / 1000)

    return max(values, key=guess)
