"""The last moves. What is news to the player at the keyboard is brighter."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.text.events import LogLine
from wingspan_asia.tui import look
from wingspan_asia.tui.play.scene import Scene
from wingspan_asia.tui.sheet import Sheet, text, wrapped
from wingspan_asia.tui.widgets.keybar import Press


def log_rows(lines: Sequence[LogLine], width: int, height: int, fresh: int) -> list[Text]:
    """The last lines that fit, each behind a bar in its player's colour."""
    rows: list[Text] = []
    for age, line in enumerate(reversed(lines)):
        if line.heading:
            continue
        color = look.seat_style(line.seat).bgcolor if line.seat >= 0 else None
        bar = look.style(color.name if color else look.colors().faint)
        words = wrapped(text((line.text, look.style() if age < fresh else look.muted())), width - 3)
        if rows and len(rows) + len(words) > height:
            break
        rows[:0] = [text(("▎", bar), "  " if at else "", part) for at, part in enumerate(words)]
    return rows[: max(height, 0)]


def paint_log(scene: Scene, width: int, height: int, title: bool = True) -> Sheet:
    sheet = Sheet(width)
    if title:
        sheet.title(tr("screen.log.title"), lit=scene.points_at("log"))
    for row in log_rows(scene.log, width, height - len(sheet), scene.fresh_lines):
        sheet.add(row, target=Press("l"))
    return sheet
