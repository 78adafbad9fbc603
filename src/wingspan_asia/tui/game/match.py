"""A real game: kept on disk after every move, and ending in the score sheet."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType

from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.new_game import rematch
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.saves.store import create_save
from wingspan_asia.tui.common.dialog import Notice
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.settings_dialog import SettingsDialog
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.game.score_sheet import Afterwards, ScoreSheet
from wingspan_asia.tui.game.unsaved_dialog import Unsaved
from wingspan_asia.tui.table.game_screen import GameScreen

RETRY_SECONDS = 3
NOTICE_SECONDS = 10


class MatchScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("w", "what_if"), Binding("o", "options")]

    def __init__(self, game: GameRecord, save_file: SaveFile | None, notices: Sequence[str] = ()) -> None:
        self.save_file = save_file
        self.notices = notices
        self._sheet_due = True
        self._reveal = False
        super().__init__(self._hotseat(game))

    def _hotseat(self, game: GameRecord) -> Hotseat:
        return Hotseat(
            game, self.save_file.write if self.save_file else None, self.wingspan.preferences.ask_everything
        )

    def on_mount(self) -> None:
        self.set_interval(RETRY_SECONDS, self._save_again)
        if self.notices:
            self.app.push_screen(Notice(tr("screen.notice"), [text(notice) for notice in self.notices]))

    def _save_again(self) -> None:
        if self.hotseat.saved is False and not self.hotseat.stays_unsaved():
            self.restage()

    def on_unmount(self) -> None:
        self._close()

    def _close(self) -> None:
        if self.save_file:
            if self.hotseat.stays_unsaved():
                self.wingspan.parting_words.append(tr("screen.unsaved.lost", problem=self.save_file.problem))
            self.save_file.close()

    def key_context(self) -> object:
        return self.hotseat.key_context, self._summary_up

    def key_hints(self) -> list[KeyHint]:
        *first, help_, quit_ = super().key_hints()
        what_if = [KeyHint("w", tr("screen.key.what_if"))] if self.picker else []
        return [*first, *what_if, KeyHint("o", tr("screen.key.options")), help_, quit_]

    def action_leave(self) -> None:
        self._give_up_game(lambda: self.call_later(self.leave))

    def before_quit(self) -> bool:
        self._give_up_game(self.app.exit)
        return True

    def _give_up_game(self, go: Callable[[], object]) -> None:
        """Go at once if it is saved, and otherwise ask."""

        def answered(agreed: bool | None) -> None:
            if agreed:
                go()

        if self.save_file and self.hotseat.stays_unsaved():
            self.app.push_screen(Unsaved(self.save_file, self._save_to), answered)
        else:
            go()

    def _save_to(self, path: Path) -> None:
        assert self.save_file
        self.save_file.move_to(path, self.hotseat.game)
        self.hotseat.saved = True
        words = tr("screen.unsaved.saved", file=printable(str(self.save_file.path)))
        self.wingspan.parting_words.append(words)
        self.app.notify(words, timeout=NOTICE_SECONDS, markup=False)

    def action_options(self) -> None:
        def changed(_: None) -> None:
            self.hotseat.ask_everything = self.wingspan.preferences.ask_everything
            self.hotseat.start()
            self.restage()

        self.app.push_screen(SettingsDialog(), changed)

    def action_what_if(self) -> None:
        from wingspan_asia.tui.check.what_if import what_if

        if self.hotseat.stage == "ask":
            self.app.push_screen(what_if(self.hotseat.deciders_view()))

    # The end

    def interlude(self) -> None:
        super().interlude()
        if self.hotseat.stage != "over":
            self._sheet_due = self._reveal = True
        elif self._sheet_due and self.is_active:
            self.app.push_screen(ScoreSheet(self.hotseat.game, self._reveal), self._afterwards)
            self._sheet_due = self._reveal = False

    def action_enter(self) -> None:
        if self.hotseat.stage == "over":
            self._sheet_due = True
            self.interlude()
        else:
            super().action_enter()

    def _afterwards(self, wish: Afterwards | None) -> None:
        if wish == "leave":
            self.call_later(self.action_leave)
        elif wish == "rematch":
            self.call_later(self._give_up_game, self._rematch)

    def _rematch(self) -> None:
        game = rematch(self.hotseat.game)
        self._close()
        self.save_file = create_save(game)
        self.hotseat = self._hotseat(game)
        self.hotseat.start()
        self.restage()
