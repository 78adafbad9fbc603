"""Where the user's files are, and writing one so that a kill or a power cut leaves a whole file."""

import os
from contextlib import suppress
from pathlib import Path

HOME_VARIABLE = "WINGSPAN_ASIA_HOME"
SUFFIX = ".json"
BACKUP = ".bak"

Stamp = tuple[int, int]


def home() -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return expanded(chosen)
    from platformdirs import user_data_path

    return user_data_path("wingspan-asia", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"


def expanded(path: str | os.PathLike[str]) -> Path:
    """With `~` spelled out, which not every shell does."""
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        return Path(path)


def beside(path: Path, suffix: str) -> Path:
    return path.parent / (path.name + suffix)


def backup_of(path: Path) -> Path:
    return beside(path, BACKUP)


def stamp(path: Path) -> Stamp | None:
    """Changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def write_whole(path: Path, data: bytes, keep_as: Path | None = None) -> None:
    """Replace the file in one step, so that it is at every moment either the old one or the new one.

    The old one stays under the name `keep_as`.
    """
    temporary = beside(path, ".tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_as:
            _keep(path, keep_as)
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def _keep(path: Path, copy: Path) -> None:
    """The copy is a second safeguard: failing to make one is no reason not to save."""
    with suppress(OSError):
        if not path.is_file():
            return
        copy.unlink(missing_ok=True)
        try:
            copy.hardlink_to(path)
        except (OSError, NotImplementedError):  # FAT and some network drives have no links
            copy.write_bytes(path.read_bytes())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows can't open a folder, and doesn't need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
