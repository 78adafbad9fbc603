"""The bottom line, with the keys of the active bindings. The stock footer takes too long to redraw."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.binding import Binding

from wingspan_asia.text import styles
from wingspan_asia.text.parts import Part, width_of
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane

# A narrow bar drops the last ones. Any further keys of a screen come between these two lists.
FIRST_KEYS = ("space", "enter", "a", "U", "up")
LAST_KEYS = ("i", "g", "m", "backspace", "u", "h", "s", "ctrl+p", "slash", "l", "w", "o", "q")
HELP = "question_mark"  # it always shows


@dataclass(frozen=True, slots=True)
class Press:
    """A place where a click stands for a key."""

    key: str


class KeyBar(Pane):
    IS_PANEL = True

    def __init__(self, first_keys: Sequence[str]) -> None:
        super().__init__()
        self._order = (*first_keys, "", *LAST_KEYS, HELP)

    def _rank(self, binding: Binding) -> int:
        return self._order.index(binding.key if binding.key in self._order else "")

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        active = (each.binding for each in self.screen.active_bindings.values())
        shown = [each for each in active if each.description and (each.show or each.key == "ctrl+p")]
        key = tuple((binding.key, binding.description) for binding in shown)
        canvas.reuse(key, lambda: self._write_keys(canvas, sorted(shown, key=self._rank)))

    def _write_keys(self, canvas: Canvas, bindings: Sequence[Binding]) -> None:
        items: dict[str, Part] = {
            binding.key: [
                (self.app.get_key_display(binding), styles.accent()),
                " ",
                (binding.description, styles.muted()),
            ]
            for binding in bindings
        }
        while width_of(*items.values()) + 2 * len(items) > canvas.width:
            del items[next(key for key in reversed(items) if key != HELP or len(items) == 1)]
        x, gap = 1, 3 if width_of(*items.values()) + 3 * len(items) <= canvas.width else 2
        for key, item in items.items():
            x = canvas.write(x, 0, item, mark=Press(key)) + gap
