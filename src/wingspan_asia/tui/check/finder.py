"""A screen for finding one thing: a text field, the things that fit it, and more on the chosen one."""

from typing import Generic, TypeVar

from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.tui.check.suggestion_input import Suggestion, SuggestionInput
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import ListRow, scrollbar
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.painted_page import PaintedPage, add_columns, headed
from wingspan_asia.tui.common.text_layout import Sheet, cell, text, wrapped

T = TypeVar("T")


class Finder(PaintedPage[str], Generic[T]):
    """Its texts are the `title`, `field`, `open` and `help` under `check.{topic}` in the catalogue."""

    about_height = 5

    def __init__(self, topic: str, entry: SuggestionInput[T]) -> None:
        super().__init__()
        self.topic = topic
        self.entry = entry

    def about(self) -> list[Text]:
        raise NotImplementedError

    def chosen(self, value: T) -> None:
        raise NotImplementedError

    def note(self) -> str:
        return ""

    def draw(self, width: int, height: int) -> Sheet:
        entry = self.entry
        sheet = headed(width, tr(f"check.{self.topic}.title"), self.note())
        sheet.add(" ", entry.field.box(width - 2, placeholder=tr(f"check.{self.topic}.field")))
        sheet.add()
        rows, about = Sheet(width), Sheet(width, styles.colors().panel)
        room = height - len(sheet) - self.about_height
        self._add_rows(rows, room)
        for paragraph in self.about():
            about.wrap(paragraph, margin=2)
        add_columns(sheet, room, rows)
        add_columns(sheet, self.about_height, about)
        return sheet

    def _add_rows(self, sheet: Sheet, room: int) -> None:
        """A long line goes on in the next, so the cursor's `top` counts lines here."""
        cursor = self.entry.cursor
        lines = [
            (at, text("  " * bool(nth), line))
            for at, suggestion in enumerate(self.entry.suggestions)
            for nth, line in enumerate(wrapped(_row(suggestion), sheet.width - 5))
        ]
        own = [y for y, (at, _) in enumerate(lines) if at == cursor.at] or [0]
        cursor.room = room // 2
        cursor.top = top = max(min(cursor.top, own[0], len(lines) - room), own[-1] - room + 1, 0)
        for y, bar in zip(range(top, len(lines)), scrollbar(top, room, len(lines)), strict=False):
            at, line = lines[y]
            paper = styles.style(on=styles.colors().cursor) if y in own else None
            mark = ("▸ " if y == own[0] else "  ", styles.accent())
            sheet.add(cell(sheet.width - 1, mark, line, on=paper), bar, target=ListRow(at))

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("down", tr("screen.key.choose"), "↑↓"),
            KeyHint("enter", tr(f"check.{self.topic}.open")),
            KeyHint("f1", tr("screen.key.help")),
            KeyHint("escape", tr("screen.key.back")),
        ]

    def help_lines(self) -> list[Text]:
        return [text(tr(f"check.{self.topic}.help"))]

    def typed(self, letters: str) -> bool:
        self.entry.type(letters)
        return True

    def pressed(self, key: str) -> None:
        if key == "escape":
            self.leave()
        elif key == "enter":
            self._pick()
        else:
            self.entry.press(key)

    def clicked(self, target: object) -> None:
        """The first click shows what a line is about, and a second one takes it."""
        assert isinstance(target, ListRow)
        if target.at == self.entry.cursor.at:
            self._pick()
        else:
            self.entry.cursor.at = target.at

    def _pick(self) -> None:
        if (value := self.entry.pick()) is not None:
            self.chosen(value)


def _row(suggestion: Suggestion[T]) -> Text:
    return text(suggestion.label, "  ", suggestion.option().note)
