"""The line at the bottom that says which keys do what. A click on one presses it."""

from collections.abc import Sequence
from typing import NamedTuple

from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.pane import Pane
from wingspan_asia.tui.common.text_layout import Sheet, text

KEY_CAPS = {"question_mark": "?", "backspace": "⌫", "escape": "Esc", "left": "←", "right": "→", "slash": "/"}


class KeyHint(NamedTuple):
    key: str  # as Textual names it; "" where a click has nothing to press
    label: str
    cap: str = ""  # as shown, if that isn't plain from `key`


class Press(NamedTuple):
    """A click target that stands for a key."""

    key: str


def paint_keys(hints: Sequence[KeyHint], width: int) -> Sheet:
    """The last two hints always show. Of the others, the first ones matter most."""
    sheet = Sheet(width, styles.colors().panel)
    items = []
    for key, label, cap in hints:
        cap = cap or KEY_CAPS.get(key) or (key if len(key) == 1 else key.title())
        items.append((key, text((cap, styles.accent()), " ", (label, styles.muted()))))
    while len(items) > 2 and sum(item.cell_len + 2 for _, item in items) > width:
        del items[-3]
    gap = 3 if sum(item.cell_len + 3 for _, item in items) <= width else 2
    line = text(" ")
    for key, item in items:
        if key:
            sheet.mark(line.cell_len, item.cell_len, Press(key))
        line = text(line, item, " " * gap)
    sheet.add(line)
    return sheet


class KeyBar(Pane):
    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; }"

    def __init__(self, *hints: KeyHint) -> None:
        super().__init__()
        self.hints: Sequence[KeyHint] = hints

    def set_hints(self, *hints: KeyHint) -> None:
        self.hints = hints
        self.on_resize()

    def on_resize(self) -> None:
        self.show(paint_keys(self.hints, self.size.width))
