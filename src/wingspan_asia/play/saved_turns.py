"""Making saved moves again, under today's rules."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import GameState
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.data import read_position
from wingspan_asia.text.parse import parse_move_in

_BirdChange = (
    ev.EggLaid
    | ev.EggDiscarded
    | ev.FoodCached
    | ev.FoodUncached
    | ev.CardTucked
    | ev.BirdMoved
    | ev.BirdGiven
)


def open_earlier_position(present: GameState, position: Any) -> GameState | None:
    """The state at the position's first question. `None` if it is damaged or belongs to another game."""
    try:
        state = read_position(present.content, position)
    except WingspanError:
        return None
    engine.settle(state)
    return state if (state.mode.settings, _names(state)) == (present.mode.settings, _names(present)) else None


def replay_move(
    state: GameState, seat: int, notation: str, saved_events: Sequence[Event]
) -> tuple[Move, GameState, list[Event]] | None:
    """The move, the state after it and its events. `None` if it can't be made as it was saved.

    After a rule is corrected, a move may be illegal, fall to another player, or change another bird.
    """
    try:
        move = parse_move_in(state, notation)
        after, events = engine.apply(state, move)
    except (WingspanError, engine.RefusedError):
        return None
    if engine.decider(state) != seat or _bird_changes(saved_events) - _bird_changes(events):
        return None
    return move, after, events


def _names(state: GameState) -> list[str]:
    return [seat.name for seat in state.seats]


def _bird_changes(events: Sequence[Event]) -> Counter[tuple[str, Bird]]:
    return Counter((event.kind, event.bird) for event in events if isinstance(event, _BirdChange))
