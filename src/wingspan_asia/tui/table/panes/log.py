"""The last turns in brief."""

from collections.abc import Sequence

from wingspan_asia.engine.events import NOBODY, Event
from wingspan_asia.language import tr
from wingspan_asia.play.scene import Scene
from wingspan_asia.text import styles
from wingspan_asia.text.parts import Part, wrap
from wingspan_asia.text.recap import recap_lines
from wingspan_asia.text.seat_colors import seat_ink
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane, rule


def log_lines(scene: Scene, events: Sequence[Event], width: int) -> list[Part]:
    """Each has a bar in the colour of the player whom it is about."""
    return [
        [("▌", styles.faint() if entry.seat == NOBODY else seat_ink(entry.seat)), "  " if at else "", line]
        for entry in recap_lines(scene.names, events)
        for at, line in enumerate(wrap(entry.text, width - 3))
    ]


class LogPane(Pane):
    SUBJECT = "log"

    def __init__(self) -> None:
        super().__init__()
        self._source: tuple[Scene, int] | None = None
        self._log: list[Part] = []

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        scene = context.scene
        if not self._source or self._source[0] is not scene or self._source[1] != canvas.width:
            self._source, self._log = (scene, canvas.width), log_lines(scene, scene.events, canvas.width - 2)
            self.scrolled = len(self._log)
        rule(canvas, canvas.write(1, 0, self.title(context, tr("table.log.title"))), 0)
        self.write_scrolling(canvas, self._log, top=1)
