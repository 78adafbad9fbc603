"""The way to the next moment that involves one bird, past the questions that are beside the point."""

from collections import deque
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.run import StepOutcome, make_legal_move
from wingspan_asia.checker.scenario import Scenario
from wingspan_asia.checker.search import LineOfPlay, TurnBoundary
from wingspan_asia.content.names import fold
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import Fingerprint, Fingerprints, GameState
from wingspan_asia.engine.events import BirdPlayed, NoEffect, PowerUsed
from wingspan_asia.engine.moves import END_TURN, RESETS, SKIP, Move, UsePower, WetlandAction
from wingspan_asia.text.names import all_card_names, all_short_names

_MOST_STATES: Final = 400  # for each turn
# With these causes, the power did have its moment. The others would stop the run at any move near the bird.
_MISSED: Final = ("spent", "partner", "no_option", "not_taken")


class Way(NamedTuple):
    line: LineOfPlay
    arrives: bool  # at a moment of the bird's


def bird_in_question(scenario: Scenario) -> Bird | None:
    """The bird with a power that the title names, or else the only pink one, or the only one on the mats."""
    birds = [bird for seat in scenario.start.seats for bird in seat.birds() if bird.power]
    title = fold(scenario.title)
    named = [
        bird
        for bird in birds
        if any(fold(name) in title for name in (*all_card_names(bird), *all_short_names(bird)))
    ]
    pink = [bird for bird in birds if bird.color == "pink"]
    return next((some[0] for some in (named, pink, birds) if len(some) == 1), None)


def asks_about(state: GameState, bird: Bird) -> bool:
    question = engine.question(state)
    return question is not None and (question.power is bird or UsePower(bird) in question.moves)


def involves(outcome: StepOutcome, after: GameState, bird: Bird, any_silence: bool = True) -> bool:
    """The step played the bird, or brought its power up, even if that then did nothing."""
    return (
        asks_about(after, bird)
        or any(each.bird is bird and (any_silence or each.cause in _MISSED) for each in outcome.silences)
        or any(
            (isinstance(event, PowerUsed | BirdPlayed) and event.bird is bird)
            or (isinstance(event, NoEffect) and event.power is bird)
            for event in outcome.events
        )
    )


def way_to(state: GameState, bird: Bird, this_turn_only: bool) -> Way:
    """With `this_turn_only`, a line that doesn't arrive finishes the turn. Otherwise it is empty."""
    on_mat = any(bird in seat.eggs for seat in state.seats)
    if state.over or (on_mat and bird.color in (None, "white")):
        return Way((), False)
    if this_turn_only:
        return _search_turn(state, bird, _MOST_STATES)
    at_the_end = on_mat and bird.color in ("teal", "yellow")
    line: list[Move] = []
    turns = 0
    while not state.over and (at_the_end or turns <= len(state.seats) + 1):
        way = _search_turn(state, bird, 0 if at_the_end else _MOST_STATES)
        line += way.line
        if way.arrives:
            return Way(tuple(line), True)
        state, turns = state.copy(), turns + 1
        for move in way.line:
            engine.advance(state, move)
    return Way((), False)


def _search_turn(start: GameState, bird: Bird, most: int) -> Way:
    """The line to the bird with the fewest moves other than `_passing_move`, or else the line with none."""
    boundary, fingerprints = TurnBoundary.of(start), Fingerprints()
    queue: deque[tuple[GameState, LineOfPlay, Move]] = deque([(start, (), _passing_move(start))])
    queue += ((start, (), move) for move in _other_moves(start))
    seen: set[Fingerprint] = set()
    passing: LineOfPlay = ()
    while queue and not (passing and len(seen) >= most):
        state, line, move = queue.popleft()
        after, outcome = make_legal_move(state, move)
        line += (move,)
        if involves(outcome, after, bird, any_silence=not (passing or start.at_turn_start)):
            return Way(line, True)
        if boundary.is_reached(after):
            passing = passing or line
        elif (fingerprint := fingerprints.of(after)) not in seen:
            seen.add(fingerprint)
            queue.appendleft((after, line, _passing_move(after)))
            queue += ((after, line, other) for other in _other_moves(after))
    return Way(passing, False)


def _passing_move(state: GameState) -> Move:
    """The answer that changes least. A row's action changes nothing if all that it offers is skipped."""
    return next((move for move in (SKIP, END_TURN, WetlandAction()) if move in state.moves), state.moves[0])


def _other_moves(state: GameState) -> list[Move]:
    passing = _passing_move(state)
    return [move for move in state.moves if move != passing and move not in RESETS]
