"""Choosing a scenario file: one to open, or a name to save under."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rich.text import Text
from textual.screen import Screen

from wingspan_asia.checker.file_names import file_for, folder_and_name, paths_like
from wingspan_asia.checker.files import load_scenarios
from wingspan_asia.checker.saving import ScenarioRecord, write_record
from wingspan_asia.checker.scenario import Scenario
from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.folders import expanded
from wingspan_asia.language import tr
from wingspan_asia.tui.check.finder import Finder
from wingspan_asia.tui.check.suggestion_input import Completion, Suggestion, SuggestionInput
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.text_layout import text


def _existing(typed: str) -> list[Suggestion[Path]]:
    return [
        Suggestion(printable(path), Completion(path) if is_folder else expanded(path))
        for path, is_folder in paths_like(typed)
    ]


class _FileFinder(Finder[Path]):
    error = ""

    def about(self) -> list[Text]:
        if self.error:
            return [text((self.error, styles.style(styles.colors().bad)))]
        folder = str(expanded(folder_and_name(self.entry.typed)[0]).absolute())
        return [text((tr("check.folder", folder=printable(folder)), styles.muted()))]

    def typed(self, letters: str) -> bool:
        self.error = ""
        return super().typed(letters)


class OpenScenario(_FileFinder):
    def __init__(self, stepper: Callable[[list[Scenario]], Screen[None]]) -> None:
        def suggest(typed: str) -> list[Suggestion[Path]]:
            return _existing(typed) or [Suggestion(typed, expanded(typed))]

        super().__init__("open", SuggestionInput(suggest))
        self.stepper = stepper

    def chosen(self, path: Path) -> None:
        try:
            scenarios = load_scenarios(self.wingspan.content, path)
        except WingspanError as error:
            self.error = str(error)
        else:
            self.error = ""
            self.app.push_screen(self.stepper(scenarios))


class SaveScenario(_FileFinder):
    """It ends with a sentence that says where the file went."""

    def __init__(self, record: ScenarioRecord) -> None:
        def suggest(typed: str) -> list[Suggestion[Path]]:
            path = file_for(typed)
            key = "check.save.replace" if os.path.lexists(path) else "check.save.new"
            return [Suggestion(tr(key, file=printable(str(path))), path), *_existing(typed)]

        super().__init__("save", SuggestionInput(suggest))
        self.record = record

    def chosen(self, path: Path) -> None:
        if os.path.lexists(path):
            asked = Confirm(tr("check.save.title"), [text(tr("check.save.sure", file=printable(str(path))))])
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
            self.leave(tr("check.save.done", file=printable(str(path.absolute()))))
