"""The widget that shows a sheet."""

from rich.segment import Segment
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from wingspan_asia.tui import look
from wingspan_asia.tui.sheet import CONSOLE, Sheet


class Pane(Widget):
    """Draws line by line, and only when its lines changed: that keeps a key press within a frame or two."""

    ALLOW_SELECT = False

    class Picked(Message):
        """A click on something that the sheet marked."""

        def __init__(self, target: object) -> None:
            super().__init__()
            self.target = target

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.sheet = Sheet(0)
        self._strips: list[Strip] = []
        self._paper = look.style()

    def show(self, sheet: Sheet) -> None:
        paper = look.style(look.colors().ink, sheet.paper or look.colors().page)
        strips = [Strip(Segment.apply_style(line.render(CONSOLE), paper)) for line in sheet.lines]
        self.sheet = sheet
        if strips != self._strips or paper != self._paper:
            self._strips, self._paper = strips, paper
            self.refresh()

    def render_line(self, y: int) -> Strip:
        if y >= len(self._strips):
            return Strip.blank(self.size.width, self._paper)
        return self._strips[y].adjust_cell_length(self.size.width, self._paper)

    def on_click(self, event: events.Click) -> None:
        if (target := self.sheet.target_at(event.x, event.y)) is not None:
            event.stop()
            self.post_message(self.Picked(target))
