"""The three ways into the rule check."""

from functools import partial
from typing import Any, ClassVar, Final

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.screen import Screen
from textual.widgets import Footer, Label, OptionList

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.language import tr
from wingspan_asia.tui.check.editor import EditorScreen
from wingspan_asia.tui.check.examples import ExamplesScreen
from wingspan_asia.tui.check.scenario_files import OpenScenario
from wingspan_asia.tui.check.stepper import Stepper
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.text_layout import hanging, text
from wingspan_asia.tui.common.title_bar import TitleBar

WAYS: Final = ("editor", "examples", "file")


class CheckMenu(Page[None]):
    CSS_PATH = "check.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(at + 1), f"open({at})") for at in range(len(WAYS))),
        Binding("enter", "open", "check.open.open", priority=True),
        Binding("question_mark", "app.help", "screen.key.help"),
        Binding("escape", "close", "screen.key.back"),
        Binding("q,backspace", "close"),
    ]

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("check.title"))
        with VerticalGroup():
            yield Label(tr("check.menu.question"), markup=False)
            yield OptionList(*(each for at in range(len(WAYS)) for each in (_entry(at), None)))
        yield Footer(show_command_palette=False)

    def help_lines(self) -> list[Text]:
        return [text(tr("check.menu.help"))]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.push_screen(self._screen_for(WAYS[event.option_index]))

    def action_open(self, at: int | None = None) -> None:
        options = self.query_one(OptionList)
        if at is not None:
            options.highlighted = at
        options.action_select()

    def _screen_for(self, way: str) -> Screen[Any]:
        content = self.wingspan.content
        if way == "editor":
            return EditorScreen(PositionDraft.empty(content))
        if way == "examples":
            return ExamplesScreen(content, EditorScreen)
        return OpenScenario(partial(Stepper, editor=EditorScreen))


def _entry(at: int) -> Table:
    name, about = (tr(f"check.menu.{WAYS[at]}.{part}") for part in ("name", "about"))
    return hanging(str(at + 1), text((name, styles.strong()), "\n", (about, styles.muted())))
