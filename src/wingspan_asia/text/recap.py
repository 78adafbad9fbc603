"""Turns in brief, with icons: one line for the top of the table, or a few for the list of last turns."""

from collections.abc import Sequence

from wingspan_asia.engine.events import Event
from wingspan_asia.text.events import LogLine, log_lines
from wingspan_asia.text.names import fit


def recap(names: Sequence[str], events: Sequence[Event], cells: int) -> str:
    """What happened, in the fullest wording that fits. Empty if nothing did."""
    return fit(" ".join(line.text for line in recap_lines(names, events)), cells)


def recap_lines(names: Sequence[str], events: Sequence[Event]) -> list[LogLine]:
    """A line for each action, and one for each power."""
    return [line for line in log_lines(names, events) if not line.heading]
