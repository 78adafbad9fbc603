"""What to keep at the start. The five picks and the bonus card are evaluated together."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.engine import GameState, question
from wingspan_asia.engine.moves import KeepBonusCard, KeepCard, KeepFood, Move


class Opening(NamedTuple):
    value: float
    moves: tuple[Move, ...]  # that are still to be made, in order
    state: GameState  # with the kept things added, only to evaluate: its questions are still open


def openings(sample: GameState, evaluator: Evaluator) -> list[Opening]:
    """The sensible ways to finish the set-up, the best first."""
    found = []
    for picks in _picks(sample, evaluator.seat):
        for card in sample.seats[evaluator.seat].held_bonus:
            state = sample.copy()
            seat = state.seats[evaluator.seat]
            seat.bonus += (card,)
            for pick in picks:
                if isinstance(pick, KeepCard):
                    seat.hand.append(pick.card)
                else:
                    seat.food[pick.food] += 1
            found.append(Opening(evaluator.value(state), (*picks, KeepBonusCard(card)), state))
    return sorted(found, key=lambda opening: -opening.value)


def _picks(sample: GameState, index: int) -> Iterator[tuple[KeepCard | KeepFood, ...]]:
    seat = sample.seats[index]
    asked = question(sample)
    left = asked.left if asked else 0
    offered = [move.food for move in sample.moves if isinstance(move, KeepFood)]
    for n in range(left + 1):
        for cards in combinations(seat.held, n):
            eaten = [food for card in (*seat.hand, *cards) for food in card.cost]
            foods = sorted(offered, key=eaten.count, reverse=True)
            # Only the foods that these birds eat most, and one more.
            for kept in combinations(foods[: left - n + 1], left - n):
                yield *map(KeepCard, cards), *map(KeepFood, kept)
