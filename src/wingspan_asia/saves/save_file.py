"""The file that one running game is saved to."""

import errno
import os
from collections.abc import Collection
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.saves.disk import (
    BACKUP,
    DAMAGED,
    SUFFIX,
    Stamp,
    backup_of,
    beside,
    saves_folder,
    stamp,
    write_whole,
)
from wingspan_asia.saves.header import MOST_BYTES

if TYPE_CHECKING:
    from wingspan_asia.play.game_record import GameRecord


class SaveLock:
    """Keeps other processes from a save. The system releases it when this one ends, however it ends."""

    def __init__(self, save: Path) -> None:
        """Raises a `FileError` if another has it, and an `OSError` if the disk allows no lock file."""
        from filelock import FileLock, Timeout

        self._path = beside(save, ".lock")
        self._lock = FileLock(self._path, blocking=False, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise FileError(str(save), None, WingspanError("saves.in_use")) from None

    def close(self) -> None:
        # Removed while still held, so that another process's lock is never removed.
        with suppress(OSError):
            self._path.unlink()
        with suppress(OSError):
            self._lock.release()


class SaveFile:
    def __init__(self, path: Path, lock: SaveLock | None = None, found: Stamp | None = None) -> None:
        """Without a `lock`, a write takes one, provided that the file still has the stamp `found`."""
        from wingspan_asia.saves.writing import SaveEncoder

        self.path = path
        self.damaged = False  # the game came from the backup
        self.problem: FileError | None = None  # why the last write failed
        self._lock = lock
        self._found = found
        self._closed = False
        self._encoder = SaveEncoder()

    @classmethod
    def unused(cls, game: "GameRecord") -> "SaveFile":
        return cls(_free_path(game))

    def write(self, game: "GameRecord") -> bool:
        """False means "not saved"; the next call tries again."""
        if self._closed:
            return False
        try:
            data = self._encode(game)
            self._claim(game)
            # A damaged file is put aside: it must not take the place of the good copy.
            write_whole(self.path, data, beside(self.path, DAMAGED if self.damaged else BACKUP))
        except Exception as error:  # play goes on, whatever it was
            self.problem = write_error(self.path, error)
            return False
        self.damaged, self.problem = False, None
        return True

    def move_to(self, path: Path, game: "GameRecord") -> None:
        """Save to a new file, or into a folder, from now on. After a `FileError` nothing has changed."""
        with ExitStack() as on_failure:
            try:
                path = (path / self.path.name if path.is_dir() else path).absolute()
                if os.path.lexists(path) or os.path.lexists(backup_of(path)):
                    raise FileError(str(path), None, WingspanError("saves.exists"))
                lock = on_failure.enter_context(closing(SaveLock(path)))
                write_whole(path, self._encode(game))
            except (OSError, ValueError) as error:
                raise write_error(path, error) from None
            on_failure.pop_all()
        if self._lock:
            self._lock.close()
        self.path, self._lock, self.damaged, self.problem = path, lock, False, None

    def _encode(self, game: "GameRecord") -> bytes:
        data = self._encoder.encode(game)
        if len(data) > MOST_BYTES:  # it couldn't be read back
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        return data

    def _claim(self, game: "GameRecord") -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        taken: set[Path] = set()
        while self._lock is None:
            with suppress(FileError):
                lock = SaveLock(self.path)
                if stamp(self.path) == self._found:
                    self._lock = lock
                    return
                lock.close()
            # Another process got there first, so this game goes on under a new name.
            taken.add(self.path)
            self.path, self._found, self.damaged = _free_path(game, taken), None, False
            self.path.parent.mkdir(parents=True, exist_ok=True)

    def close(self) -> None:
        self._closed = True
        if self._lock:
            self._lock.close()
            self._lock = None


def write_error(path: Path, error: Exception) -> FileError:
    reason = getattr(error, "strerror", None) or str(error)
    return FileError(str(path), None, WingspanError("saves.not_written", reason=reason))


def _free_path(game: "GameRecord", taken: Collection[Path] = ()) -> Path:
    stem = f"{datetime.now():%Y-%m-%d-%H%M}-{game.state.mode.settings.mode}"
    paths = (saves_folder() / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(p for p in paths if p not in taken and not stamp(p) and not stamp(backup_of(p)))
