"""Choosing a scenario file: one to open, or a name to save under."""

import os
from functools import partial
from pathlib import Path

from rich.text import Text

from wingspan_asia.checker.files import load_scenarios
from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.folders import expanded
from wingspan_asia.language import tr
from wingspan_asia.tui.checking.entry import Entry, Fill, Suggestion
from wingspan_asia.tui.checking.saving import Record, file_for, folder_and_name, paths_like, write_record
from wingspan_asia.tui.common import styles as look
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.screens.finder import Finder


def _existing(typed: str) -> list[Suggestion[Path]]:
    return [
        Suggestion(printable(path), Fill(path) if is_folder else expanded(path))
        for path, is_folder in paths_like(typed)
    ]


class _FileFinder(Finder[Path]):
    error = ""

    def about(self) -> list[Text]:
        if self.error:
            return [text((self.error, look.style(look.colors().bad)))]
        folder = str(expanded(folder_and_name(self.entry.typed)[0]).absolute())
        return [text((tr("bench.folder", folder=printable(folder)), look.muted()))]

    def typed(self, letters: str) -> bool:
        self.error = ""
        return super().typed(letters)


class OpenScenario(_FileFinder):
    def __init__(self) -> None:
        def suggest(typed: str) -> list[Suggestion[Path]]:
            return _existing(typed) or [Suggestion(typed, expanded(typed))]

        super().__init__("open", Entry(suggest))

    def chosen(self, path: Path) -> None:
        from wingspan_asia.tui.screens.stepper import Stepper

        try:
            scenarios = load_scenarios(self.wingspan.content, path)
        except WingspanError as error:
            self.error = str(error)
        else:
            self.error = ""
            self.app.push_screen(Stepper(scenarios))


class SaveScenario(_FileFinder):
    """It ends with a sentence that says where the file went."""

    def __init__(self, record: Record) -> None:
        def suggest(typed: str) -> list[Suggestion[Path]]:
            path = file_for(typed)
            key = "bench.save.replace" if os.path.lexists(path) else "bench.save.new"
            return [Suggestion(tr(key, file=printable(str(path))), path), *_existing(typed)]

        super().__init__("save", Entry(suggest))
        self.record = record

    def chosen(self, path: Path) -> None:
        if os.path.lexists(path):
            asked = Confirm(tr("bench.save.title"), [text(tr("bench.save.sure", file=printable(str(path))))])
            asked.if_yes(self, partial(self._write, path))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            write_record(self.record, path)
        except WingspanError as error:
            self.error = str(error)
            self.paint()
        else:
            self.leave(tr("bench.save.done", file=printable(str(path.absolute()))))
