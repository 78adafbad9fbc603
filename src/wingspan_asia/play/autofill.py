"""The fill key: the computer makes the remaining picks of a question, from the player's own view."""

from collections.abc import Sequence
from itertools import combinations

from wingspan_asia import engine
from wingspan_asia.engine import GameState, sample, view
from wingspan_asia.engine.ids import Topic
from wingspan_asia.engine.moves import RESETS, SKIP, Move
from wingspan_asia.engine.questions import Question

# Picks that turn up nothing new, so that all of them can be planned at once.
FILLABLE: tuple[Topic, ...] = (
    "keep_five",
    "lay",
    "pay_eggs",
    "gain",
    "cache",
    "cache_own",
    "tuck_hand",
    "sift_tuck",
    "discard_owed",
)


def can_fill(question: Question) -> bool:
    return question.topic in FILLABLE and question.left > 1


def fill(seen: GameState, picked: Sequence[Move] = ()) -> list[Move]:
    """All the picks that the open question still wants. At set-up, it keeps the `picked` ones."""
    from wingspan_asia.bots.ranking import rank  # late, so that a game opens sooner

    first = engine.question(seen)
    assert first
    state = sample(seen, 0)
    if first.topic == "keep_five":
        return _playable_start(state, first, picked)
    moves: list[Move] = []
    for left in range(first.left, 0, -1):
        asked = engine.question(state)
        if not asked or (asked.seat, asked.topic, asked.left) != (first.seat, first.topic, left):
            break
        own = view(state, asked.seat)
        own.moves = [move for move in own.moves if move not in RESETS]
        moves.append(next(iter(rank(own, left, samples=1))))  # it looks ahead, to the powers that follow
        engine.advance(state, moves[-1])
        if moves[-1] == SKIP:
            break
    return moves


def _playable_start(state: GameState, question: Question, picked: Sequence[Move]) -> list[Move]:
    """The best five that can play a bird at once, if any five can."""
    from wingspan_asia.bots.evaluation import Evaluator
    from wingspan_asia.bots.opening import seat_after

    seat, evaluator, kept = (
        state.seats[question.seat],
        Evaluator(state, question.seat),
        picked[: question.left],
    )
    rest = [move for move in question.moves if move not in kept]

    def worth(moves: tuple[Move, ...]) -> tuple[bool, float]:
        trial = state.copy()
        after = trial.seats[question.seat] = seat_after(seat, moves)
        after.bonus = seat.held_bonus
        return any(engine.can_pay_food(after, card) for card in after.hand), evaluator.value(trial)

    return list(max(((*kept, *more) for more in combinations(rest, question.left - len(kept))), key=worth))
