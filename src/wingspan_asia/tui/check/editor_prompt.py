"""The editor's prompt: the line to type in, and under it what the keys do on the thing under the cursor."""

from dataclasses import dataclass

from textual.app import ComposeResult

from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.editing.guide import LISTED, guide_for
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.scene import Remark
from wingspan_asia.text import styles
from wingspan_asia.text.parts import Part, width_of, wrap
from wingspan_asia.tui.check.suggestion_input import SuggestionInput
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.key_bar import Press
from wingspan_asia.tui.table.pane import PaintContext
from wingspan_asia.tui.table.panes.prompt import PromptPane

KEYS_LINE = 4


@dataclass(frozen=True, slots=True)
class CountButton:
    at: int
    by: int  # 0 only marks the count


class EditorPrompt(PromptPane):
    """While the suggestions show, they cover all but its last two lines."""

    def __init__(self, editor: Editor, entry: SuggestionInput) -> None:
        super().__init__()
        self.editor, self.entry = editor, entry
        self.remark: Remark | None = None  # about what is being typed

    def compose(self) -> ComposeResult:
        yield self.entry

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        guide, width = guide_for(self.editor), canvas.width - 2
        said, is_open = self.remark or self.editor.said, self.entry.has_class("-open")
        first, *rest = wrap(said.text, width) if said else ("",)
        lines = [first, " ".join(rest)] if rest or is_open else [first]
        top = canvas.height - len(lines)
        for y, line in enumerate(lines, top):
            canvas.write(1, y, labels.remark(Remark(line, said.tone if said else "plain")))
        if not is_open:
            for y, line in enumerate(wrap(guide.how, width)[:2], 1):
                canvas.write(1, y, line)
            self._write_counts(canvas, 3, guide.subject)
            if top > KEYS_LINE:  # a long remark takes their place
                self._write_keys(canvas, KEYS_LINE, guide.kind)

    def _write_counts(self, canvas: Canvas, y: int, subject: str) -> None:
        x = canvas.write(1, y, (f"{subject}:" * bool(subject), styles.strong()))
        counts, marked = self.editor.counts, self.editor.marked
        is_roomy = x + sum(width_of(f"{count.label}{count.n}") + 9 for count in counts) <= canvas.width
        for at, count in enumerate(counts):
            label = (f"▸{count.label} ", styles.accent()) if at == marked else f" {count.label} "
            x = canvas.write(x, y, label, mark=CountButton(at, 0))
            has_buttons = is_roomy or at == marked
            x = canvas.write(x, y, (" − " * has_buttons, styles.lit()), mark=CountButton(at, -1))
            x = canvas.write(x, y, (str(count.n), styles.strong()), mark=CountButton(at, 0))
            x = canvas.write(x, y, (" + " * has_buttons, styles.lit()), mark=CountButton(at, 1)) + 1

    def _write_keys(self, canvas: Canvas, y: int, kind: str) -> None:
        editor, space = self.editor, tr("screen.key.space")
        toggles = editor.toggling()
        keys = [
            ("", "0–9 + −", "set", bool(editor.counts)),
            ("space", space, "token" if kind == "space" else "winner", bool(toggles)),
            ("space", space, "next_count", len(editor.counts) > 1 and not toggles),
            ("delete", "Del", "remove", bool(editor.removing())),
            ("f4", "F4", "list", kind in LISTED),
        ]
        x = 1
        for key, cap, name, applies in keys:
            if applies:
                item: Part = [(cap, styles.accent()), " ", (tr(f"editor.key.{name}"), styles.muted())]
                x = canvas.write(x, y, item, mark=Press(key) if key else None) + 2
