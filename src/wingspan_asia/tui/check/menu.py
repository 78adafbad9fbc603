"""The three ways into the rule check."""

from functools import partial
from typing import Any, Final

from rich.text import Text
from textual.screen import Screen

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.language import tr
from wingspan_asia.tui.check.editor import EditorScreen
from wingspan_asia.tui.check.examples import ExamplesScreen
from wingspan_asia.tui.check.scenario_files import OpenScenario
from wingspan_asia.tui.check.stepper import Stepper
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import ListRow
from wingspan_asia.tui.common.painted_page import MenuPage, headed
from wingspan_asia.tui.common.text_layout import Sheet, cell, text, wrapped

WAYS: Final = ("editor", "examples", "file")
WIDTH: Final = 72


class CheckMenu(MenuPage):
    def draw(self, width: int, height: int) -> Sheet:
        sheet = headed(width, tr("check.title"))
        margin = " " * ((width - WIDTH) // 2)
        for _ in range((height - 15) // 2):
            sheet.add()
        sheet.add(margin, "  ", (tr("check.menu.question"), styles.accent()))
        for at, digit in enumerate(self.entry_keys()):
            here = at == self.at
            name = (tr(f"check.menu.{WAYS[at]}.name"), styles.strong())
            about = wrapped(text((tr(f"check.menu.{WAYS[at]}.about"), styles.muted())), WIDTH - 6)
            lines = [text((f"{'▸' if here else ' '} {digit}  ", styles.accent()), name)]
            sheet.add()
            for line in [*lines, *(text(" " * 5, line) for line in about)]:
                paper = styles.style(on=styles.colors().cursor) if here else None
                sheet.add(margin, cell(WIDTH, line, on=paper), target=ListRow(at))
        return sheet

    def help_lines(self) -> list[Text]:
        return [text(tr("check.menu.help"))]

    def entry_keys(self) -> list[str]:
        return [str(n) for n in range(1, len(WAYS) + 1)]

    def open(self) -> None:
        self.app.push_screen(self._screen_for(WAYS[self.at]))

    def _screen_for(self, way: str) -> Screen[Any]:
        content = self.wingspan.content
        if way == "editor":
            return EditorScreen(PositionDraft.empty(content))
        if way == "examples":
            return ExamplesScreen(content, EditorScreen)
        return OpenScenario(partial(Stepper, editor=EditorScreen))
