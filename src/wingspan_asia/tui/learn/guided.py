"""A game with a coach: the steps of a guide, and after the quick start's last one, tips."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from wingspan_asia.engine.moves import Move
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.menus.menu import Choice
from wingspan_asia.play.scene import Remark, Scene
from wingspan_asia.play.things import Thing
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.text import styles
from wingspan_asia.text.seat_colors import use_seats
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.game.autosave import Autosave
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.table.table import Table
from wingspan_asia.tutorial.coaching import (
    coach_nudge,
    coach_step,
    coach_tip,
    guided_menu,
    is_right,
    leading_choice,
    placing_move,
    step_scene,
)
from wingspan_asia.tutorial.guides import Guide, GuideStep
from wingspan_asia.tutorial.nudges import can_play_a_bird, why_refused, would_do
from wingspan_asia.tutorial.progress import GuideProgress
from wingspan_asia.tutorial.tips import Tip, due_tip, mark_given

if TYPE_CHECKING:
    from wingspan_asia.tui.game.score_sheet import Wish


class GuidedScreen(MatchScreen):
    """The quick start goes on as a real game, and without a guide it only gives tips.

    A lesson isn't saved, and ends with its last step and the summary or score sheet that this leads to.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "read_on", "screen.key.go_on", show=False),
        Binding("enter", "answer", "table.key.choose"),
        Binding("enter", "go_on", "screen.key.go_on"),
        Binding("space", "skip_step", "tutorial.key.skip"),
        Binding("space", "show_hand", "table.key.show_hand", tooltip="table.tip.show_hand"),
        Binding("n", "skip_all", "tutorial.key.skip_all"),
    ]

    def __init__(
        self,
        game: GameRecord,
        save_file: SaveFile | None,
        notices: Sequence[str] = (),
        guide: Guide | None = None,
        is_lesson: bool = False,
        lesson: Callable[[], Page[None]] | None = None,
    ) -> None:
        self.progress = GuideProgress(guide, game) if guide else None
        self.is_lesson = is_lesson
        self.tip: Tip | None = None
        self._stopped_at: GuideStep | None = None  # the task at which Space was pressed once
        super().__init__(game, save_file, notices, lesson)

    @property
    def step(self) -> GuideStep | None:
        return self.progress.step if self.progress else None

    @property
    def reading(self) -> bool:
        """There is something to read, and the question waits."""
        return self.tip is not None or (self.step is not None and not (self.step.move or self.step.find))

    @property
    def _holds_question(self) -> bool:
        return self.reading or (self.step is not None and bool(self.step.find))

    def open_game(self, game: GameRecord, save_file: SaveFile | None) -> None:
        self.autosave = Autosave(self.wingspan, game, save_file)
        self.settle_pace()
        self.hotseat.start()

    def settle_pace(self) -> None:
        """The script has a step for each question, and none for what runs by itself."""
        self.hotseat.ask_everything = self.wingspan.preferences.ask_everything and self.step is None
        self.hotseat.skips_idle_powers = self.step is None

    def settings_changed(self, _: None) -> None:
        self.settle_pace()
        self.hotseat.start()
        self.update_table()

    # Showing

    def make_scene(self) -> Scene:
        game = self.hotseat.game
        self.settle_pace()
        self.tip = due_tip(game) if game.tutorial and not (self.step or self.is_lesson) else None
        if self.progress and self.step:
            use_seats([seat.name for seat in game.state.seats], game.colors)
            return step_scene(self.hotseat, self.progress)
        scene = super().make_scene()
        if self.tip:
            coach_tip(scene, self.tip)
        return scene

    def open_due_dialog(self) -> None:
        """Dialogs wait for what is to be read, but words about the score sheet come right before it."""
        if self.is_lesson and not self.step and self.hotseat.stage == "ask":
            self.call_later(self.leave)
        elif not self._holds_question or (self.hotseat.game.state.over and self.hotseat.summaries):
            super().open_due_dialog()

    def after_score_sheet(self, wish: "Wish | None") -> None:
        leaves = self.is_lesson and wish != "rematch"
        if wish == "rematch":
            self.progress, self.is_lesson = None, False
        super().after_score_sheet("leave" if leaves else wish)

    def help_lines(self) -> list[Text]:
        intro = [text((tr("tutorial.help"), styles.strong())), Text()] if self.step else []
        return [*intro, *super().help_lines()]

    def key_context(self) -> object:
        """One reader steps through both seats' moves at any pace, but a held key stops at a task or a tip."""
        if self.progress and self.step:
            return self.progress.index if self.step.is_task else None
        return super().key_context(), self.tip

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "read_on":
                return self.reading
            case "skip_step":
                return self.step is not None and not self.reading
            case "skip_all":
                return self.step is not None and not self.is_lesson
            case "answer":
                return self.step is not None and bool(self.step.find)
            case "go_on" if self.reading:
                return True
            case "fill" | "redo" | "hint" | "what_if" if self.step:  # the guide goes one pick at a time
                return False
        return super().check_action(action, parameters)

    # Following the guide

    def choose(self, choice: Choice) -> None:
        progress, step, scene = self.progress, self.step, self.table.scene
        if not (progress and step and scene.question and (menu := self.table.menu)):
            super().choose(choice)
        elif step.rest_of_five:
            self._keep(choice)
        elif not is_right(choice, menu, progress):
            moves = (place,) if (place := placing_move(choice)) else choice.answers
            would = would_do(scene.state, scene.question, moves, progress.right_moves[0], scene.hidden)
            self._nudge("" if step.rest_of_play and menu.payment else would)
        elif choice.opens:
            coach_step(scene, progress)
            self.table.open_menu(guided_menu(choice.opens(), progress))
        else:
            self._advance(
                [move for move in progress.right_moves if move in choice.answers][:1], is_answer=True
            )

    def _keep(self, choice: Choice) -> None:
        """At the opening choice, any five are right that let a bird be played."""
        if choice.opens:
            self.table.open_menu(choice.opens())
        elif can_play_a_bird(self.hotseat.game.state, choice.moves):
            self._advance(choice.moves, is_answer=True)
        else:
            self._nudge()

    def on_table_picked(self, message: Table.Picked) -> None:
        if self.step and self.step.find:
            self._point_out(message.thing)
        elif self.step and self.table.menu and (message.refusal or self.step.is_task):
            self._nudge(
                why_refused(message.refusal.reason, self.table.scene.hidden) if message.refusal else ""
            )

    def action_answer(self) -> None:
        self._point_out(self.table.context().cursor)

    def _point_out(self, thing: Thing | None) -> None:
        if self.step and thing in self.step.find:
            self._advance(is_answer=True)
        else:
            self._nudge()

    def _nudge(self, would: str = "") -> None:
        """A task stays in sight, and its answer isn't given away."""
        table, menu, progress, step = self.table, self.table.menu, self.progress, self.step
        assert progress
        assert step
        if step.is_task or not menu:
            table.say(Remark(progress.text(step.why), "bad"))
            return
        coach_nudge(table.scene, progress, menu, would)
        wanted = leading_choice(menu, progress)
        table.point_at(wanted.thing if wanted else table.cursor)

    def action_go_on(self) -> None:
        if self.reading:
            self.action_read_on()
        else:
            super().action_go_on()

    def action_read_on(self) -> None:
        if self.tip:
            mark_given(self.hotseat.game, self.tip)
            self._moved_on()
        else:
            self.action_skip_step()

    def action_skip_step(self) -> None:
        """Space also goes on after a text, so at a task the first press may be mere habit."""
        if self.step and self.step.is_task and self._stopped_at is not self.step:
            self._stopped_at = self.step
            self.table.say(Remark(tr("tutorial.skip_task"), "accent"))
        else:
            self._advance()

    def _advance(self, moves: Sequence[Move] = (), is_answer: bool = False) -> None:
        assert self.progress
        since, solved = len(self.hotseat.game.history), is_answer and self.step and self.step.is_task
        self.progress.advance(self.hotseat, moves)
        self._moved_on(since if since < len(self.hotseat.game.history) else None)
        if solved:
            self.table.say(Remark(tr("tutorial.right"), "good"))

    def action_skip_all(self) -> None:
        assert self.progress
        self.progress.skip_to_end(self.hotseat)
        self._moved_on()

    def _moved_on(self, since: int | None = None) -> None:
        self._stopped_at = None
        self.hotseat.save()
        self.update_table(since)

    # Going back, which needs nobody's consent while the luck is fixed

    def action_back(self) -> None:
        if not (self.progress and self.step):
            super().action_back()
        elif len(self.table.menus) > 1:
            self.update_table()
        else:
            self._return_to(self.progress.previous_index())

    def go_back(self, index: int | None) -> None:
        if self.progress and self.step and index is not None:
            self._return_to(self.progress.first_step_at(index))
        else:
            super().go_back(index)

    def _return_to(self, index: int) -> None:
        assert self.progress
        if self.progress.return_to(index, self.hotseat):
            self._moved_on()
        else:
            super().go_back(None)
