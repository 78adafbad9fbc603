"""The top line: the round, what has just happened, and whether the game is saved."""

from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.news import since_round_start
from wingspan_asia.play.scene import Scene
from wingspan_asia.text import styles
from wingspan_asia.text.parts import width_of
from wingspan_asia.text.recap import recap
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane


class HeaderPane(Pane):
    SUBJECT = "log"
    IS_PANEL = True

    def is_hidden_in(self, scene: Scene) -> bool:
        return False

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        scene, state = context.scene, context.state
        when = tr(f"table.header.{state.phase}", round=state.round, rounds=ROUNDS)
        if scene.hides_scores:
            when = tr("table.header.scores_hidden", when=when)
        x = canvas.write(1, 0, ("" if "rounds" in scene.hidden else when, styles.strong()), "  ")
        status = labels.remark(scene.status)
        room = canvas.width - x - width_of(status) - 3
        if room > 0 and "log" not in scene.hidden:
            ink = styles.lit() if self.is_pointed_at(context) else styles.style()
            canvas.write(x, 0, (recap(scene.names, since_round_start(scene.news), room), ink))
        canvas.write(canvas.width - width_of(status) - 1, 0, status)
