"""Looking one turn ahead: try a move, finish the turn by instinct, and judge where that ends."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.heuristic import NEVER, Heuristic, heuristic_move
from wingspan_asia.engine import Chance, GameState, revealed
from wingspan_asia.engine.moves import PLACE_RESET, RESETS, SKIP, Move
from wingspan_asia.errors import WingspanError

# Here instinct knows the odds, which a few samples would only blur.
GAMBLES: Final = frozenset({"roll_again", "hunt_on", "reroll_dice"})
FREE_GAINS: Final = frozenset({"take", "gain", "lay", "draw", "cache", "tuck_deck"})
MOVES_IN_A_HURRY: Final = 3  # of each verb
MOST_DECISIONS: Final = 2000  # a turn, or a round's end, that takes more is taken to be endless


class EndlessTurnError(WingspanError):
    def __init__(self) -> None:
        super().__init__("bots.endless_turn")


def finish_turn(state: GameState) -> None:
    for _ in range(MOST_DECISIONS):
        if not state.moves or state.at_turn_start:
            return
        engine.advance(state, heuristic_move(state))
    raise EndlessTurnError


def line(world: GameState, move: Move) -> GameState:
    """Where a move leads by the start of the next turn."""
    state = world.copy()
    engine.advance(state, move)
    finish_turn(state)
    return state


def line_value(evaluator: Evaluator, worlds: Sequence[GameState], move: Move) -> float:
    """The mean over the worlds, of which one is enough if the line meets no luck."""
    end = line(worlds[0], move)
    if len(worlds) == 1 or not revealed(worlds[0], end):
        return evaluator.value(end)
    return (evaluator.value(end) + sum(evaluator.value(line(world, move)) for world in worlds[1:])) / len(
        worlds
    )


def shortlist(state: GameState, most: int) -> list[Move]:
    """The moves worth trying, by instinct and the best first. Of each verb there are at most so many."""
    mind = Heuristic(state)
    appeals = {move: mind.appeal(move) for move in state.moves}
    moves = sorted(appeals, key=appeals.__getitem__, reverse=True)
    # What a reset turns up is unseen, and so no better than average to a evaluator.
    if mind.topic in GAMBLES or moves[0] in RESETS:
        return moves[:1]
    unwise = (*RESETS, PLACE_RESET, SKIP) if mind.topic in FREE_GAINS else (*RESETS, PLACE_RESET)
    kept = moves[:1]
    for move in moves[1:]:
        alike = sum(type(move) is type(other) for other in kept)
        if move not in unwise and appeals[move] > NEVER and alike < most:
            kept.append(move)
    return kept


def plan(world: GameState, evaluator: Evaluator, seed: int) -> tuple[Move, float]:
    """The best move in a world and its value, found quickly and without knowing that world's luck."""
    blind = _blindfolded(world, seed)
    values = {move: evaluator.value(line(blind, move)) for move in shortlist(blind, MOVES_IN_A_HURRY)}
    return max(values.items(), key=itemgetter(1))


def _blindfolded(world: GameState, seed: int) -> GameState:
    """A copy with other dice and other top cards."""
    blind = world.copy()
    blind.chance = Chance(seed)
    for table in blind.tables:
        cut = 1 + seed % max(len(table.deck) - 1, 1)
        table.deck = table.deck[cut:] + table.deck[:cut]
    blind.bonus_deck = blind.bonus_deck[::-1]
    return blind
