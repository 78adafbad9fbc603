"""Saving a position, or the steps of a walkthrough, as a scenario file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wingspan_asia.checker.scenario import RefuseStep, ScenarioStep
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.checker.writing import scenario_text
from wingspan_asia.content.records import Card, Content
from wingspan_asia.engine import cards_in_play
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.position.data import Position, write_position
from wingspan_asia.saves.disk import write_whole


class ScenarioRecord(NamedTuple):
    """What is to be saved as a scenario file."""

    content: Content
    position: Position
    steps: Sequence[ScenarioStep] = ()
    title: str = ""


def record_of(walkthrough: Walkthrough, position: Position | None) -> ScenarioRecord | None:
    """The steps so far that hold. A line that began in mid-turn starts at its next turn, if it has one."""
    start, first = walkthrough.scenario.start, 0
    if position is None:
        if not walkthrough.begins_at_position:
            if not (starts := walkthrough.turn_starts()):
                return None
            first = starts[0]
            start = walkthrough.state_at(first)
        position = write_position(start)
    birds, bonus_cards = cards_in_play(start.content, start.mode.settings.sets)
    in_play = {*birds, *bonus_cards}
    steps = [
        step
        for step, outcome in list(zip(walkthrough.taken(), walkthrough.outcomes, strict=False))[first:]
        if (outcome.ok or (outcome.reason and step != outcome.step)) and not outcome.is_unasked
        # A file may not name a card from a set that is off, not even to refuse it.
        if not isinstance(step, RefuseStep)
        or all(it in in_play for it in step.move.values().values() if isinstance(it, Card))
    ]
    return ScenarioRecord(start.content, position, steps, walkthrough.scenario.title)


def write_record(record: ScenarioRecord, path: Path) -> None:
    text = scenario_text(record.content, record.position, record.steps, record.title or path.stem)
    try:
        write_whole(path, text.encode("utf-8"))
    except (OSError, ValueError) as error:
        cause = WingspanError("check.save.failed", reason=getattr(error, "strerror", None) or error)
        raise FileError(str(path), None, cause) from None
