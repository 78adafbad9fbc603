"""A game's file, and what to do when it can't be written."""

from collections.abc import Callable
from pathlib import Path

from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.tui.common.base_app import BaseApp

NOTICE_SECONDS = 10


class Autosave:
    """Its `hotseat` saves after every move, unless there is no file."""

    def __init__(self, app: BaseApp, game: GameRecord, file: SaveFile | None) -> None:
        self.app, self.file = app, file
        self.hotseat = Hotseat(game, file.write if file else None, app.preferences.ask_everything)

    def confirm_leaving(self, go: Callable[[], object]) -> None:
        """Go at once if the game is saved, and otherwise ask."""

        def answered(agreed: bool | None) -> None:
            if agreed:
                go()

        if self.file and self.hotseat.stays_unsaved():
            from wingspan_asia.tui.game.unsaved_dialog import Unsaved  # late, so that a game opens sooner

            self.app.push_screen(Unsaved(self.file, self._save_to), answered)
        else:
            go()

    def _save_to(self, path: Path) -> None:
        assert self.file
        self.file.move_to(path, self.hotseat.game)
        self.hotseat.saved = True
        words = tr("screen.unsaved.saved", file=printable(str(self.file.path)))
        self.app.parting_words.append(words)
        self.app.notify(words, timeout=NOTICE_SECONDS, markup=False)

    def close(self) -> None:
        if self.file:
            if self.hotseat.stays_unsaved():
                self.app.parting_words.append(tr("screen.unsaved.lost", problem=self.file.problem))
            self.file.close()
