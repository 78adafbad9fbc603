"""A screen that is one sheet above a key bar, drawn anew after every key and click."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult

from wingspan_asia.language import tr
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import UP_OR_DOWN, ListRow
from wingspan_asia.tui.common.key_bar import KeyBar, KeyHint, Press
from wingspan_asia.tui.common.page import Page, Result
from wingspan_asia.tui.common.pane import Pane
from wingspan_asia.tui.common.text_layout import Sheet, cell, text


class PaintedPage(Page[Result]):
    """It takes every key itself. Focused widgets and bindings would reorder keys that are typed quickly."""

    DEFAULT_CSS = "PaintedPage > #sheet { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self.pane = Pane(id="sheet")
        self.keys = KeyBar()

    def draw(self, width: int, height: int) -> Sheet:
        raise NotImplementedError

    def key_hints(self) -> list[KeyHint]:
        raise NotImplementedError

    def pressed(self, key: str) -> None:
        raise NotImplementedError

    def clicked(self, target: object) -> None:
        raise NotImplementedError

    def typed(self, letters: str) -> bool:
        """Whether a text field took these letters."""
        return False

    def compose(self) -> ComposeResult:
        yield self.pane
        yield self.keys

    def paint(self) -> None:
        if not self.wingspan.too_small:
            self.pane.show(self.draw(self.app.size.width, self.app.size.height - 1))
            self.keys.set_hints(*self.key_hints())

    def restyle(self) -> None:
        self.paint()

    def on_resize(self) -> None:
        self.paint()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if event.key == "question_mark" and self.is_active:
            self.wingspan.action_help()
        elif event.is_printable and self.typed(event.character or ""):
            self.paint()
        else:
            self._press(event.key)

    def _press(self, key: str) -> None:
        # The second of a doubled key arrives here when the first has opened another screen already.
        if self.is_active:
            self.pressed(key)
            self.paint()

    def on_paste(self, event: events.Paste) -> None:
        if self.typed(" ".join(event.text.split())):
            self.paint()

    def on_mouse_scroll_up(self) -> None:
        self._press("up")

    def on_mouse_scroll_down(self) -> None:
        self._press("down")

    def on_pane_picked(self, event: Pane.Picked) -> None:
        if self.is_active and not isinstance(event.target, Press):
            self.clicked(event.target)
            self.paint()


class MenuPage(PaintedPage[None]):
    """Entries that are opened by their key, by the arrows and Enter, or by a click."""

    at = 0

    def entry_keys(self) -> Sequence[str]:
        raise NotImplementedError

    def open(self) -> None:
        """Open the entry under the cursor."""
        raise NotImplementedError

    @property
    def is_first(self) -> bool:
        """Leaving it ends the program."""
        return self.app.screen_stack[1:2] == [self]

    def key_hints(self) -> list[KeyHint]:
        last = max(self.entry_keys(), default="1")
        return [
            KeyHint("", tr("screen.key.choose"), f"1-{last} ↑↓"),
            KeyHint("enter", tr("lobby.key.open")),
            KeyHint("question_mark", tr("screen.key.help")),
            KeyHint("q", tr("screen.key.quit"))
            if self.is_first
            else KeyHint("escape", tr("screen.key.back")),
        ]

    def pressed(self, key: str) -> None:
        keys = self.entry_keys()
        # One Escape too many must not end the program.
        if key == "q" or (key in ("escape", "backspace") and not self.is_first):
            self.leave()
        elif keys and key in UP_OR_DOWN:
            self.at = (self.at + UP_OR_DOWN[key]) % len(keys)
        elif keys and (key in keys or key == "enter"):
            self.clicked(ListRow(keys.index(key) if key in keys else self.at))

    def clicked(self, target: object) -> None:
        assert isinstance(target, ListRow)
        self.at = target.at
        self.open()


def headed(width: int, title: str, note: str = "") -> Sheet:
    """A sheet that begins with a screen's title bar."""
    sheet = Sheet(width)
    end = text((note, styles.muted()), " ")
    start = cell(
        width - end.cell_len, " ", ("Wingspan Asia", styles.strong()), "   ", (title, styles.accent())
    )
    sheet.add(start, end, on=styles.style(on=styles.colors().panel))
    return sheet


def add_columns(sheet: Sheet, height: int, *columns: Sheet) -> None:
    """Put sheets side by side, each on its own paper and cut or filled to the height."""
    x = 0
    for column in columns:
        sheet.hits += [h._replace(x=h.x + x, y=h.y + len(sheet)) for h in column.hits if h.y < height]
        x += column.width
    for y in range(height):
        sheet.add(*(cell(c.width, *c.lines[y : y + 1], on=styles.style(on=c.paper)) for c in columns))
