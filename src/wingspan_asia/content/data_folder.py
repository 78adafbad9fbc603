"""Finding the data files in a user's folder."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from wingspan_asia.content.decoding import read_text
from wingspan_asia.content.files import EXPANSION_FILES
from wingspan_asia.content.names import Names
from wingspan_asia.errors import FileError, WingspanError


def data_files(folder: Path, known: Collection[str]) -> dict[str, Path]:
    """The folder's files by the name of the one they replace. Letter case is free, as it is on Windows."""
    found: dict[str, Path] = {}
    for path in _visible_paths(folder):
        name = path.name.lower()
        if name in found:
            cause = WingspanError("errors.data.file_twice", other=found[name].name)
            raise FileError(str(path), None, cause)
        if name in known:
            found[name] = path
    for path in _visible_paths(folder):
        # If a misspelt file were ignored, the game would silently use the built-in one.
        meant = _intended_file(path, known)
        if meant in EXPANSION_FILES.values() and not _holds_expansion(path):
            continue
        if meant and meant not in found:
            unknown = WingspanError("errors.unknown.data_file", text=path.name)
            cause = WingspanError("errors.did_you_mean", cause=unknown, suggestion=meant)
            raise FileError(str(path), None, cause)
    return found


def is_expansion(text: str) -> bool:
    """A folder may hold an unrelated `europe.yaml` or `europa.yaml`, which mustn't stop other games."""
    return bool(re.search(r"""^["']?birds["']? *:""", text, re.IGNORECASE | re.MULTILINE))


def _holds_expansion(path: Path) -> bool:
    try:
        return is_expansion(read_text(path))
    except FileError:
        return False


def _visible_paths(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except NotADirectoryError:
        cause = WingspanError("errors.data.not_a_folder")
    except (FileNotFoundError, ValueError):
        cause = WingspanError("errors.data.no_folder")
    except OSError as error:
        if os.path.isfile(folder):  # noqa: PTH113  (it never raises)
            cause = WingspanError("errors.data.not_a_folder")  # Windows may call it an invalid name
        else:
            cause = WingspanError("errors.file.unreadable", reason=error.strerror)
    raise FileError(str(folder), None, cause)


def _intended_file(path: Path, known: Collection[str]) -> str | None:
    """The data file that a name such as `bird.yaml`, `birds.yml` or `birds.yaml.txt` is a typo for."""
    stem, *suffixes = path.name.lower().split(".")
    if not suffixes or suffixes[0] not in ("yaml", "yml") or suffixes[1:] not in ([], ["txt"], ["yaml"]):
        return None
    meant = Names.of(name.removesuffix(".yaml") for name in known).suggest(stem)
    return meant and f"{meant}.yaml"
