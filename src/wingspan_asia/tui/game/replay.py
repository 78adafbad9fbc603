"""Stepping through a saved game, with a chart of the score and the turns where the bot knew better."""

from typing import ClassVar

from rich.text import Text
from textual import work
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.worker import get_current_worker

from wingspan_asia.bots.review import TurnReview
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.news import RECENT_MOVES, changed_names
from wingspan_asia.play.timeline import Timeline, costliest
from wingspan_asia.text.events import LogLine
from wingspan_asia.text.moves import move_command, move_sentence
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.text_layout import Sheet, cell, text
from wingspan_asia.tui.game.score_chart import MARK, Moment, paint_chart
from wingspan_asia.tui.table.panes.layout import ROOMY, arrange, is_wide
from wingspan_asia.tui.table.scene import Scene
from wingspan_asia.tui.table.table_screen import TableScreen

KEYS = {"move": "←→", "turn": "↑↓", "round": "PgUp PgDn", "ends": "Home End", "mark": "n p"}


class ReplayScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,enter", "move(True)"),
        Binding("left,backspace", "move(False)"),
        Binding("down", "turn(True)"),
        Binding("up", "turn(False)"),
        Binding("pagedown", "round(True)"),
        Binding("pageup", "round(False)"),
        Binding("end", "end(True)"),
        Binding("home", "end(False)"),
        Binding("n", "mark(True)"),
        Binding("p", "mark(False)"),
        Binding("escape", "leave"),
    ]

    class Reviewed(Message):
        """How far the review has come, in percent; at its end, the marks."""

        def __init__(self, percent: int, marks: dict[int, TurnReview] | None = None) -> None:
            super().__init__()
            self.percent, self.marks = percent, marks

    def __init__(self, game: GameRecord) -> None:
        super().__init__()
        self.timeline = Timeline(game)
        self.at = self.timeline.first
        self.marks: dict[int, TurnReview] | None = None
        self.percent = 0
        self.scene = self._stage(self.at)
        self._width = 0  # of the pane that holds the chart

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
        if not self.wingspan.too_small:
            self.paint()

    # What is on screen

    def _stage(self, since: int) -> Scene:
        """The present moment. What happened from `since` on is lit up as news."""
        timeline, spectator, at = self.timeline, self.timeline.spectator, self.at
        state, history = timeline.view_at(at), timeline.game.history
        seat = history[at].seat if at < timeline.last else state.turn
        scene = Scene(state, 0 if state.seats[seat].automa else seat, spectator.open_seats, speaker=seat)
        start = max(min(since, at - RECENT_MOVES * len(state.seats)), 0)
        news = timeline.events(since, at)
        scene.log = spectator.log([*(() if start else timeline.game.opening), *timeline.events(start, at)])
        scene.fresh_lines = len(spectator.log(news))
        scene.changed = changed_names(spectator.visible(news))
        name = state.seats[seat].name
        if at == timeline.last:
            scene.speaker, scene.heading = None, tr("replay.over" if state.over else "replay.present")
        elif not timeline.game.is_replayable(at):
            scene.heading = tr("replay.whole_turn")
        elif spectator.sees_all:
            scene.heading = tr("replay.next", move=move_sentence(name, timeline.move_at(at)))
        else:
            scene.heading = tr("replay.chooses", player=name)
        turn = tr("replay.status", n=timeline.turn_number(at), turns=len(timeline.turns))
        scene.status = text(" ", (turn, styles.muted()))
        return scene

    def paint(self) -> None:
        self._width = self._width or arrange(self.scene, *self.app.size)["question"].sheet.width
        chart = self._chart(self._width - 2)
        self.scene.message = [*chart.lines, self._review_line()]
        super().paint()
        sheet = self.table.panes["question"].sheet
        start = next((y for y, line in enumerate(sheet.lines) if chart.lines[-1].plain in line.plain), None)
        if start is not None:
            sheet.hits = [hit._replace(x=hit.x + 1, y=start + 1 - hit.height) for hit in chart.hits]

    def on_resize(self) -> None:
        self._width = 0

    def _chart(self, width: int) -> Sheet:
        size = self.app.size
        lines = 8 if size.height >= ROOMY[1] else 4 if is_wide(*size) else 2
        band = max(lines // len(self.scene.state.seats), 1)
        return paint_chart(self.timeline, self.at, self.marks or (), width, band)

    def _review_line(self) -> Text:
        timeline = self.timeline
        if review := (self.marks or {}).get(self.at):
            better = tr("replay.better", move=move_command(review.better), n=max(round(review.loss), 1))
            return text((f"{MARK} {better}", styles.style(styles.colors().bad)))
        if not timeline.spectator.sees_all:
            note = tr("replay.onlooker")
        elif not timeline.reviewed:
            note = ""
        elif self.marks is None:
            note = tr("replay.reviewing", percent=self.percent)
        else:
            note = tr("replay.marks", n=len(self.marks))
        return text((note, styles.muted()))

    def whole_log(self) -> list[LogLine]:
        timeline = self.timeline
        return timeline.spectator.log([*timeline.game.opening, *timeline.events(0, self.at)])

    def key_hints(self) -> list[KeyHint]:
        hints = [
            KeyHint(key, tr(f"replay.key.{name}"), KEYS[name])
            for key, name in (("right", "move"), ("down", "turn"))
        ]
        if self.marks:
            hints.append(KeyHint("n", tr("replay.key.mark")))
        return [*hints, KeyHint("pagedown", tr("replay.key.round"), "PgDn"), *super().key_hints()]

    def help_lines(self) -> list[Text]:
        keys = [
            text(cell(11, (cap, styles.accent())), tr(f"replay.help.{name}")) for name, cap in KEYS.items()
        ]
        return [text(tr("replay.help.chart")), Text(), *keys, Text(), text(tr("replay.help.review"))]

    # Going about

    def go_to(self, at: int) -> None:
        timeline, before = self.timeline, self.scene
        since = self.at if at > self.at else timeline.step(at, timeline.moves, forward=False)
        self.at = at
        # A long jump lights up its last turn only.
        self.scene = self._stage(max(since, timeline.step(at, timeline.turns, forward=False)))
        self.scene.tab = before.tab
        self.scene.other = None if before.other == self.scene.seat else before.other
        self.paint()

    def clicked(self, target: object) -> None:
        if isinstance(target, Moment):
            self.go_to(target.at)
        else:
            super().clicked(target)

    def action_move(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.at, self.timeline.moves, forward))

    def action_turn(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.at, self.timeline.turns, forward))

    def action_round(self, forward: bool) -> None:
        self.go_to(self.timeline.step(self.at, list(self.timeline.rounds.values()), forward))

    def action_end(self, forward: bool) -> None:
        self.go_to(self.timeline.last if forward else self.timeline.first)

    def action_mark(self, forward: bool) -> None:
        """After the last mark comes the first again."""
        if marks := list(self.marks or ()):
            at = self.timeline.step(self.at, marks, forward)
            self.go_to(at if at in marks and at != self.at else marks[0 if forward else -1])
