"""Looking back on a game: in each turn, what the bot would have gained by choosing otherwise."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.ranking import MOVES_OF_A_KIND, TOO_CLOSE_TO_CALL, rank
from wingspan_asia.bots.rollouts import LUCK_TOPICS, shortlist
from wingspan_asia.engine import GameState, view
from wingspan_asia.engine.moves import RESETS, Move

SAMPLES: Final = 6


@dataclass(frozen=True, slots=True)
class TurnReview:
    index: int  # of the turn's costliest decision
    seat: int
    loss: float  # how many more points the bot expects from `better`; 0 where it agrees
    better: Move


def review(
    decisions: Iterable[tuple[GameState, Move]], seats: Collection[int], seed: int = 0
) -> Iterator[TurnReview]:
    """A review of each turn of these seats, from what the player could see at the time.

    `decisions` holds each state of the game with the move that was made in it.
    """
    for _, turn in groupby(enumerate(decisions), key=lambda item: item[1][0].turn_id):
        reviews = [
            _review_move(index, view(state, state.turn), move, seed + index)
            for index, (state, move) in turn
            if state.phase == "turn" and state.turn in seats and engine.decider(state) == state.turn
        ]
        if reviews:
            yield max(reviews, key=attrgetter("loss"))


def _review_move(index: int, seen: GameState, move: Move, seed: int) -> TurnReview:
    agreed = TurnReview(index, seen.turn, 0.0, move)
    if move in RESETS or move == engine.obvious(seen) or engine.topic(seen) in LUCK_TOPICS:
        return agreed
    options = [other for other in shortlist(seen, MOVES_OF_A_KIND) if other not in RESETS]
    values = rank(seen, seed, list(dict.fromkeys([move, *options])), SAMPLES)
    better = next(iter(values))
    loss = values[better] - values[move]
    return TurnReview(index, seen.turn, loss, better) if loss > TOO_CLOSE_TO_CALL else agreed
