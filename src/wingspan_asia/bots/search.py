"""`hard`'s search: the best few moves get rollouts of several turns, until one leads or the budget is spent.

All moves are played in the same sampled states, so that luck cancels out between them. A move's value starts
as its value in the ranking, the prior, and shifts towards the mean of its rollouts as those come in.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.heuristic import quick_move
from wingspan_asia.bots.ranking import Ranking, rank
from wingspan_asia.bots.rollouts import finish_turn, quick_best_move, rollout
from wingspan_asia.engine import Chance, GameState
from wingspan_asia.engine.ids import Topic
from wingspan_asia.engine.moves import Move


class SearchBudget(NamedTuple):
    uncertainty: float  # by how many points the ranking typically misjudges two moves
    turns: int  # to play out, of any seat


_PICK_TOPICS: Final[tuple[Topic, ...]] = ("take", "gain", "cost_card", "cost_food", "cost_egg", "tuck_hand")
# Other topics get no search: the effect of eggs, tokens and bonus cards lies beyond a few turns.
BUDGETS: Final[dict[Topic, SearchBudget]] = {
    "action": SearchBudget(1.0, 190),
    "play_another": SearchBudget(0.8, 80),
    "draw": SearchBudget(0.4, 50),
    **dict.fromkeys(_PICK_TOPICS, SearchBudget(0.3, 35)),
}
DEPTH: Final = 3  # turns of its own after this one
DISCOUNT: Final = 0.75  # the weight of each later turn's value, against the one before it
MOST_MOVES: Final = 4
USUAL_NOISE: Final = 2.0  # the standard deviation of the difference between two moves in one sample
WORTH_A_SEARCH: Final = 0.2  # a smaller gain in points is not searched for


def search(seen: GameState, seed: int) -> Move:
    priors = dict(list(rank(seen, seed).items())[:MOST_MOVES])
    uncertainty, turns = BUDGETS.get(engine.topic(seen), SearchBudget(0, 0))
    seat, chance = engine.decider(seen), Chance(seed)
    results: dict[Move, list[float]] = {move: [] for move in priors}
    while len(results := _contenders(priors, results, uncertainty)) > 1 and turns > 0:
        sample = engine.sample(seen, chance.numbers("search", 1)[0])
        for move, values in results.items():
            values.append(_deep_rollout(sample, seat, move))
            turns -= 1 + min(DEPTH, seen.turns_left(seat)) * len(seen.seats)
    return next(iter(results))


def _contenders(
    priors: Ranking, results: dict[Move, list[float]], uncertainty: float
) -> dict[Move, list[float]]:
    """The moves that may still turn out the best, with the present best first."""
    columns = list(results.values())
    weight = uncertainty**2 / (uncertainty**2 + _noise(columns) / len(columns[0])) if columns[0] else 0
    values = {
        move: priors[move] + (weight * (fmean(found) - priors[move]) if found else 0)
        for move, found in results.items()
    }
    best, *others = sorted(values, key=lambda move: -round(values[move], 6))
    margin = 2 * uncertainty * (1 - weight) ** 0.5 - WORTH_A_SEARCH
    return {
        move: results[move]
        for move in (best, *others)
        if move is best or values[best] - values[move] < margin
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


def _deep_rollout(sample: GameState, seat: int, move: Move) -> float:
    """What a move is worth in one sample, where the others follow the heuristic and this seat looks ahead."""
    evaluator = Evaluator(sample, seat)
    state = rollout(sample, move)
    # What the rivals gather in their own turns would only add noise, so it is counted once, here.
    given = evaluator.rival_value(state)
    values = []
    for depth in range(DEPTH):
        while state.moves and state.turn != seat:
            engine.advance(state, quick_move(state))
            finish_turn(state, quick_move)
        if state.over:
            values.append(evaluator.own_value(state))
            break
        evaluator = Evaluator(state, seat)
        best, value = quick_best_move(state, evaluator, sample.chance.seed + 1 + depth)
        values.append(value)
        if depth + 1 < DEPTH:
            state = rollout(state, best)
    value = values.pop()
    for earlier in reversed(values):
        value = DISCOUNT * value + (1 - DISCOUNT) * earlier
    return value - given
