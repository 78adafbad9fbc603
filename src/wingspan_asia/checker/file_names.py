"""The scenario files and folders that a typed path may mean."""

import os
from itertools import count
from pathlib import Path
from typing import Final

from wingspan_asia.content.names import fold
from wingspan_asia.folders import expanded
from wingspan_asia.language import tr

SUFFIXES: Final = (".yaml", ".yml")


def file_for(typed: str) -> Path:
    """The file that a typed name means. With only a folder, or nothing, it is a name that is still free."""
    path = expanded(typed.strip())
    if not os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises for a name that is too long)
        return path if path.suffix.lower() in SUFFIXES else path.parent / f"{path.name}{SUFFIXES[0]}"
    names = (path / f"{tr('check.save.stem')}-{n}{SUFFIXES[0]}" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def folder_and_name(typed: str) -> tuple[str, str]:
    """As they were typed. A `Path` would drop the separator at the end of a folder."""
    name = os.path.split(typed)[1]
    return typed.removesuffix(name), name


def paths_like(typed: str) -> list[tuple[str, bool]]:
    """Each scenario file and folder that the text may be the start of, and whether it is a folder."""
    folder, start = folder_and_name(typed)
    try:
        entries = [(entry.name, entry.is_dir()) for entry in os.scandir(expanded(folder))]
    except (OSError, ValueError):
        return []
    entries = [
        (name, is_folder)
        for name, is_folder in entries
        if (is_folder or name.lower().endswith(SUFFIXES)) and fold(start) in fold(name)
        if start.startswith(".") or not name.startswith(".")
    ]
    entries.sort(key=lambda entry: (entry[0] != start, entry[1], fold(entry[0])))
    if os.pardir.startswith(start):
        entries.append((os.pardir, True))
    return [(folder + name + os.sep * is_folder, is_folder) for name, is_folder in entries]
