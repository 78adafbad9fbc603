"""How each level of bot chooses its move."""

from collections.abc import Iterable
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move, move_value
from wingspan_asia.bots.ranking import rank
from wingspan_asia.bots.rollouts import shortlist
from wingspan_asia.bots.search import search
from wingspan_asia.bots.valuation import Valuation
from wingspan_asia.engine import Chance, GameState
from wingspan_asia.engine.ids import Topic
from wingspan_asia.engine.moves import ROW_ACTIONS, Move, PlaceOnReset, ResetFeeder, ResetTray, Skip

# By how many points a level may overrate a move, by the question's topic. This keeps the levels apart.
EASY_NOISE: Final[dict[Topic, float]] = {"action": 9, "draw": 6, "place": 6, "keep_bonus": 6, "keep_five": 1}
NORMAL_NOISE: Final[dict[Topic, float]] = {"action": 4, "keep_five": 0, "keep_bonus": 0, "play_another": 0}
NORMAL_MOVES_OF_A_KIND: Final = 2
FAR_BEHIND: Final = 2.0  # points, by the heuristic

_Passive = Skip | PlaceOnReset | ResetTray | ResetFeeder


def choose_move(level: str, seen: GameState, seed: int) -> Move:
    """The move of the seat that is asked, given `view(state, seat)`. The same seed gives the same move."""
    if level == "random":
        return seen.moves[Chance(seed).below("bot", len(seen.moves))]
    policy = {"easy": _easy, "normal": _normal, "hard": search}[level]
    return engine.obvious(seen) or policy(seen, seed)


def _easy(seen: GameState, seed: int) -> Move:
    valuation = Valuation(seen)
    values = [(move, move_value(valuation, move)) for move in seen.moves]
    return _best_with_noise(values, EASY_NOISE.get(valuation.topic, 0), seed)


def _normal(seen: GameState, seed: int) -> Move:
    """It looks ahead for the topics in `NORMAL_NOISE`, and leaves the details of a turn to the heuristic."""
    topic = engine.topic(seen)
    if topic not in NORMAL_NOISE:
        return heuristic_move(seen)
    moves = None if seen.phase == "setup" else _worth_a_look(seen)
    return _best_with_noise(rank(seen, seed, moves, samples=1).items(), NORMAL_NOISE[topic], seed)


def _worth_a_look(seen: GameState) -> list[Move]:
    """The shortlist, less the weakest row if that is far behind the best."""
    moves, valuation = shortlist(seen, NORMAL_MOVES_OF_A_KIND), Valuation(seen)
    rows = [move for move in moves if move in ROW_ACTIONS]
    if rows and move_value(valuation, rows[0]) - move_value(valuation, rows[-1]) > FAR_BEHIND:
        moves.remove(rows[-1])
    return moves


def _best_with_noise(values: Iterable[tuple[Move, float]], noise: float, seed: int) -> Move:
    """It errs as a person would: between moves that are close, and never by doing nothing."""
    chance = Chance(seed)

    def noisy_value(option: tuple[Move, float]) -> float:
        move, value = option
        exact = not noise or isinstance(move, _Passive)
        return round(value, 6) + (0 if exact else noise * chance.below("bot", 1000) / 1000)

    return max(values, key=noisy_value)[0]
