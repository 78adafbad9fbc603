"""Looking one turn ahead: try a move, finish the turn by the heuristic, and evaluate where that ends."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.heuristic import heuristic_move, move_value
from wingspan_asia.bots.network_valuation import careful_valuation
from wingspan_asia.bots.valuation import NEVER
from wingspan_asia.engine import Chance, GameState, revealed
from wingspan_asia.engine.ids import Topic
from wingspan_asia.engine.moves import Move, ResetFeeder, ResetTray, Skip
from wingspan_asia.errors import WingspanError

# For these the heuristic knows the odds, which a few samples would only blur.
LUCK_TOPICS: Final[frozenset[Topic]] = frozenset({"roll_again", "hunt_on", "reroll_dice"})
FREE_GAINS: Final[frozenset[Topic]] = frozenset({"take", "gain", "lay", "draw", "cache", "tuck_deck"})
_RESET_MOVES: Final = (ResetTray, ResetFeeder)
QUICK_MOVES_OF_A_KIND: Final = 3
MOST_DECISIONS: Final = 2000  # a turn, or a round's end, that takes more is taken to be endless


class EndlessTurnError(WingspanError):
    def __init__(self) -> None:
        super().__init__("bots.endless_turn")


def finish_turn(state: GameState, choose: Callable[[GameState], Move] = heuristic_move) -> None:
    for _ in range(MOST_DECISIONS):
        if not state.moves or state.at_turn_start:
            return
        engine.advance(state, choose(state))
    raise EndlessTurnError


def rollout(sample: GameState, move: Move) -> GameState:
    """Where a move leads by the start of the next turn."""
    state = sample.copy()
    engine.advance(state, move)
    finish_turn(state)
    return state


def rollout_value(evaluator: Evaluator, samples: Sequence[GameState], move: Move) -> float:
    """The mean over the samples. One is enough if the rollout rolls no dice and draws no cards."""
    end = rollout(samples[0], move)
    if len(samples) == 1 or not revealed(samples[0], end):
        return evaluator.value(end)
    others = sum(evaluator.value(rollout(sample, move)) for sample in samples[1:])
    return (evaluator.value(end) + others) / len(samples)


def shortlist(state: GameState, most_of_a_kind: int) -> list[Move]:
    """The moves that are worth a rollout by the heuristic, the best first."""
    valuation = careful_valuation(state)
    options = [(move, move_value(valuation, move)) for move in state.moves]
    (best, _), *others = sorted(options, key=itemgetter(1), reverse=True)
    # The evaluation counts unseen cards as average ones, so it can't tell what a reset is good for.
    if valuation.topic in LUCK_TOPICS or isinstance(best, _RESET_MOVES):
        return [best]
    wasteful = (*_RESET_MOVES, Skip) if valuation.topic in FREE_GAINS else _RESET_MOVES
    kept: list[Move] = [best]
    kinds: list[type[Move]] = [type(best)]
    for move, value in others:
        if not isinstance(move, wasteful) and value > NEVER and kinds.count(type(move)) < most_of_a_kind:
            kept.append(move)
            kinds.append(type(move))
    return kept


def quick_best_move(sample: GameState, evaluator: Evaluator, seed: int) -> tuple[Move, float]:
    """The best move in a sample and its value, from one rollout each that can't foresee the sample's luck."""
    state = _with_other_luck(sample, seed)
    moves = shortlist(state, QUICK_MOVES_OF_A_KIND)
    return max(((move, evaluator.own_value(rollout(state, move))) for move in moves), key=itemgetter(1))


def _with_other_luck(sample: GameState, seed: int) -> GameState:
    """A copy with other dice and other top cards. This is cheaper than sampling again."""
    state = sample.copy()
    state.chance = Chance(seed)
    for table in state.tables:
        cut = 1 + seed % max(len(table.deck) - 1, 1)
        table.deck = table.deck[cut:] + table.deck[:cut]
    state.bonus_deck = state.bonus_deck[::-1]
    return state
