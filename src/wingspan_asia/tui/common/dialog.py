"""Dialogs: a titled box over the screen below, with its buttons and keys on the last line."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from wingspan_asia.language import tr
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page, Result

FRAME_HEIGHT = 4  # the border, the footer and the gap above it

GO_ON: list[BindingType] = [
    Binding("enter", "close", "screen.key.go_on"),
    Binding("escape,space,q,backspace", "close", show=False),
]
# A dialog's `on_key` takes the letters for yes and no, since they vary with the language.
YES_OR_NO: list[BindingType] = [
    Binding("left", "next_button(-1)", priority=True),
    Binding("right", "next_button(1)", priority=True),
    Binding("escape,backspace", "close"),
]


def key_button(key: str, words: str, action: str, id: str | None = None) -> Button:
    """A button that names its key, and runs that action of the screen."""
    button = Button(Text.assemble((key, "bold"), " ", words), action=f"screen.{action}", id=id, compact=True)
    button.active_effect_duration = 0  # it would ignore presses for that long
    return button


def yes_and_no() -> list[Button]:
    return [
        key_button(tr(f"screen.{name}.key"), tr(f"screen.{name}.word"), f"answer({name == 'yes'})", name)
        for name in ("yes", "no")
    ]


def answer_of(key: str) -> bool | None:
    """Yes or no, by its first letter in English or in the language in use."""
    return {"y": True, "n": False, tr("screen.yes.key"): True, tr("screen.no.key"): False}.get(key.lower())


class Paragraphs(VerticalScroll):
    """Text that scrolls when it doesn't fit, and only then offers the keys for that."""

    DEFAULT_CSS = "Paragraphs { height: auto; scrollbar-size-vertical: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_down", "screen.key.scroll", key_display="↑↓")
    ]

    def __init__(self, lines: Sequence[Text]) -> None:
        self._text = Static(Text("\n").join(lines))
        self._text.display = bool(lines)
        super().__init__(self._text)

    def show(self, lines: Sequence[Text]) -> None:
        self._text.display = bool(lines)
        self._text.update(Text("\n").join(lines))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.show_vertical_scrollbar

    def watch_show_vertical_scrollbar(self) -> None:
        self.refresh_bindings()


class Dialog(Page[Result], ModalScreen[Result]):
    # Not a CSS_PATH, which a subclass's own would replace.
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 60%; }
    Dialog > .box {
        width: 80; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        background: $panel; border: round $accent; border-title-style: bold;
    }
    Dialog .keys { margin-top: 1; }
    Dialog .keys > Button { min-width: 8; margin-right: 2; text-style: none; }
    Dialog .keys > Footer { dock: none; width: 1fr; }
    Dialog .keys > Footer.-compact FooterKey { margin-right: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "screen.key.close")]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.heading = title

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return []

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = Text(self.heading)
            yield from self.body()
            footer = KeyFooter(show_command_palette=False, compact=True)
            yield HorizontalGroup(*self.buttons(), footer, classes="keys")

    def action_next_button(self, by: int) -> None:
        (self.focus_next if by > 0 else self.focus_previous)(Button)

    def action_answer(self, answer: Result) -> None:
        self.leave(answer)

    def on_resize(self) -> None:
        for paragraphs in self.query(".box > Paragraphs"):
            paragraphs.styles.max_height = max(self.size.height - FRAME_HEIGHT, 1)


class Notice(Dialog[None]):
    """Something to read and close."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,escape,space,q,backspace", "close")]

    def __init__(self, title: str, lines: Sequence[Text], at_end: bool = False) -> None:
        super().__init__(title)
        self.lines = lines
        self.at_end = at_end

    def body(self) -> ComposeResult:
        yield Paragraphs(self.lines)

    def buttons(self) -> list[Button]:
        return [key_button("Enter", tr("screen.key.go_on"), "close")]

    def on_resize(self) -> None:
        if self.at_end:
            self.query_one(Paragraphs).scroll_end(animate=False)


class Confirm(Dialog[bool]):
    """It opens on No, so that a doubled Enter never agrees."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = YES_OR_NO

    def __init__(self, title: str, lines: Sequence[Text]) -> None:
        super().__init__(title)
        self.lines = lines

    def body(self) -> ComposeResult:
        yield Paragraphs(self.lines)

    def buttons(self) -> list[Button]:
        return yes_and_no()

    def key_context(self) -> object:
        return self

    def on_key(self, event: events.Key) -> None:
        if (answer := answer_of(event.key)) is not None:
            event.stop()
            self.leave(answer)

    def if_yes(self, page: Page[Result], action: Callable[[], None]) -> None:
        """Ask over that page, and run the action once the page is in front again."""

        def answered(agreed: bool | None) -> None:
            if agreed:
                page.call_later(action)

        page.app.push_screen(self, answered)
