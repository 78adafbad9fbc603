"""Every way to finish a turn, shortest first."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.fingerprint import Fingerprint, Fingerprints
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import Move

STATE_LIMIT: Final = 200_000
_PROGRESS_EVERY: Final = 500  # states

# Is told how many states have been seen. To cancel the search, it raises.
Progress = Callable[[int], None]
Line = tuple[Move, ...]


class Turn(NamedTuple):
    """The turn that a state is in. A reset token may be used before the action, which is no new turn."""

    clock: tuple[int, ...] | None  # while its action is still to be chosen

    @classmethod
    def of(cls, state: GameState) -> "Turn":
        return cls(_clock(state) if state.at_turn_start else None)

    def is_over(self, state: GameState) -> bool:
        return state.over or (state.at_turn_start and _clock(state) != self.clock)


def _clock(state: GameState) -> tuple[int, ...]:
    return state.round, *(seat.turns for seat in state.seats)


class Reached(NamedTuple):
    state: GameState
    line: Line
    is_ending: bool


class Search:
    """Breadth first, merging equal states.

    The queue holds lines and not states, which are large. Neighbours in the queue share most of their
    line, so playing one out again takes a move or two.
    """

    def __init__(self, start: GameState, turn: Turn, limit: int, progress: Progress | None = None) -> None:
        self._turn = turn
        self._limit = limit
        self._progress = progress
        self._line: Line = ()
        self._along = [start]  # the states on `_line`
        self.states = 1
        self.complete = False

    def __iter__(self) -> Iterator[list[Reached]]:
        """For one question after another, the new states that its answers lead to."""
        start = self._along[0]
        prints = Fingerprints()
        first = prints.of(start)
        seen = {first}
        ended = self._turn.is_over(start)
        queue: deque[tuple[Line, Fingerprint]] = deque([] if ended else [((), first)])
        yield [Reached(start, (), ended)]
        while queue:
            line, known = queue.popleft()
            state = self._play_out(line)
            found: list[Reached] = []
            for move in state.moves:
                after = _after(state, move)
                if (fingerprint := prints.after(after, state, known)) in seen:
                    continue
                if self.states >= self._limit:
                    yield found
                    return
                seen.add(fingerprint)
                self._count()
                found.append(reached := Reached(after, (*line, move), self._turn.is_over(after)))
                if not reached.is_ending:
                    queue.append((reached.line, fingerprint))
            yield found
        self.complete = True

    def _count(self) -> None:
        self.states += 1
        if self._progress and self.states % _PROGRESS_EVERY == 0:
            self._progress(self.states)

    def _play_out(self, line: Line) -> GameState:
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
