"""Dialogs: a titled box over the screen below."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from wingspan_asia.language import tr
from wingspan_asia.tui.common.key_bar import KeyBar, KeyHint
from wingspan_asia.tui.common.page import Page, Result

SURE_TO_FIT = 14  # paragraphs


class Dialog(Page[Result], ModalScreen[Result]):
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 60%; }
    Dialog > .box {
        width: 80; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        background: $panel; border: round $accent; border-title-style: bold;
    }
    Dialog > .box > KeyBar { dock: none; margin-top: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.heading = title

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def key_hints(self) -> list[KeyHint]:
        return [KeyHint("escape", tr("screen.key.close"))]

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = Text(self.heading)
            yield from self.body()
            yield KeyBar(*self.key_hints())

    def action_close(self) -> None:
        self.leave()


class Reading(Dialog[Result]):
    """Paragraphs that scroll when they don't fit."""

    DEFAULT_CSS = "Reading VerticalScroll { height: auto; scrollbar-size-vertical: 1; }"

    def __init__(self, title: str, lines: Sequence[Text], at_end: bool = False) -> None:
        super().__init__(title)
        self.lines = lines
        self.at_end = at_end

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(Text("\n").join(self.lines))

    def on_resize(self) -> None:
        scroll = self.query_one(VerticalScroll)
        scroll.styles.max_height = max(self.size.height - 4, 1)
        if self.at_end:
            scroll.scroll_end(animate=False)


class Notice(Reading[None]):
    """Something to read and close."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,backspace", "close")]

    def key_hints(self) -> list[KeyHint]:
        scroll = [KeyHint("", tr("screen.key.scroll"), "↑↓")] if len(self.lines) > SURE_TO_FIT else []
        return [KeyHint("enter", tr("screen.key.go_on")), *scroll]


class Confirm(Reading[bool]):
    """Yes takes its own letter, so that a doubled Enter never agrees."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("backspace", "close")]

    def key_hints(self) -> list[KeyHint]:
        return [KeyHint(tr(f"screen.{answer}.key"), tr(f"screen.{answer}.word")) for answer in ("yes", "no")]

    def key_context(self) -> object:
        return self

    def on_key(self, event: events.Key) -> None:
        answers = {"y": True, "n": False, tr("screen.yes.key"): True, tr("screen.no.key"): False}
        if (answer := answers.get(event.key.lower())) is not None:
            event.stop()
            self.leave(answer)

    def if_yes(self, page: Page[Result], action: Callable[[], None]) -> None:
        """Ask over that page, and run the action once the page is in front again."""

        def answered(agreed: bool | None) -> None:
            if agreed:
                page.call_later(action)

        page.app.push_screen(self, answered)
