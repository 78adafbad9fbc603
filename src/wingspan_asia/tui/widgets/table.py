"""The whole table: one pane for each thing on it, placed by `panes.layout`."""

from textual.app import ComposeResult
from textual.widget import Widget

from wingspan_asia.tui.panes.layout import PANE_NAMES, arrange
from wingspan_asia.tui.play.scene import Scene
from wingspan_asia.tui.widgets.pane import Pane


class TableView(Widget):
    DEFAULT_CSS = """
    TableView { width: 100%; height: 1fr; overflow: hidden; }
    TableView > Pane { position: absolute; width: 0; height: 0; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.panes = {name: Pane(id=name) for name in PANE_NAMES}
        self._regions: dict[str, tuple[int, int, int, int]] = {}

    def compose(self) -> ComposeResult:
        yield from self.panes.values()

    def show(self, scene: Scene) -> None:
        placed = arrange(scene, *self.app.size)
        for name, pane in self.panes.items():
            region = (0, 0, 0, 0)
            if name in placed:
                x, y, height, sheet = placed[name]
                region = (x, y, sheet.width, height)
                pane.show(sheet)
            if region != self._regions.get(name):
                self._regions[name] = region
                pane.styles.offset = region[:2]
                pane.styles.width, pane.styles.height = region[2:]
