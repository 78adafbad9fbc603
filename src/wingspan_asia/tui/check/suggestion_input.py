"""A line that is being typed, with the suggestions that go with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Generic, NamedTuple, TypeVar

from rich.text import Text

from wingspan_asia.content.records import Card
from wingspan_asia.language import tr
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import Cursor, Field
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.options import Option
from wingspan_asia.tui.table.scene import Scene

T = TypeVar("T")

_LONGEST: Final = 400
_SHOWN: Final = 44  # characters of the line's end
_MOVING: Final = ("up", "down", "pageup", "pagedown")


class Completion(NamedTuple):
    """A suggestion that only types on, and so leads to further suggestions."""

    text: str


@dataclass(slots=True)
class Suggestion(Generic[T]):
    label: str
    value: T | Completion | None  # none for a remark
    note: str | Text = ""
    card: Card | None = None

    def option(self) -> Option:
        note = text((self.note, styles.muted())) if isinstance(self.note, str) else self.note
        return Option(self.label, note, card=self.card)


class SuggestionInput(Generic[T]):
    def __init__(
        self,
        suggest: Callable[[str], list[Suggestion[T]]],
        typed: str = "",
        nearest: Callable[[str], list[Suggestion[T]]] | None = None,
    ) -> None:
        """`nearest` is asked only once a line that nothing fits is entered."""
        self._suggest, self._nearest = suggest, nearest
        self.set(typed)

    def set(self, typed: str) -> None:
        self.field = Field(most=_LONGEST)
        self.type(typed)

    def type(self, letters: str) -> None:
        self.field.type(letters if self.typed and not self.field.selected else letters.lstrip())
        self.suggestions = self._suggest(self.typed)
        self.cursor = Cursor(room=5)

    @property
    def typed(self) -> str:
        return self.field.value

    @property
    def current(self) -> Suggestion[T] | None:
        return self.suggestions[self.cursor.at] if self.suggestions else None

    def press(self, key: str) -> bool:
        """Whether the key erases, or moves through the suggestions."""
        if key in _MOVING:
            self.cursor.move(key, len(self.suggestions))
        elif self.field.erase(key):
            self.type(" " * (key == "ctrl+w"))
        else:
            return False
        return True

    def pick(self, index: int | None = None) -> T | None:
        """The suggestion's value, unless it only types on. With none, the next letter starts afresh."""
        if index is not None and index < len(self.suggestions):
            self.cursor.at = index
        if self.current is None or self.current.value is None:
            self.field.selected = bool(self.typed)
            if self.typed and self._nearest and not self.suggestions:
                self.suggestions = self._nearest(self.typed)
            return None
        if isinstance(value := self.current.value, Completion):
            self.set(value.text)
            return None
        return value

    def show_in(self, scene: Scene, prompt: str, rows: int) -> None:
        """In the place of the question and its options."""
        typed = self.typed if len(self.typed) <= _SHOWN else "…" + self.typed[1 - _SHOWN :]
        scene.heading = (
            tr("check.selected", prompt=prompt, typed=typed) if self.field.selected else f"{prompt} {typed}█"
        )
        scene.options = [suggestion.option() for suggestion in self.suggestions]
        scene.cursor, scene.option_rows = self.cursor.at, rows
