"""The last moves. What is news to the player at the keyboard is brighter."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.text.events import LogLine
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import Press
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, text, wrapped
from wingspan_asia.tui.table.scene import Scene


def log_rows(lines: Sequence[LogLine], width: int, height: int, fresh: int) -> list[Text]:
    """The last lines that fit, each behind a bar in its player's colour."""
    rows: list[Text] = []
    for age, line in enumerate(reversed(lines)):
        if line.heading:
            continue
        color = seat_style(line.seat).bgcolor if line.seat >= 0 else None
        bar = styles.style(color.name if color else styles.colors().faint)
        words = wrapped(text((line.text, styles.style() if age < fresh else styles.muted())), width - 3)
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
