"""How `hard` thinks: it races the best few moves through sampled worlds, several turns deep.

Every move is played in the same worlds, so that their luck cancels out. A move's value starts as the one that
a single turn's look ahead gave it, and shifts towards its results as they come in.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import RIVALRY, Evaluator
from wingspan_asia.bots.forecasts import turns_until
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.ranking import Ranking, decider, rank
from wingspan_asia.bots.rollouts import finish_turn, line, plan
from wingspan_asia.engine import Chance, GameState, sample
from wingspan_asia.engine.moves import Move


class Effort(NamedTuple):
    doubt: float  # by how many points one turn's look ahead typically misjudges two moves
    nodes: int  # turns to play out, of any seat


# The other questions are about eggs, tokens and bonus cards, whose effect is too far off to show.
EFFORTS: Final = {
    "action": Effort(1.3, 400),
    "play_another": Effort(1.0, 150),
    "draw": Effort(0.6, 120),
    **dict.fromkeys(("take", "gain", "cost_card", "cost_food", "cost_egg", "tuck_hand"), Effort(0.4, 70)),
}
DEPTH: Final = 3  # turns of its own after this one
TRUST: Final = 0.75  # in each next turn's value, against the one before it
MOST_MOVES: Final = 4
USUAL_NOISE: Final = 2.0  # in the difference between two moves in one world
WORTH_A_SEARCH: Final = 0.2  # points


def search(seen: GameState, seed: int) -> Move:
    first_look = dict(list(rank(seen, seed).items())[:MOST_MOVES])
    doubt, nodes = EFFORTS.get(engine.topic(seen), Effort(0, 0))
    seat, chance = decider(seen), Chance(seed)
    results: dict[Move, list[float]] = {move: [] for move in first_look}
    while len(results := _contenders(first_look, results, doubt)) > 1 and nodes > 0:
        world = sample(seen, chance.numbers("search", 1)[0])
        for move, values in results.items():
            values.append(_play_out(world, seat, move))
            nodes -= 1 + min(DEPTH, turns_until(seen, seat)) * len(seen.seats)
    return next(iter(results))


def _contenders(
    first_look: Ranking, results: dict[Move, list[float]], doubt: float
) -> dict[Move, list[float]]:
    """The moves that may still turn out the best, with the present best first."""
    columns = list(results.values())
    belief = doubt**2 / (doubt**2 + _noise(columns) / len(columns[0])) if columns[0] else 0
    values = {
        move: first_look[move] + (belief * (fmean(found) - first_look[move]) if found else 0)
        for move, found in results.items()
    }
    best, *others = sorted(values, key=lambda move: -round(values[move], 6))
    reach = 2 * doubt * (1 - belief) ** 0.5 - WORTH_A_SEARCH
    return {
        move: results[move] for move in (best, *others) if move is best or values[best] - values[move] < reach
    }


def _noise(columns: Sequence[list[float]]) -> float:
    """The variance of the difference between two moves, starting from the usual one."""
    squares, count = 2 * USUAL_NOISE**2, 2
    for column in columns[1:]:
        gaps = [one - other for one, other in zip(columns[0], column, strict=True)]
        mean = fmean(gaps)
        squares += sum((gap - mean) ** 2 for gap in gaps)
        count += len(gaps) - 1
    return squares / count


def _play_out(world: GameState, seat: int, move: Move) -> float:
    """What a move is worth in one world, where the others go on by instinct and this seat looks ahead."""
    evaluator = Evaluator(world, seat)
    state = line(world, move)
    # What the rivals gather in their own turns is their affair, and would only add noise.
    given = RIVALRY * evaluator.rival_stock(state)
    values = []
    for depth in range(DEPTH):
        while state.moves and state.turn != seat:
            engine.advance(state, heuristic_move(state))
            finish_turn(state)
        if state.over:
            values.append(evaluator.prospects(state))
            break
        evaluator = Evaluator(state, seat)
        best, value = plan(state, evaluator, world.chance.seed + 1 + depth)
        values.append(value + RIVALRY * evaluator.rival_stock(state))
        if depth + 1 < DEPTH:
            state = line(state, best)
    value = values.pop()
    for earlier in reversed(values):
        value = TRUST * value + (1 - TRUST) * earlier
    return value - given
