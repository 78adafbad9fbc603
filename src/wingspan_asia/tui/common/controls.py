"""What the screens around the game are made of: text fields, choices and lists."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import Sheet, cell, text

MOST_LETTERS = 60
LABEL_WIDTH = 15
SIDEWAYS = {"left": -1, "right": 1, "space": 1}
UP_OR_DOWN = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}


class ListRow(NamedTuple):
    """A click on a line of a list or a form."""

    at: int


class Radio(NamedTuple):
    """A click on one value of a form's line."""

    at: int
    value: object


@dataclass(slots=True)
class Field:
    value: str = ""
    selected: bool = False  # typing replaces all of it
    most: int = MOST_LETTERS

    def type(self, letters: str) -> None:
        kept = "" if self.selected else self.value
        added = "".join(filter(str.isprintable, letters[: self.most]))
        self.value, self.selected = unicodedata.normalize("NFC", kept + added)[: self.most], False

    def erase(self, key: str) -> bool:
        """Whether the key is one that erases."""
        left = {"backspace": self.value[:-1], "ctrl+w": self.value.rstrip().rpartition(" ")[0]}
        if key not in (*left, "delete", "ctrl+u"):
            return False
        self.value, self.selected = left.get(key, ""), False
        return True

    def box(self, width: int, active: bool = True, placeholder: str = "") -> Text:
        shown = self.value
        while cell_len(shown) > width - 2:
            shown = shown[1:]
        marked = active and self.selected and bool(shown)
        caret = ("▏" if active and not marked else "", styles.accent())
        hint = ("" if shown else placeholder, styles.muted())
        paper = styles.style(on=styles.colors().cursor if active else styles.colors().panel)
        return cell(width, " ", (shown, styles.lit() if marked else styles.strong()), caret, hint, on=paper)


@dataclass(slots=True)
class Choice:
    label: str
    options: Mapping[Any, str]  # each value with its name
    value: Any
    choose: Callable[[Any], None]
    about: str = ""

    def turn(self, by: int) -> None:
        values = list(self.options)
        self.choose(values[(values.index(self.value) + by) % len(values)])


def label_cell(label: str, active: bool) -> Text:
    return cell(LABEL_WIDTH, ("▸ " + label, styles.accent()) if active else "  " + label)


def add_radios(sheet: Sheet, start: Text, choice: Choice, at: int, active: bool) -> None:
    """A line that begins with `start`, and goes on with every value of the choice."""
    line = start.copy()
    for value, name in choice.options.items():
        chosen = styles.style(styles.colors().ink, styles.colors().cursor if active else None, True)
        radio = text((f" ● {name} ", chosen) if value == choice.value else (f" ○ {name} ", styles.muted()))
        sheet.mark(line.cell_len, radio.cell_len, Radio(at, value))
        line.append_text(radio)
    sheet.add(line, target=ListRow(at))


def add_note(sheet: Sheet, note: Text) -> None:
    """Under a line of a form."""
    under = Sheet(sheet.width - LABEL_WIDTH + 1)
    under.wrap(note)
    for line in under.lines:
        sheet.add(" " * LABEL_WIDTH, line[: under.width - 1])


def add_choice(sheet: Sheet, choice: Choice, at: int, active: bool) -> None:
    add_radios(sheet, label_cell(choice.label, active), choice, at, active)
    if choice.about:
        add_note(sheet, text((choice.about, styles.muted())))


@dataclass(slots=True)
class Cursor:
    """The place in a list that may be longer than its room."""

    at: int = 0
    top: int = 0
    room: int = 1

    def move(self, key: str, count: int) -> None:
        """Follow the key if it is one that moves, and stay within the list."""
        steps = {"up": -1, "down": 1, "pageup": -self.room, "pagedown": self.room}
        by = {**steps, "home": -count, "end": count}.get(key, 0)
        self.at = max(min(self.at + by, count - 1), 0)

    def add_rows(self, sheet: Sheet, count: int, room: int, row: Callable[[int], Text]) -> None:
        self.room = room
        self.top = max(min(self.top, self.at, count - room), self.at - room + 1, 0)
        for at, bar in zip(range(self.top, count), scrollbar(self.top, room, count), strict=False):
            paper = styles.style(on=styles.colors().cursor) if at == self.at else None
            line = cell(sheet.width - 1, ("▸ " if paper else "  ", styles.accent()), row(at), on=paper)
            sheet.add(line, bar, target=ListRow(at))


def scrollbar(top: int, room: int, count: int) -> list[Text]:
    """A cell for each line on show; blank where everything fits."""
    if count <= room:
        return [text(" ")] * room
    length = max(room * room // count, 1)
    start = min(top * (room - length) // (count - room), room - length)
    thumb, track = text(("┃", styles.muted())), text(("│", styles.style(styles.colors().faint)))
    return [thumb if 0 <= y - start < length else track for y in range(room)]
