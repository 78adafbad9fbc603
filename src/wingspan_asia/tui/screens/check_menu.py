"""The three ways into the rule check."""

from typing import Any, Final

from rich.text import Text
from textual.screen import Screen

from wingspan_asia.language import tr
from wingspan_asia.tui.checking.draft import Draft
from wingspan_asia.tui.common import styles as look
from wingspan_asia.tui.common.controls import Row
from wingspan_asia.tui.common.painted_page import MenuPage, headed
from wingspan_asia.tui.common.text_layout import Sheet, cell, text, wrapped
from wingspan_asia.tui.screens.editor import EditorScreen
from wingspan_asia.tui.screens.library import LibraryScreen
from wingspan_asia.tui.screens.scenario_files import OpenScenario

WAYS: Final = ("editor", "library", "file")
WIDTH: Final = 72


class CheckMenu(MenuPage):
    def draw(self, width: int, height: int) -> Sheet:
        sheet = headed(width, tr("bench.title"))
        margin = " " * ((width - WIDTH) // 2)
        for _ in range((height - 15) // 2):
            sheet.add()
        sheet.add(margin, "  ", (tr("bench.menu.question"), look.accent()))
        for at, digit in enumerate(self.entry_keys()):
            here = at == self.at
            name = (tr(f"bench.menu.{WAYS[at]}.name"), look.strong())
            about = wrapped(text((tr(f"bench.menu.{WAYS[at]}.about"), look.muted())), WIDTH - 6)
            lines = [text((f"{'▸' if here else ' '} {digit}  ", look.accent()), name)]
            sheet.add()
            for line in [*lines, *(text(" " * 5, line) for line in about)]:
                paper = look.style(on=look.colors().cursor) if here else None
                sheet.add(margin, cell(WIDTH, line, on=paper), target=Row(at))
        return sheet

    def help_lines(self) -> list[Text]:
        return [text(tr("bench.menu.help"))]

    def entry_keys(self) -> list[str]:
        return [str(n) for n in range(1, len(WAYS) + 1)]

    def open(self) -> None:
        self.app.push_screen(self._screen_for(WAYS[self.at]))

    def _screen_for(self, way: str) -> Screen[Any]:
        content = self.wingspan.content
        if way == "editor":
            return EditorScreen(Draft.empty(content))
        return LibraryScreen(content) if way == "library" else OpenScenario()
