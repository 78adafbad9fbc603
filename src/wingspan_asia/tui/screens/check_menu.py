"""The three ways into the rule check."""

from typing import Any, Final

from rich.text import Text
from textual.screen import Screen

from wingspan_asia.language import tr
from wingspan_asia.tui import look
from wingspan_asia.tui.checking.draft import Draft
from wingspan_asia.tui.panes.controls import UP_OR_DOWN, Row
from wingspan_asia.tui.screens.editor import EditorScreen
from wingspan_asia.tui.screens.library import LibraryScreen
from wingspan_asia.tui.screens.painted import PaintedPage, headed
from wingspan_asia.tui.screens.scenario_files import OpenScenario
from wingspan_asia.tui.sheet import Sheet, cell, text, wrapped
from wingspan_asia.tui.widgets.keybar import KeyHint

WAYS: Final = ("editor", "library", "file")
DIGITS: Final = {str(at + 1): at for at in range(len(WAYS))}
WIDTH: Final = 72


class CheckMenu(PaintedPage[None]):
    def __init__(self) -> None:
        super().__init__()
        self.at = 0

    def draw(self, width: int, height: int) -> Sheet:
        sheet = headed(width, tr("bench.title"))
        margin = " " * ((width - WIDTH) // 2)
        for _ in range((height - 15) // 2):
            sheet.add()
        sheet.add(margin, "  ", (tr("bench.menu.question"), look.accent()))
        for digit, at in DIGITS.items():
            here = at == self.at
            name = (tr(f"bench.menu.{WAYS[at]}.name"), look.strong())
            about = wrapped(text((tr(f"bench.menu.{WAYS[at]}.about"), look.muted())), WIDTH - 6)
            lines = [text((f"{'▸' if here else ' '} {digit}  ", look.accent()), name)]
            sheet.add()
            for line in [*lines, *(text(" " * 5, line) for line in about)]:
                paper = look.style(on=look.colors().cursor) if here else None
                sheet.add(margin, cell(WIDTH, line, on=paper), target=Row(at))
        return sheet

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("", tr("screen.key.choose"), "1-3 ↑↓"),
            KeyHint("question_mark", tr("screen.key.help")),
            KeyHint("escape", tr("screen.key.back")),
        ]

    def help_lines(self) -> list[Text]:
        return [text(tr("bench.menu.help"))]

    def pressed(self, key: str) -> None:
        if key in UP_OR_DOWN:
            self.at = (self.at + UP_OR_DOWN[key]) % len(WAYS)
        elif key in ("escape", "q"):
            self.leave()
        elif key in DIGITS or key == "enter":
            self.clicked(Row(DIGITS.get(key, self.at)))

    def clicked(self, target: object) -> None:
        assert isinstance(target, Row)
        self.at = target.at
        self.app.push_screen(self._screen_for(WAYS[self.at]))

    def _screen_for(self, way: str) -> Screen[Any]:
        content = self.wingspan.content
        if way == "editor":
            return EditorScreen(Draft.empty(content))
        return LibraryScreen(content) if way == "library" else OpenScenario()
