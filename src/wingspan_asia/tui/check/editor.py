"""The position editor: the real table, and one line in which to say what lies on it."""

from typing import ClassVar, Final

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wingspan_asia.checker.answers import answer_to_moves
from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.saving import ScenarioRecord
from wingspan_asia.checker.scenario import scenario_from
from wingspan_asia.checker.sentences.edits import Edit
from wingspan_asia.checker.sentences.matching import telling
from wingspan_asia.checker.sentences.suggesting import edits_for, is_renaming, nearest_edits
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.content.records import Bird, BonusCard, Card, Space
from wingspan_asia.language import listing, tr
from wingspan_asia.play.scene import Coach, Remark, Scene
from wingspan_asia.play.things import Die, Player, RoundGoal, RowLabel, Slot, Supply, Thing
from wingspan_asia.text.cards import bonus_text
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import card_name, food_name
from wingspan_asia.text.powers import power_text
from wingspan_asia.tui.check.answer_text import answer_text
from wingspan_asia.tui.check.examples import ExamplesScreen
from wingspan_asia.tui.check.scenario_files import SaveScenario
from wingspan_asia.tui.check.stepper import Stepper
from wingspan_asia.tui.check.suggestion_input import Completion, Suggestion, SuggestionInput, remark
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.seat_colors import use_seats
from wingspan_asia.tui.common.text_layout import cell, text
from wingspan_asia.tui.table import dialogs
from wingspan_asia.tui.table.panes.prompt import PromptPane
from wingspan_asia.tui.table.table import Table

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
# By the start of an edit's key: the pane that shows what it did, and so has to stay in sight.
PANES: Final = {"tray": ("tray",), "hand": ("hand", "bonus", "cards")}
FIRST_KEYS: Final = ("tab", "ctrl+z", "f2", "ctrl+s", "f1", "escape")


def _suggestions(edits: list[Edit]) -> list[Suggestion]:
    return [Suggestion(edit.label, edit, card=edit.card) for edit in edits]


def _clauses(line: str) -> list[str]:
    """The last one is still being typed. A player's name may hold any mark but a comma."""
    clauses = [""]
    for letter in line:
        if letter == "," or (letter in ".;?!" and not is_renaming(clauses[-1] + letter)):
            clauses.append("")
        else:
            clauses[-1] += letter
    return [clause.lstrip() for clause in clauses]


def _open_clause(line: str) -> str:
    """The one that the suggestions are for."""
    return next(filter(None, reversed(_clauses(line))), "")


def _keyword(topic: str) -> str:
    return tr(f"check.word.{topic}").split()[0]


def _card_text(card: Card) -> Text:
    if isinstance(card, Bird):
        return text((card_name(card), styles.strong()), " · ", power_text(card))
    assert isinstance(card, BonusCard)
    return text((card_name(card), styles.strong()), " · ", bonus_text(card))


