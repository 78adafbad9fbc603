"""A line to type in, with the suggestions that go with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Final, NamedTuple, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.message import Message
from textual.widgets import Label, OptionList, Static
from textual.widgets.option_list import Option

from wingspan_asia.content.records import Card
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.text_layout import cell, text
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.common.search import SearchField

T = TypeVar("T")

_LONGEST: Final = 1000


class Completion(NamedTuple):
    """A suggestion that only types on, and so leads to further suggestions."""

    text: str


@dataclass(slots=True)
class Suggestion:
    label: str
    value: object  # none for a remark
    note: str | Text = ""
    card: Card | None = None


def remark(words: str) -> Suggestion:
    return Suggestion("", None, words)


class _Line(SearchField):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark", "question_mark", priority=True)]

    async def action_question_mark(self) -> None:
        if self.value:
            self.insert_text_at_cursor("?")
        else:
            await self.app.run_action("help")

    def on_paste(self, event: events.Paste) -> None:
        """The stock field takes only the first line, and nothing of a text that is too long."""
        event.prevent_default()
        event.stop()
        pasted = ", ".join(event.text[:_LONGEST].splitlines())
        letters = "".join(letter if letter.isprintable() else " " for letter in pasted)
        self.replace(letters[: _LONGEST - len(self.value)], *self.selection)


class SuggestionInput(Vertical):
    DEFAULT_CSS = """
    SuggestionInput { background: $panel; }
    SuggestionInput Label { color: $accent; text-style: bold; }
    SuggestionInput Input { width: 1fr; }
    SuggestionInput OptionList { height: 1fr; }
    """

    @dataclass
    class Taken(Message):
        value: Any  # none if there was nothing to take

    def __init__(
        self, prompt: str, suggest: Callable[[str], list[Suggestion]], rewrite: Callable[[str], str] = str
    ) -> None:
        """`rewrite` sees each change of the line first, and returns what is to stay in it."""
        super().__init__()
        self._suggest, self._rewrite = suggest, rewrite
        self.typed = ""  # what the suggestions are for
        self.suggestions: list[Suggestion] = []
        self.prompt = Label(prompt, markup=False)
        self.options = OptionList(markup=False, compact=True)
        self.line = _Line("", self.options)
        self.line.max_length = _LONGEST

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self.prompt, self.line)
        yield self.options

    def on_mount(self) -> None:
        self.set(self.typed)
        self.line.focus()

    def set(self, typed: str) -> None:
        self.typed = typed
        if self.line.value != typed:
            self.line.value, self.line.cursor_position = typed, len(typed)
        self.offer(self._suggest(typed.lstrip()))

    def offer(self, suggestions: list[Suggestion]) -> None:
        self.suggestions = suggestions
        width = max((text(each.label).cell_len for each in suggestions if each.note), default=0)
        self.options.set_options(Option(_row(each, width)) for each in suggestions)
        self.options.action_first()

    @property
    def current(self) -> Suggestion | None:
        at = self.options.highlighted
        return None if at is None else self.suggestions[at]

    def on_input_changed(self) -> None:
        if self.line.value != self.typed:
            self.set(self._rewrite(self.line.value))

    def on_input_submitted(self) -> None:
        self.take()

    def on_option_list_option_selected(self) -> None:
        self.take()

    def take(self) -> None:
        value = self.current.value if self.current else None
        if isinstance(value, Completion):
            self.set(value.text)
        else:
            self.post_message(self.Taken(value))


def _row(suggestion: Suggestion, width: int) -> Text:
    label, note = suggestion.label, suggestion.note
    if not note:
        return text(label)
    return text(
        cell(width + 2, label) if label else "", (note, styles.muted()) if isinstance(note, str) else note
    )


class SuggestionDialog(Dialog[T]):
    """It ends with the value of the suggestion that is taken."""

    DEFAULT_CSS = """
    SuggestionDialog { align: center bottom; background: transparent; }
    SuggestionDialog SuggestionInput { height: 7; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "take", "screen.key.go_on", priority=True)]

    def __init__(self, name: str, suggest: Callable[[str], list[Suggestion]]) -> None:
        """`name` leads to its words in the catalogue."""
        super().__init__(tr(f"check.{name}.title"))
        self.how = tr(f"check.{name}.how")
        self.entry = SuggestionInput("▸", suggest)

    def body(self) -> ComposeResult:
        yield Static(text((self.how, styles.muted())))
        yield self.entry

    def help_lines(self) -> list[Text]:
        return [text(self.how)]

    def action_take(self) -> None:
        self.entry.take()

    def on_suggestion_input_taken(self, message: SuggestionInput.Taken) -> None:
        if message.value is not None:
            self.leave(message.value)
