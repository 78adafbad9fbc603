"""Helpers for the bots' tests."""

from functools import cache
from random import Random

from tests.engine.tabletop import deal, lay_out
from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.engine import Chance, view


def seen(state):
    return view(state, engine.decider(state))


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


def with_other_secrets(state, luck):
    """The same game to the deciding player's eye, with every hidden card and all coming luck changed."""
    other = state.copy()
    other.chance = Chance(luck.getrandbits(32))
    rivals = [seat for index, seat in enumerate(other.seats) if index != engine.decider(state)]
    birds = [card for table in other.tables for card in table.deck]
    birds += [card for seat in rivals for card in seat.hand if card not in seat.shown]
    bonus = [*other.bonus_deck, *(card for seat in rivals for card in seat.bonus)]
    luck.shuffle(birds)
    luck.shuffle(bonus)
    for seat in rivals:
        seat.hand = [card if card in seat.shown else birds.pop() for card in seat.hand]
        seat.bonus = tuple(bonus.pop() for _ in seat.bonus)
    for table in other.tables:
        table.deck = [birds.pop() for _ in table.deck]
    other.bonus_deck = tuple(bonus)
    return other
