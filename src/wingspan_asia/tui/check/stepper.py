"""Stepping through a position in the game's own screen, with a yes or a no for every move."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from rich.text import Text
from textual import events
from textual.screen import Screen

from wingspan_asia import engine
from wingspan_asia.checker.answers import answer_to_last_step, what_comes_next
from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.run import ClaimVerdict
from wingspan_asia.checker.saving import record_of
from wingspan_asia.checker.scenario import MoveStep, RollsStep, Scenario
from wingspan_asia.checker.sentences.moves import read_move
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.checker.words import die_faces_words
from wingspan_asia.engine.moves import Move, PlaceToken
from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.language import tr
from wingspan_asia.play.news import changed_names
from wingspan_asia.position.data import Position
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.questions import explanation
from wingspan_asia.text.rules import rule
from wingspan_asia.tui.check.answer_text import answer_text
from wingspan_asia.tui.check.claims import ClaimsDialog
from wingspan_asia.tui.check.coach_box import coach_box, question_width
from wingspan_asia.tui.check.option_notes import allowed_line, annotate
from wingspan_asia.tui.check.scenario_files import SaveScenario
from wingspan_asia.tui.check.step_suggestions import dice_suggestions, move_suggestions
from wingspan_asia.tui.check.suggestion_input import SuggestionInput
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.text_layout import cell, text
from wingspan_asia.tui.reference.rules import RulesScreen
from wingspan_asia.tui.table.game_screen import GameScreen
from wingspan_asia.tui.table.options import single
from wingspan_asia.tui.table.panes.layout import is_wide
from wingspan_asia.tui.table.panes.question import wanted_height
from wingspan_asia.tui.table.scene import Pick
from wingspan_asia.tui.table.scene_builder import build_scene
from wingspan_asia.tui.table.table_screen import TableScreen

# Makes the editor's screen. It is handed in, because the editor imports the screens that open it.
EditorFactory = Callable[[PositionDraft], Screen[None]]

HELP = ("choose", "step", "ends", "try", "rule", "dice", "around", "edit", "edit_here", "save", "scenarios")


class Stepper(GameScreen):
    hotseat: Walkthrough

    def __init__(
        self,
        scenarios: Sequence[Scenario],
        editor: EditorFactory,
        position: Position | None = None,
        ask: Sequence[Move] = (),
        limit: int | None = None,
        goals: Collection[int] = (),
    ) -> None:
        """`position` is the editor's, where that is the screen below. `ask` has moves to try at once.

        `goals` are the rounds whose goal the previews may speak of, since it was not made up.
        """
        self.scenarios, self.number = scenarios, 0
        self.editor = editor
        self.position, self.limit, self.goals = position, limit, goals
        self.entry: SuggestionInput[Any] | None = None
        self.entry_kind = self.said = ""
        super().__init__(Walkthrough(scenarios[0]))
        self.hotseat.ask(ask)

    # Showing

    def intro(self) -> str:
        return printable(self.hotseat.scenario.title) or tr("check.stepper.intro")

    def status(self) -> str:
        walkthrough, total = self.hotseat, len(self.scenarios)
        step = tr("check.stepper.step", n=walkthrough.at, total=len(walkthrough.outcomes))
        if total > 1:
            return f"{self.number + 1}/{total} · {step}"
        return capitalized(step) if walkthrough.outcomes else tr("check.title")

    def restage(self) -> None:
        walkthrough = self.hotseat
        self.entry, self.said = None, ""
        self.scene, self.picker = build_scene(walkthrough)
        scene, news = self.scene, walkthrough.last.events if walkthrough.last else walkthrough.game.opening
        scene.status = text((self.status(), styles.accent()))
        scene.changed, scene.fresh_lines = changed_names(news), len(walkthrough.log(news))
        if walkthrough.last and not walkthrough.last.before.over and scene.state.at_turn_start and news:
            # The answer is about the mat of whoever moved, which a small screen would lose from sight.
            mover = engine.decider(walkthrough.last.before)
            if mover != scene.seat and not is_wide(*self.app.size):
                scene.other, scene.tab = mover, "others"
        if self.picker and isinstance(walkthrough.coming, MoveStep):
            leading = (
                at for at, option in enumerate(self.picker.options) if walkthrough.coming.move in option.moves
            )
            self.picker.cursor = next(leading, self.picker.cursor)
        self.paint()

    def outlook(self) -> list[Text]:
        coming = what_comes_next(self.hotseat)
        return [text((label, styles.muted()), " ", words) for label, words in coming.items()]

    def paint(self) -> None:
        scene, size = self.scene, self.app.size
        if self.entry:
            scene.coach = coach_box(size, text(tr(f"check.{self.entry_kind}.how")))
            self.entry.show_in(scene, tr(f"check.{self.entry_kind}.prompt"), 5)
            scene.message = [] if self.entry.suggestions else [text((self._why_nothing(), styles.muted()))]
            TableScreen.paint(self)
            return
        said = answer_to_last_step(self.hotseat, self.intro())
        told = text(self.said) if self.said else answer_text(said), text(" ".join(said.happened))
        scene.coach = coach_box(size, *told, last=self.outlook())
        scene.option_rows, scene.message = None, []
        if not self.picker:
            scene.heading, scene.options = tr("screen.over.heading"), []
            scene.message = [text(tr("check.stepper.over"))]
        else:
            annotate(self.picker, question_width(size), self.goals)
        super().paint()
        if self.picker and self.table.panes["question"].height < wanted_height(scene, question_width(size)):
            scene.coach = coach_box(size, *told, last=[allowed_line(scene.options), *self.outlook()])
            super().paint()

    def _why_nothing(self) -> str:
        if self.entry and self.entry_kind == "try":
            try:
                read_move(self.scene.state, self.entry.typed)
            except WingspanError as error:
                return str(error)
        return die_faces_words(self.scene.state)

    def key_hints(self) -> list[KeyHint]:
        last = [KeyHint("f1" if self.entry else "question_mark", tr("screen.key.help"))]
        last.append(KeyHint("escape", tr("screen.key.back")))
        if self.entry:
            return [
                KeyHint("down", tr("screen.key.choose"), "↑↓"),
                KeyHint("enter", tr("screen.key.go_on")),
                *last,
            ]
        *around, _, _ = TableScreen.key_hints(self)
        return [
            KeyHint("right", tr("check.key.step"), "←→"),
            *[KeyHint("pagedown", tr("check.key.scenario"), "PgDn")] * (len(self.scenarios) > 1),
            KeyHint("slash", tr("check.key.try")),
            *[KeyHint("w", tr("check.key.rule"))] * bool(self._rule()),
            *around[: not is_wide(*self.app.size)],
            KeyHint("o", tr("check.key.edit")),
            KeyHint("n", tr("check.key.dice")),
            KeyHint("ctrl+s", tr("check.key.save")),
            *around[not is_wide(*self.app.size) :],
            *last,
        ]

    def help_lines(self) -> list[Text]:
        """It begins with all that the box on screen may have had to cut short."""
        scene, said = self.scene, answer_to_last_step(self.hotseat, self.intro())
        lines = [answer_text(said), *map(text, said.happened)]
        if said.rule:
            lines.append(text((rule(said.rule).text, styles.muted())))
        lines += [*self.outlook(), Text()]
        if self.picker:
            lines += [text((self.picker.choices.prompt, styles.accent())), allowed_line(self.picker.options)]
            lines += [text(explanation(scene.state, self.picker.question)), Text()]
        return lines + [
            text(cell(11, (tr(f"check.help.{name}.keys"), styles.accent())), tr(f"check.help.{name}.does"))
            for name in HELP
        ]

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        """Bindings would let the letters that follow `/` overtake it."""
        walkthrough = self.hotseat
        commands: dict[str, Callable[[], object]] = {
            "left": lambda: self._go_to(walkthrough.at - 1),
            "right": self._forward,
            "home": self._restart,
            "end": lambda: self._go_to(len(walkthrough.outcomes)),
            "pageup": partial(self._turn_page, -1),
            "pagedown": partial(self._turn_page, 1),
            "slash": self._try,
            "n": self._dice,
            "w": self._read_rule,
            "o": self._edit,
            "O": partial(self._edit, here=True),
            "ctrl+s": self._save,
        }
        if self.is_active and self.entry:
            self._entry_key(self.entry, event)
        elif self.is_active and event.key in commands:
            commands[event.key]()
        elif self.is_active:
            return
        event.stop()
        event.prevent_default()

    def _entry_key(self, entry: SuggestionInput[Any], event: events.Key) -> None:
        if event.key == "enter":
            self._entered(entry.pick())
        elif event.key == "escape" or (event.key == "backspace" and not entry.typed):
            self.entry = None
        elif event.is_printable and event.key != "question_mark":
            entry.type(event.character or "")
        else:
            entry.press(event.key)
        self.paint()

    def on_paste(self, event: events.Paste) -> None:
        if self.entry:
            self.entry.type(event.text)
            self.paint()

    def clicked(self, target: object) -> None:
        if self.entry and isinstance(target, Pick):
            self._entered(self.entry.pick(target.index))
            self.paint()
        elif self.entry:
            TableScreen.clicked(self, target)
        elif (
            isinstance(target, str) and target in self.scene.state.content.spaces and self._is_refused(target)
        ):
            self._entered(PlaceToken(target))
        else:
            super().clicked(target)

    def _is_refused(self, space: str) -> bool:
        placing = self.picker is not None and self.picker.question.topic == "place"
        return placing and self.scene.option_at(space) is None

    def action_step(self, by: int) -> None:
        if self.entry:
            self.entry.press("down" if by > 0 else "up")
            self.paint()
        else:
            super().action_step(by)

    def action_escape(self) -> None:
        if self.picker and self.picker.back():
            self._refocus()
        else:
            self.leave()

    # Trying moves

    def pick(self, index: int) -> None:
        """A greyed option is a question too, and its answer is no."""
        assert self.picker
        state, question, option = self.scene.state, self.picker.question, self.picker.options[index]
        if not option.greyed or option.opens:
            super().pick(index)
        elif moves := [move for move, reason in engine.refused(state) if reason == option.reason]:
            alike = (
                move for move in moves if single(state, question, move, option.reason).label == option.label
            )
            self._entered(next(alike, moves[0]))
        elif question.topic == "action":
            self._try(tr("check.word.play").split()[0] + " ")

    def _open_entry(self, kind: str, entry: SuggestionInput[Any]) -> None:
        self.entry, self.entry_kind = entry, kind
        self.scene.card, self.scene.aside = None, []
        self.paint()

    def _try(self, typed: str = "") -> None:
        suggest = partial(move_suggestions, self.hotseat.game.state, width=question_width(self.app.size))
        self._open_entry("try", SuggestionInput(suggest, typed))

    def _dice(self) -> None:
        self._open_entry("dice", SuggestionInput(partial(dice_suggestions, self.hotseat.game.state)))

    def _entered(self, value: Move | RollsStep | None) -> None:
        if isinstance(value, RollsStep):
            self.hotseat.insert(value)
        elif value is None:
            return
        else:
            self.hotseat.attempt(value)
        self.restage()

    def _rule(self) -> str | None:
        option = self.scene.current
        return option.reason.rule if option and option.reason else answer_to_last_step(self.hotseat).rule

    def _read_rule(self) -> None:
        self.app.push_screen(RulesScreen(self._rule()))

    # Along the line

    def _go_to(self, at: int) -> None:
        self.hotseat.go_to(at)
        self.restage()

    def go_back(self, index: int | None) -> None:
        self._go_to(self.hotseat.at - 1)

    def action_undo(self) -> None:
        walkthrough = self.hotseat
        self._go_to(max((at for at in walkthrough.turn_starts() if at < walkthrough.at), default=0))

    def _restart(self) -> None:
        """With the scenario's own steps, if it has any, in the place of those that were tried."""
        if steps := self.hotseat.scenario.steps:
            self.hotseat.follow(steps, 0)
        self._go_to(0)

    def _forward(self) -> None:
        if self.hotseat.detour:
            self.choose(*self.hotseat.detour)
        elif self.hotseat.claims_due:
            self.app.push_screen(ClaimsDialog(self.hotseat.scenario, self.limit), self._follow_proof)
        else:
            self._go_to(self.hotseat.at + 1)

    def _follow_proof(self, verdict: ClaimVerdict | None) -> None:
        if verdict:
            self.hotseat.follow_proof(verdict.line or ())
            self.restage()

    def _turn_page(self, by: int) -> None:
        if len(self.scenarios) > 1:
            self.number = (self.number + by) % len(self.scenarios)
            self.hotseat = Walkthrough(self.scenarios[self.number])
            self.restage()

    # Taking it elsewhere

    def _say(self, sentence: str | None) -> None:
        self.said = sentence or ""
        self.paint()

    def _edit(self, here: bool = False) -> None:
        walkthrough = self.hotseat
        starts = walkthrough.turn_starts()
        if self.position is not None and not (here and starts and starts[-1]):
            self.leave()
        elif not here and walkthrough.begins_at_position:
            self.app.push_screen(
                self.editor(PositionDraft.of(walkthrough.scenario.start, walkthrough.scenario.random_fill))
            )
        elif starts:
            self.app.push_screen(self.editor(PositionDraft.of(walkthrough.state_at(starts[-1]))))
        else:
            self._say(tr("check.stepper.mid_turn"))

    def _save(self) -> None:
        if record := record_of(self.hotseat, self.position):
            self.app.push_screen(SaveScenario(record), self._say)
        else:
            self._say(tr("check.stepper.mid_turn"))
