"""Leaving a game that couldn't be saved: the question, and another place to save it."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Input, Static

from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.folders import expanded
from wingspan_asia.language import tr
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.text import styles
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import YES_OR_NO, Dialog, Paragraphs, answer_of, key_button, yes_and_no


class Unsaved(Dialog[bool]):
    """Yes means that the game may be left: all the same, or because it is saved elsewhere now."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("s", "save_elsewhere"), *YES_OR_NO]

    def __init__(self, save_file: SaveFile, save_to: Callable[[Path], None]) -> None:
        super().__init__(tr("screen.not_saved"))
        self.lines = [
            text(tr("screen.leave_unsaved")),
            Text(),
            text((str(save_file.problem or ""), styles.muted())),
            Text(),
            text(tr("screen.unsaved.how")),
        ]
        self._name_now = save_file.path.name
        self._save_to = save_to

    def body(self) -> ComposeResult:
        yield Paragraphs(self.lines)

    def buttons(self) -> list[Button]:
        return [*yes_and_no(), key_button("s", tr("screen.unsaved.elsewhere"), "save_elsewhere")]

    def key_context(self) -> object:
        return self

    def on_key(self, event: events.Key) -> None:
        if (answer := answer_of(event.key)) is not None:
            event.stop()
            self.leave(answer)

    def too_small_text(self) -> str:
        return tr("screen.unsaved.too_small", notice=super().too_small_text())

    def before_quit(self) -> bool:
        self.wingspan.exit()  # the second Ctrl+C: nobody gets stuck
        return True

    def action_save_elsewhere(self) -> None:
        def done(saved: bool | None) -> None:
            if saved:
                self.call_later(self.leave, True)

        self.app.push_screen(SaveElsewhere(str(Path("~", self._name_now)), self._save_to), done)


class SaveElsewhere(Dialog[bool]):
    DEFAULT_CSS = "SaveElsewhere Input { margin: 1 0; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def __init__(self, suggestion: str, save_to: Callable[[Path], None]) -> None:
        super().__init__(tr("screen.unsaved.elsewhere"))
        self._field = Input(suggestion, compact=True)
        self._problem = Static()
        self._save_to = save_to

    def body(self) -> ComposeResult:
        yield Static(text(tr("screen.unsaved.where")))
        yield self._field
        yield self._problem

    def buttons(self) -> list[Button]:
        return [
            key_button("Enter", tr("screen.unsaved.save"), "save"),
            key_button("Esc", tr("screen.key.back"), "close"),
        ]

    @on(Input.Submitted)
    def action_save(self) -> None:
        if typed := self._field.value.strip():
            try:
                self._save_to(expanded(typed))
            except WingspanError as error:
                self._problem.update(text((printable(str(error)), styles.tone("bad"))))
            else:
                self.leave(True)
