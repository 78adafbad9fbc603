"""The saved games, to resume, replay or delete. The menu uses this, so the engine is imported late."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rich.text import Text
from textual.app import App

from wingspan_asia.errors import FileError, WingspanError, printable
from wingspan_asia.language import listing, tr
from wingspan_asia.saves.store import SaveInfo, delete_save, list_saves, open_save, read_game
from wingspan_asia.text.names import capitalized
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import Cursor, ListRow
from wingspan_asia.tui.common.dialog import Confirm, Notice
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.painted_page import PaintedPage, add_columns, headed
from wingspan_asia.tui.common.text_layout import Part, Sheet, cell, text

COLUMNS = {"mode": 12, "round": 12, "date": 17}  # the players get the rest
MOST_PLAYERS_WIDTH = 60
DETAIL_HEIGHT = 4


def players_of(save: SaveInfo) -> str:
    return printable(save.path.stem) if save.problem else listing(save.names)


def progress_of(save: SaveInfo) -> str:
    if save.problem:
        return tr("lobby.saves.unusable")
    return tr("lobby.saves.over") if save.over else tr("lobby.saves.in_round", round=save.round)


def date_of(save: SaveInfo) -> str:
    when = save.when
    return tr("lobby.saves.when", year=when.year, month=when.month, day=when.day, time=f"{when:%H:%M}")


@contextmanager
def _telling(app: App[Any], title: str) -> Iterator[None]:
    """What is wrong with a save becomes a notice."""
    try:
        yield
    except WingspanError as error:
        lines = [text(capitalized(str(error.cause if isinstance(error, FileError) else error)))]
        if isinstance(error, FileError):
            lines += [text(), text((printable(error.file), styles.muted()))]
        app.push_screen(Notice(title, lines))


def resume(app: App[Any], path: Path | None) -> None:
    """With no path, the latest unfinished game."""
    from wingspan_asia.tui.lobby.opening import game_screen

    with _telling(app, tr("lobby.saves.not_opened")):
        game, save_file, notices = open_save(path)
        try:
            app.push_screen(game_screen(game, save_file, notices))
        except WingspanError:
            save_file.close()
            raise


class SavesScreen(PaintedPage[None]):
    def __init__(self) -> None:
        super().__init__()
        self.saves = list_saves()
        self.cursor = Cursor()

    @property
    def current(self) -> SaveInfo | None:
        return self.saves[self.cursor.at] if self.saves else None

    def on_screen_resume(self) -> None:
        self._reread()

    def _reread(self) -> None:
        """The cursor stays with its game, which playing moves to the top."""
        current, self.saves = self.current, list_saves()
        same = (at for at, save in enumerate(self.saves) if current and save.path == current.path)
        self.cursor.at = next(same, max(min(self.cursor.at, len(self.saves) - 1), 0))
        self.paint()

    def draw(self, width: int, height: int) -> Sheet:
        sheet = headed(width, tr("lobby.menu.saves.name"), tr("lobby.saves.count", n=len(self.saves)))
        sheet.add()
        if not (save := self.current):
            sheet.wrap(tr("lobby.saves.none"), margin=2)
            return sheet
        names = ((tr(f"lobby.saves.column.{name}"), styles.muted()) for name in ("players", *COLUMNS))
        sheet.add("  ", _columns(width, *names))
        rows, room = Sheet(width), height - len(sheet) - DETAIL_HEIGHT
        self.cursor.add_rows(rows, len(self.saves), room, lambda at: _row(self.saves[at], width))
        add_columns(sheet, room, rows)
        detail = Sheet(width)
        detail.title(printable(save.path.stem))
        bad = styles.style(styles.colors().bad)
        detail.wrap((capitalized(save.problem), bad) if save.problem else players_of(save), margin=2)
        sheet.extend(detail)
        return sheet

    def key_hints(self) -> list[KeyHint]:
        hints = []
        if (save := self.current) and not save.problem:
            hints.append(KeyHint("enter", tr("lobby.key.result" if save.over else "lobby.key.resume")))
            hints.append(KeyHint("r", tr("lobby.key.replay")))
        if save:
            hints += [KeyHint("d", tr("lobby.key.delete")), KeyHint("", tr("screen.key.choose"), "↑↓")]
        return [*hints, KeyHint("f1", tr("screen.key.help")), KeyHint("escape", tr("screen.key.back"))]

    def help_lines(self) -> list[Text]:
        return [text(tr("lobby.saves.help"))]

    def pressed(self, key: str) -> None:
        save = self.current
        if key in ("escape", "q", "backspace"):
            self.leave()
        elif save and key == "enter":
            resume(self.app, save.path)
        elif save and key == "r":
            self._replay(save)
        elif save and key in ("d", "delete"):
            self._ask_to_delete(save)
        else:
            self.cursor.move(key, len(self.saves))

    def clicked(self, target: object) -> None:
        """The first click chooses a game, and the second opens it."""
        assert isinstance(target, ListRow)
        if target.at == self.cursor.at:
            self.pressed("enter")
        self.cursor.at = target.at

    def _replay(self, save: SaveInfo) -> None:
        from wingspan_asia.tui.game.replay import ReplayScreen

        with _telling(self.app, tr("lobby.saves.not_opened")):
            self.app.push_screen(ReplayScreen(read_game(save.path)))

    def _ask_to_delete(self, save: SaveInfo) -> None:
        def delete() -> None:
            with _telling(self.app, tr("lobby.saves.not_deleted")):
                delete_save(save.path)
            self._reread()

        which = text((players_of(save), styles.strong()), f" · {progress_of(save)} · {date_of(save)}")
        lines = [which, text(), text(tr("lobby.saves.for_good"))]
        Confirm(tr("lobby.saves.delete"), lines).if_yes(self, delete)


def _columns(width: int, players: Part, *others: Part) -> Text:
    rest = min(width - sum(COLUMNS.values()) - 5, MOST_PLAYERS_WIDTH)
    return text(cell(rest, players), "  ", *map(cell, COLUMNS.values(), others))


def _row(save: SaveInfo, width: int) -> Text:
    mode = tr("lobby.saves.tutorial") if save.tutorial else tr(f"lobby.new.mode.{save.mode}.name")
    ink = (
        styles.style(styles.colors().bad) if save.problem else styles.muted() if save.over else styles.style()
    )
    cells = (players_of(save), "" if save.problem else mode, progress_of(save), date_of(save))
    return _columns(width, *((each, ink) for each in cells))
