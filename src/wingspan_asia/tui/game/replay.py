"""Stepping through a saved game, with a chart of the score and the turns where the bot knew better."""

from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.worker import get_current_worker

from wingspan_asia.bots.review import TurnReview
from wingspan_asia.language import tr
from wingspan_asia.play.animation import animate
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.news import RECENT_MOVES, changed_things
from wingspan_asia.play.scene import Coach, Remark, Scene
from wingspan_asia.play.timeline import Timeline, costliest
from wingspan_asia.text.moves import move_command, move_sentence
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.seat_colors import use_seats
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.game.score_chart import MARK, Moment, paint_chart
from wingspan_asia.tui.table import dialogs
from wingspan_asia.tui.table.table import Table


class ReplayScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "move(True)", "replay.key.move", tooltip="replay.help.move"),
        Binding("enter", "move(True)", show=False),
        Binding("backspace", "move(False)", "screen.key.back", key_display="⌫"),
        Binding("n", "mark(True)", "replay.key.mark", key_display="n p", tooltip="replay.help.mark"),
        Binding("p", "mark(False)", show=False),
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

    class Reviewed(Message):
        """How far the review has come, in percent; at its end, the marks."""

        def __init__(self, percent: int, marks: dict[int, TurnReview] | None = None) -> None:
            super().__init__()
            self.percent, self.marks = percent, marks

    def __init__(self, game: GameRecord) -> None:
        super().__init__()
        use_seats([seat.name for seat in game.state.seats], game.colors)
        self.timeline = Timeline(game)
        self.at = self.timeline.first
        self.marks: dict[int, TurnReview] | None = None
        self.percent = 0
        self.table = Table(self._scene(self.at))
        self.table.paint_coach = lambda canvas: paint_chart(canvas, self.timeline, self.at, self.marks or ())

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
            self.post_message(self.Reviewed(100 * at // self.timeline.last))
        self.post_message(self.Reviewed(100, costliest(reviews)))

    def on_replay_screen_reviewed(self, news: Reviewed) -> None:
        self.percent, self.marks = news.percent, news.marks
        self.table.scene.message = self._review_line()
        self.table.repaint()

    # What is on screen

    def _scene(self, since: int) -> Scene:
        """The present moment. What happened from `since` on is news."""
        timeline, spectator, at = self.timeline, self.timeline.spectator, self.at
        state, game = timeline.view_at(at), timeline.game
        seat = game.history[at].seat if at < timeline.last else state.turn
        scene = Scene(state, 0 if state.seats[seat].automa else seat, spectator.open_seats, speaker=seat)
        start = max(min(since, at - RECENT_MOVES * len(state.seats)), 0)
        scene.events = spectator.visible([*(() if start else game.opening), *timeline.events(start, at)])
        scene.news = spectator.visible(timeline.events(since, at))
        scene.changed = changed_things(state, scene.news)
        scene.whole_log = lambda: spectator.log([*game.opening, *timeline.events(0, at)])
        name = state.seats[seat].name
        if at == timeline.last:
            scene.speaker, scene.heading = None, tr("replay.over" if state.over else "replay.present")
        elif not game.is_replayable(at):
            scene.heading = tr("replay.whole_turn")
        elif spectator.sees_all:
            scene.heading = tr("replay.next", move=move_sentence(name, timeline.move_at(at)))
        else:
            scene.heading = tr("replay.chooses", player=name)
        scene.message, scene.message_key = self._review_line(), "space"
        scene.status = Remark(
            tr("replay.status", n=timeline.turn_number(at), turns=len(timeline.turns)), "muted"
        )
        scene.coach = Coach("", (), least_height=len(state.seats) + 1)
        return scene

    def _review_line(self) -> str:
        if review := (self.marks or {}).get(self.at):
            better = tr("replay.better", move=move_command(review.better), n=max(round(review.loss), 1))
            return f"{MARK} {better}"
        if not self.timeline.spectator.sees_all:
            return tr("replay.onlooker")
        if not self.timeline.reviewed:
            return ""
        if self.marks is None:
            return tr("replay.reviewing", percent=self.percent)
        return tr("replay.marks", n=len(self.marks))

    def help_lines(self) -> list[Text]:
        return [text(tr("replay.help.chart")), Text(), text(tr("replay.help.review"))]

    def legend(self) -> list[tuple[Text, str]]:
        return dialogs.legend()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "mark" or bool(self.marks)

    # Going about

    def go_to(self, at: int, animated: bool = False) -> None:
        timeline = self.timeline
        since = self.at if at > self.at else timeline.step(at, timeline.moves, forward=False)
        animated &= at > self.at and self.wingspan.animates
        self.at = at
        # A long jump tells of its last turn only.
        scene = self._scene(max(since, timeline.step(at, timeline.turns, forward=False)))
        self.table.show(scene, animate(scene.state, scene.news) if animated else ())

    def on_table_clicked(self, message: Table.Clicked) -> None:
        if isinstance(message.target, Moment):
            self.go_to(message.target.at)

    def action_move(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.at, self.timeline.moves, forward), animated=True)

    def action_turn(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.at, self.timeline.turns, forward), animated=True)

    def action_round(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.at, list(self.timeline.rounds.values()), forward))

    def action_end(self, forward: bool) -> None:
        self.go_to(self.timeline.last if forward else self.timeline.first)

    def action_mark(self, forward: bool) -> None:
        """After the last mark comes the first again."""
        marks = list(self.marks or ())
        at = self.timeline.step(self.at, marks, forward)
        self.go_to(at if at in marks and at != self.at else marks[0 if forward else -1])
