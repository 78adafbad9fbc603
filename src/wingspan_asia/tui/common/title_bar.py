"""The top line of a screen."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label


class TitleBar(Horizontal):
    DEFAULT_CSS = """
    TitleBar { dock: top; height: 1; padding: 0 1; background: $panel; }
    TitleBar > .game { text-style: bold; margin-right: 3; }
    TitleBar > .title { text-style: bold; color: $accent; }
    TitleBar > .note { width: 1fr; text-align: right; color: $text-muted; }
    """

    def __init__(self, title: str, note: str = "") -> None:
        super().__init__()
        self._title = Label(title, classes="title", markup=False)
        self._note = Label(note, classes="note", markup=False)

    def compose(self) -> ComposeResult:
        yield Label("Wingspan Asia", classes="game")
        yield self._title
        yield self._note

    def set_note(self, note: str) -> None:
        self._note.update(note, layout=False)
