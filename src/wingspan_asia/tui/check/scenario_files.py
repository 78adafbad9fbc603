"""Choosing a scenario file: one to open, or a name to save under."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input, OptionList, Static

from wingspan_asia.checker.file_names import file_for, folder_and_name, paths_like
from wingspan_asia.checker.files import load_scenarios
from wingspan_asia.checker.saving import ScenarioRecord, write_record
from wingspan_asia.checker.scenario import Scenario
from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.folders import expanded
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.search import PreviewList, SearchField
from wingspan_asia.tui.common.title_bar import TitleBar

# A line of the list, with its file, or with the folder that choosing it types into the field.
Entry = tuple[str, Path | str]


def _existing(typed: str) -> list[Entry]:
    return [(printable(path), path if is_folder else expanded(path)) for path, is_folder in paths_like(typed)]


class FilePicker(Vertical):
    """A path being typed, and the files and folders that it may mean."""

    class Chosen(Message):
        def __init__(self, path: Path) -> None:
            super().__init__()
            self.path = path

    def __init__(self, placeholder: str, entries_for: Callable[[str], list[Entry]]) -> None:
        super().__init__()
        self.results = PreviewList()
        self.search = SearchField(placeholder, self.results)
        self._entries_for = entries_for
        self._entries: list[Entry] = []
        self._about = Static()

    def compose(self) -> ComposeResult:
        yield self.search
        yield self.results
        yield VerticalScroll(self._about, id="about", can_focus=False)

    def on_mount(self) -> None:
        self._list()

    @on(Input.Changed)
    def _list(self) -> None:
        self._entries = self._entries_for(self.search.value.lstrip())
        self.results.show(text(label) for label, _ in self._entries)
        self._show_folder()

    def _show_folder(self) -> None:
        folder = str(expanded(folder_and_name(self.search.value.lstrip())[0]).absolute())
        self._about.update(text((tr("check.folder", folder=printable(folder)), styles.muted())))

    def show_error(self, error: WingspanError) -> None:
        self._about.update(text((str(error), styles.style(styles.colors().bad))))

    @on(OptionList.OptionSelected)
    def choose(self) -> None:
        target = self._entries[self.results.highlighted or 0][1]
        if isinstance(target, Path):
            self._show_folder()  # in place of an earlier error
            self.post_message(self.Chosen(target))
        else:
            self.search.value = target
            self.search.action_end()


class OpenScenario(Page[None]):
    CSS_PATH = "check.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "check.open.open", priority=True),
        Binding("escape", "close", "screen.key.back"),
    ]

    def __init__(self, stepper: Callable[[list[Scenario]], Screen[None]]) -> None:
        super().__init__()
        self.stepper = stepper
        self.picker = FilePicker(
            tr("check.open.field"), lambda typed: _existing(typed) or [(printable(typed), expanded(typed))]
        )

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("check.open.title"))
        yield self.picker
        yield KeyFooter(show_command_palette=False)

    def help_lines(self) -> list[Text]:
        return [text(tr("check.open.help"))]

    def action_choose(self) -> None:
        self.picker.choose()

    def on_file_picker_chosen(self, chosen: FilePicker.Chosen) -> None:
        try:
            scenarios = load_scenarios(self.wingspan.content, chosen.path)
        except WingspanError as error:
            self.picker.show_error(error)
        else:
            self.app.push_screen(self.stepper(scenarios))


class SaveScenario(Page[str]):
    """It ends with a sentence that says where the file went."""

    CSS_PATH = "check.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "check.save.open", priority=True),
        Binding("escape", "close", "screen.key.back"),
    ]

    def __init__(self, record: ScenarioRecord) -> None:
        super().__init__()
        self.record = record
        self.picker = FilePicker(tr("check.save.field"), _places_to_save)

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("check.save.title"))
        yield self.picker
        yield KeyFooter(show_command_palette=False)

    def help_lines(self) -> list[Text]:
        return [text(tr("check.save.help"))]

    def action_choose(self) -> None:
        self.picker.choose()

    def on_file_picker_chosen(self, chosen: FilePicker.Chosen) -> None:
        path = chosen.path
        if os.path.lexists(path):
            asked = Confirm(tr("check.save.title"), [text(tr("check.save.sure", file=printable(str(path))))])
            asked.if_yes(self, partial(self._write, path))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            write_record(self.record, path)
        except WingspanError as error:
            self.picker.show_error(error)
        else:
            self.leave(tr("check.save.done", file=printable(str(path.absolute()))))


def _places_to_save(typed: str) -> list[Entry]:
    path = file_for(typed)
    key = "check.save.replace" if os.path.lexists(path) else "check.save.new"
    return [(tr(key, file=printable(str(path))), path), *_existing(typed)]
