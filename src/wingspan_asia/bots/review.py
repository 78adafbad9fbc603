"""Looking back on a game: in each turn, what the bot would have gained by choosing otherwise."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots import hints
from wingspan_asia.bots.differences import differences
from wingspan_asia.bots.effects import with_effect
from wingspan_asia.bots.ranking import TOO_CLOSE_TO_CALL, rank
from wingspan_asia.bots.rollouts import LUCK_TOPICS
from wingspan_asia.engine import GameState, view
from wingspan_asia.engine.moves import RESETS, Move
from wingspan_asia.language import tr

SAMPLES: Final = 3


@dataclass(frozen=True, slots=True)
class TurnReview:
    index: int  # of the turn's costliest decision
    seat: int
    loss: float  # how many more points the bot expects from `better`; 0 where it agrees
    better: Move


class Explanation(NamedTuple):
    better: hints.Hint
    played: Move
    differences: list[str]
    remark: str = ""  # a sentence, where the differences alone would puzzle


def review(decisions: Iterable[tuple[GameState, Move]], seats: Collection[int]) -> Iterator[TurnReview]:
    """A review of each turn of these seats, from what the player could see at the time.

    `decisions` holds each state of the game with the move that was made in it.
    """
    for _, turn in groupby(enumerate(decisions), key=lambda item: item[1][0].turn_id):
        reviews = [
            _review_move(index, view(state, state.turn), move)
            for index, (state, move) in turn
            if state.phase == "turn" and state.turn in seats and engine.decider(state) == state.turn
        ]
        if reviews:
            yield max(reviews, key=attrgetter("loss"))


def _review_move(index: int, seen: GameState, move: Move) -> TurnReview:
    """A loss that shows in a few samples is measured again in a hint's, so that a hint there agrees."""
    agreed = TurnReview(index, seen.turn, 0.0, move)
    if move in RESETS or move == engine.obvious(seen) or engine.topic(seen) in LUCK_TOPICS:
        return agreed
    others = [other for other in hints.options(seen) if other not in RESETS]
    for samples in (SAMPLES, hints.SAMPLES):
        values = rank(seen, hints.SEED, list(dict.fromkeys([*others, move])), samples)
        better = next(iter(values))
        if (loss := values[better] - values[move]) <= TOO_CLOSE_TO_CALL:
            return agreed
    return TurnReview(index, seen.turn, loss, better)


def explain(state: GameState, played: Move, better: Move) -> Explanation:
    """Why `better` beats the move that was made in a state, by what its player could see."""
    seen = view(state, engine.decider(state))
    hint = hints.hint_from(hints.best_plan(seen, better), 0)
    facts, points = differences(seen, better, played, hints.SEED)
    if not with_effect(seen, [played]):
        return Explanation(hint, played, facts, tr("replay.did_nothing"))
    pays_later = points <= 0 and seen.turns_left(seen.turn) > seen.at_turn_start
    return Explanation(hint, played, facts, tr("replay.pays_later") if pays_later else "")
