"""A move that doesn't answer the open question: whether the rest of this turn leads to it, and how."""

from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.search import LineOfPlay, TurnBoundary, TurnSearch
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


class LookAhead(NamedTuple):
    """The nearest state in which the move is legal, or else the one with the most telling reason."""

    line: LineOfPlay
    state: GameState
    reason: Reason | None
    complete: bool = True  # false where the search stopped at its limit


def is_for_other_question(reason: Reason | None) -> bool:
    return isinstance(reason, OtherQuestion)


def look_ahead(start: GameState, move: Move, most: int = MOST_STATES) -> LookAhead:
    """The line is a shortest one. With no line, nothing later in the turn asks for such a move."""
    boundary = TurnBoundary.of(start)

    def is_relevant(state: GameState) -> bool:
        by_luck = isinstance(move, _ABOUT_DICE) and state.chance.counters != start.chance.counters
        return not (by_luck or boundary.is_reached(state))

    search = TurnSearch(start, boundary, keep=is_relevant)
    best = LookAhead((), start, engine.why_not(start, move))
    for nodes in search:
        for node in nodes:
            here = LookAhead(node.line, node.state, engine.why_not(node.state, move))
            if here.reason is None:
                return here
            best = min(best, here, key=_vagueness)
        if search.states >= most:
            break
    return best._replace(complete=search.complete)


def _vagueness(found: LookAhead) -> int:
    return 2 if is_for_other_question(found.reason) else isinstance(found.reason, _BESIDE_THE_POINT)
