"""What to keep at the start. The five picks and the bonus card are evaluated together."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from typing import Final, NamedTuple

from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.engine import GameState, Seat, question
from wingspan_asia.engine.moves import KeepBonusCard, KeepCard, KeepFood, Move

OPENINGS_WITH_OTHER_FOODS: Final = 5

Picks = tuple[KeepCard | KeepFood, ...]


class Opening(NamedTuple):
    value: float
    moves: tuple[Move, ...]  # that are still to be made, in order


def openings(sample: GameState, evaluator: Evaluator) -> list[Opening]:
    """The sensible ways to finish the set-up, the best first."""
    state, seat = sample.copy(), sample.seats[evaluator.seat]
    bonus_moves = [KeepBonusCard(card) for card in seat.held_bonus]

    def opening(picks: Picks, bonus_move: KeepBonusCard) -> Opening:
        moves = (*picks, bonus_move)
        state.seats[evaluator.seat] = seat_after(seat, moves)
        return Opening(evaluator.value(state), moves)

    # Other foods are tried only with the cards that do well with the likeliest ones.
    choices = product(_picks(sample, evaluator.seat), bonus_moves)
    tried = [(opening(first, bonus_move), others, bonus_move) for (first, *others), bonus_move in choices]
    tried.sort(key=lambda item: -item[0].value)
    found = [first for first, _, _ in tried]
    found += [
        opening(picks, move) for _, others, move in tried[:OPENINGS_WITH_OTHER_FOODS] for picks in others
    ]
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


def _picks(sample: GameState, index: int) -> Iterator[list[Picks]]:
    """For each choice of cards, the choices of food."""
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
            if picks := [cards + kept for kept in combinations(foods[: left - n + 1], left - n)]:
                yield picks
