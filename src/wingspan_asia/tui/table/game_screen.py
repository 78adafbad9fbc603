"""Playing: the open question, answered by key or mouse, with going back, hints and computer players."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from rich.text import Text
from textual import events, work
from textual.binding import Binding, BindingType
from textual.message import Message

from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.language import tr
from wingspan_asia.play.autofill import can_fill, fill
from wingspan_asia.play.bot_turn import BotTurn
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.undo import Consent
from wingspan_asia.text.events import LogLine
from wingspan_asia.text.questions import explanation
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.dialog_texts import consent_lines, hint_lines, key_help
from wingspan_asia.tui.table.options import FIXED_KEYS
from wingspan_asia.tui.table.panes.layout import is_wide
from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog
from wingspan_asia.tui.table.scene import Pick
from wingspan_asia.tui.table.scene_builder import build_scene
from wingspan_asia.tui.table.table_screen import TableScreen


class GameScreen(TableScreen):
    """Subclasses add to `restage`, `paint` and `key_hints`, and may stand in the way of `choose`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("enter", "enter"),
        Binding("space", "show_hand"),
        Binding("backspace", "back"),
        Binding("escape", "escape"),
        Binding("u", "undo"),
        Binding("U,shift+u", "redo"),
        Binding("f", "fill"),
        Binding("h", "hint"),
    ]

    @dataclass
    class BotChose(Message):
        turn: BotTurn
        move: Move

    @dataclass
    class HintsFound(Message):
        request: HintRequest
        lines: list[Text]

    def __init__(self, hotseat: Hotseat) -> None:
        super().__init__()
        self.hotseat = hotseat
        self._summary_up = False
        hotseat.start()
        self.scene, self.picker = build_scene(hotseat)

    def on_mount(self) -> None:
        self.restage()

    def restage(self) -> None:
        """After anything that changed the game, or who may see it."""
        self.wingspan.hotseat = self.hotseat
        self.stage()
        self.paint()
        if turn := self.hotseat.bot_turn():
            self._think(turn)
        self.interlude()

    def stage(self) -> None:
        self.scene, self.picker = build_scene(self.hotseat)

    def paint(self) -> None:
        if picker := self.picker:
            scene = self.scene
            scene.heading, scene.options, scene.cursor = picker.choices.prompt, picker.options, picker.cursor
        super().paint()

    def restyle(self) -> None:
        self.restage()

    def on_screen_resume(self) -> None:
        self.interlude()

    def interlude(self) -> None:
        """Put up whatever is due between questions, once no other dialog is in the way."""
        if self.hotseat.stage == "summary" and self.is_active and not self._summary_up:
            self._summary_up = True
            self.app.push_screen(RoundSummaryDialog(self.hotseat), self._end_summary)

    def _end_summary(self, _: None) -> None:
        self._summary_up = False
        self.hotseat.close_summary()
        self.restage()

    def whole_log(self) -> list[LogLine]:
        return self.hotseat.log(self.hotseat.game.events())

    def help_lines(self) -> list[Text]:
        scene = self.scene
        about = [text(explanation(scene.state, scene.question))] if scene.question else scene.message
        return [text((scene.heading, styles.accent())), *about, Text(), *key_help()]

    def key_hints(self) -> list[KeyHint]:
        hotseat, picker = self.hotseat, self.picker
        hints = []
        if hotseat.hand_is_hidden and hotseat.stage in ("ask", "curtain"):
            hints.append(KeyHint("space", tr("screen.key.show_hand"), tr("screen.key.space")))
        if hotseat.stage in ("look", "over"):
            hints.append(KeyHint("enter", tr("screen.key.go_on")))
        if hotseat.undo.can_redo:
            hints.append(KeyHint("U", tr("screen.key.redo")))
        if picker and is_wide(*self.app.size):
            hints.append(KeyHint("", tr("screen.key.choose"), "1-9 ↑↓"))
        if picker and can_fill(picker.question):
            hints.append(KeyHint("f", tr("screen.key.fill")))
        hints += [KeyHint("backspace", tr("screen.key.back")), KeyHint("u", tr("screen.key.undo"))]
        *around, help_, quit_ = super().key_hints()
        hint = [KeyHint("h", tr("screen.key.hint"))] if picker else []
        return [*hints, *around[:1], *hint, *around[1:], help_, quit_]

    # Choosing

    def choose(self, *moves: Move) -> None:
        self.hotseat.play(*moves)
        self.restage()

    def pick(self, index: int) -> None:
        assert self.picker
        if moves := self.picker.pick(index):
            self.choose(*moves)
        else:
            self._refocus()

    def _refocus(self) -> None:
        self.scene.card, self.scene.aside = None, []
        self.paint()

    def on_key(self, event: events.Key) -> None:
        if self.picker and event.character and (index := self.picker.index_of(event.character)) is not None:
            event.stop()
            event.prevent_default()
            self.pick(index)
        elif event.character == FIXED_KEYS[SKIP] and self.hotseat.may_decline_unseen:
            self.choose(SKIP)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def clicked(self, target: object) -> None:
        """A click on the table first shows what is there; a second one picks it."""
        options = self.picker.options if self.picker else []
        about = [at for at, option in enumerate(options) if option.spot == target and not option.greyed]
        if isinstance(target, Pick) and target.index < len(options):
            self.pick(target.index)
        elif self.picker and about and self.picker.cursor in about and not self.scene.card:
            self.pick(self.picker.cursor)
        elif self.picker and about:
            self.picker.cursor = about[0]
            self._refocus()
        else:
            super().clicked(target)

    def action_step(self, by: int) -> None:
        if self.picker:
            self.picker.step(by)
            self._refocus()

    def action_enter(self) -> None:
        if self.picker:
            self.pick(self.picker.cursor)
        elif self.hotseat.stage == "look":
            self.hotseat.hand_over()
            self.restage()

    def action_show_hand(self) -> None:
        if self.hotseat.hides_hands and self.hotseat.viewer is None:
            self.hotseat.show_hand()
            self.restage()
        elif self.picker and self.picker.current and self.picker.current.ticked is not None:
            self.pick(self.picker.cursor)

    def action_escape(self) -> None:
        """Close a list, or else put the hand away. It never shows one."""
        if self.picker and self.picker.back():
            self._refocus()
        elif self.hotseat.viewer is not None or self.hotseat.wants_hand:
            self.hotseat.hand_over()
            self.restage()

    def action_fill(self) -> None:
        picker = self.picker
        if picker and can_fill(picker.question):
            moves = fill(self.hotseat.deciders_view(), picker.ticked)
            if picker.question.topic == "keep_five":
                picker.tick(*moves)
                self._refocus()
            else:
                self.choose(*moves)

    # Going back

    def action_back(self) -> None:
        if self.picker and self.picker.back():
            self._refocus()
        else:
            self.go_back(self.hotseat.choice_to_undo())

    def action_undo(self) -> None:
        self.go_back(self.hotseat.turn_to_undo())

    def go_back(self, index: int | None) -> None:
        hotseat = self.hotseat
        if index is None:
            self.scene.aside = [text(tr("screen.undo.nothing"))]
            self.paint()
        elif consent := hotseat.consent_for(index):
            self._ask_consent(index, consent)
        else:
            hotseat.go_back(index)
            self._restage_after("undo")

    def _ask_consent(self, index: int, consent: Consent) -> None:
        hotseat = self.hotseat
        hotseat.hand_over()  # the others are about to look
        self.restage()

        def take_back() -> None:
            hotseat.go_back(index, consent)
            self._restage_after("undo")

        Confirm(tr("screen.undo.title"), consent_lines(hotseat, consent)).if_yes(self, take_back)

    def action_redo(self) -> None:
        if self.hotseat.undo.can_redo:
            self.hotseat.redo()
            self._restage_after("redo")
        else:
            self.scene.aside = [text(tr("screen.redo.nothing"))]
            self.paint()

    def _restage_after(self, jump: Literal["undo", "redo"]) -> None:
        self.restage()
        if self.scene.curtain:  # or it would look like just another hand-over
            self.scene.message.insert(0, text((tr(f"screen.{jump}.done"), styles.strong())))
            self.paint()

    # Bots and hints run in threads, so that they never hold up the screen.

    @work(thread=True, exclusive=True, group="bot")
    def _think(self, turn: BotTurn) -> None:
        self.post_message(self.BotChose(turn, turn.choose()))

    def on_game_screen_bot_chose(self, message: BotChose) -> None:
        if self.hotseat.play_for_bot(message.turn, message.move):
            self.restage()

    def action_hint(self) -> None:
        if self.picker:
            self.scene.aside = [text((tr("screen.hint.thinking"), styles.muted()))]
            self.paint()
            self._find_hints(self.hotseat.hint_request())

    @work(thread=True, exclusive=True, group="hint")
    def _find_hints(self, request: HintRequest) -> None:
        self.post_message(self.HintsFound(request, hint_lines(request)))

    def on_game_screen_hints_found(self, message: HintsFound) -> None:
        if self.picker and self.hotseat.may_show(message.request):
            self.scene.aside = message.lines
            self.paint()
