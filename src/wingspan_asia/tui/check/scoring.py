"""Typing in the finished table of a game that was played on cardboard."""

from typing import ClassVar, Final

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.editing.edits import Edit
from wingspan_asia.checker.score_file import is_recorded, keep, kept_table
from wingspan_asia.checker.score_pad import cleared, finished_table, is_same_game
from wingspan_asia.content.records import Content
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.play.scene import Remark
from wingspan_asia.saves.preferences import load_preferences
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.check.editor_table import EditorTable
from wingspan_asia.tui.check.score_pad import ScorePadScreen
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.table import dialogs

TOPICS: Final = (
    *("game", "sets", "name", "put", "details", "sideways", "food", "nectar", "token", "goal", "cubes"),
    "remove",
)


class ScoringScreen(Page[None]):
    """Every change is written to disk, and the screen opens with what was typed last."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "sheet", "scoring.key.sheet", priority=True, tooltip="scoring.tip.sheet"),
        Binding("f2", "new", "scoring.key.new", tooltip="scoring.tip.new"),
        Binding("escape", "escape", "screen.key.back"),
    ]

    def __init__(self, content: Content, wanted: PositionDraft | None = None) -> None:
        """`wanted` is an empty table to open on, unless the one typed in last is of that very game."""
        super().__init__()
        said = Remark(tr("scoring.welcome"), "accent")
        try:
            draft = kept_table(content)
        except WingspanError as error:
            draft, said = None, Remark(capitalized(str(error)), "bad")
        if draft and is_recorded(draft):
            draft = cleared(draft)
        is_begun = draft and (draft.given or draft.goals or any(draft.position()["players"].values()))
        if is_begun:
            said = Remark(tr("scoring.resumed"), "accent")
        elif wanted:
            draft = wanted
        self.editor = Editor(draft or finished_table(content, load_preferences().names))
        if wanted and not is_same_game(self.editor.draft, wanted):
            self._start_on(wanted)
            said = Remark(tr("scoring.set_aside"), "accent")
        self.editor.said = said
        self.board = EditorTable(self.editor, tr("scoring.title"), TOPICS)
        self.is_kept = True

    def compose(self) -> ComposeResult:
        yield self.board

    def on_screen_resume(self) -> None:
        self.board.paint()

    def help_lines(self) -> list[Text]:
        return [text(tr("scoring.help")), Text(), *self.board.help_lines()]

    def legend(self) -> list[tuple[Text, str]]:
        return dialogs.legend(self.board.table.scene.state)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "sheet" or self.board.takes_enter

    def on_editor_table_changed(self) -> None:
        if self.is_kept != keep(self.editor.draft):
            self.is_kept = not self.is_kept
            self.board.heading = tr("scoring.title" if self.is_kept else "screen.not_saved")
            self.board.paint()

    def action_sheet(self) -> None:
        self.app.push_screen(ScorePadScreen(self.editor))

    def _start_on(self, fresh: PositionDraft) -> None:
        """As an edit, so that it can be undone."""

        def start_anew(draft: PositionDraft) -> None:
            draft.data, draft.begun, draft.given, draft.goals = fresh.data, fresh.begun, {}, frozenset()
            draft.seat = 0

        self.editor.apply(Edit("clear", start_anew))
        self.editor.point_at(None)

    def action_new(self) -> None:
        def clear() -> None:
            self._start_on(cleared(self.editor.draft))
            self.board.entry.set("")

        Confirm(tr("scoring.title"), [text(tr("scoring.sure"))]).if_yes(self, clear)

    def action_escape(self) -> None:
        if not self.board.is_idle:
            self.board.entry.set("")
        elif self.is_kept:
            self.leave()
        else:
            Confirm(tr("scoring.title"), [text(tr("scoring.leave"))]).if_yes(self, self.leave)
