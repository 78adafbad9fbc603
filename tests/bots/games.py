"""Helpers for the bots' tests."""

from functools import cache
from random import Random

from tests.engine.tabletop import deal, lay_out
from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.ranking import decider
from wingspan_asia.engine import view


def seen(state):
    return view(state, decider(state))


@cache
def decisions(table, seed):
    """Each state of a game with its move: mostly a sensible one, so that the mats fill up."""
    state, luck, found = deal(table, seed), Random(seed), []
    while state.moves:
        move = luck.choice(state.moves) if luck.random() < 0.15 else heuristic_move(state)
        found.append((state.copy(), move))
        engine.advance(state, move)
    return found


def last_turn(white, **keys):
    """The game's very last turn."""
    return lay_out({"turns": 1, **white}, {"turns": 0}, round=4, **keys)
