"""Playing a game from a program."""

import json
import os
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from wingspan_asia import arguments, engine
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.names import Names
from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import DIFFICULTIES, MODE_NAMES, SCORINGS
from wingspan_asia.content.terms import CARD_SETS, CardSet
from wingspan_asia.engine import moves
from wingspan_asia.errors import WingspanError
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.new_game import settings_for, start_game
from wingspan_asia.position.names import words
from wingspan_asia.saves import reading
from wingspan_asia.saves.store import save_as
from wingspan_asia.saves.writing import SaveEncoder
from wingspan_asia.text.parse import parse_move_in
from wingspan_asia.text.questions import prompt
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.text.rules import citation


@dataclass(frozen=True, slots=True)
class Move:
    """A move in the notation of scenario files and saves, the same in every language. It equals its text."""

    text: str

    def __post_init__(self) -> None:
        arguments.text("text", self.text)

    def __str__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self.text == (other.text if isinstance(other, Move) else other)

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True, slots=True)
class Question:
    player: str  # who decides, which need not be whose turn it is
    prompt: str
    moves: tuple[Move, ...]  # the legal ones


@dataclass(frozen=True, slots=True)
class Reason:
    text: str
    rule: str  # the manual's rule that decides

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Score:
    birds: int
    bonus: int
    goals: int
    eggs: int
    cached: int
    tucked: int
    map: int
    total: int
    nectar: int = 0  # last and optional, so that the older fields keep their positions


class UnparsableMoveError(WingspanError):
    """The text is no move, or it names a card or player that doesn't exist."""


class _MoveTypeError(arguments.ArgumentTypeError, UnparsableMoveError):
    pass


class IllegalMoveError(WingspanError):
    """The rules don't allow the move now."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__("saves.api.illegal", move=move, reason=reason)
        self.move = move
        self.reason = reason


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """One moment of a game, with all that led to it. It never changes: `apply` gives a new one."""

    _game: GameRecord = field(repr=False)

    @property
    def players(self) -> tuple[str, ...]:
        """Clockwise."""
        return tuple(seat.name for seat in self._game.state.seats)

    @property
    def round(self) -> int:
        return self._game.state.round

    @property
    def over(self) -> bool:
        return self._game.state.over

    def __reduce__(self) -> tuple[object, ...]:
        # Cards compare by identity, so a game travels as a save, which names them.
        return _unpickled, (SaveEncoder().encode(self._game),)

    def __copy__(self) -> "Game":
        return self

    def __deepcopy__(self, memo: object) -> "Game":
        return self


def _unpickled(data: bytes) -> Game:
    return Game(reading.load_data(json.loads(data)).game)


def record_of(game: object) -> GameRecord:
    if not isinstance(game, Game):
        raise arguments.ArgumentTypeError("game", "game", game)
    return game._game


def seat_of(game: Game, player: object) -> int:
    seats = Names((seat.name, index) for index, seat in enumerate(record_of(game).state.seats))
    return seats.find(arguments.text("player", player), "scenario.unknown.player")


def card_sets(sets: object) -> tuple[CardSet, ...]:
    return tuple(words(CARD_SETS).find(name) for name in arguments.texts("sets", sets))


def content_from(data: object) -> Content:
    return load_content(None if data is None else arguments.path("data", data))


def new_game(
    players: Sequence[str] | None = None,
    *,
    seed: int | None = None,
    mode: Literal["duet", "standard", "flock", "solo"] = "duet",
    sets: Sequence[Literal["asia", "base", "europe", "oceania"]] | None = None,
    scoring: Literal["green", "blue"] | None = None,
    difficulty: Literal["eaglet", "eagle", "eagle_eyed"] | None = None,
    automubon: bool = False,
    raoutoma: bool = False,
    data: str | os.PathLike[str] | None = None,
) -> Game:
    """A game at its first question. The arguments mean what the options of `wingspan-asia play` do."""
    names = None if players is None else arguments.texts("players", players)
    seed = None if seed is None else arguments.whole_number("seed", seed)
    settings = settings_for(
        words(MODE_NAMES).find(arguments.text("mode", mode)),
        None if sets is None else card_sets(sets),
        None if scoring is None else words(SCORINGS).find(arguments.text("scoring", scoring)),
        None if difficulty is None else words(DIFFICULTIES).find(arguments.text("difficulty", difficulty)),
        arguments.truth("automubon", automubon),
        arguments.truth("raoutoma", raoutoma),
    )
    return Game(start_game(content_from(data), settings, names, seed))


def question(game: Game) -> Question | None:
    """Who decides what now; `None` once the game is over."""
    state = record_of(game).state
    if (asked := engine.question(state)) is None:
        return None
    return Question(game.players[asked.seat], prompt(state, asked), tuple(Move(str(m)) for m in asked.moves))


def why_not(game: Game, move: Move | str) -> Reason | None:
    """The reason against a move, or `None` if it is legal. Raises `UnparsableMoveError`."""
    reason = engine.why_not(record_of(game).state, _parsed(game, move))
    return None if reason is None else Reason(reason_text(reason), citation(reason.rule))


def apply(game: Game, move: Move | str) -> Game:
    """The game at its next question. Raises `UnparsableMoveError` or `IllegalMoveError`."""
    parsed = _parsed(game, move)
    if reason := why_not(game, move):
        raise IllegalMoveError(Move(str(parsed)), reason)
    after = game._game.copy()
    after.play(parsed)
    return Game(after)


def _parsed(game: Game, move: Move | str) -> moves.Move:
    state = record_of(game).state
    try:
        return parse_move_in(state, str(move))  # whatever prints as a move is one
    except WingspanError as error:
        if not isinstance(move, Move | str):
            raise _MoveTypeError("move", "move", move) from None
        raise UnparsableMoveError(error.key, **error.values) from None


def score(game: Game, player: str) -> Score:
    """The player's score, as if it were counted now."""
    parts = engine.score(record_of(game).state, seat_of(game, player))
    return Score(**parts._asdict(), total=parts.total)


def winners(game: Game) -> tuple[str, ...]:
    """Who has won, after the tie-break. Empty until the game is over."""
    state = record_of(game).state
    return tuple(game.players[seat] for seat in engine.winners(state)) if state.over else ()


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a file that `load` and `wingspan-asia resume` open. It replaces the file in one step."""
    save_as(record_of(game), arguments.path("path", path))


def load(path: str | os.PathLike[str]) -> Game:
    """The saved game at the question where it stood. If it had to be mended, a warning says how."""
    loaded = reading.load(arguments.path("path", path))
    for notice in loaded.notices:
        warnings.warn(notice, stacklevel=2)
    return Game(loaded.game)
