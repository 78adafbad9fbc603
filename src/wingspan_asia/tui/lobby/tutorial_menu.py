"""Learning the game: the quick start, going on with it, and the lessons."""

from typing import NamedTuple

from rich.text import Text

from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.saves.store import SaveInfo, create_save, list_saves
from wingspan_asia.text.names import capitalized
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import ListRow
from wingspan_asia.tui.common.painted_page import MenuPage, add_columns, headed
from wingspan_asia.tui.common.text_layout import Sheet, cell, text
from wingspan_asia.tui.learn.guided import GuidedScreen
from wingspan_asia.tui.lobby.saves import date_of, progress_of, resume
from wingspan_asia.tutorial.guides import Guide
from wingspan_asia.tutorial.progress import start_guided
from wingspan_asia.tutorial.script import load_script

WIDTH, TITLE_WIDTH = 80, 27
HEIGHT = 18  # with the built-in lessons


class MenuEntry(NamedTuple):
    key: str
    opens: Guide | SaveInfo


class TutorialMenu(MenuPage):
    def __init__(self) -> None:
        super().__init__()
        self.guides: tuple[Guide, ...] = ()  # the quick start, then the lessons
        self.problem = ""
        try:
            script = load_script(self.wingspan.content)
            self.guides = (script.quick_start, *script.lessons)
        except WingspanError as error:
            self.problem = capitalized(str(error))
        self.finished: set[int] = set()  # by place in `guides`
        self._list_entries()

    def _list_entries(self) -> None:
        saves = [save for save in list_saves() if save.tutorial and not save.over and not save.problem]
        self.entries = [MenuEntry("0", save) for save in saves[:1]]
        self.first_lesson = len(self.entries) + 1
        self.entries += [MenuEntry(str(n) if n < 10 else "", guide) for n, guide in enumerate(self.guides, 1)]

    def on_screen_resume(self) -> None:
        """After the quick start, the cursor is on going on with it; among the lessons it stays put."""
        lesson = self.at - self.first_lesson
        self._list_entries()
        self.at = self.first_lesson + lesson if lesson >= 0 else 0
        self.paint()

    def draw(self, width: int, height: int) -> Sheet:
        sheet = headed(width, tr("tutorial.menu.title"))
        body = Sheet(WIDTH)
        for _ in range(max((height - HEIGHT) // 3, 1)):
            body.add()
        body.wrap(
            (self.problem, styles.style(styles.colors().bad)) if self.problem else tr("tutorial.menu.intro")
        )
        body.add()
        for at in range(len(self.entries))[: self.first_lesson]:
            self._add_entry(body, at)
        if lessons := range(len(self.entries))[self.first_lesson :]:
            body.add()
            body.title(f" {tr('tutorial.menu.lessons')}")
            room = height - len(sheet) - len(body)
            for at in lessons[max(self.at - self.first_lesson - room + 1, 0) :]:
                self._add_entry(body, at)
        add_columns(sheet, height - len(sheet), Sheet((width - WIDTH) // 2), body)
        return sheet

    def _add_entry(self, sheet: Sheet, at: int) -> None:
        (key, opens), here = self.entries[at], at == self.at
        if isinstance(opens, SaveInfo):
            title = tr("tutorial.menu.go_on")
            about = tr("tutorial.menu.saved", progress=progress_of(opens), date=date_of(opens))
        else:
            title, about = opens.title.text(), opens.about.text()
        tick = "✓" if at - self.first_lesson + 1 in self.finished else ""
        sheet.add(
            cell(4, (f"{'▸' if here else ' '} {key}", styles.accent())),
            cell(TITLE_WIDTH, (title, styles.strong() if here else styles.style())),
            cell(2, (tick, styles.style(styles.colors().good))),
            (about, styles.muted()),
            on=styles.style(on=styles.colors().cursor) if here else None,
            target=ListRow(at),
        )

    def help_lines(self) -> list[Text]:
        return [text(tr("tutorial.menu.help"))]

    def entry_keys(self) -> list[str]:
        return [entry.key for entry in self.entries]

    def open(self) -> None:
        opens = self.entries[self.at].opens
        if isinstance(opens, SaveInfo):
            resume(self.app, opens.path)
            return
        game = start_guided(opens, self.wingspan.content)
        if self.at < self.first_lesson:
            self.app.push_screen(GuidedScreen(game, create_save(game), guide=opens))
            return
        lesson, place = GuidedScreen(game, None, guide=opens, is_lesson=True), self.at - self.first_lesson + 1

        def closed(_: None) -> None:
            if not lesson.step:
                self.finished.add(place)
                self.at = min(self.first_lesson + place, len(self.entries) - 1)
                self.paint()

        self.app.push_screen(lesson, closed)
