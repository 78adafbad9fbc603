"""The search over a turn: every way to finish it, shortest first."""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import Fingerprint, Fingerprints, GameState
from wingspan_asia.engine.moves import Move

STATE_LIMIT: Final = 200_000
_MOST_KEPT: Final = 1000  # beyond this length, the queue holds lines of play without their states
_PROGRESS_EVERY: Final = 500  # states

# It is called with the number of states seen so far, and may raise to cancel the search.
ProgressCallback = Callable[[int], None]
LineOfPlay = tuple[Move, ...]


class TurnBoundary(NamedTuple):
    """The end of the turn that a state is in. Using a reset token before the action begins no new turn."""

    clock: tuple[int, ...] | None  # the round and the turns left, while the action is still to be chosen

    @classmethod
    def of(cls, state: GameState) -> "TurnBoundary":
        return cls(_clock(state) if state.at_turn_start else None)

    def is_reached(self, state: GameState) -> bool:
        return state.over or (state.at_turn_start and _clock(state) != self.clock)


def _clock(state: GameState) -> tuple[int, ...]:
    return state.round, *(seat.turns for seat in state.seats)


class SearchNode(NamedTuple):
    state: GameState
    line: LineOfPlay
    is_ending: bool


class TurnSearch:
    """A breadth-first search that merges equal states. Iterating over it runs it.

    States are large, so a long queue holds only the lines that lead to them. Neighbours in the queue share
    most of their line, so playing one out again takes a move or two.
    """

    def __init__(
        self,
        start: GameState,
        boundary: TurnBoundary,
        limit: int = STATE_LIMIT,
        progress: ProgressCallback | None = None,
        keep: Callable[[GameState], bool] | None = None,
        eggs_apart: Collection[Bird] | None = None,
    ) -> None:
        """A state that `keep` turns down is not counted, reported or searched from.

        `eggs_apart` has the only birds whose own eggs the caller looks at. With it, the search also merges
        lines that lay as many eggs on other birds, where the rest of the turn can't tell those apart.
        """
        self._eggs_apart = eggs_apart
        self._keep = keep
        self._boundary = boundary
        self._limit = limit
        self._progress = progress
        self._line: LineOfPlay = ()
        self._along = [start]  # the states on `_line`
        self.states = 1
        self.complete = False  # every state has been reported

    def __iter__(self) -> Iterator[list[SearchNode]]:
        """For one question after another, the new states that its answers lead to."""
        start = self._along[0]
        fingerprints = Fingerprints(self._eggs_apart)
        first = fingerprints.of(start)
        seen = {first}
        ended = self._boundary.is_reached(start)
        queue: deque[tuple[LineOfPlay, Fingerprint, GameState | None]] = deque(
            [] if ended else [((), first, start)]
        )
        self.complete = ended
        yield [SearchNode(start, (), ended)]
        while queue:
            line, known, kept = queue.popleft()
            state = kept or self._play_out(line)
            found: list[SearchNode] = []
            for move in state.moves:
                after = _after(state, move)
                if self._keep and not self._keep(after):
                    continue
                if (fingerprint := fingerprints.after(after, state, known)) in seen:
                    continue
                if self.states >= self._limit:
                    yield found
                    return
                seen.add(fingerprint)
                self._count()
                found.append(node := SearchNode(after, (*line, move), self._boundary.is_reached(after)))
                if not node.is_ending:
                    queue.append((node.line, fingerprint, after if len(queue) < _MOST_KEPT else None))
            self.complete = not queue
            yield found

    def _count(self) -> None:
        self.states += 1
        if self._progress and self.states % _PROGRESS_EVERY == 0:
            self._progress(self.states)

    def _play_out(self, line: LineOfPlay) -> GameState:
        shared = 0
        for old, new in zip(self._line, line, strict=False):
            if old is not new:
                break
            shared += 1
        del self._along[shared + 1 :]
        for move in line[shared:]:
            self._along.append(_after(self._along[-1], move))
        self._line = line
        return self._along[-1]


def _after(state: GameState, move: Move) -> GameState:
    after = state.copy()
    engine.advance(after, move)
    return after
