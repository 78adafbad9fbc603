"""Playing a saved turn again, from its position."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wingspan_asia import engine
from wingspan_asia.content.names import excerpt
from wingspan_asia.content.records import Bird, Content
from wingspan_asia.engine import GameState
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.errors import WingspanError
from wingspan_asia.play.game_record import GameRecord, PlayedMove, notes_among
from wingspan_asia.position.data import read_position
from wingspan_asia.text.parse import parse_move

_OnABird = (
    ev.EggLaid
    | ev.EggDiscarded
    | ev.FoodCached
    | ev.FoodUncached
    | ev.CardTucked
    | ev.BirdMoved
    | ev.BirdGiven
)


def open_turn(content: Content, position: Any) -> GameRecord:
    return GameRecord.from_state(read_position(content, position))


def play_again(game: GameRecord, moves: Sequence[PlayedMove]) -> PlayedMove | None:
    """Make the moves in order, and give the first one that can't be made as it was saved.

    After a rule is corrected, a move may be illegal, fall to another player, or change another bird.
    """
    content, names = game.state.content, [seat.name for seat in game.state.seats]
    for played in moves:
        try:
            events = game.play(parse_move(content, names, played.move), played.automatic)
        except (WingspanError, engine.RefusedError):
            return played
        if game.history[-1].seat != played.seat or _changes(played.events) - _changes(events):
            game.rewind(len(game.history) - 1)
            return played
        game.add_notes(notes_among(played.events))
    return None


def _changes(events: Sequence[Event]) -> Counter[tuple[str, Bird]]:
    return Counter((event.kind, event.bird) for event in events if isinstance(event, _OnABird))


def states_of_turn(present: GameState, position: Any, moves: Sequence[PlayedMove]) -> list[GameState]:
    """The state before each move of an earlier turn of the same game."""
    turn = open_turn(present.content, position)
    if _table_of(turn.state) != _table_of(present):
        raise WingspanError("saves.other_game")
    if refused := play_again(turn, moves):
        raise WingspanError("saves.move_refused", move=excerpt(refused.move))
    return [turn.state_before(index) for index in range(len(moves))]


def _table_of(state: GameState) -> object:
    return state.mode.settings, [seat.name for seat in state.seats]