class EditorScreen(Page[None]):
    CSS_PATH = "check.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_seat(1)", "check.key.player", priority=True),
        Binding("shift+tab", "next_seat(-1)", show=False, priority=True),
        Binding("ctrl+z", "undo", "check.key.undo", priority=True),
        Binding("f2", "examples", "check.key.examples"),
        Binding("ctrl+s", "save", "check.key.save"),
        Binding("escape", "escape", "screen.key.back"),
    ]

    def __init__(self, draft: PositionDraft) -> None:
        super().__init__()
        self.earlier: list[tuple[PositionDraft, str]] = []  # each with the entry that changed it
        self.kept = draft.data  # as it was opened or saved last
        self.said = ""
        self.entry = SuggestionInput("", self._suggest, self._enter_clauses)
        self._lay_out(draft)
        self.table = Table(self.scene, FIRST_KEYS)
        self.table.can_focus = False

    def compose(self) -> ComposeResult:
        yield self.table

    async def on_mount(self) -> None:
        await self.table.query_one(PromptPane).mount(self.entry)

    def on_screen_resume(self) -> None:
        self.paint()

    def on_descendant_focus(self) -> None:
        self.table.repaint()  # for the key bar

    def on_option_list_option_highlighted(self) -> None:
        self.paint()

    def _lay_out(self, draft: PositionDraft, key: str = "") -> None:
        """`key` is that of the edit which made the draft."""
        self.draft = draft
        self.problems = draft.problems()
        state = draft.state()
        self.answers: list[Text] = []
        if draft.asked and not self.problems and state.phase == "turn":
            walkthrough = Walkthrough(scenario_from(draft.content, draft.position()))
            self.answers = [answer_text(answer_to_moves(walkthrough, moves)) for moves in draft.asked]
        self.needs = {"others", *(pane for pane, keys in PANES.items() if key.startswith(keys))}
        people = tuple(at for at, seat in enumerate(state.seats) if not seat.automa)
        self.scene = Scene(state, draft.seat, people, known_goals=draft.goals)
        birds = (bird for seat in state.seats for bird in (*seat.eggs, *seat.hand))
        named: dict[str, Thing] = {**{bird.name: bird for bird in birds}, **draft.content.spaces}
        self.scene.changed = frozenset(named[name] for name in draft.touched[-1:] if name in named)
        self.scene.status = Remark(tr("check.editor.title"), "accent")

    def _suggest(self, line: str) -> list[Suggestion]:
        if typed := _open_clause(line):
            why = "check.editor.type_name" if is_renaming(typed) else "check.editor.nothing"
            return _suggestions(edits_for(self.draft, self.scene.state, typed)) or [remark(tr(why))]
        state, asked = self.scene.state, self.draft.asked
        player = state.seats[state.turn].name
        if state.phase != "turn":
            coming = tr("check.editor.round_ends")
        elif asked:
            coming = move_command(asked[-1][-1])
        else:
            coming = tr("check.editor.to_move", player=player)
        topics = [
            Suggestion(
                tr(f"check.topic.{topic}.name"),
                Completion(f"{_keyword(topic)} "),
                tr(f"check.topic.{topic}.like"),
            )
            for topic in TOPICS
            if state.mode.has_map or topic not in ("token", "reset")
        ]
        start = Suggestion(tr("check.editor.start"), self.start, coming)
        return [start, *topics, Suggestion(tr("check.editor.clear"), self._clear)]

    # Showing

    def paint(self) -> None:
        scene, current = self.scene, self.entry.current
        use_seats(scene.names)
        self.entry.prompt.update(tr("check.editor.prompt", player=self.draft.names[self.draft.seat]))
        scene.card = current.card if current else None
        lines = [line for part in self._remarks() for line in part.split()]
        # A suggestion's card shows in the card pane, or else under the hand.
        scene.coach = None if scene.card else Coach("", lines, needs=self.needs)
        self.table.show(scene)

    def _remarks(self) -> list[Text]:
        bad = styles.style(styles.colors().bad, bold=True)
        if self.problems:
            return [
                *(text((f"✗ {problem}", bad)) for problem in self.problems),
                text(tr("check.editor.mend")),
            ]
        parts = [tr("check.verdict.quoted", move=clause) for clause in _clauses(self.entry.typed)[:-1]]
        missed = [text((tr("check.editor.missed", parts=", ".join(parts)), bad))] * bool(parts)
        said = [text(("✓ ", styles.style(styles.colors().good)), self.said)] * bool(self.said)
        return [*missed, *said, *reversed(self.answers)] or [text(tr("check.editor.welcome"))]

    def help_lines(self) -> list[Text]:
        topics = [
            text(
                cell(26, (tr(f"check.topic.{topic}.name"), styles.accent())), tr(f"check.topic.{topic}.like")
            )
            for topic in TOPICS
        ]
        wrong = [*self._remarks(), Text()] if self.problems or self.answers else []
        current = self.entry.current
        card = [_card_text(current.card), Text()] if current and current.card else []
        return [*card, *wrong, text(tr("check.editor.help")), Text(), *topics]

    def legend(self) -> list[tuple[Text, str]]:
        return dialogs.legend()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "undo" or bool(self.earlier)

    # Typing and clicking

    def _enter_clauses(self, line: str) -> str:
        """A comma, full stop or question mark enters what came before it. What nothing fits stays."""
        *ended, rest = _clauses(line)
        if len(ended) < len(_clauses(self.entry.typed)):
            return line
        missed, draft, current = [], self.draft, self.entry.current
        for clause in filter(None, ended):
            is_offered = self.draft is draft and clause == _open_clause(self.entry.typed)
            edit = (current if is_offered and current else self._suggest(clause)[0]).value
            if isinstance(edit, Edit):
                self._apply(edit)
            elif telling(f"{clause} "):
                missed.append(clause)
        return ", ".join([*missed, rest])

    def on_suggestion_input_taken(self, message: SuggestionInput.Taken) -> None:
        action, line = message.value, self.entry.typed
        if isinstance(action, Edit):
            self._apply(action)
            self.entry.set(", ".join([*[*filter(None, _clauses(line))][:-1], ""]))
            if action.asks:
                self.start()
        elif action:
            action()
        elif not is_renaming(typed := _open_clause(line)) and (
            edits := nearest_edits(self.draft, self.scene.state, typed)
        ):
            self.entry.offer([remark(tr("check.editor.nearest")), *_suggestions(edits)])

    def on_table_picked(self, message: Table.Picked) -> None:
        """A click on a thing types its name, which shows what can be done with it."""
        match thing := message.thing:
            case Player(seat):
                self._show_seat(seat)
            case Card():
                self.entry.set(f"{card_name(thing)} ")
            case RoundGoal(round_):
                self.entry.set(f"{_keyword('goal')} {round_} ")
            case Die():
                self.entry.set(f"{_keyword('feeder')} ")
            case Supply(seat, food):
                self._show_seat(seat, f"{food_name(food)} ")
            case RowLabel(seat, habitat) | Slot(seat, habitat):
                self._show_seat(seat, f"{tr(f'words.habitat.{habitat}')} ")
            case Space():
                self.entry.set(thing.id)
                self.entry.take()

    # Doing

    def _apply(self, edit: Edit) -> None:
        draft = edit.applied(self.draft)
        if edit.key == "points":
            self._lay_out(draft)
            self.app.push_screen(dialogs.score(self.scene))
            return
        self.said = "" if edit.asks else edit.label
        if edit.key == "play_fed":
            self.said = tr("check.editor.fed", player=draft.names[draft.seat])
        if new := [card_name(name) for name in draft.stand_ins if name not in self.draft.stand_ins]:
            self.said = f"{edit.label}. {tr('check.editor.stand_ins', n=len(new), birds=listing(new))}"
        self.earlier.append((self.draft, edit.label))
        self._lay_out(draft, edit.key)

    def _clear(self) -> None:
        self.said = tr("check.editor.cleared")
        self.earlier.append((self.draft, self.said))
        self._lay_out(PositionDraft.empty(self.draft.content))
        self.entry.set("")

    def action_undo(self) -> None:
        if self.earlier:
            draft, entry = self.earlier.pop()
            self.said = tr("check.editor.undone", entry=entry)
            self._lay_out(draft)
            self.entry.set(self.entry.typed)

    def action_next_seat(self, by: int) -> None:
        self._show_seat((self.draft.seat + by) % len(self.draft.names))

    def _show_seat(self, seat: int, typed: str = "") -> None:
        self.draft.seat = seat
        self._lay_out(self.draft)
        self.entry.set(typed or self.entry.typed)

    def start(self) -> None:
        if not self.problems:
            position = self.draft.position()
            scenario = scenario_from(self.draft.content, position)
            ask = self.draft.asked[-1] if self.draft.asked else ()
            self.app.push_screen(Stepper([scenario], EditorScreen, position, ask, goals=self.draft.goals))

    def action_save(self) -> None:
        def saved(sentence: str | None) -> None:
            if sentence:
                self.said, self.kept = sentence, self.draft.data
                self.paint()

        if not self.problems:
            self.app.push_screen(
                SaveScenario(ScenarioRecord(self.draft.content, self.draft.position())), saved
            )

    def action_examples(self) -> None:
        self.app.push_screen(ExamplesScreen(self.draft.content, EditorScreen))

    def action_escape(self) -> None:
        if self.entry.typed:
            self.entry.set("")
        elif self.draft.data == self.kept:
            self.leave()
        else:
            asked = Confirm(tr("check.editor.title"), [text(tr("check.editor.leave"))])
            asked.if_yes(self, self.leave)
