"""Looking one turn ahead: try a move, finish the turn by instinct, and judge where that ends."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.instinct import NEVER, Instinct, instinct
from wingspan_asia.bots.invariants import MOST_DECISIONS, BreachError
from wingspan_asia.bots.judge import Judge
from wingspan_asia.engine import Chance, GameState, revealed
from wingspan_asia.engine.moves import PLACE_RESET, RESETS, SKIP, Move

# Here instinct knows the odds, which a few samples would only blur.
GAMBLES: Final = frozenset({"roll_again", "hunt_on", "reroll_dice"})
FREE_GAINS: Final = frozenset({"take", "gain", "lay", "draw", "cache", "tuck_deck"})
MOVES_IN_A_HURRY: Final = 3  # of each verb


def finish_turn(state: GameState) -> None:
    for _ in range(MOST_DECISIONS):
        if not state.moves or state.at_turn_start:
            return
        engine.advance(state, instinct(state))
    raise BreachError("bots.breach.endless")


def line(world: GameState, move: Move) -> GameState:
    """Where a move leads by the start of the next turn."""
    state = world.copy()
    engine.advance(state, move)
    finish_turn(state)
    return state


def line_value(judge: Judge, worlds: Sequence[GameState], move: Move) -> float:
    """The mean over the worlds, of which one is enough if the line meets no luck."""
    end = line(worlds[0], move)
    if len(worlds) == 1 or not revealed(worlds[0], end):
        return judge.value(end)
    return (judge.value(end) + sum(judge.value(line(world, move)) for world in worlds[1:])) / len(worlds)


def shortlist(state: GameState, most: int) -> list[Move]:
    """The moves worth trying, by instinct and the best first. Of each verb there are at most so many."""
    mind = Instinct(state)
    appeals = {move: mind.appeal(move) for move in state.moves}
    moves = sorted(appeals, key=appeals.__getitem__, reverse=True)
    # What a reset turns up is unseen, and so no better than average to a judge.
    if mind.topic in GAMBLES or moves[0] in RESETS:
        return moves[:1]
    unwise = (*RESETS, PLACE_RESET, SKIP) if mind.topic in FREE_GAINS else (*RESETS, PLACE_RESET)
    kept = moves[:1]
    for move in moves[1:]:
        alike = sum(type(move) is type(other) for other in kept)
        if move not in unwise and appeals[move] > NEVER and alike < most:
            kept.append(move)
    return kept


def plan(world: GameState, judge: Judge, seed: int) -> tuple[Move, float]:
    """The best move in a world and its value, found quickly and without knowing that world's luck."""
    blind = _blindfolded(world, seed)
    values = {move: judge.value(line(blind, move)) for move in shortlist(blind, MOVES_IN_A_HURRY)}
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
