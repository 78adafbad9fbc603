"""A move that doesn't answer the open question: whether the rest of this turn leads to it, and how."""

from collections import deque
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.fingerprint import Fingerprints
from wingspan_asia.checker.search import Turn
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import CacheSplitDie, Move, RerollFeeder, TakeDie, TakeSplitDie
from wingspan_asia.engine.reasons import (
    BirdUnfit,
    NotInHand,
    NotOffered,
    NotOnMat,
    OtherQuestion,
    Reason,
    WrongRegion,
)

MOST_STATES: Final = 2000

# Whether one of these is legal after a roll is a matter of luck.
_ABOUT_DICE: Final = (TakeDie, TakeSplitDie, CacheSplitDie, RerollFeeder)
# These only say that the move was tried in the wrong place, so any other reason tells more.
_BESIDE_THE_POINT: Final = (WrongRegion, NotOnMat, NotInHand, NotOffered, BirdUnfit)


class Ahead(NamedTuple):
    """The nearest place at which the move is legal, or else the one with the most telling reason."""

    line: tuple[Move, ...]
    state: GameState
    reason: Reason | None
    complete: bool = True  # false where the search stopped at its limit


def is_untimely(reason: Reason | None) -> bool:
    return isinstance(reason, OtherQuestion)


def look_ahead(start: GameState, move: Move, most: int = MOST_STATES) -> Ahead:
    """Breadth first, so the line is a shortest one. With no line, nothing asks for such a move."""
    turn, fingerprint = Turn.of(start), Fingerprints().of
    best = Ahead((), start, engine.why_not(start, move))
    queue, seen = deque([best]), {fingerprint(start)}
    while queue and len(seen) < most:
        line, before, *_ = queue.popleft()
        for step in before.moves:
            state = before.copy()
            engine.advance(state, step)
            if turn.is_over(state) or (key := fingerprint(state)) in seen:
                continue
            if isinstance(move, _ABOUT_DICE) and state.chance.counters != start.chance.counters:
                continue
            seen.add(key)
            here = Ahead((*line, step), state, engine.why_not(state, move))
            if here.reason is None:
                return here
            best = min(best, here, key=_vagueness)
            queue.append(here)
    return best._replace(complete=not queue)


def _vagueness(place: Ahead) -> int:
    return 2 if is_untimely(place.reason) else isinstance(place.reason, _BESIDE_THE_POINT)
