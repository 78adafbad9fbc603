"""The saved games, to resume, replay or delete. The engine is imported late, so the list shows at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual import work
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import var
from textual.widgets import Static
from textual.worker import get_current_worker

from wingspan_asia.errors import FileError, WingspanError, printable
from wingspan_asia.language import tr
from wingspan_asia.saves.labels import date_of, players_of, progress_of
from wingspan_asia.saves.store import SaveInfo, delete_save, list_saves, open_save, read_game
from wingspan_asia.text import styles
from wingspan_asia.text.names import capitalized
from wingspan_asia.tui.common.dialog import Confirm, Notice
from wingspan_asia.tui.common.fitted_table import FittedTable
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page

if TYPE_CHECKING:
    from wingspan_asia.play.head_to_head import GameResult

COLUMNS = {"players": 16, "mode": 10, "standing": 16, "date": 16}  # and their least widths
FIRST_PAGE = 40  # saves whose results show before the rest are read


@contextmanager
def _errors_as_notices(app: App[Any], title: str) -> Iterator[None]:
    try:
        yield
    except WingspanError as error:
        lines = [Text(capitalized(str(error.cause if isinstance(error, FileError) else error)))]
        if isinstance(error, FileError):
            lines += [Text(), Text(printable(error.file), styles.muted())]
        app.push_screen(Notice(title, lines))


def resume(app: App[Any], path: Path | None) -> None:
    """With no path, the latest unfinished game."""
    from wingspan_asia.tui.lobby.opening import game_screen

    with _errors_as_notices(app, tr("lobby.saves.not_opened")):
        game, save_file, notices = open_save(path)
        try:
            app.push_screen(game_screen(game, save_file, notices))
        except WingspanError:
            save_file.close()
            raise


class SavesScreen(Page[None]):
    CSS_PATH = "saves.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open(False)", "lobby.key.resume", priority=True),
        Binding("enter", "open(True)", "lobby.key.result", priority=True),
        Binding("r", "replay", "lobby.key.replay"),
        Binding("d,delete", "delete", "lobby.key.delete"),
        Binding("question_mark", "app.help", "screen.key.help"),
        Binding("escape", "close", "screen.key.back"),
        Binding("q,backspace", "close", show=False),
    ]

    is_over = var(False, bindings=True)  # the game under the cursor; the footer is slow to draw again

    def __init__(self) -> None:
        super().__init__()
        self.saves: list[SaveInfo] = []
        self.results: dict[Path, GameResult | None] = {}
        self.table = FittedTable([*COLUMNS.values()], words=len(COLUMNS), cursor=True)

    @property
    def current(self) -> SaveInfo | None:
        return self.saves[self.table.cursor_row] if self.saves else None

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        yield Static(tr("lobby.saves.none"), id="none")
        yield self.table
        yield Static(id="detail")
        yield KeyFooter(show_command_palette=False, compact=True)

    def on_screen_resume(self) -> None:
        self._reread()

    def _reread(self) -> None:
        """The cursor stays with its game, which playing moves to the top."""
        current, self.saves = self.current, list_saves()
        self.set_class(not self.saves, "-empty")
        count = f"  {tr('lobby.saves.count', n=len(self.saves))}"
        title = Text.assemble((tr("lobby.menu.saves.name"), styles.accent()), count)
        self.query_one("#title", Static).update(title)
        self._fill({})
        same = (at for at, save in enumerate(self.saves) if current and save.path == current.path)
        self.table.move_cursor(row=next(same, None))
        self.refresh_bindings()
        if any(save.over for save in self.saves):
            _ = self.wingspan.content  # two threads that load the cards at once would each get their own
            self._read_results(self.saves, self.results.copy())

    @work(thread=True, exclusive=True)
    def _read_results(self, saves: list[SaveInfo], known: "dict[Path, GameResult | None]") -> None:
        from wingspan_asia.saves.results import read_result

        worker = get_current_worker()
        for some in (saves[:FIRST_PAGE], saves[FIRST_PAGE:]):
            found = {save.path: read_result(save) for save in some if save.over and not worker.is_cancelled}
            if found.items() - known.items():
                self.call_later(self._fill, found)

    def _fill(self, results: "dict[Path, GameResult | None]") -> None:
        self.results |= results
        headings = [Text(tr(f"lobby.saves.column.{name}")) for name in COLUMNS]
        self.table.show(headings, [self._row(save) for save in self.saves])

    def _result(self, save: SaveInfo) -> "GameResult | None":
        return self.results.get(save.path) if save.over else None

    def _row(self, save: SaveInfo) -> list[Text]:
        mode = tr("lobby.saves.tutorial") if save.tutorial else tr(f"lobby.new.mode.{save.mode}.name")
        mode = tr("lobby.saves.copy", mode=mode) if save.copy else mode
        result, colors = self._result(save), styles.colors()
        ink = styles.style(colors.bad if save.problem else colors.ink, bold=not save.over)
        standing = result.summary() if result else progress_of(save)
        return [
            Text(players_of(save), ink),
            *map(Text, ("" if save.problem else mode, standing, date_of(save))),
        ]

    def on_data_table_row_highlighted(self) -> None:
        if save := self.current:
            about = Text(players_of(save))
            if save.problem:
                about = Text(capitalized(save.problem), styles.tone("bad"))
            elif result := self._result(save):
                about = Text(" · ".join(f"{player.name} {player.points}" for player in result.players))
            detail = self.query_one("#detail", Static)
            detail.border_title = Text(printable(save.path.stem))
            detail.update(about, layout=False)
            self.is_over = save.over

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A damaged save can be tried too, to learn what is wrong with it."""
        if action == "open":
            return bool(self.current and (self.current.over,) == parameters)
        return bool(self.current) or action not in ("replay", "delete")

    def help_lines(self) -> list[Text]:
        return [Text(tr("lobby.saves.help"))]

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self, over: bool = False) -> None:
        """`over` only tells the two bindings apart."""
        if save := self.current:
            resume(self.app, save.path)

    def action_replay(self) -> None:
        from wingspan_asia.tui.game.replay import ReplayScreen

        if save := self.current:
            with _errors_as_notices(self.app, tr("lobby.saves.not_opened")):
                self.app.push_screen(ReplayScreen(read_game(save.path)))

    def action_delete(self) -> None:
        if save := self.current:
            which = Text.assemble(
                (players_of(save), styles.strong()), f" · {progress_of(save)} · {date_of(save)}"
            )
            lines = [which, Text(), Text(tr("lobby.saves.for_good"))]
            Confirm(tr("lobby.saves.delete"), lines).if_yes(self, lambda: self._delete(save))

    def _delete(self, save: SaveInfo) -> None:
        with _errors_as_notices(self.app, tr("lobby.saves.not_deleted")):
            delete_save(save.path)
        self._reread()
