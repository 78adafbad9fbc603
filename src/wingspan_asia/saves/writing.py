"""A game as the bytes of a save file. docs/saves.md describes the format."""

import json
from dataclasses import dataclass
from typing import Any

from wingspan_asia.engine import is_position
from wingspan_asia.play.game_record import GameRecord, PlayedMove
from wingspan_asia.position.data import write_position
from wingspan_asia.saves.header import ENDING, FORMAT, FORMAT_VERSION
from wingspan_asia.saves.log_writer import event_data


def _json(data: Any) -> bytes:
    return json.dumps(data, separators=(",", ":"), allow_nan=False).encode()


@dataclass(frozen=True, slots=True)
class _EncodedTurn:
    """A finished turn's line. It is valid as long as its last move is still in the history."""

    end: int
    last: PlayedMove
    line: bytes


class SaveEncoder:
    """Encodes one game again and again, and each finished turn only once."""

    def __init__(self) -> None:
        self._finished: list[_EncodedTurn] = []

    def encode(self, game: GameRecord, **extra: Any) -> bytes:
        state = game.state
        summary = {
            "names": [seat.name for seat in state.seats],
            "mode": state.mode.settings.mode,
            "round": state.round,
            "over": state.over,
            "tutorial": bool(game.tutorial),
            **({"copy": True} if game.is_copy else {}),
        }
        header = {"format": FORMAT, "version": FORMAT_VERSION, "summary": summary}
        body = {
            **extra,
            "hands": game.hands,
            "bots": game.bots,
            **({"colors": game.colors} if game.colors else {}),
            "tutorial": game.tutorial,
            **({"copy": True} if game.is_copy else {}),
            "data": dict(state.content.replaced),
            "opening": [event_data(event) for event in game.opening],
        }
        # The header has a line to itself, so that a list of saves needn't read further.
        lines = [_json(header)[:-1], _json(body)[1:-1], *self._turn_lines(game)]
        lines[2] = b'"turns":[\n' + lines[2]
        lines[-1] += b"\n" + ENDING + b"\n"
        return b",\n".join(lines)

    def _turn_lines(self, game: GameRecord) -> list[bytes]:
        history, finished = game.history, self._finished
        while finished and (
            finished[-1].end > len(history) or history[finished[-1].end - 1] is not finished[-1].last
        ):
            finished.pop()
        start = finished[-1].end if finished else 0
        last_loaded = max(game.positions, default=0)
        for index in range(start + 1, len(history) + 1):
            # Turns that came from a save keep their starts, so that they needn't be played again.
            loaded = index <= last_loaded
            starts_turn = index in game.positions if loaded else is_position(game.state_before(index))
            if starts_turn:
                finished.append(_EncodedTurn(index, history[index - 1], _turn_line(game, start, index)))
                start = index
        return [*(turn.line for turn in finished), _turn_line(game, start, len(history))]


def _turn_line(game: GameRecord, start: int, end: int) -> bytes:
    moves = [
        {
            "seat": played.seat,
            "move": played.move,
            "automatic": played.automatic,
            "events": [event_data(event) for event in played.events],
        }
        for played in game.history[start:end]
    ]
    return _json({"position": _position(game, start), "moves": moves})


def _position(game: GameRecord, index: int) -> Any:
    if index in game.positions:
        return game.positions[index]
    state = game.state_before(index)
    # A game that begins at a round's end may be in the middle of it by its first question.
    return write_position(state if is_position(state) else game.origin or state)
