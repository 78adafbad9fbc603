"""The widget that shows a sheet."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import CONSOLE, Sheet

Segments = tuple[Segment, ...]


def paper_of(sheet: Sheet) -> Style:
    return styles.style(styles.colors().ink, sheet.paper or styles.colors().page)


def rendered(line: Text, paper: Style) -> Segments:
    return _rendered(line.plain, tuple(line.spans), paper)


@lru_cache(maxsize=1024)
def _rendered(plain: str, spans: tuple[Span, ...], paper: Style) -> Segments:
    return tuple(Segment.apply_style(Text(plain, spans=list(spans)).render(CONSOLE), paper))


class Pane(Widget):
    """Draws only the lines that changed, which keeps a key press within a frame or two."""

    ALLOW_SELECT = False

    class Picked(Message):
        """A click on something that the sheet marked."""

        def __init__(self, target: object) -> None:
            super().__init__()
            self.target = target

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.sheet = Sheet(0)
        self._rows: list[Segments] = []
        self._paper = styles.style()

    def show(self, sheet: Sheet) -> None:
        self.sheet, paper = sheet, paper_of(sheet)
        self.draw([rendered(line, paper) for line in sheet.lines], paper)

    def draw(self, rows: list[Segments], paper: Style) -> None:
        old, old_paper = self._rows, self._paper
        self._rows, self._paper = rows, paper
        if len(rows) != len(old) or paper != old_paper:
            self.refresh()
        elif changed := [y for y, row in enumerate(rows) if row != old[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else ()
        return Strip(row).adjust_cell_length(self.size.width, self._paper)

    def target_at(self, x: int, y: int) -> object:
        return self.sheet.target_at(x, y)

    def on_click(self, event: events.Click) -> None:
        if (target := self.target_at(event.x, event.y)) is not None:
            event.stop()
            self.post_message(self.Picked(target))
