"""How `normal` thinks: every sensible move with the final score that it leads one to expect."""

from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.opening import openings
from wingspan_asia.bots.rollouts import line_value, shortlist
from wingspan_asia.engine import Chance, GameState, sample
from wingspan_asia.engine.moves import Move

WORLDS: Final = 4
MOVES_OF_A_VERB: Final = 6
TOO_CLOSE_TO_CALL: Final = 0.25  # points

Ranking = dict[Move, float]  # the best first


def decider(state: GameState) -> int:
    return engine.decider(state)


def sampled_worlds(seen: GameState, seed: int, n: int) -> list[GameState]:
    return [sample(seen, number) for number in Chance(seed).numbers("worlds", n)]


def best_first(values: Ranking) -> Ranking:
    # Rounded, so that the last bits of a sum never outweigh the order of instinct.
    return dict(sorted(values.items(), key=lambda item: -round(item[1], 6)))


def rank(seen: GameState, seed: int, moves: list[Move] | None = None, worlds: int = WORLDS) -> Ranking:
    """The value of each of `moves`, by default the sensible ones, for the seat whose view this is."""
    sampled = sampled_worlds(seen, seed, worlds)
    evaluator = Evaluator(sampled[0], decider(seen))
    if seen.phase == "setup":
        values: Ranking = {}
        for opening in openings(sampled[0], evaluator):
            for move in opening.moves:
                if move in seen.moves:
                    values.setdefault(move, opening.value)
        return values
    moves = moves or shortlist(sampled[0], MOVES_OF_A_VERB)
    return best_first({move: line_value(evaluator, sampled, move) for move in moves})
