"""Stepping through a position on the game's own table, with a yes or a no for every move."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import ClassVar, Final

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from wingspan_asia import engine
from wingspan_asia.checker.answer_text import answer_text
from wingspan_asia.checker.answers import answer_to_last_step, what_comes_next
from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.run import ClaimVerdict
from wingspan_asia.checker.running_on import asks_about, bird_in_question
from wingspan_asia.checker.saving import record_of
from wingspan_asia.checker.scenario import MoveStep, RollsStep, Scenario
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.content.records import Bird, Space
from wingspan_asia.engine.moves import LayEgg, Move, PlaceToken
from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.play.advice_text import hint_coach
from wingspan_asia.play.autofill import can_fill, fill
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.menus.starting_hand import ticked_moves
from wingspan_asia.play.news import changed_things
from wingspan_asia.play.scene import Coach, Remark, Scene, panes_for, scene_of
from wingspan_asia.play.things import Thing
from wingspan_asia.position.data import Position
from wingspan_asia.text import styles
from wingspan_asia.text.names import capitalized, card_name
from wingspan_asia.text.rules import rule
from wingspan_asia.text.seat_colors import use_seats
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.check.claims import ClaimsDialog
from wingspan_asia.tui.check.scenario_files import SaveScenario
from wingspan_asia.tui.check.step_suggestions import dice_suggestions, move_suggestions
from wingspan_asia.tui.check.suggestion_input import SuggestionDialog
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.reference.rules import RulesScreen
from wingspan_asia.tui.table import dialogs
from wingspan_asia.tui.table.table import Table

# Makes the editor's screen. It is handed in, because the editor imports the screens that open it.
EditorFactory = Callable[[PositionDraft], Screen[None]]

FIRST_KEYS: Final = (
    "space",
    "full_stop",
    "backspace",
    "pagedown",
    "slash",
    "w",
    "escape",
    "o",
    "n",
    "ctrl+s",
)


class Stepper(Page[None]):
    CSS_PATH = "check.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "forward", "check.key.step", tooltip="check.tip.step"),
        Binding("full_stop", "run_on", "check.key.run_on", key_display=".", tooltip="check.tip.run_on"),
        Binding("backspace", "back", "screen.key.back", key_display="⌫", tooltip="table.tip.back"),
        Binding("u", "undo", "table.key.undo", tooltip="table.tip.undo"),
        Binding("a", "fill", "table.key.fill", tooltip="table.tip.fill"),
        Binding("h", "hint", "table.key.hint"),
        Binding("home", "restart", "check.key.start", show=False, tooltip="check.tip.start"),
        Binding("end", "end", "check.key.end", show=False),
        Binding("pagedown", "turn_page(1)", "check.key.scenario", tooltip="check.tip.scenario"),
        Binding("pageup", "turn_page(-1)", "check.key.scenario", show=False, tooltip="check.tip.scenario"),
        Binding("slash", "try", "check.key.try", tooltip="check.tip.try"),
        Binding("w", "rule", "check.key.rule", tooltip="check.tip.rule"),
        Binding("n", "dice", "check.key.dice", tooltip="check.tip.dice"),
        Binding("o", "edit", "check.key.edit", tooltip="check.tip.edit"),
        Binding("O", "edit(True)", "check.key.edit", show=False, tooltip="check.tip.edit_here"),
        Binding("shift+o", "edit(True)", show=False),
        Binding("ctrl+s", "save", "check.key.save", tooltip="check.tip.save"),
        Binding("escape", "escape", "screen.key.close"),
        Binding("q", "close", show=False),
        Binding("question_mark", "app.help", "screen.key.help"),
    ]

    def __init__(
        self,
        scenarios: Sequence[Scenario],
        editor: EditorFactory,
        position: Position | None = None,
        limit: int | None = None,
        goals: Collection[int] = (),
        is_what_if: bool = False,
        about: Bird | None = None,
    ) -> None:
        """`position` is the editor's, where that is the screen below.

        `goals` are the rounds whose goal the previews may speak of, since it was not made up.
        `about` is the bird that the user asked about.
        """
        super().__init__()
        self.scenarios, self.number = scenarios, 0
        self.editor, self.is_what_if = editor, is_what_if
        self.position, self.limit, self.goals = position, limit, goals
        self.hotseat = Walkthrough(scenarios[0])
        self.about = about or bird_in_question(scenarios[0])
        self._rests_on: Thing | None = None  # where the cursor went by itself
        self.table = Table(self._scene(), FIRST_KEYS)

    def compose(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        self.update_table()

    def on_resize(self) -> None:
        self.call_after_refresh(self.table.make_room_for_coach)

    def on_screen_resume(self) -> None:
        self._use_colors()
        self.table.repaint()

    # Showing

    def _use_colors(self) -> None:
        if not self.is_what_if:  # which keeps those of its game
            use_seats([seat.name for seat in self.hotseat.game.state.seats])

    def _status(self) -> str:
        walkthrough, total = self.hotseat, len(self.scenarios)
        step = tr("check.stepper.step", n=walkthrough.at, total=len(walkthrough.outcomes))
        if self.is_what_if:
            return tr("check.what_if.status")
        if total > 1:
            return f"{self.number + 1}/{total} · {step}"
        return capitalized(step) if walkthrough.outcomes else tr("check.title")

    def _scene(self) -> Scene:
        walkthrough, coming, last = self.hotseat, self.hotseat.coming, self.hotseat.last
        scene = scene_of(walkthrough, "stepwise", coming.move if isinstance(coming, MoveStep) else None)
        scene.known_goals, scene.status = self.goals, Remark(self._status(), "accent")
        scene.news = walkthrough.visible(last.events if last else walkthrough.game.opening)
        scene.changed = changed_things(scene.state, scene.news)
        if scene.menu:
            _note_eggs_over_limit(scene, scene.menu)
        else:
            scene.message, scene.message_key = tr("check.stepper.over"), "s"
        return scene

    def _coach(self, scene: Scene) -> Coach:
        title = printable(self.hotseat.scenario.title) or tr("check.stepper.intro")
        said = answer_to_last_step(self.hotseat, tr("check.what_if.intro") if self.is_what_if else title)
        parts = [answer_text(said), text(" ".join(said.happened)), *_spaces(scene), *self.outlook()]
        return Coach("", [line for part in parts if part for line in part.split()], needs=panes_for(scene))

    def outlook(self) -> list[Text]:
        coming = what_comes_next(self.hotseat)
        state = self.hotseat.game.state
        if self.about and not (self.hotseat.coming or state.over or asks_about(state, self.about)):
            coming[tr("check.run_on.label")] = tr("check.run_on.to", bird=card_name(self.about))
        return [text((label, styles.muted()), " ", words) for label, words in coming.items()]

    def update_table(self) -> None:
        scene, last = self._scene(), self.hotseat.last
        scene.coach = self._coach(scene)
        self._use_colors()
        self.table.show(scene)
        self._rests_on = self.table.cursor
        self.table.make_room_for_coach()
        if last and scene.news and scene.state.at_turn_start and self.table.has_class("small"):
            # The answer is about the mat of whoever moved, which a small screen would lose from sight.
            self.table.front = engine.decider(last.before)
            self.table.repaint()

    def _cited(self) -> str | None:
        answer = answer_to_last_step(self.hotseat)
        return answer.silent_rule or answer.rule

    def help_lines(self) -> list[Text]:
        cited = self._cited()
        why = [Text(), text((rule(cited).text, styles.muted()))] if cited else []
        return [*dialogs.help_lines(self.table.scene, self.table.menu), *why]

    def legend(self) -> list[tuple[Text, str]]:
        return dialogs.legend(self.table.scene.state)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        question = self.table.scene.question
        match action:
            case "turn_page":
                return len(self.scenarios) > 1
            case "fill":
                return question is not None and can_fill(question)
            case "hint":
                return question is not None
        return True

    # Trying moves

    def on_table_chosen(self, message: Table.Chosen) -> None:
        if message.choice.opens:
            self.table.open_menu(message.choice.opens())
        else:
            self._play(message.choice.moves)

    def _play(self, moves: Sequence[Move]) -> None:
        self.hotseat.play(*moves)
        self.update_table()

    def on_table_picked(self, message: Table.Picked) -> None:
        """What can't be chosen is a question too, and its answer is no."""
        question = self.table.scene.question
        if message.refusal:
            self._attempt(message.refusal.move)
        elif isinstance(message.thing, Space) and question and question.topic == "place":
            self._attempt(PlaceToken(message.thing.id))

    def action_try(self) -> None:
        suggest = partial(move_suggestions, self.hotseat.game.state)
        self.app.push_screen(SuggestionDialog[Move]("try", suggest), self._attempt)

    def _attempt(self, move: Move | None) -> None:
        if move is not None:
            self.hotseat.attempt(move)
            self.update_table()

    def action_dice(self) -> None:
        suggest = partial(dice_suggestions, self.hotseat.game.state)
        self.app.push_screen(SuggestionDialog[RollsStep]("dice", suggest), self._fix_dice)

    def _fix_dice(self, step: RollsStep | None) -> None:
        if step is not None:
            self.hotseat.insert(step)
            self.update_table()

    def action_fill(self) -> None:
        menu = self.table.menu
        ticked = ticked_moves(menu) if menu and self.hotseat.game.state.phase == "setup" else []
        self._play(fill(self.hotseat.deciders_view(), ticked))

    @work(exclusive=True)
    async def action_hint(self) -> None:
        scene, request = self.table.scene, self.hotseat.hint_request()
        self.table.say(Remark(tr("table.hint.thinking"), "muted"))
        hints = await asyncio.to_thread(request.hints)
        if hints and scene is self.table.scene:
            scene.coach = hint_coach(hints, scene)
            self.table.point_at(self.table.cursor)
            self.table.make_room_for_coach()

    def action_rule(self) -> None:
        menu, cursor = self.table.menu, self.table.cursor
        refusal = menu.refusals.get(cursor) if menu and cursor else None
        cited = refusal.reason.rule if refusal else self._cited()
        self.app.push_screen(RulesScreen(cited))

    # Along the line

    def _go_to(self, at: int) -> None:
        self.hotseat.go_to(at)
        self.update_table()

    def action_forward(self) -> None:
        if self.hotseat.detour:
            self._play(self.hotseat.detour)
        elif self.hotseat.claims_due:
            self.app.push_screen(ClaimsDialog(self.hotseat.scenario, self.limit), self._follow_proof)
        else:
            self._go_to(self.hotseat.at + 1)

    def action_run_on(self) -> None:
        cursor = self.table.cursor
        if isinstance(cursor, Bird) and (self.about is None or cursor != self._rests_on):
            self.about = cursor
        if self.about is None:
            self.table.say(Remark(tr("check.run_on.point"), "accent"))
        elif asks_about(self.hotseat.game.state, self.about) and not self.hotseat.coming:
            self.table.say(Remark(tr("check.run_on.asked", bird=card_name(self.about)), "accent"))
        else:
            self.hotseat.run_on(self.about)
            self.update_table()

    def _follow_proof(self, verdict: ClaimVerdict | None) -> None:
        if verdict:
            self.hotseat.follow_proof(verdict.line or ())
            self.update_table()

    def action_back(self) -> None:
        if not self.table.close_menu():
            self._go_to(self.hotseat.at - 1)

    def action_undo(self) -> None:
        walkthrough = self.hotseat
        self._go_to(max((at for at in walkthrough.turn_starts() if at < walkthrough.at), default=0))

    def action_restart(self) -> None:
        """With the scenario's own steps, if it has any, in the place of those that were tried."""
        if steps := self.hotseat.scenario.steps:
            self.hotseat.follow(steps, 0)
        self._go_to(0)

    def action_end(self) -> None:
        self._go_to(len(self.hotseat.outcomes))

    def action_turn_page(self, by: int) -> None:
        self.number = (self.number + by) % len(self.scenarios)
        self.hotseat = Walkthrough(self.scenarios[self.number])
        self.about = bird_in_question(self.hotseat.scenario)
        self.update_table()

    # Taking it elsewhere

    def action_escape(self) -> None:
        if not self.table.close_menu(all_of_them=True):
            self.leave()

    def _say(self, sentence: str | None) -> None:
        if sentence:
            self.table.scene.coach = Coach("", [text(sentence)], needs=panes_for(self.table.scene))
            self.table.repaint()

    def action_edit(self, here: bool = False) -> None:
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

    def action_save(self) -> None:
        if record := record_of(self.hotseat, self.position):
            self.app.push_screen(SaveScenario(record), self._say)
        else:
            self._say(tr("check.stepper.mid_turn"))


def _note_eggs_over_limit(scene: Scene, menu: Menu) -> None:
    eggs = scene.state.seats[scene.seat].eggs
    for choice in menu.choices:
        move = choice.answers[0]
        if isinstance(move, LayEgg) and (over := eggs[move.bird] + 1 - move.bird.egg_limit) > 0:
            why = tr("check.figures.may_exceed", over=over, limit=move.bird.egg_limit)
            choice.note = f"{tr('check.verdict.allowed')}: {why}"


def _spaces(scene: Scene) -> list[Text]:
    """Where a token is to be placed, the names of all spaces that it may go to."""
    if not (scene.menu and scene.question and scene.question.topic == "place"):
        return []
    names = [each.thing.id if isinstance(each.thing, Space) else each.label for each in scene.menu.choices]
    return [text((tr("check.stepper.allowed"), styles.muted()), " ", (", ".join(names), styles.strong()))]
