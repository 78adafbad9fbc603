"""The start menu. It is on screen before the engine and the cards are loaded."""

from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, ItemGrid, Vertical
from textual.lazy import Lazy
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wingspan_asia.language import tr
from wingspan_asia.saves.labels import players_of, progress_of
from wingspan_asia.saves.store import SaveInfo, create_save, list_saves
from wingspan_asia.text import styles
from wingspan_asia.text.logo import bird_picture, title_picture
from wingspan_asia.text.names import card_name, fit
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.lobby.menu_list import MenuList, keyed
from wingspan_asia.version import VERSION

if TYPE_CHECKING:
    from wingspan_asia.content.records import Bird
    from wingspan_asia.play.game_record import GameRecord

ENTRIES = (
    "continue",
    "new",
    "tutorial",
    "check",
    "cards",
    "rules",
    "saves",
    "record",
    "settings",
    "score",
    "quit",
)
KEYS = dict(zip(ENTRIES, "123456789s0", strict=True))
WARMED_UP = ("tui.lobby.new_game", "tui.lobby.opening", "tui.lobby.saves", "saves.reading", "saves.writing")
HEIGHTS = [(0, "-low"), (30, "-tall"), (36, "-very-tall")]
LIST_WIDTH = 46
PORTRAIT_WIDTH = 22  # with room for the name


class MenuScreen(Page[None]):
    AUTO_FOCUS = "MenuList"
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(KEYS[e], f"open('{e}')", f"lobby.menu.{e}.name", False, tooltip=f"lobby.menu.{e}.about")
            for e in ENTRIES[:-1]
        ),
        Binding("0", "dismiss", show=False),
        Binding("question_mark", "app.help", "screen.key.help"),
        Binding("q", "app.quit", "screen.key.quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._loading = Lock()
        self._entries = MenuList(compact=True)
        self._portraits: list[tuple[Bird, list[Text]]] = []
        self._look_for_saves()

    def _look_for_saves(self) -> None:
        saves = list_saves()
        self.latest: SaveInfo | None = next((s for s in saves if not s.problem and not s.over), None)
        self.unusable = sum(bool(save.problem) for save in saves)

    def compose(self) -> ComposeResult:
        # Textual sets the class only after the first frame, which would then have to be drawn again.
        self.add_class(max(each for each in HEIGHTS if each[0] <= self.app.size.height)[1], update=False)
        yield Static(id="title")
        yield Static(id="tagline", markup=False)
        yield HorizontalGroup(Static(id="kingfisher"), self._entries)
        yield Static(id="about", markup=False)
        yield ItemGrid(min_column_width=PORTRAIT_WIDTH, max_column_width=PORTRAIT_WIDTH)
        yield Center(Static(id="credit", markup=False))
        yield Lazy(KeyFooter(compact=True))

    def on_mount(self) -> None:
        self._show("continue" if self.latest else "new")
        self.call_after_refresh(self._warm_up)

    def on_screen_resume(self) -> None:
        before = self.latest, self.unusable
        self._look_for_saves()
        if before != (self.latest, self.unusable):
            is_newer = self.latest and (not before[0] or self.latest.when > before[0].when)
            self._show("continue" if is_newer else self._entry)

    def restyle(self) -> None:
        self._show(self._entry)
        self._show_portraits()
        self.refresh_bindings()

    @property
    def _entry(self) -> str:
        return ENTRIES[self._entries.highlighted or 0]

    def _show(self, highlighted: str) -> None:
        self.query_one("#title", Static).update(title_picture(styles.colors()))
        self.query_one("#tagline", Static).update(tr("lobby.menu.tagline"))
        self.query_one("#kingfisher", Static).update(bird_picture(styles.colors()))
        self.query_one("#credit", Static).update(tr("lobby.menu.credit", version=VERSION))
        self._entries.set_options(Option(self._line(entry), entry) for entry in ENTRIES)
        self._entries.highlighted = ENTRIES.index(highlighted)
        self.on_option_list_option_highlighted()

    def _line(self, entry: str) -> Text:
        is_greyed = entry == "continue" and not self.latest
        line = keyed(KEYS[entry], tr(f"lobby.menu.{entry}.name"), is_greyed)
        if entry == "continue":
            line.append(f"  {self._latest_note(LIST_WIDTH - line.cell_len - 2)}", styles.muted())
        return line

    def _latest_note(self, room: int) -> str:
        if not self.latest:
            return tr("lobby.menu.no_game")
        progress = f" · {progress_of(self.latest)}"
        return fit(players_of(self.latest), room - len(progress)) + progress

    def on_option_list_option_highlighted(self) -> None:
        entry = self._entry
        about = tr(f"lobby.menu.{entry}.about")
        if entry in ("continue", "saves") and self.unusable:
            about = tr("lobby.menu.unusable", n=self.unusable)
        elif entry == "continue" and not self.latest:
            about = tr("lobby.menu.nothing_yet")
        self.query_one("#about", Static).update(about, layout=False)

    @work(thread=True)
    def _warm_up(self) -> None:
        with self._loading:
            for module in WARMED_UP:
                import_module(f"wingspan_asia.{module}")
            content = self.wingspan.content
        with self._loading:  # taken anew, so that an entry that was chosen meanwhile can open first
            from wingspan_asia.text.birds_of_the_day import portraits_of_the_day

            self._portraits = portraits_of_the_day(content, self.app.console)
        self.call_later(self._show_portraits)

    def _show_portraits(self) -> None:
        row = self.query_one(ItemGrid)
        row.remove_children()
        for bird, lines in self._portraits:
            row.mount(
                Vertical(Static(Text("\n").join(lines), classes="portrait"), Static(Text(card_name(bird))))
            )

    def action_open(self, entry: str) -> None:
        self._entries.open(entry)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            with self._loading:  # two threads that load at once would each get cards of their own
                self._open(ENTRIES[event.option_index])

    def _open(self, entry: str) -> None:
        if entry == "quit":
            self.leave()
        elif entry == "new":
            from wingspan_asia.tui.lobby.new_game import NewGameScreen

            self.app.push_screen(NewGameScreen(), self._start)
        elif entry == "score":
            from wingspan_asia.tui.check.scoring import ScoringScreen

            self.app.push_screen(ScoringScreen(self.wingspan.content))
        elif entry != "continue":
            self.app.push_screen(_screen_for(entry))
        elif self.latest:
            from wingspan_asia.tui.lobby.saves import resume

            resume(self.app, None)

    def _start(self, game: "GameRecord | None") -> None:
        from wingspan_asia.tui.lobby.opening import game_screen

        if game:
            self.app.push_screen(game_screen(game, create_save(game), offers_lesson=True))


def _screen_for(entry: str) -> Screen[Any]:
    match entry:
        case "tutorial":
            from wingspan_asia.tui.lobby.tutorial_menu import TutorialMenu

            return TutorialMenu()
        case "check":
            from wingspan_asia.tui.check.ask import AskScreen

            return AskScreen()
        case "cards":
            from wingspan_asia.tui.reference.card_browser import CardBrowser

            return CardBrowser()
        case "rules":
            from wingspan_asia.tui.reference.rules import RulesScreen

            return RulesScreen()
        case "record":
            from wingspan_asia.tui.game.record import RecordScreen

            return RecordScreen()
        case "settings":
            from wingspan_asia.tui.common.settings_dialog import SettingsDialog

            return SettingsDialog()
    from wingspan_asia.tui.lobby.saves import SavesScreen

    return SavesScreen()
