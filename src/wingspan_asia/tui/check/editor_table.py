"""The table as an editor, for setting up a position and for typing in a finished game."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Final

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from wingspan_asia.checker.editing.card_edits import every_card
from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.editing.edits import Edit
from wingspan_asia.checker.editing.entries import is_question
from wingspan_asia.checker.editing.goal_edits import goal_edits
from wingspan_asia.checker.editing.guide import LISTED, guide_for
from wingspan_asia.content.records import Space
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.play.scene import Remark
from wingspan_asia.play.things import RoundGoal
from wingspan_asia.text import styles
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.seat_colors import use_seats
from wingspan_asia.text.text_layout import cell, text
from wingspan_asia.tui.check.editor_prompt import CountButton, EditorPrompt
from wingspan_asia.tui.check.suggestion_input import Completion, Suggestion, SuggestionInput
from wingspan_asia.tui.table.table import Table

FIRST_KEYS: Final = ("tab", "enter", "f3", "ctrl+z", "f1", "escape", "f6", "ctrl+s", "f2", "up")


@dataclass(frozen=True, slots=True)
class Question:
    words: str


class EditorTable(Widget):
    DEFAULT_CSS = Path(__file__).with_suffix(".tcss").read_text(encoding="utf-8")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "go_on(1)", "editor.key.next", priority=True, tooltip="editor.tip.next"),
        Binding("shift+tab", "go_on(-1)", show=False, priority=True),
        Binding("up", "roam(0, -1)", "table.key.roam", key_display="←↑↓→", priority=True),
        Binding("down", "roam(0, 1)", show=False, priority=True),
        Binding("left", "roam(-1, 0)", show=False, priority=True),
        Binding("right", "roam(1, 0)", show=False, priority=True),
        Binding("delete", "remove", "editor.key.remove", show=False, priority=True),
        Binding("f3", "settings", "editor.key.settings", tooltip="editor.tip.settings"),
        Binding("f4", "list", "editor.key.list", show=False, tooltip="editor.tip.list"),
        Binding("f6", "next_player", "editor.key.player", tooltip="editor.tip.player"),
        Binding("ctrl+z", "undo", "editor.key.undo", priority=True),
        Binding("ctrl+y", "redo", "editor.key.redo", show=False, priority=True),
    ]

    class Changed(Message):
        pass

    @dataclass
    class Asked(Message):
        """The app opens the rule check's box, which itself leads to the editor."""

        words: str
        sets: Sequence[str]

    def __init__(self, editor: Editor, title: str, topics: Sequence[str], more: Sequence[Edit] = ()) -> None:
        """`topics` are the settings that F3 lists, with `more` after them."""
        super().__init__()
        self.editor, self.heading, self.topics, self.more = editor, title, topics, more
        self.entry = SuggestionInput("", self._suggest, self._single_key)
        self.prompt = EditorPrompt(editor, self.entry)
        self.table = Table(editor.scene(), FIRST_KEYS, self.prompt)
        self.table.can_focus = False
        self._refusal = ""
        self._tried: str | None = None  # the line that Enter or Tab was last refused on
        self._painted: Suggestion | None = None
        self._reported = editor.draft

    def compose(self) -> ComposeResult:
        yield self.table

    @property
    def is_idle(self) -> bool:
        return not self.entry.typed and not self.entry.suggestions

    @property
    def takes_enter(self) -> bool:
        """Whether Enter is the screen's to use."""
        return self.is_idle and not isinstance(self.editor.cursor, Space)

    @property
    def _number(self) -> Edit | None:
        """Bare numbers show on the table at once, and stay when the cursor moves on."""
        current = self.entry.current
        is_number = self.entry.typed.replace(" ", "").isdigit()
        return current.value if is_number and current and isinstance(current.value, Edit) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "roam":
                return self.is_idle or bool(self._number)
            case "remove":
                return self.is_idle
            case "undo":
                return bool(self.editor.earlier)
        return True

    # Showing

    def _suggest(self, line: str) -> list[Suggestion]:
        self._refusal = ""
        self.call_later(self.paint)
        if not line:
            return []
        if is_question(line):
            return [Suggestion(tr("editor.ask"), Question(line))]
        try:
            return _suggestions(self.editor.read(line))
        except WingspanError as error:
            self._refusal = capitalized(str(error))
        return []

    def on_descendant_focus(self) -> None:
        self.table.repaint()  # for the key bar

    def on_option_list_option_highlighted(self) -> None:
        if self.entry.current is not self._painted:
            self.paint()

    def paint(self) -> None:
        editor, current = self.editor, self.entry.current
        self._painted = current
        edit = current.value if current and isinstance(current.value, Edit) else None
        refusal = self._refusal or (edit and editor.why_not(edit))
        self.prompt.remark = None
        # Half a line is often wrong, so the cause waits for Enter.
        self._tried = self._tried if self._tried == self.entry.typed else None
        if refusal and self._tried is not None:
            self.prompt.remark = Remark(f"✗ {refusal}", "bad")
        elif self._refusal:
            self.prompt.remark = Remark(tr("editor.typing.unfinished"), "muted")
        elif not self.is_idle:
            how = "bird" if edit and edit.key in ("put", "replace") else "other"
            self.prompt.remark = Remark(tr(f"editor.typing.{how}"), "muted")
        scene = editor.scene(None if refusal else self._number)
        scene.status = Remark(self.heading, "accent")
        scene.card = current.card if current and current.card else scene.card
        use_seats(scene.names)
        if (place := f"{guide_for(editor).place} ▸") != self.entry.prompt.content:
            self.entry.prompt.update(place)
        self.entry.set_class(not self.is_idle, "-open")
        self.table.show(scene)
        if self._reported is not editor.draft:
            self._reported = editor.draft
            self.post_message(self.Changed())

    def _topics(self) -> list[str]:
        state = self.editor.state
        applies = {
            "reset": state.mode.has_map,
            "nectar": state.components.nectar_points,
            "sideways": "europe" in state.content.expansions,
            "cubes": state.content.expansions,
            "used": not state.content.expansions,
        }
        return [topic for topic in self.topics if applies.get(topic, True)]

    def help_lines(self) -> list[Text]:
        topics = [
            text(
                cell(26, (tr(f"editor.topic.{topic}.name"), styles.accent())),
                tr(f"editor.topic.{topic}.like"),
            )
            for topic in self._topics()
        ]
        said = [text(said.text), Text()] if (said := self.prompt.remark or self.editor.said) else []
        return [*said, text(guide_for(self.editor).how), Text(), text(tr("editor.help")), Text(), *topics]

    # Typing and clicking

    def _single_key(self, line: str) -> str:
        """On an empty line, Space, + and − act on the thing under the cursor."""
        editor = self.editor
        if self.entry.typed or line not in (" ", "+", "=", "-", "−"):
            return line
        if line != " ":
            editor.add(1 if line in "+=" else -1)
        elif edit := editor.toggling():
            editor.apply(edit)
        elif editor.counts:
            editor.mark(editor.marked + 1)
        return ""

    def on_suggestion_input_taken(self, message: SuggestionInput.Taken) -> None:
        if isinstance(message.value, Question):
            self.post_message(self.Asked(message.value.words, self.editor.draft.sets))
            self.entry.set("")
        elif isinstance(message.value, Edit):
            self._apply(message.value)
        else:
            self._apply(self.editor.toggling() if self.is_idle else None)

    def _apply(self, edit: Edit | None) -> bool:
        """What is refused stays in the line."""
        is_done = edit is not None and self.editor.apply(edit)
        if is_done:
            self.entry.set("")
        else:
            self._tried = self.entry.typed
            self.paint()
        return is_done

    def on_table_picked(self, message: Table.Picked) -> None:
        if self._number:
            self._apply(self._number)
        self.editor.point_at(message.thing)
        if isinstance(message.thing, Space):
            self._apply(self.editor.toggling())
        self.entry.set(self.entry.typed)

    def on_table_clicked(self, message: Table.Clicked) -> None:
        if isinstance(button := message.target, CountButton):
            self.editor.mark(button.at)
            if button.by:
                self.editor.add(button.by)
            self.paint()

    def action_roam(self, dx: int, dy: int) -> None:
        start = self.editor.cursor
        if edit := self._number:
            edit.then = None
            if not self._apply(edit):
                return
        self.table.action_roam(dx, dy)
        if self.table.cursor != start:
            self.editor.point_at(self.table.cursor)
        self.paint()

    def action_go_on(self, step: int) -> None:
        """It enters what is typed first, so that nothing is lost."""
        edit = self.entry.current.value if self.entry.typed and self.entry.current else None
        if self.entry.typed and not self._apply(edit if isinstance(edit, Edit) else None):
            return
        if not (isinstance(edit, Edit) and edit.then == "next" and step > 0):
            self.editor.go_on(step)
        self.entry.set("")

    def action_next_player(self) -> None:
        self.editor.next_player()
        self.entry.set(self.entry.typed)

    def action_remove(self) -> None:
        self._apply(self.editor.removing())

    def action_undo(self) -> None:
        self.editor.undo()
        self.entry.set(self.entry.typed)

    def action_redo(self) -> None:
        self.editor.redo()
        self.entry.set(self.entry.typed)

    def action_settings(self) -> None:
        topics = [
            Suggestion(
                tr(f"editor.topic.{topic}.name"),
                Completion(f"{tr(f'editor.topic.{topic}.word')} "),
                tr(f"editor.topic.{topic}.like"),
            )
            for topic in self._topics()
            if tr(f"editor.topic.{topic}.word")
        ]
        self._offer([*topics, *_suggestions(self.more)])

    def action_list(self) -> None:
        request = self.editor.request
        if guide_for(self.editor).kind in LISTED:
            is_goal = isinstance(request.cursor, RoundGoal)
            self._offer(_suggestions(list(goal_edits(request)) if is_goal else every_card(request)))

    def _offer(self, suggestions: list[Suggestion]) -> None:
        self.entry.set("")
        self.entry.offer(suggestions)


def _suggestions(edits: Sequence[Edit]) -> list[Suggestion]:
    return [Suggestion(edit.label, edit, card=edit.card) for edit in edits]
