"""Ranking the sensible moves by one turn of look-ahead, for `normal`, `hard`, the hints and the review."""

from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.opening import openings
from wingspan_asia.bots.rollouts import rollout_value, shortlist
from wingspan_asia.engine import Chance, GameState, sample
from wingspan_asia.engine.moves import Move

SAMPLES: Final = 4
MOVES_OF_A_KIND: Final = 6
TOO_CLOSE_TO_CALL: Final = 0.25  # points

Ranking = dict[Move, float]  # the best first


def sampled_states(seen: GameState, seed: int, n: int) -> list[GameState]:
    """Determinization: whole states that fit a view, with the hidden cards dealt at random."""
    seeds = Chance(seed).numbers("worlds", n)  # another name for this stream would change every seeded game
    return [sample(seen, number) for number in seeds]


def _best_first(values: Ranking) -> Ranking:
    # Rounded, so that the last bits of a sum never outweigh the heuristic's order.
    return dict(sorted(values.items(), key=lambda item: -round(item[1], 6)))


def rank(seen: GameState, seed: int, moves: list[Move] | None = None, samples: int = SAMPLES) -> Ranking:
    """The value of each of `moves`, by default the sensible ones, for the seat whose view this is."""
    if seen.phase == "setup" and engine.topic(seen) in ("keep_five", "keep_bonus"):
        return _rank_by_openings(sampled_states(seen, seed, 1)[0])
    sampled = sampled_states(seen, seed, samples)
    evaluator = Evaluator(sampled[0], engine.decider(seen))
    moves = moves or shortlist(sampled[0], MOVES_OF_A_KIND)
    return _best_first({move: rollout_value(evaluator, sampled, move) for move in moves})


def _rank_by_openings(state: GameState) -> Ranking:
    """Each move has the value of the best opening that it is part of."""
    values: Ranking = {}
    legal = set(state.moves)
    for opening in openings(state, Evaluator(state, engine.decider(state))):
        values |= {move: opening.value for move in opening.moves if move in legal and move not in values}
        if len(values) == len(legal):
            break
    return values
