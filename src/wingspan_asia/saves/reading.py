"""From a save file to a game. Whatever the file holds, only a `WingspanError` comes out."""

from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wingspan_asia.bots.levels import Level
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.names import excerpt
from wingspan_asia.content.records import Content
from wingspan_asia.engine import recall_shown
from wingspan_asia.errors import FileError, WingspanError, printable
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord, Hands, PlayedMove
from wingspan_asia.position.data import read_position
from wingspan_asia.saves.disk import backup_of, stamp
from wingspan_asia.saves.header import NewerVersionError, read_data
from wingspan_asia.saves.log_reader import LogReader

_MOST_POSITIONS_TRIED: Final = 60  # more than a round of seven players


class _StrictModel(BaseModel):
    model_config = ConfigDict(strict=True)


class _MoveModel(_StrictModel):
    seat: int
    move: str
    automatic: bool = False
    events: list[Any] = []


class _TurnModel(_StrictModel):
    position: Any
    moves: list[_MoveModel]


class _ReportModel(_StrictModel):
    move: str | None = None


class _SaveModel(_StrictModel):
    hands: Hands
    bots: dict[str, Level] = {}
    colors: list[str] = []
    tutorial: dict[str, Any] = {}
    is_copy: Annotated[bool, Field(alias="copy")] = False
    data: dict[str, str] = {}
    opening: list[Any] = []
    turns: Annotated[list[_TurnModel], Field(min_length=1)]
    report: _ReportModel | None = None


class LoadedSave(NamedTuple):
    game: GameRecord
    notices: list[str]
    is_report: bool = False
    from_backup: bool = False


def load(path: Path) -> LoadedSave:
    """The game in the file, or else in its last good copy."""
    try:
        return _read(path)
    except NewerVersionError as error:
        raise FileError(str(path), None, error) from None
    except WingspanError as error:
        try:
            loaded = _read(backup_of(path))
        except WingspanError:
            raise FileError(str(path), None, error) from None
        notice = tr("saves.from_backup" if stamp(path) else "saves.only_backup")
        return loaded._replace(notices=[notice, *loaded.notices], from_backup=True)


def _read(path: Path) -> LoadedSave:
    try:
        return load_data(read_data(path))
    except RecursionError:  # nested deeply, but just within what the JSON parser accepts
        raise WingspanError("saves.not_json") from None


def load_data(data: dict[str, Any]) -> LoadedSave:
    """Only the last turn is played again now. The others are when undo or replay wants them."""
    save = _validated(data)
    game, opened = _open_latest_turn(content_from_texts(save.data), save.turns)
    log = LogReader(game.state)
    game.hands, game.tutorial, game.opening = save.hands, save.tutorial, log.events(save.opening)
    game.bots, game.colors = _bots(game, save), tuple(save.colors[: len(game.state.seats)])
    game.is_copy = save.is_copy
    for turn in save.turns[:opened]:
        game.positions[len(game.history)] = turn.position
        game.history += _moves(game, turn, log)
    game.positions[len(game.history)] = save.turns[opened].position
    recall_shown(game.state, game.events())
    moves = [played for turn in save.turns[opened:] for played in _moves(game, turn, log)]
    notices = []
    if refused := game.play_saved(moves):
        notices.append(tr("saves.resumed_earlier", move=refused.move))
    if log.dropped:
        notices.append(tr("saves.log_gaps"))
    if save.report and save.report.move:
        notices.append(tr("saves.report_move", move=_printable_move(save.report.move)))
    return LoadedSave(game, notices, save.report is not None)


def _validated(data: dict[str, Any]) -> _SaveModel:
    try:
        return _SaveModel.model_validate(data)
    except ValidationError as error:
        place = " > ".join(map(str, error.errors()[0]["loc"]))
        raise WingspanError("saves.damaged_at", place=excerpt(place)) from None


def _open_latest_turn(content: Content, turns: list[_TurnModel]) -> tuple[GameRecord, int]:
    """The last turn and its index. If its position is unusable, an earlier one leads to the same place."""
    faults = []
    for index in reversed(range(len(turns))[-_MOST_POSITIONS_TRIED:]):
        try:
            return GameRecord.from_state(read_position(content, turns[index].position)), index
        except WingspanError as error:
            faults.append(error)
    raise faults[0]


def _bots(game: GameRecord, save: _SaveModel) -> dict[int, str]:
    seats = {str(index): index for index, seat in enumerate(game.state.seats) if not seat.automa}
    if not save.bots.keys() <= seats.keys():
        raise WingspanError("saves.damaged_at", place="bots")
    return {seats[seat]: level for seat, level in save.bots.items()}


def _moves(game: GameRecord, turn: _TurnModel, log: LogReader) -> list[PlayedMove]:
    if not all(0 <= move.seat < len(game.state.seats) for move in turn.moves):
        raise WingspanError("saves.damaged_at", place="turns > moves > seat")
    return [
        PlayedMove(m.seat, _printable_move(m.move), log.events(m.events), m.automatic) for m in turn.moves
    ]


def _printable_move(move: str) -> str:
    """A damaged file may hold any text here. A real move comes through unchanged."""
    return move[:200] if move.isprintable() else printable(move[:200])
