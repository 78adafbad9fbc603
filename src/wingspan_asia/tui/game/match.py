"""A game being played: the table, the curtain, going back, hints, computer players, and the ending."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.language import tr
from wingspan_asia.play.advice_text import hint_coach
from wingspan_asia.play.animation import animate
from wingspan_asia.play.autofill import can_fill, fill
from wingspan_asia.play.bot_turn import BotTurn
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.play.hinted_moves import HintedMoves
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.menus.keys import DECLINE
from wingspan_asia.play.menus.menu import Choice
from wingspan_asia.play.menus.starting_hand import starting_hand_menu, ticked_moves
from wingspan_asia.play.new_game import rematch
from wingspan_asia.play.scene import Remark, Scene, scene_of
from wingspan_asia.play.undo import Consent
from wingspan_asia.saves.preferences import save_preferences
from wingspan_asia.saves.save_file import SaveFile
from wingspan_asia.saves.store import create_save
from wingspan_asia.text import styles
from wingspan_asia.text.seat_colors import use_seats
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Confirm, Notice
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.game.autosave import Autosave
from wingspan_asia.tui.table import dialogs
from wingspan_asia.tui.table.table import Table

if TYPE_CHECKING:
    from wingspan_asia.bots.hints import Hint
    from wingspan_asia.tui.game.score_sheet import Wish

RETRY_SECONDS = 3


class MatchScreen(Page[None]):
    """The dialogs are imported when they are first opened, so that a game opens sooner."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "show_hand", "table.key.show_hand", tooltip="table.tip.show_hand"),
        Binding("enter", "go_on", "screen.key.go_on"),
        Binding("a", "fill", "table.key.fill", tooltip="table.tip.fill"),
        Binding("t", "lesson", "table.key.lesson"),
        Binding("backspace", "back", "screen.key.back", key_display="⌫", tooltip="table.tip.back"),
        Binding("escape", "escape", "table.key.escape", show=False, tooltip="table.tip.escape"),
        Binding("u", "undo", "table.key.undo", tooltip="table.tip.undo"),
        Binding("U", "redo", "table.key.redo", tooltip="table.tip.redo"),
        Binding("shift+u", "redo", show=False),
        Binding("h", "hint", "table.key.hint"),
        Binding("w", "what_if", "table.key.what_if", tooltip="table.tip.what_if"),
        Binding("slash", "ask", "ask.key.ask", key_display="/", tooltip="ask.key.ask_tip"),
        Binding("o", "options", "screen.key.options"),
        Binding("q", "leave", "screen.key.quit", tooltip="table.tip.quit"),
        Binding("question_mark", "app.help", "screen.key.help"),
    ]

    def __init__(
        self,
        game: GameRecord,
        save_file: SaveFile | None,
        notices: Sequence[str] = (),
        lesson: Callable[[], Page[None]] | None = None,
    ) -> None:
        """`lesson` makes the screen that teaches the opening choice, if the first game is to offer that."""
        super().__init__()
        self._lesson = None if self.wingspan.preferences.lesson_offered else lesson
        self.notices = notices
        self._summary_up = False
        self._sheet_due = True
        self._reveals = False  # the game ends on this screen, so its scores are still to be revealed
        self._bot_move: tuple[BotTurn, Move] | None = None  # that waits for an animation to end
        self._shows_hint = False
        self._hinted = HintedMoves(game.state)
        self.open_game(game, save_file)
        self.table = Table(self.make_scene())

    def open_game(self, game: GameRecord, save_file: SaveFile | None) -> None:
        self.autosave = Autosave(self.wingspan, game, save_file)
        self.hotseat.start()

    @property
    def hotseat(self) -> Hotseat:
        return self.autosave.hotseat

    def compose(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        self.set_interval(RETRY_SECONDS, self._save_again)
        self._start_what_is_due()
        if self.notices:
            self.app.push_screen(Notice(tr("screen.notice"), [text(notice) for notice in self.notices]))

    def on_unmount(self) -> None:
        self.autosave.close()

    def _save_again(self) -> None:
        if self.hotseat.saved is False and not self.hotseat.stays_unsaved():
            self.table.scene.status = self.make_scene().status
            self.table.repaint()

    # Showing

    def make_scene(self) -> Scene:
        hotseat = self.hotseat
        use_seats([seat.name for seat in hotseat.game.state.seats], hotseat.game.colors)
        scene = scene_of(hotseat, "thorough" if hotseat.ask_everything else "brief")
        scene.hides_scores = hotseat.hides_scores or (self._reveals and hotseat.game.state.over)
        if self._offers_lesson(scene) and hotseat.saved is not False:
            scene.status = Remark(tr("table.header.lesson"), "accent")
            if not (preferences := self.wingspan.preferences).lesson_offered:
                preferences.lesson_offered = True
                save_preferences(preferences)
        return scene

    def _offers_lesson(self, scene: Scene) -> bool:
        return self._lesson is not None and scene.question is not None and scene.question.topic == "keep_five"

    def update_table(self, since: int | None = None) -> None:
        """After anything that changed the game, or who may see it. The moves from `since` on are animated."""
        hotseat, scene = self.hotseat, self.make_scene()
        news = hotseat.game.events(since) if since is not None and self.wingspan.animates else ()
        self._close_hint()
        self.table.show(scene, animate(scene.state, hotseat.visible(news)))
        self._start_what_is_due()

    def _start_what_is_due(self) -> None:
        self.wingspan.hotseat = self.hotseat
        if turn := self.hotseat.bot_turn():
            self._think(turn)
        self.open_due_dialog()

    def restyle(self) -> None:
        self.update_table()

    def on_screen_resume(self) -> None:
        self.wingspan.hotseat = self.hotseat  # a copy may have been played over this screen
        use_seats(self.table.scene.names, self.hotseat.game.colors)
        self.table.repaint()
        self.open_due_dialog()

    def open_due_dialog(self) -> None:
        """Put up whatever is due between questions, once no other dialog is in the way."""
        stage = self.hotseat.stage
        if not self.hotseat.game.state.over:
            self._sheet_due = self._reveals = True
        if stage == "summary" and self.is_active and not self._summary_up:
            from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog

            self._summary_up = True
            self.app.push_screen(RoundSummaryDialog(self.hotseat), self._end_summary)
        elif stage == "over" and self.is_active and self._sheet_due:
            from wingspan_asia.tui.game.score_sheet import ScoreSheet

            self.app.push_screen(ScoreSheet(self.hotseat.game, self._reveals), self.after_score_sheet)
            self._sheet_due = self._reveals = False

    def _end_summary(self, _: None) -> None:
        self._summary_up = False
        self.hotseat.close_summary()
        self.update_table()

    def after_score_sheet(self, wish: "Wish | None") -> None:
        self.update_table()
        if wish == "leave":
            self.call_later(self.action_leave)
        elif wish == "rematch":
            self.call_later(self.autosave.confirm_leaving, self._rematch)

    def _rematch(self) -> None:
        game = rematch(self.hotseat.game)
        if self.wingspan.preferences.lesson_offered:
            self._lesson = None
        self.autosave.close()
        self.open_game(game, create_save(game))
        self.update_table()

    def help_lines(self) -> list[Text]:
        return dialogs.help_lines(self.table.scene, self.table.menu)

    def legend(self) -> list[tuple[Text, str]]:
        return dialogs.legend(self.table.scene.state)

    def key_context(self) -> object:
        return self.hotseat.key_context, self._summary_up

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        hotseat, question = self.hotseat, self.table.scene.question
        match action:
            case "show_hand":
                return hotseat.hand_is_hidden and hotseat.stage in ("ask", "curtain")
            case "go_on":
                return hotseat.stage in ("look", "over")
            case "fill":
                return question is not None and can_fill(question)
            case "lesson":
                return self._offers_lesson(self.table.scene)
            case "redo":
                return hotseat.undo.can_redo
            case "hint" | "what_if":
                return question is not None
        return True

    # Choosing

    def on_table_chosen(self, message: Table.Chosen) -> None:
        self.choose(message.choice)

    def choose(self, choice: Choice) -> None:
        if choice.opens:
            self.table.open_menu(choice.opens())
            self._point_at_hinted()
        elif choice.warning:
            asked = Confirm(choice.label, [text(choice.warning), text(tr("table.warning.ask"))])
            asked.if_yes(self, lambda: self.play(*choice.moves))
        else:
            self.play(*choice.moves)

    def play(self, *moves: Move) -> None:
        since = len(self.hotseat.game.history)
        self._hinted.follow(self.hotseat.game.state, moves)
        self.hotseat.play(*moves)
        self.update_table(since)
        self._point_at_hinted()

    def on_key(self, event: events.Key) -> None:
        if event.character == DECLINE and self.hotseat.may_decline_unseen:
            self.play(SKIP)

    def action_go_on(self) -> None:
        self.hotseat.hand_over()
        self._sheet_due = True
        self.update_table()

    def action_show_hand(self) -> None:
        self.hotseat.show_hand()
        self.update_table()

    def action_escape(self) -> None:
        """Close a hint, go back to the question's first step, or put the hand away. It never shows one."""
        if self._shows_hint:
            self._close_hint()
            self.table.repaint()
            return
        if self.table.close_menu(all_of_them=True):
            return
        if self.hotseat.viewer is not None or self.hotseat.wants_hand:
            self.hotseat.hand_over()
            self.update_table()

    def action_fill(self) -> None:
        scene, menu = self.table.scene, self.table.menu
        assert scene.question
        assert menu
        if scene.question.topic == "keep_five":
            kept = fill(self.hotseat.deciders_view(), ticked_moves(menu))
            self.table.open_menu(starting_hand_menu(scene.state, scene.question, kept))
        else:
            self.play(*fill(self.hotseat.deciders_view()))

    # Going back

    def action_back(self) -> None:
        if not self.table.close_menu():
            self.go_back(self.hotseat.choice_to_undo())

    def action_undo(self) -> None:
        """Within a turn's first question, it only closes the menus."""
        if not (self.table.scene.state.at_turn_start and self.table.close_menu(all_of_them=True)):
            self.go_back(self.hotseat.turn_to_undo())

    def go_back(self, index: int | None) -> None:
        if index is None:
            self.table.say(Remark(tr("screen.undo.nothing")))
        elif consent := self.hotseat.consent_for(index):
            self.hotseat.hand_over()  # the others are about to look
            self.update_table()
            why, question = consent.words(self.table.scene.names)
            asked = Confirm(tr("screen.undo.title"), [text(why), Text(), text((question, styles.accent()))])
            asked.if_yes(self, lambda: self._take_back(index, consent))
        else:
            self._take_back(index, None)

    def _take_back(self, index: int, consent: Consent | None) -> None:
        self.hotseat.go_back(index, consent)
        self._update_after("undo")

    def action_redo(self) -> None:
        self.hotseat.redo()
        self._update_after("redo")

    def _update_after(self, jump: str) -> None:
        self._hinted = HintedMoves(self.hotseat.game.state)
        self.update_table()
        if self.table.scene.curtain:  # or it would look like just another hand-over
            self.table.say(Remark(tr(f"screen.{jump}.done"), "strong"))

    # Bots and hints run in threads, so that they never hold up the screen.

    @work(thread=True, exclusive=True, group="bot")
    def _think(self, turn: BotTurn) -> None:
        self.call_later(self._bot_chose, turn, turn.choose())

    def _bot_chose(self, turn: BotTurn, move: Move) -> None:
        self._bot_move = turn, move
        if not self.table.is_animating:
            self.on_table_still()

    def on_table_still(self) -> None:
        chosen, self._bot_move, since = self._bot_move, None, len(self.hotseat.game.history)
        if chosen and self.hotseat.play_for_bot(*chosen):
            self.update_table(since)

    def action_hint(self) -> None:
        self.table.say(Remark(tr("table.hint.thinking"), "muted"))
        self._find_hints(self.hotseat.hint_request())

    @work(thread=True, exclusive=True, group="hint")
    def _find_hints(self, request: HintRequest) -> None:
        self.call_later(self._show_hints, request, request.hints())

    def _show_hints(self, request: HintRequest, hints: "list[Hint]") -> None:
        table, menu = self.table, self.table.menu
        if menu and hints and self.hotseat.may_show(request):
            table.scene.coach = hint_coach(hints, table.scene)
            best = hints[0]
            self._hinted = HintedMoves(request.state, [best.move, *best.later_moves], best.powers)
            table.point_at(self._hinted.next_thing(request.state, menu) or table.cursor)
            table.make_room_for_coach()
            self._shows_hint = True

    def _point_at_hinted(self) -> None:
        if self.table.menu and (thing := self._hinted.next_thing(self.hotseat.game.state, self.table.menu)):
            self.table.point_at(thing)

    def _close_hint(self) -> None:
        if self._shows_hint:
            self._shows_hint, self.table.scene.coach = False, None
            self.table.give_back_coachs_room()

    def on_resize(self) -> None:
        if self._shows_hint:
            self.call_after_refresh(self.table.make_room_for_coach)

    # Leaving

    def action_ask(self) -> None:
        from wingspan_asia.tui.check.ask import AskScreen

        self.app.push_screen(AskScreen(sets=self.hotseat.game.state.mode.settings.sets))

    def action_what_if(self) -> None:
        from wingspan_asia.tui.check.what_if import what_if

        self.app.push_screen(what_if(self.hotseat.deciders_view()))

    def action_lesson(self) -> None:
        assert self._lesson
        self.app.push_screen(self._lesson(), lambda _: self._start_what_is_due())
        self._lesson = None
        self.table.scene.status = Remark("")
        self.table.point_at(self.table.cursor)

    def action_options(self) -> None:
        from wingspan_asia.tui.common.settings_dialog import SettingsDialog

        self.app.push_screen(SettingsDialog(), self.settings_changed)

    def settings_changed(self, _: None) -> None:
        if self.hotseat.ask_everything != self.wingspan.preferences.ask_everything:
            self.hotseat.ask_everything = self.wingspan.preferences.ask_everything
            self.hotseat.start()
            self.update_table()

    def action_leave(self) -> None:
        self.autosave.confirm_leaving(lambda: self.call_later(self.leave))

    def before_quit(self) -> bool:
        self.autosave.confirm_leaving(self.app.exit)
        return True
