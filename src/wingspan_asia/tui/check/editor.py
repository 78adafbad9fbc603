"""The position editor: the real table, and one line in which to say what lies on it."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final

from rich.text import Text
from textual import events

from wingspan_asia.checker.answers import answer_to_moves
from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.saving import ScenarioRecord
from wingspan_asia.checker.scenario import scenario_from
from wingspan_asia.checker.sentences.edits import Edit
from wingspan_asia.checker.sentences.matching import telling
from wingspan_asia.checker.sentences.suggesting import edits_for, is_renaming, nearest_edits
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.content.records import Bird, Card
from wingspan_asia.content.terms import FACES, HABITATS
from wingspan_asia.engine.events import NOBODY
from wingspan_asia.language import listing, tr
from wingspan_asia.text.events import LogLine
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import card_name
from wingspan_asia.tui.check.answer_text import answer_text
from wingspan_asia.tui.check.coach_box import coach_box
from wingspan_asia.tui.check.examples import ExamplesScreen
from wingspan_asia.tui.check.scenario_files import SaveScenario
from wingspan_asia.tui.check.stepper import Stepper
from wingspan_asia.tui.check.suggestion_input import Completion, Suggestion, SuggestionInput
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.text_layout import cell, text
from wingspan_asia.tui.table.panes.card import card_lines
from wingspan_asia.tui.table.panes.layout import is_wide
from wingspan_asia.tui.table.scene import OtherMat, Pick, RoundGoal, Scene
from wingspan_asia.tui.table.table_screen import TableScreen

EditorAction = Edit | Callable[[], None]

# What the empty line offers. Each types its keyword, and so shows what can be said.
TOPICS: Final = (
    *("put", "birds", "eggs", "food", "hand", "ask", "turn", "token", "feeder", "tray", "bonus", "remove"),
    *(
        "cached",
        "tucked",
        "spent",
        "reset",
        "rolls",
        "deck",
        "round",
        "turns",
        "goal",
        "used",
        "game",
        "name",
    ),
)
# By the start of an edit's key: the tab of a small screen that shows what it did.
TABS: Final = {
    "map": ("token", "no_token"),
    "table": ("feeder", "tray", "rest", "deck", "discard"),
    "goals": ("goal", "round", "reset"),
    "hand": ("hand", "bonus", "cards"),
}
_CLAUSE: Final = re.compile(r"[^,.;?!]*.?", re.DOTALL)


def _suggestions(edits: list[Edit]) -> list[Suggestion[EditorAction]]:
    return [Suggestion(edit.label, edit, card=edit.card) for edit in edits]


class EditorScreen(TableScreen):
    def __init__(self, draft: PositionDraft) -> None:
        super().__init__()
        self.earlier: list[tuple[PositionDraft, LogLine]] = []  # each with the entry that changed it
        self.kept = draft.data  # as it was opened or saved last
        self.said = ""
        self.missed: list[str] = []  # the parts of a sentence that nothing fitted
        self._lay_out(draft)

    def _lay_out(self, draft: PositionDraft, tab: str | None = None) -> None:
        self.draft = draft
        self.problems = draft.problems()
        state = draft.state()
        self.answers: list[Text] = []
        if draft.asked and not self.problems and state.phase == "turn":
            walkthrough = Walkthrough(scenario_from(draft.content, draft.position()))
            self.answers = [answer_text(answer_to_moves(walkthrough, moves)) for moves in draft.asked]
        people = tuple(at for at, seat in enumerate(state.seats) if not seat.automa)
        self.scene = Scene(state, draft.seat, people, speaker=draft.seat, tab=tab)
        self.scene.changed = frozenset(draft.touched[-1:])
        self.scene.log, self.scene.fresh_lines = [line for _, line in self.earlier], 1
        self.scene.status = text((tr("check.editor.title"), styles.accent()))
        self.entry: SuggestionInput[EditorAction] = SuggestionInput(self._suggest, nearest=self._nearest)

    def _nearest(self, typed: str) -> list[Suggestion[EditorAction]]:
        edits = [] if is_renaming(typed) else nearest_edits(self.draft, self.scene.state, typed)
        return [Suggestion(tr("check.editor.nearest"), None), *_suggestions(edits)] if edits else []

    def _suggest(self, typed: str) -> list[Suggestion[EditorAction]]:
        if typed:
            return _suggestions(edits_for(self.draft, self.scene.state, typed))
        state, asked = self.scene.state, self.draft.asked
        player = state.seats[state.turn].name
        if state.phase != "turn":
            coming = tr("check.editor.round_ends")
        elif asked:
            coming = move_command(asked[-1][-1])
        else:
            coming = tr("check.editor.to_move", player=player)
        topics: list[Suggestion[EditorAction]] = [
            Suggestion(
                tr(f"check.topic.{topic}.name"),
                Completion(tr(f"check.word.{topic}").split()[0] + " "),
                tr(f"check.topic.{topic}.like"),
            )
            for topic in TOPICS
            if state.mode.has_map or topic not in ("token", "reset")
        ]
        start: Suggestion[EditorAction] = Suggestion(tr("check.editor.start"), self.start, coming)
        return [start, *topics, Suggestion(tr("check.editor.clear"), self._clear)]

    # Showing

    def paint(self) -> None:
        scene, entry, size = self.scene, self.entry, self.app.size
        prompt = tr("check.editor.prompt", player=self.draft.names[self.draft.seat])
        entry.show_in(scene, prompt, 6 if is_wide(*size) else 5)
        scene.message = [] if entry.suggestions else [text((self._why_nothing(), styles.muted()))]
        card = entry.current.card if entry.current else None
        if card and not is_wide(*size):
            # Above the line and not under it, where it would push the line about as one types.
            name, first, *_, last = card_lines(card)
            scene.coach = coach_box(size, text(name, "  ", last if isinstance(card, Bird) else first))
        else:
            scene.coach = coach_box(size, *self._remarks())
        super().paint()

    def _why_nothing(self) -> str:
        return tr("check.editor.type_name" if is_renaming(self.entry.typed) else "check.editor.nothing")

    def _remarks(self) -> list[Text]:
        bad = styles.style(styles.colors().bad, bold=True)
        if self.problems:
            return [
                *(text((f"✗ {problem}", bad)) for problem in self.problems),
                text(tr("check.editor.mend")),
            ]
        missed = [text((tr("check.editor.missed", parts=", ".join(self.missed)), bad))] * bool(self.missed)
        said = [text(("✓ ", styles.style(styles.colors().good)), self.said)] * bool(self.said)
        return [*missed, *said, *reversed(self.answers)] or [text(tr("check.editor.welcome"))]

    def key_hints(self) -> list[KeyHint]:
        tabs = [] if is_wide(*self.app.size) else [KeyHint("tab", tr("screen.key.tabs"))]
        return [
            KeyHint("right", tr("screen.key.player"), "←→"),
            *[KeyHint("ctrl+z", tr("check.key.undo"))] * bool(self.earlier),
            KeyHint("f2", tr("check.key.examples")),
            *tabs,
            KeyHint("ctrl+s", tr("check.key.save")),
            KeyHint("f1", tr("screen.key.help")),
            KeyHint("escape", tr("screen.key.back")),
        ]

    def help_lines(self) -> list[Text]:
        topics = [
            text(
                cell(26, (tr(f"check.topic.{topic}.name"), styles.accent())), tr(f"check.topic.{topic}.like")
            )
            for topic in TOPICS
        ]
        wrong = [*self._remarks(), Text()] if self.problems or self.answers else []
        current = self.entry.current
        card = [*card_lines(current.card), Text()] if current and current.card else []
        return [*card, *wrong, text(tr("check.editor.help")), Text(), *topics]

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        """Letters are for the line, so it takes each key before the table's own bindings see it."""
        event.stop()
        event.prevent_default()
        if not self.is_active:
            return
        commands: dict[str, Callable[[], object]] = {
            "enter": lambda: self._take(self.entry.pick()),
            "escape": self._escape,
            "left": partial(self._show_seat, self.draft.seat - 1),
            "right": partial(self._show_seat, self.draft.seat + 1),
            "tab": partial(self.action_turn_tab, 1),
            "shift+tab": partial(self.action_turn_tab, -1),
            "ctrl+z": self._undo,
            "ctrl+s": self._save,
            "f2": self._open_examples,
        }
        if event.key == "question_mark" and (not self.entry.typed or self.entry.field.selected):
            self.wingspan.action_help()
        elif event.key in commands:
            commands[event.key]()
        elif event.is_printable:
            self._type(event.character or "")
        else:
            self.entry.press(event.key)
        self.paint()

    def on_paste(self, event: events.Paste) -> None:
        self._type(", ".join(event.text[:1000].splitlines()))
        self.paint()

    def _type(self, letters: str) -> None:
        """A comma, full stop or question mark enters what came before it, and the box gives answers."""
        for clause in filter(None, _CLAUSE.findall(letters)):
            ends = clause[-1] in ("," if is_renaming(self.entry.typed + clause) else ",.;?!")
            if words := clause[:-1] if ends else clause:
                self.entry.type(words)
            if ends and self.entry.typed and not self.entry.field.selected:
                self._end_clause()

    def _end_clause(self) -> None:
        if isinstance(edit := self.entry.pick(), Edit):
            self._apply(edit)
        elif telling(f"{self.entry.typed} "):
            self.missed.append(tr("check.verdict.quoted", move=self.entry.typed.strip()))

    def on_mouse_scroll_up(self) -> None:
        self.app.simulate_key("up")

    def on_mouse_scroll_down(self) -> None:
        self.app.simulate_key("down")

    def clicked(self, target: object) -> None:
        """A click on a thing types its name, which shows what can be done with it."""
        if isinstance(target, Pick):
            self._take(self.entry.pick(target.index))
        elif isinstance(target, OtherMat):
            self._show_seat(target.seat)
        elif isinstance(target, Card):
            self.entry.set(f"{card_name(target)} ")
        elif isinstance(target, RoundGoal):
            self.entry.set(f"{tr('check.word.goal').split()[0]} {target.round} ")
        elif target in FACES:
            self.entry.set(f"{tr('check.word.feeder').split()[0]} ")
        elif target in HABITATS:
            self.entry.set(f"{tr(f'words.habitat.{target}')} ")
        elif target in self.draft.content.spaces:
            self.entry.set(str(target))
            self._take(self.entry.pick())
        else:
            super().clicked(target)
        self.paint()

    # Doing

    def _take(self, action: EditorAction | None) -> None:
        self.missed = []
        if isinstance(action, Edit):
            self._apply(action)
            if action.asks:
                self.start()
        elif action:
            action()

    def _apply(self, edit: Edit) -> None:
        draft = edit.applied(self.draft)
        if edit.key == "points":
            self._lay_out(draft, self.scene.tab)
            self.action_score()
            return
        self.said = "" if edit.asks else edit.label
        if edit.key == "play_fed":
            self.said = tr("check.editor.fed", player=draft.names[draft.seat])
        if new := [card_name(name) for name in draft.stand_ins if name not in self.draft.stand_ins]:
            self.said = f"{edit.label}. {tr('check.editor.stand_ins', n=len(new), birds=listing(new))}"
        self.earlier.append((self.draft, LogLine(NOBODY if edit.seat is None else edit.seat, edit.label)))
        self._lay_out(draft, next((tab for tab, keys in TABS.items() if edit.key.startswith(keys)), None))

    def _clear(self) -> None:
        self.said = tr("check.editor.cleared")
        self.earlier.append((self.draft, LogLine(NOBODY, self.said)))
        self._lay_out(PositionDraft.empty(self.draft.content))

    def _undo(self) -> None:
        if self.earlier:
            draft, entry = self.earlier.pop()
            self.missed = []
            self.said = tr("check.editor.undone", entry=entry.text)
            self._lay_out(draft, self.scene.tab)

    def _show_seat(self, seat: int) -> None:
        typed = self.entry.typed
        self.draft.seat = seat % len(self.draft.names)
        self._lay_out(self.draft, self.scene.tab)
        self.entry.set(typed)

    def start(self) -> None:
        if not self.problems:
            position = self.draft.position()
            scenario = scenario_from(self.draft.content, position)
            ask = self.draft.asked[-1] if self.draft.asked else ()
            self.app.push_screen(Stepper([scenario], EditorScreen, position, ask, goals=self.draft.goals))

    def _save(self) -> None:
        def saved(sentence: str | None) -> None:
            if sentence:
                self.said, self.kept = sentence, self.draft.data
                self.paint()

        if not self.problems:
            self.app.push_screen(
                SaveScenario(ScenarioRecord(self.draft.content, self.draft.position())), saved
            )

    def _open_examples(self) -> None:
        self.app.push_screen(ExamplesScreen(self.draft.content, EditorScreen))

    def _escape(self) -> None:
        if self.entry.typed:
            self.entry.set("")
        elif self.draft.data == self.kept:
            self.leave()
        else:
            asked = Confirm(tr("check.editor.title"), [text(tr("check.editor.leave"))])
            asked.if_yes(self, self.leave)
