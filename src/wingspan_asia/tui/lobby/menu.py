"""The start menu. It is on screen before the engine and the cards are loaded."""

from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING, Any

from rich.text import Text
from textual import work
from textual.screen import Screen

from wingspan_asia.language import tr
from wingspan_asia.saves.store import SaveInfo, create_save, list_saves
from wingspan_asia.text.names import fit
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import ListRow
from wingspan_asia.tui.common.painted_page import MenuPage, add_columns
from wingspan_asia.tui.common.settings_dialog import SettingsDialog
from wingspan_asia.tui.common.text_layout import Sheet, cell, text, wrapped
from wingspan_asia.tui.lobby.logo import bird_lines, title_lines
from wingspan_asia.tui.lobby.saves import SavesScreen, players_of, progress_of, resume
from wingspan_asia.version import VERSION

if TYPE_CHECKING:
    from wingspan_asia.play.game_record import GameRecord

ENTRIES = ("continue", "new", "tutorial", "check", "cards", "rules", "saves", "settings", "quit")
WARMED_UP = ("tui.lobby.new_game", "tui.lobby.opening", "saves.reading", "saves.writing")
BIRD_WIDTH, LIST_WIDTH = 31, 47
HEIGHT = 21  # without the gaps that a taller terminal gets


class MenuScreen(MenuPage):
    def __init__(self) -> None:
        super().__init__()
        self._loading = Lock()
        self._warm = False
        self._look_for_saves()
        self.at = ENTRIES.index("continue" if self.latest else "new")

    def _look_for_saves(self) -> None:
        saves = list_saves()
        self.latest: SaveInfo | None = next((s for s in saves if not s.problem and not s.over), None)
        self.unusable = sum(bool(save.problem) for save in saves)

    def on_screen_resume(self) -> None:
        before = self.latest
        self._look_for_saves()
        if self.latest and (not before or self.latest.when > before.when):
            self.at = ENTRIES.index("continue")
        self.paint()

    def on_resize(self) -> None:
        if not self._warm:
            self._warm = True
            self.call_after_refresh(self._warm_up)

    @work(thread=True)
    def _warm_up(self) -> None:
        with self._loading:
            for module in WARMED_UP:
                import_module(f"wingspan_asia.{module}")
            _ = self.wingspan.content

    def draw(self, width: int, height: int) -> Sheet:
        sheet = Sheet(width)
        gap = int(height >= HEIGHT + 8)

        def centred(*lines: Text, above: int) -> None:
            for line in [*[text()] * above, *lines]:
                sheet.add(" " * ((width - line.cell_len) // 2), line)

        centred(*title_lines(), above=(height - HEIGHT - 3 * gap + 1) // 2)
        centred(text((tr("lobby.menu.tagline"), styles.muted())), above=0)
        centred(above=1 + gap)
        bird = Sheet(BIRD_WIDTH, lines=bird_lines())
        margin = Sheet((width - BIRD_WIDTH - LIST_WIDTH) // 2)
        add_columns(sheet, len(bird), margin, bird, self._entries())
        about = wrapped(text(self._about()), BIRD_WIDTH + LIST_WIDTH - 2)
        centred(*about, above=1 + gap)
        credit = text((tr("lobby.menu.credit", version=VERSION), styles.muted()))
        centred(*wrapped(credit, BIRD_WIDTH + LIST_WIDTH), above=3 + gap - len(about))
        return sheet

    def _entries(self) -> Sheet:
        sheet = Sheet(LIST_WIDTH)
        for at, digit in enumerate(self.entry_keys()):
            entry, here = ENTRIES[at], at == self.at
            greyed = entry == "continue" and not self.latest
            ink = styles.muted() if greyed else styles.strong() if here else styles.style()
            key = (f"{'▸' if here else ' '} {digit}  ", styles.muted() if greyed else styles.accent())
            line = text(key, (tr(f"lobby.menu.{entry}.name"), ink), "  ")
            if entry == "continue":
                line.append(self._latest_note(LIST_WIDTH - line.cell_len - 1), styles.muted())
            paper = styles.style(on=styles.colors().cursor) if here else None
            sheet.add(cell(LIST_WIDTH, line), on=paper, target=ListRow(at))
        return sheet

    def _latest_note(self, room: int) -> str:
        if not self.latest:
            return tr("lobby.menu.no_game")
        progress = f" · {progress_of(self.latest)}"
        return fit(players_of(self.latest), room - len(progress)) + progress

    def _about(self) -> str:
        entry = ENTRIES[self.at]
        if entry in ("continue", "saves") and self.unusable:
            return tr("lobby.menu.unusable", n=self.unusable)
        if entry == "continue" and not self.latest:
            return tr("lobby.menu.nothing_yet")
        return tr(f"lobby.menu.{entry}.about")

    def help_lines(self) -> list[Text]:
        return [
            text((tr(f"lobby.menu.{entry}.name"), styles.accent()), "  ", tr(f"lobby.menu.{entry}.about"))
            for entry in ENTRIES
        ]

    def entry_keys(self) -> list[str]:
        return [str(n) for n in range(1, len(ENTRIES) + 1)]

    def open(self) -> None:
        with self._loading:  # two threads that load at once would each get cards of their own
            self._open(ENTRIES[self.at])

    def _open(self, entry: str) -> None:
        if entry == "quit":
            self.leave()
        elif entry == "new":
            from wingspan_asia.tui.lobby.new_game import NewGameScreen

            self.app.push_screen(NewGameScreen(), self._start)
        elif entry != "continue":
            self.app.push_screen(_screen_for(entry))
        elif self.latest:
            resume(self.app, None)

    def _start(self, game: "GameRecord | None") -> None:
        from wingspan_asia.tui.lobby.opening import game_screen

        if game:
            self.app.push_screen(game_screen(game, create_save(game)))


def _screen_for(entry: str) -> Screen[Any]:
    match entry:
        case "tutorial":
            from wingspan_asia.tui.lobby.tutorial_menu import TutorialMenu

            return TutorialMenu()
        case "check":
            from wingspan_asia.tui.check.menu import CheckMenu

            return CheckMenu()
        case "cards":
            from wingspan_asia.tui.reference.card_browser import CardBrowser

            return CardBrowser()
        case "rules":
            from wingspan_asia.tui.reference.rules import RulesScreen

            return RulesScreen()
    return SavesScreen() if entry == "saves" else SettingsDialog()
