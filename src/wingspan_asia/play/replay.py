"""A game being replayed: the moment that shows, and what the review has found."""

from wingspan_asia.bots.review import Explanation, TurnReview
from wingspan_asia.language import tr
from wingspan_asia.play.advice_text import review_coach
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.news import RECENT_MOVES, changed_things
from wingspan_asia.play.scene import Coach, Remark, Scene
from wingspan_asia.play.timeline import Timeline
from wingspan_asia.text.moves import move_sentence

MARK = "◆"


class Replay:
    def __init__(self, game: GameRecord) -> None:
        self.timeline = Timeline(game)
        self.at = self.timeline.first
        self.marks: dict[int, TurnReview] | None = None  # the costliest turns, once the review is done
        self.explanations: dict[int, Explanation] = {}  # of the marks
        self.percent = 0  # of the review

    def go_to(self, at: int) -> Scene:
        timeline = self.timeline
        since = self.at if at > self.at else timeline.step(at, timeline.moves, forward=False)
        self.at = at
        # A long jump tells of its last turn only.
        return self._scene_since(max(since, timeline.step(at, timeline.turns, forward=False)))

    def next_mark(self, forward: bool) -> int:
        """After the last mark comes the first again."""
        marks = list(self.marks or ())
        at = self.timeline.step(self.at, marks, forward)
        return at if at in marks and at != self.at else marks[0 if forward else -1]

    def _scene_since(self, since: int) -> Scene:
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
        scene.message, scene.message_key = self.review_line(), "space"
        scene.status = Remark(
            tr("replay.status", n=timeline.turn_number(at), turns=len(timeline.turns)), "muted"
        )
        scene.coach = self.coach()
        return scene

    def coach(self) -> Coach:
        """At a mark it says why another move was better. Elsewhere it has no words, and shows the chart."""
        if explanation := self.explanations.get(self.at):
            return review_coach(explanation)
        return Coach("", (), least_height=len(self.timeline.game.state.seats) + 1)

    def why_no_copy(self) -> str:
        """Empty if the game can be played on from this moment."""
        if not self.timeline.spectator.sees_all:
            return tr("replay.copy.secret")
        return tr("replay.copy.over") if self.timeline.game.state_before(self.at).over else ""

    def copy_notes(self) -> list[str]:
        """What to know before playing on."""
        notes = [tr("replay.copy.what"), tr("replay.copy.record")]
        return [*notes, tr("replay.copy.luck" if self.timeline.game.state.over else "replay.copy.spoiler")]

    def review_line(self) -> str:
        if review := (self.marks or {}).get(self.at):
            return f"{MARK} {tr('replay.better', n=max(round(review.loss), 1))}"
        if not self.timeline.spectator.sees_all:
            return tr("replay.onlooker")
        if not self.timeline.reviewed:
            return ""
        if self.marks is None:
            return tr("replay.reviewing", percent=self.percent)
        return tr("replay.marks", n=len(self.marks))
