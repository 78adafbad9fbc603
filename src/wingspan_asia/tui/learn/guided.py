"""A game with a coach: the steps of a guide, and after the quick start's last one, tips."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from wingspan_asia.engine.moves import Move
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import KeyHint, Press
from wingspan_asia.tui.common.pane import Pane
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.score_sheet import Afterwards
from wingspan_asia.tui.learn.coaching import coach_nudge, coach_step, coach_tip, wanted_option
from wingspan_asia.tui.table.options import Option
from wingspan_asia.tui.table.panes.layout import is_wide
from wingspan_asia.tutorial.guides import Guide, GuideStep
from wingspan_asia.tutorial.progress import GuideProgress
from wingspan_asia.tutorial.tips import Tip, due_tip, mark_given


class GuidedScreen(MatchScreen):
    """The quick start. Without a guide it only gives tips."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "skip_step"),
        Binding("left", "previous_step"),
        Binding("n", "skip_all"),
    ]

    def __init__(
        self,
        game: GameRecord,
        save_file: SaveFile | None,
        notices: Sequence[str] = (),
        guide: Guide | None = None,
    ) -> None:
        self.progress = GuideProgress(guide, game) if guide else None
        self.tip: Tip | None = None
        super().__init__(game, save_file, notices)

    @property
    def step(self) -> GuideStep | None:
        return self.progress.step if self.progress else None

    @property
    def reading(self) -> bool:
        """There is something to read, and the question waits."""
        return self.tip is not None or (self.step is not None and self.step.move is None)

    def _hotseat(self, game: GameRecord) -> Hotseat:
        hotseat = super()._hotseat(game)
        hotseat.ask_everything &= self.step is None
        hotseat.skips_idle_powers = self.step is None
        return hotseat

    def _due_tip(self) -> Tip | None:
        game = self.hotseat.game
        return due_tip(game) if game.tutorial and not self.step else None

    # Showing

    def restage(self) -> None:
        # The script has no steps for what runs by itself.
        self.hotseat.ask_everything = self.wingspan.preferences.ask_everything and self.step is None
        self.tip = self._due_tip()
        super().restage()

    def stage(self) -> None:
        super().stage()
        if self.tip:
            coach_tip(self.scene, self.tip)
        elif self.progress and self.step:
            coach_step(self.scene, self.progress)
        if self.reading:
            self.picker = None
        self._point()

    def _point(self) -> None:
        if (
            self.progress
            and self.picker
            and (wanted := wanted_option(self.picker, self.progress.move)) is not None
        ):
            self.picker.cursor = wanted

    def paint(self) -> None:
        if self.progress and self.picker and self.scene.coach:
            self.scene.coach.option = wanted_option(self.picker, self.progress.move)
        super().paint()

    def interlude(self) -> None:
        """Dialogs wait for what is to be read, but words about the score sheet come right before it."""
        if not self.reading or (self.hotseat.game.state.over and self.hotseat.summaries):
            super().interlude()

    def key_hints(self) -> list[KeyHint]:
        *_, help_, quit_ = hints = super().key_hints()
        go_on = KeyHint("space", tr("screen.key.go_on"), tr("screen.key.space"))
        if self.tip:
            return [go_on, help_, quit_]
        if not self.step:
            return hints
        own = [
            go_on if self.reading else KeyHint("enter", tr("screen.key.choose")),
            KeyHint("left", tr("screen.key.back")),
            KeyHint("right", tr("tutorial.key.skip")),
            KeyHint("n", tr("tutorial.key.skip_all")),
        ]
        tabs = [] if is_wide(*self.app.size) else [KeyHint("tab", tr("screen.key.tabs"))]
        return [*own, *tabs, KeyHint("i", tr("screen.key.inspect")), help_, quit_]

    def help_lines(self) -> list[Text]:
        if self.tip:
            return [text(self.tip.text), Text(), *self.scene.message]
        if not self.step:
            return super().help_lines()
        return [text((tr("tutorial.help"), styles.strong())), Text(), *super().help_lines()]

    # Following the guide

    def key_context(self) -> object:
        """One reader steps through both seats' moves, at any pace."""
        return None if self.step else super().key_context()

    def pick(self, index: int) -> None:
        assert self.picker
        wanted, option = self.progress and self.progress.move, self.picker.options[index]
        if not wanted or (wanted in option.moves and not option.opens):
            super().pick(index)
        elif wanted in option.moves:
            self.picker.pick(index)
            self._say_again()
        else:
            self._say_again(instead=option)

    def _say_again(self, instead: Option | None = None) -> None:
        """The step's words, or the answer to another choice; either way the cursor returns."""
        assert self.progress
        coach_step(self.scene, self.progress)
        if instead and self.picker:
            coach_nudge(self.scene, self.progress, self.picker, instead)
        self._point()
        self._refocus()

    def choose(self, *moves: Move) -> None:
        if self.step:
            self.action_skip_step()
        else:
            super().choose(*moves)

    def action_skip_step(self) -> None:
        if self.progress and self.step:
            self.progress.advance(self.hotseat)
            self._moved_on()

    def action_skip_all(self) -> None:
        if self.progress and self.step:
            self.progress.skip_to_end(self.hotseat)
            self._moved_on()

    def _moved_on(self) -> None:
        self.hotseat.save()
        self.restage()

    def action_enter(self) -> None:
        """Enter leaves a tip alone: pressed twice, it would sweep away the one that it brought up."""
        if not self.reading:
            super().action_enter()
        elif self.step:
            self.action_skip_step()

    def action_show_hand(self) -> None:
        if self.tip:
            mark_given(self.hotseat.game, self.tip)
            self._moved_on()
        elif self.reading:
            self.action_skip_step()
        else:
            super().action_show_hand()

    def on_pane_picked(self, event: Pane.Picked) -> None:
        if self.tip and event.target == Press("enter"):
            event.prevent_default()
            self.action_show_hand()

    def action_escape(self) -> None:
        super().action_escape()
        if self.step and self.picker:
            self._say_again()

    def action_hint(self) -> None:
        """The guide is the hint, and it fills in one pick at a time."""
        if not self.step:
            super().action_hint()
        elif self.picker:
            self._say_again()

    def action_fill(self) -> None:
        if not self.step:
            super().action_fill()

    # Going back, which needs nobody's consent while the luck is fixed

    def action_back(self) -> None:
        if self.step:
            self.action_previous_step()
        else:
            super().action_back()

    def action_previous_step(self) -> None:
        if self.progress and self.step:
            if self.picker and self.picker.back():
                self._say_again()
            else:
                self._return_to(max(self.progress.index - 1, 0))

    def action_redo(self) -> None:
        """The guide's own way forward is its next step."""
        if not self.step:
            super().action_redo()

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


class LessonScreen(GuidedScreen):
    """It isn't saved, and ends with its last step and the summary or score sheet that this leads to."""

    def __init__(self, game: GameRecord, guide: Guide) -> None:
        super().__init__(game, None, guide=guide)

    def _due_tip(self) -> None:
        return None

    def key_hints(self) -> list[KeyHint]:
        return [hint for hint in super().key_hints() if hint.key != "n"]

    def interlude(self) -> None:
        if self.progress and not self.step and self.hotseat.stage == "ask":
            self.call_later(self.leave)
        else:
            super().interlude()

    def _afterwards(self, wish: Afterwards | None) -> None:
        if wish == "rematch":
            self.progress = None
        super()._afterwards(wish or "leave")
