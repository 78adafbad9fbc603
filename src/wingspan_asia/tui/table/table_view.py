"""The whole table: a pane for each thing on it, placed by `panes.layout`."""

from rich.segment import Segment

from wingspan_asia.tui.common.base_app import LEAST_HEIGHT, LEAST_WIDTH
from wingspan_asia.tui.common.pane import Pane, Segments, paper_of, rendered
from wingspan_asia.tui.common.text_layout import Sheet
from wingspan_asia.tui.table.panes.layout import Placed, arrange
from wingspan_asia.tui.table.scene import Scene


class TableView(Pane):
    """One widget for all panes: they change size with every question, and Textual's layout would lag."""

    DEFAULT_CSS = "TableView { width: 100%; height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self.panes: dict[str, Placed] = {}

    def set_scene(self, scene: Scene) -> None:
        # A smaller terminal shows a notice over the table, and the painters need this much room.
        width, height = max(self.app.size.width, LEAST_WIDTH), max(self.app.size.height, LEAST_HEIGHT)
        self.panes = arrange(scene, width, height)
        page = paper_of(Sheet(width))
        rows: list[Segments] = [()] * height
        ends = [0] * height
        for x, top, lines, sheet in sorted(self.panes.values(), key=lambda placed: placed.x):
            paper = paper_of(sheet)
            blank = (Segment(" " * sheet.width, paper),)
            for at, y in enumerate(range(top, top + lines)):
                gap = (Segment(" " * (x - ends[y]), page),) if x > ends[y] else ()
                rows[y] += gap + (rendered(sheet.lines[at], paper) if at < len(sheet) else blank)
                ends[y] = x + sheet.width
        self.draw(rows, page)

    def target_at(self, x: int, y: int) -> object:
        for left, top, lines, sheet in self.panes.values():
            if 0 <= x - left < sheet.width and 0 <= y - top < lines:
                return sheet.target_at(x - left, y - top)
        return None
