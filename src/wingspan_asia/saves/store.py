"""The saved games: listing, opening, starting and deleting them.

The menu lists saves before it needs the engine, so whatever needs it is imported in the functions.
"""

import os
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from wingspan_asia.content.names import Names
from wingspan_asia.content.settings import ModeName
from wingspan_asia.errors import FileError, WingspanError, printable
from wingspan_asia.folders import expanded
from wingspan_asia.language import tr
from wingspan_asia.saves.disk import (
    BACKUP,
    DAMAGED,
    NEW,
    OLD,
    SUFFIX,
    backup_of,
    beside,
    remove,
    saves_folder,
    stamp,
    write_whole,
)
from wingspan_asia.saves.header import NewerVersionError, SaveSummary, read_summary
from wingspan_asia.saves.save_file import SaveFile, SaveLock, write_error
from wingspan_asia.saves.stray_backups import copies_among

if TYPE_CHECKING:
    from wingspan_asia.play.game_record import GameRecord

SaveName = str | os.PathLike[str]  # a file, or the name of one in the saves folder

_UNKNOWN = SaveSummary((), "duet", 1, False, False)


@dataclass(frozen=True, slots=True)
class SaveInfo:
    """With a `problem`, the save can't be opened, and only `path` and `when` mean anything."""

    path: Path
    names: tuple[str, ...]
    mode: ModeName
    round: int
    over: bool
    tutorial: bool
    copy: bool
    when: datetime
    problem: str | None


def create_save(game: "GameRecord") -> SaveFile:
    """A file under a name that no other game has. The game is saved to it at once, if the disk allows."""
    save_file = SaveFile.unused(game)
    save_file.write(game)
    return save_file


def open_save(name: SaveName | None = None) -> tuple["GameRecord", SaveFile, list[str]]:
    """A game to go on with, its file, and what to tell the players. No name means the latest unfinished."""
    from wingspan_asia.saves.reading import load

    path, notices = _latest() if name is None else (_find(name), [])
    try:
        lock = SaveLock(path)
    except OSError:
        lock = None  # a read-only disk: writing will try again
    save_file = SaveFile(path, lock, stamp(path))
    try:
        loaded = load(path)
    except BaseException:
        save_file.close()
        raise
    save_file.damaged = loaded.from_backup
    if loaded.is_report:  # it stays as it is, to be sent in
        save_file.close()
        save_file = SaveFile.unused(loaded.game)
    else:
        _reclaim_backup(path)
    return loaded.game, save_file, notices + loaded.notices


def _reclaim_backup(path: Path) -> None:
    """A save that was renamed gets its backup again."""
    with suppress(OSError):
        if not backup_of(path).exists() and (copies := _stray_backups_of(path)):
            min(copies).rename(backup_of(path))


def read_game(name: SaveName) -> "GameRecord":
    """A game to look at, even one that is open elsewhere."""
    from wingspan_asia.saves.reading import load

    return load(_find(name)).game


def save_as(game: "GameRecord", path: Path) -> None:
    """Write once, to a file of the caller's choice that is neither open nor from a newer version."""
    from wingspan_asia.saves.writing import SaveEncoder

    try:
        file = path.resolve()
        with closing(SaveLock(file)):
            try:
                read_summary(file)
            except NewerVersionError as error:
                raise FileError(str(path), None, error) from None
            except WingspanError:
                pass
            write_whole(file, SaveEncoder().encode(game))
            remove(backup_of(file))  # it may be another game's
    except (OSError, ValueError, RuntimeError) as error:  # the last is a loop of links
        raise write_error(path, error) from None


def list_saves() -> list[SaveInfo]:
    """The latest first."""
    return sorted(map(_info, _paths()), key=lambda info: (info.when, info.path.stem), reverse=True)


def delete_save(path: Path) -> None:
    """Raises a `FileError` if the game is open somewhere, or if the disk refuses."""
    try:
        with closing(SaveLock(path)):
            # The save goes last: a copy left alone would come back as the game.
            own = (beside(path, suffix) for suffix in (NEW, OLD, DAMAGED, BACKUP))
            for file in (*_stray_backups_of(path), *own, path):
                remove(file)
    except OSError as error:
        raise FileError(str(path), None, WingspanError("saves.not_deleted", reason=error.strerror)) from None


def _paths() -> set[Path]:
    """A save counts even if only its backup is left, unless the game is there under another name."""
    saves, lone = _files(saves_folder())
    return saves | {backup.with_suffix("") for backup in lone - copies_among(lone, saves)}


def _stray_backups_of(path: Path) -> set[Path]:
    return copies_among(_files(path.parent)[1], [path])


def _files(folder: Path) -> tuple[set[Path], set[Path]]:
    """The saves, and the backups that have no save beside them."""
    try:
        files = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except (OSError, ValueError):
        files = []
    saves = {path for path in files if path.name.endswith(SUFFIX)}
    backups = {path for path in files if path.name.endswith(SUFFIX + BACKUP)}
    return saves, backups - set(map(backup_of, saves))


def _info(path: Path) -> SaveInfo:
    summary, problem = _UNKNOWN, None
    try:
        summary = read_summary(path)
    except NewerVersionError as error:
        problem = str(error)
    except WingspanError as error:
        try:
            summary = read_summary(backup_of(path))
        except WingspanError:
            problem = str(error)
    return SaveInfo(path, *summary, _when(path), problem)


def _when(path: Path) -> datetime:
    for file in (path, backup_of(path)):
        with suppress(OSError, OverflowError, ValueError):
            return datetime.fromtimestamp(file.stat().st_mtime)
    return datetime(1970, 1, 1)


def _latest() -> tuple[Path, list[str]]:
    unusable = []
    for info in list_saves():
        if info.problem:
            unusable.append(info)
        elif not info.over:
            passed = [tr("saves.passed_over", name=bad.path.stem, problem=bad.problem) for bad in unusable]
            return info.path, [printable(notice) for notice in passed]
    if unusable:
        return unusable[0].path, []  # opening it says what is wrong
    raise WingspanError("saves.none_unfinished")


def _find(name: SaveName) -> Path:
    typed, folder = os.fspath(name), saves_folder()
    for path in (expanded(typed), folder / typed, folder / (typed + SUFFIX)):
        if os.path.isfile(path) or os.path.isfile(backup_of(path)):  # noqa: PTH113
            return path.resolve()
    if os.path.isdir(typed):  # noqa: PTH112  (unlike `Path`, it never raises)
        raise FileError(typed, None, WingspanError("errors.file.folder"))
    if Path(typed).name != typed:
        raise FileError(typed, None, WingspanError("errors.file.missing"))
    raise Names.of(sorted(path.stem for path in _paths())).refusal(typed, "saves.unknown")
