"""What is on the bench as a scenario file, and the files and folders to suggest for a typed path."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from wingspan_asia.checker.files import Refuse, ScenarioStep
from wingspan_asia.checker.writing import scenario_text
from wingspan_asia.content.names import fold
from wingspan_asia.content.records import Card, Content
from wingspan_asia.engine import cards_in_play
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.folders import expanded
from wingspan_asia.language import tr
from wingspan_asia.position.data import Position, write_position
from wingspan_asia.saves.disk import write_whole
from wingspan_asia.tui.checking.bench import Bench

SUFFIXES: Final = (".yaml", ".yml")


class Record(NamedTuple):
    """What a file is to hold."""

    content: Content
    position: Position
    steps: Sequence[ScenarioStep] = ()
    title: str = ""


def record_of(bench: Bench, position: Position | None) -> Record | None:
    """The steps so far that hold. A line that began in mid-turn starts at its next turn, if it has one."""
    start, first = bench.scenario.start, 0
    if position is None:
        if not bench.begins_at_position:
            if not (starts := bench.turn_starts()):
                return None
            first = starts[0]
            start = bench.state_at(first)
        position = write_position(start)
    birds, bonus_cards = cards_in_play(start.content, start.mode.settings.sets)
    in_play = {*birds, *bonus_cards}
    steps = [
        step
        for step, outcome in list(zip(bench.taken(), bench.outcomes, strict=False))[first:]
        if outcome.ok or outcome.reason
        # A file may not name a card from a set that is off, not even to refuse it.
        if not isinstance(step, Refuse)
        or all(it in in_play for it in step.move.values().values() if isinstance(it, Card))
    ]
    return Record(start.content, position, steps, bench.scenario.title)


def write_record(record: Record, path: Path) -> None:
    text = scenario_text(record.content, record.position, record.steps, record.title or path.stem)
    try:
        write_whole(path, text.encode("utf-8"))
    except (OSError, ValueError) as error:
        cause = WingspanError("bench.save.failed", reason=getattr(error, "strerror", None) or error)
        raise FileError(str(path), None, cause) from None


def file_for(typed: str) -> Path:
    """The file that a typed name means. With only a folder, or nothing, it is a name that is still free."""
    path = expanded(typed.strip())
    if not os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises for a name that is too long)
        return path if path.suffix.lower() in SUFFIXES else path.parent / f"{path.name}{SUFFIXES[0]}"
    names = (path / f"{tr('bench.save.stem')}-{n}{SUFFIXES[0]}" for n in count(1))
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
