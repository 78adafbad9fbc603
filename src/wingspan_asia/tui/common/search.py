"""A search field that keeps the focus, and the list of what it finds."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

LONGEST_QUERY = 400


class PreviewList(OptionList):
    """The first click on a line highlights it, so that it can be read. The second selects it."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id, markup=False, compact=True)

    def show(self, options: Iterable[Option | Text]) -> None:
        self.set_options(options)
        self.action_first()

    def on_click(self, event: events.Click) -> None:
        at = event.style.meta.get("option")
        if at is not None and at != self.highlighted and not self.get_option_at_index(at).disabled:
            event.prevent_default()
            self.highlighted = at


class SearchField(Input):
    """The up and down keys move through its results, so typing can go on at any time."""

    LIST_KEYS = ("up", "down", "pageup", "pagedown")  # for the input queue
    DEFAULT_CSS = "SearchField { margin: 0 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move('cursor_down')", "screen.key.choose", key_display="↑↓"),
        Binding("up", "move('cursor_up')"),
        Binding("pagedown", "move('page_down')", "reference.key.page", show=False, key_display="PgUp PgDn"),
        Binding("pageup", "move('page_up')"),
        Binding("ctrl+home", "move('first')"),
        Binding("ctrl+end", "move('last')"),
        Binding("question_mark", "app.help", priority=True),
        Binding("f1", "app.help", "screen.key.help", priority=True),
    ]

    def __init__(self, placeholder: str, results: OptionList) -> None:
        super().__init__(
            placeholder=placeholder, max_length=LONGEST_QUERY, select_on_focus=False, compact=True
        )
        self.cursor_blink = False
        self.results = results
        results.can_focus = False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key != "question_mark" and super().check_consume_key(key, character)

    async def action_move(self, action: str) -> None:
        if self.results.option_count:
            await self.results.run_action(action)
