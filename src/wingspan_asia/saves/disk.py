"""Where the saves are, and writing a file so that a kill or a power cut leaves a whole file."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wingspan_asia.folders import home

SUFFIX = ".json"
BACKUP = ".bak"
DAMAGED = ".damaged"
NEW, OLD = ".tmp", ".old.tmp"  # the two versions of a file, while one takes the place of the other
_PAUSES = (0.001, 0.003, 0.01, 0.02, 0.04, 0.08, 0.1)  # seconds; the screen waits meanwhile

Stamp = tuple[int, int]


def saves_folder() -> Path:
    return home() / "saves"


def beside(path: Path, suffix: str) -> Path:
    return path.parent / (path.name + suffix)


def backup_of(path: Path) -> Path:
    return beside(path, BACKUP)


def stamp(path: Path) -> Stamp | None:
    """The file's time and size, which change whenever it does. `None` if it is missing."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def write_whole(path: Path, data: bytes, keep_as: Path | None = None) -> None:
    """Replace the file in one step, so that it is at every moment either the old one or the new one.

    The old one is kept under the name `keep_as`. A write that fails changes neither file.
    """
    new, old = beside(path, NEW), beside(path, OLD)
    try:
        with new.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        kept = keep_as is not None and _link(path, old)
        _with_retries(lambda: new.replace(path))
        if keep_as and kept:
            with suppress(OSError):
                _with_retries(lambda: old.replace(keep_as))
    finally:
        for leftover in (new, old) if keep_as else (new,):
            with suppress(OSError):
                leftover.unlink()
    _sync_folder(path.parent)


def remove(path: Path) -> None:
    _with_retries(lambda: path.unlink(missing_ok=True))


def _with_retries(change: Callable[[], object]) -> None:
    """Windows won't replace or remove a file that is being read, as by a virus scanner or another window."""
    for pause in _PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()


def _link(path: Path, copy: Path) -> bool:
    """The copy is a second safeguard: failing to make one is no reason not to save."""
    try:
        if not path.is_file():
            return False
        remove(copy)
        try:
            copy.hardlink_to(path)
        except (OSError, NotImplementedError):  # FAT and some network drives have no links
            copy.write_bytes(path.read_bytes())
    except OSError:
        return False
    return True


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows can't open a folder, and doesn't need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
