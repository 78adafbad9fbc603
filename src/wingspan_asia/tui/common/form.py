"""Textual's widgets for a form: up and down go to another row, left and right choose."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Checkbox, RadioButton, RadioSet, Select

_ARROWS: list[BindingType] = [
    Binding("right", "turn(1)", "lobby.key.change", key_display="←→"),
    Binding("left", "turn(-1)", show=False),
]


def _turned(values: Sequence[str], value: object, step: int) -> str:
    return values[(values.index(str(value)) + step) % len(values)]


class _Radio(RadioButton):
    def render(self) -> Content:
        """Textual tells on from off by colour alone."""
        return Content.assemble("● " if self.value else "○ ", self.label)

    def get_content_width(self, *_: object) -> int:
        return self.render().cell_length


class Radios(RadioSet, inherit_bindings=False):
    """An arrow chooses at once. Unlike a plain `RadioSet`, it can be set in answer to another's change."""

    BINDINGS: ClassVar[list[BindingType]] = [*_ARROWS, Binding("space", "turn(1)", show=False)]

    @dataclass
    class Chosen(Message):
        name: str
        value: str

    def __init__(self, name: str, values: Iterable[str]) -> None:
        self._buttons = {value: _Radio(name=value, compact=True) for value in values}
        self._value = ""
        super().__init__(*self._buttons.values(), name=name, compact=True)

    def show(self, labels: Mapping[str, str], value: str) -> None:
        """Values without a label are hidden."""
        for each, button in self._buttons.items():
            button.display = each in labels
            if each in labels and button.label.plain != labels[each]:
                button.label = Content(labels[each])
        self._press(value)

    def _press(self, value: str) -> None:
        self._value = value
        with self.prevent(RadioButton.Changed):
            for each, button in self._buttons.items():
                button.value = each == value

    def _choose(self, value: str) -> None:
        if value != self._value:
            self.post_message(self.Chosen(str(self.name), value))
        self._press(value)

    def on_radio_button_changed(self, event: RadioButton.Changed) -> None:
        event.stop().prevent_default()
        self._choose(str(event.radio_button.name))

    def action_turn(self, step: int) -> None:
        values = [value for value, button in self._buttons.items() if button.display]
        self._choose(_turned(values, self._value, step))


class Tick(Checkbox, inherit_bindings=False):
    """One of several in a row."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "toggle_button", "lobby.key.tick"),
        Binding("right", "step(1)", "lobby.key.next_set", show=False, key_display="←→"),
        Binding("left", "step(-1)", show=False),
    ]

    def __init__(self, name: str, label: str) -> None:
        super().__init__(Content(label), name=name, compact=True)

    def render(self) -> Content:
        """Textual tells on from off by colour alone."""
        return Content.assemble("[x] " if self.value else "[ ] ", self.label)

    def get_content_width(self, *_: object) -> int:
        return self.render().cell_length

    def show(self, value: bool) -> None:
        with self.prevent(Checkbox.Changed):
            self.value = value

    def action_step(self, step: int) -> None:
        ticks = list(self.query_ancestor(Row).query(Tick))
        ticks[(ticks.index(self) + step) % len(ticks)].focus()


class Dropdown(Select[str], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "show_overlay", "lobby.key.list"),
        *_ARROWS,
    ]

    def __init__(self, name: str) -> None:
        super().__init__([("", "")], allow_blank=False, name=name, classes=name, compact=True)
        self._labels: Mapping[str, Text] = {}

    def show(self, labels: Mapping[str, Text], value: str) -> None:
        with self.prevent(Select.Changed):
            if labels != self._labels:
                self._labels = labels
                self.set_options((label, each) for each, label in labels.items())
            self.value = value

    def action_turn(self, step: int) -> None:
        self.value = _turned(list(self._labels), self.value, step)


class Row(HorizontalGroup):
    """A label and its fields."""

    # Textual doesn't restyle the label when `:focus-within` changes.
    def on_descendant_focus(self) -> None:
        self.children[0].add_class("-current")

    def on_descendant_blur(self) -> None:
        self.children[0].set_class(self.has_focus_within, "-current")


class Form(VerticalGroup):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "to_row(1)", "screen.key.choose", key_display="↑↓"),
        Binding("up", "to_row(-1)", show=False),
    ]

    def action_to_row(self, step: int) -> None:
        """Keep to the same column, where the row has one."""
        rows: dict[object, list[Widget]] = {}
        for field in self.screen.focus_chain:
            rows.setdefault(field.parent, []).append(field)
        if (focused := self.screen.focused) and focused in rows.get(focused.parent, ()):
            row = list(rows.values())[(list(rows).index(focused.parent) + step) % len(rows)]
            row[min(rows[focused.parent].index(focused), len(row) - 1)].focus()
