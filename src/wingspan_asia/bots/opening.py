"""What to keep at the start. The five picks and the bonus card are evaluated together."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.engine import GameState, Seat, question
from wingspan_asia.engine.moves import KeepBonusCard, KeepCard, KeepFood, Move


class Opening(NamedTuple):
    value: float
    moves: tuple[Move, ...]  # that are still to be made, in order


def openings(sample: GameState, evaluator: Evaluator) -> list[Opening]:
    """The sensible ways to finish the set-up, the best first."""
    state, seat = sample.copy(), sample.seats[evaluator.seat]
    bonus_moves = [KeepBonusCard(card) for card in seat.held_bonus]
    found = []
    for picks in _picks(sample, evaluator.seat):
        for bonus_move in bonus_moves:
            moves = (*picks, bonus_move)
            state.seats[evaluator.seat] = seat_after(seat, moves)
            found.append(Opening(evaluator.value(state), moves))
    return sorted(found, key=lambda opening: -opening.value)


def seat_after(seat: Seat, moves: tuple[Move, ...]) -> Seat:
    """A copy that also has what an opening keeps. It is only for evaluating: nothing has been discarded."""
    after = seat.copy()
    for move in moves:
        if isinstance(move, KeepCard):
            after.hand.append(move.card)
        elif isinstance(move, KeepFood):
            after.food[move.food] += 1
        elif isinstance(move, KeepBonusCard):
            after.bonus += (move.bonus,)
    return after


def _picks(sample: GameState, index: int) -> Iterator[tuple[KeepCard | KeepFood, ...]]:
    seat = sample.seats[index]
    asked = question(sample)
    left = asked.left if asked else 0
    card_moves = [move for move in sample.moves if isinstance(move, KeepCard)]
    food_moves = [move for move in sample.moves if isinstance(move, KeepFood)]
    for n in range(left + 1):
        for cards in combinations(card_moves, n):
            eaten = Counter(
                food for card in (*seat.hand, *(move.card for move in cards)) for food in card.cost
            )
            foods = sorted(food_moves, key=lambda move: eaten[move.food], reverse=True)
            # Only the foods that these birds eat most, and one more.
            for kept in combinations(foods[: left - n + 1], left - n):
                yield cards + kept
