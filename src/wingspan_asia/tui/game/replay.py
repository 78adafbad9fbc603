"""Stepping through a saved game, with a chart of the score and the turns where the bot knew better."""

from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.worker import get_current_worker

from wingspan_asia.bots.review import Explanation, TurnReview
from wingspan_asia.language import tr
from wingspan_asia.play.animation import animate
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.replay import Replay
from wingspan_asia.play.scene import Remark
from wingspan_asia.play.timeline import costliest
from wingspan_asia.text.seat_colors import use_seats
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.game.score_chart import Moment, paint_chart
from wingspan_asia.tui.table import dialogs
from wingspan_asia.tui.table.table import Table


class ReplayScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "move(True)", "replay.key.move", tooltip="replay.help.move"),
        Binding("enter", "move(True)", show=False),
        Binding("backspace", "move(False)", "screen.key.back", key_display="⌫"),
        Binding("n", "mark(True)", "replay.key.mark", key_display="n p", tooltip="replay.help.mark"),
        Binding("p", "mark(False)", show=False),
        Binding("c", "play_on", "replay.key.copy", tooltip="replay.help.copy"),
        Binding("full_stop", "turn(True)", "replay.key.turn", key_display=", .", tooltip="replay.help.turn"),
        Binding("comma", "turn(False)", show=False),
        Binding("pagedown", "round(True)", "replay.key.round", tooltip="replay.help.round"),
        Binding("pageup", "round(False)", show=False),
        Binding("end", "end(True)", "replay.help.ends", key_display="Home End", show=False),
        Binding("home", "end(False)", show=False),
        Binding("q", "close", "screen.key.quit"),
        Binding("escape", "close", show=False),
        Binding("question_mark", "app.help", "screen.key.help"),
    ]

    @dataclass
    class Copied(Message):
        """The app opens the game, since a game's screen imports this one."""

        game: GameRecord

    def __init__(self, game: GameRecord) -> None:
        super().__init__()
        use_seats([seat.name for seat in game.state.seats], game.colors)
        self.replay = replay = Replay(game)
        self.timeline = replay.timeline
        self.table = Table(replay.go_to(replay.at))
        self.table.paint_coach = lambda canvas: paint_chart(
            canvas, self.timeline, replay.at, replay.marks or ()
        )

    def compose(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        if self.timeline.reviewed:
            self._review()

    @work(thread=True)
    def _review(self) -> None:
        reviews = {}
        for at, review in self.timeline.reviews():
            if get_current_worker().is_cancelled:
                return
            reviews[at] = review
            self.call_later(self._show_progress, 100 * at // self.timeline.last)
        marks = costliest(reviews)
        self.call_later(self._show_review, marks, self.timeline.explanations(marks))

    def _show_progress(self, percent: int) -> None:
        self.replay.percent = percent
        self.table.scene.message = self.replay.review_line()
        self.table.repaint()

    def _show_review(self, marks: dict[int, TurnReview], explanations: dict[int, Explanation]) -> None:
        self.replay.marks, self.replay.explanations = marks, explanations
        self.table.scene.coach = self.replay.coach()
        self._show_progress(100)
        self._make_room()

    def _make_room(self) -> None:
        if self.replay.at in self.replay.explanations:
            self.table.make_room_for_coach()
        else:
            self.table.give_back_coachs_room()

    def on_resize(self) -> None:
        self.call_after_refresh(self._make_room)

    def on_screen_resume(self) -> None:
        use_seats(self.table.scene.names, self.timeline.game.colors)
        self.table.repaint()

    def help_lines(self) -> list[Text]:
        return [text(tr("replay.help.chart")), Text(), text(tr("replay.help.review"))]

    def legend(self) -> list[tuple[Text, str]]:
        return dialogs.legend(self.table.scene.state)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "mark" or bool(self.replay.marks)

    def go_to(self, at: int, animated: bool = False) -> None:
        animated = animated and at > self.replay.at and self.wingspan.animates
        scene = self.replay.go_to(at)
        self.table.show(scene, animate(scene.state, scene.news) if animated else ())
        self._make_room()

    def on_table_clicked(self, message: Table.Clicked) -> None:
        if isinstance(message.target, Moment):
            self.go_to(message.target.at)

    def action_move(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.replay.at, self.timeline.moves, forward), animated=True)

    def action_turn(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.replay.at, self.timeline.turns, forward), animated=True)

    def action_round(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.replay.at, list(self.timeline.rounds.values()), forward))

    def action_end(self, forward: bool) -> None:
        self.go_to(self.timeline.last if forward else self.timeline.first)

    def action_mark(self, forward: bool) -> None:
        self.go_to(self.replay.next_mark(forward))

    def action_play_on(self) -> None:
        if why_not := self.replay.why_no_copy():
            self.table.say(Remark(why_not, "strong"))
            return
        lines = [line for note in self.replay.copy_notes() for line in (text(note), Text())]
        Confirm(tr("replay.copy.title"), lines[:-1]).if_yes(self, self._play_on)

    def _play_on(self) -> None:
        self.post_message(self.Copied(self.timeline.game.copy_from(self.replay.at)))
