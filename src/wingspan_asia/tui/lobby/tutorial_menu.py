"""Learning the game: the quick start, going on with it, and the lessons."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.saves.labels import date_of, progress_of
from wingspan_asia.saves.store import SaveInfo, create_save, list_saves
from wingspan_asia.text import styles
from wingspan_asia.text.names import capitalized
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.learn.guided import GuidedScreen
from wingspan_asia.tui.lobby.menu_list import MenuList, keyed
from wingspan_asia.tui.lobby.opening import opening_lesson
from wingspan_asia.tui.lobby.saves import resume
from wingspan_asia.tutorial.guides import Guide, Lesson
from wingspan_asia.tutorial.progress import start_guided
from wingspan_asia.tutorial.script import load_script

TITLE_WIDTH = 30
GO_ON, QUICK_START = 0, 1  # the numbers of two entries; the lessons follow them
KEYS = "0123456789abcdef"  # by number


class TutorialMenu(Page[None]):
    CSS_PATH = "tutorial_menu.tcss"
    AUTO_FOCUS = "MenuList"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"open('{n}')", show=False) for n, key in enumerate(KEYS)),
        Binding("question_mark", "app.help", "screen.key.help"),
        Binding("escape", "back", "screen.key.back"),
        Binding("q", "stop", "screen.key.quit"),
        Binding("q,backspace", "back", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.guides: dict[int, Guide | Lesson] = {}
        self.problem = ""
        try:
            script = load_script(self.wingspan.content)
            self.guides = dict(enumerate((script.quick_start, *script.lessons), QUICK_START))
        except WingspanError as error:
            self.problem = capitalized(str(error))
        self.finished: set[int] = set()
        self._save: SaveInfo | None = None
        self._entries = MenuList(compact=True)

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(markup=False)
            yield self._entries
        yield KeyFooter(compact=True)

    def on_screen_resume(self) -> None:
        self.restyle()

    def restyle(self) -> None:
        """After the quick start, the cursor is on going on with it; among the lessons it stays put."""
        option = self._entries.highlighted_option
        self._show(int(option.id) if option and option.id else GO_ON)
        self.refresh_bindings()

    def _show(self, number: int) -> None:
        self.query_one(Vertical).border_title = tr("tutorial.menu.title")
        self._say(self.problem)
        self._save = next((s for s in list_saves() if s.tutorial and not s.over and not s.problem), None)
        options = []
        if save := self._save:
            about = tr("tutorial.menu.saved", progress=progress_of(save), date=date_of(save))
            options.append(self._option(GO_ON, tr("tutorial.menu.go_on"), about))
        for n, guide in self.guides.items():
            if n == QUICK_START + 1:
                options.append(Option(Text(f"\n {tr('tutorial.menu.lessons')}"), disabled=True))
            options.append(self._option(n, guide.title.text(), guide.about.text()))
        self._entries.set_options(options)
        self._entries.highlighted = self._entries.get_option_index(str(number)) if number > QUICK_START else 0

    def _say(self, problem: str) -> None:
        self.query_one(Static).set_class(bool(problem), "fault").update(problem or tr("tutorial.menu.intro"))

    def _option(self, number: int, title: str, about: str) -> Option:
        line = Table.grid()
        line.add_column(width=TITLE_WIDTH)
        line.add_column(width=2, style=styles.colors().good)
        line.add_column(style=styles.muted())
        key = KEYS[number : number + 1]
        line.add_row(keyed(key, title), "✓" if number in self.finished else "", Text(about))
        return Option(line, str(number))

    def help_lines(self) -> list[Text]:
        return [Text(tr("tutorial.menu.help"))]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """As the first screen it ends the program, which one Escape too many must not do."""
        is_first = self.app.screen_stack[1:2] == [self]
        return {"stop": is_first, "back": not is_first}.get(action, True)

    def action_back(self) -> None:
        self.leave()

    action_stop = action_back

    def action_open(self, number: str) -> None:
        self._entries.open(number)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        number = int(str(event.option_id))
        if number == GO_ON and self._save:
            resume(self.app, self._save.path)
            return
        entry = self.guides[number]
        try:
            guide = entry.guide() if isinstance(entry, Lesson) else entry
        except WingspanError as error:  # the user's own cards don't fit this lesson
            self._say(tr("tutorial.menu.unfit", cause=str(error)))
            return
        game = start_guided(guide, self.wingspan.content)
        if number == QUICK_START:
            offer = opening_lesson(self.wingspan.content)  # for a rematch
            self.app.push_screen(GuidedScreen(game, create_save(game), guide=guide, lesson=offer))
            return
        lesson = GuidedScreen(game, None, guide=guide, is_lesson=True)

        def closed(_: None) -> None:
            if not lesson.step:
                self.finished.add(number)
                self._show(min(number + 1, max(self.guides)))

        self.app.push_screen(lesson, closed)
