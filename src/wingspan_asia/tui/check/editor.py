"""Setting up a position on the table, to step through it or to save it."""

from typing import ClassVar, Final

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.editing.edits import Edit
from wingspan_asia.checker.saving import ScenarioRecord
from wingspan_asia.checker.scenario import scenario_from
from wingspan_asia.language import tr
from wingspan_asia.play.scene import Remark
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.check.editor_table import EditorTable
from wingspan_asia.tui.check.examples import ExamplesScreen
from wingspan_asia.tui.check.scenario_files import SaveScenario
from wingspan_asia.tui.check.stepper import Stepper
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.table import dialogs

TOPICS: Final = (
    *("put", "details", "sideways", "piles", "food", "nectar", "token", "turn", "round", "turns", "goal"),
    *("game", "sets", "name", "feeder", "rolls", "birds", "reset", "used", "cubes", "deck", "remove"),
)


class EditorScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "editor.key.step", priority=True, tooltip="editor.tip.step"),
        Binding("f2", "examples", "editor.key.examples"),
        Binding("f7", "points", "table.key.score", show=False, tooltip="table.tip.score"),
        Binding("ctrl+s", "save", "check.key.save"),
        Binding("escape", "escape", "screen.key.back"),
    ]

    def __init__(self, draft: PositionDraft) -> None:
        super().__init__()
        self.editor = Editor(draft)
        self.kept = draft.data  # as it was opened or saved last
        self.board = EditorTable(
            self.editor, tr("editor.title"), TOPICS, [Edit("clear", PositionDraft.clear)]
        )

    def compose(self) -> ComposeResult:
        yield self.board

    def on_screen_resume(self) -> None:
        self.board.paint()

    def help_lines(self) -> list[Text]:
        return self.board.help_lines()

    def legend(self) -> list[tuple[Text, str]]:
        return dialogs.legend(self.board.table.scene.state)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "start" or self.board.takes_enter

    def action_start(self) -> None:
        draft = self.editor.draft
        position = draft.position()
        scenario = scenario_from(draft.content, position)
        self.app.push_screen(Stepper([scenario], EditorScreen, position, goals=draft.goals))

    def action_points(self) -> None:
        self.app.push_screen(dialogs.score(self.editor.scene()))

    def action_save(self) -> None:
        draft = self.editor.draft

        def saved(sentence: str | None) -> None:
            if sentence:
                self.editor.said, self.kept = Remark(f"✓ {sentence}", "good"), draft.data
                self.board.paint()

        self.app.push_screen(SaveScenario(ScenarioRecord(draft.content, draft.position())), saved)

    def action_examples(self) -> None:
        self.app.push_screen(ExamplesScreen(self.editor.draft.content, EditorScreen))

    def action_escape(self) -> None:
        if not self.board.is_idle:
            self.board.entry.set("")
        elif self.editor.draft.data == self.kept:
            self.leave()
        else:
            Confirm(tr("editor.title"), [text(tr("editor.leave"))]).if_yes(self, self.leave)
