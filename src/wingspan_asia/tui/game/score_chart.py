"""Every player's score over the turns: a band of bars for each, on one scale, above a line of time."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass

from wingspan_asia.language import tr
from wingspan_asia.play.labels import chip
from wingspan_asia.play.replay import MARK
from wingspan_asia.play.timeline import Timeline
from wingspan_asia.text import styles
from wingspan_asia.text.bars import STEPS, bar_cells
from wingspan_asia.text.parts import Part, padded, width_of
from wingspan_asia.text.seat_colors import seat_ink
from wingspan_asia.tui.table.canvas import Canvas

MOST_NAME_WIDTH, SCORE_WIDTH = 8, 4
MOST_BAR_WIDTH = 4
NOW = "▲"


@dataclass(frozen=True, slots=True)
class Moment:
    """A click on the chart."""

    at: int


def paint_chart(canvas: Canvas, timeline: Timeline, at: int, marks: Collection[int]) -> None:
    names = [chip(seat.name, index, MOST_NAME_WIDTH) for index, seat in enumerate(timeline.game.state.seats)]
    band = max((canvas.height - 1) // len(names), 1)
    margin = max(max(map(width_of, names)) + SCORE_WIDTH, width_of(tr("replay.axis"))) + 1
    count = len(timeline.chart_moments)
    columns = max(min(canvas.width - margin - 1, count * MOST_BAR_WIDTH), 1)
    indexes = [x * count // columns for x in range(columns - 1)] + [count - 1]

    def column_of(moment: int) -> int:
        return bisect_right(indexes, timeline.chart_index(moment)) - 1

    marked = {column_of(mark): mark for mark in marks}
    for x, index in enumerate(indexes):
        canvas.mark(Moment(marked.get(x, timeline.chart_moments[index])), margin + x, 0, 1, canvas.height)
    now, top = column_of(at), max(1, *map(max, timeline.scores))
    for seat, (name, points) in enumerate(zip(names, timeline.scores_at(at), strict=True)):
        heights = [max(round(timeline.scores[s][seat] * band * STEPS / top), 1) for s in indexes]
        bottom = (seat + 1) * band - 1
        canvas.write(
            0, bottom, name, padded(margin - 1 - width_of(name), (str(points), styles.strong()), right=True)
        )
        for level in range(band):
            bars = "".join(bar_cells(heights, level))
            canvas.write(
                margin, bottom - level, (bars[: now + 1], seat_ink(seat)), (bars[now + 1 :], styles.faint())
            )
    axis: list[Part] = [("─", styles.faint())] * columns
    for round_, start in timeline.rounds.items():
        axis[column_of(start)] = (str(round_), styles.muted())
    for x in marked:
        axis[x] = (MARK, styles.tone("bad"))
    axis[now] = (NOW, styles.accent())
    label = padded(margin - 1, (tr("replay.axis"), styles.muted()), right=True)
    canvas.write(0, min(band * len(names), canvas.height - 1), label, " ", axis)
