"""Every player's score over the turns: a band of bars for each, on one scale, above a line of time."""

from bisect import bisect_right
from collections.abc import Collection
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style

from wingspan_asia.language import tr
from wingspan_asia.play.timeline import Timeline
from wingspan_asia.text.names import fit
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, cell, chip, right, text

BARS = " ▁▂▃▄▅▆▇█"
STEPS = len(BARS) - 1
MOST_NAME_WIDTH, SCORE_WIDTH = 8, 4
MOST_BAR_WIDTH = 4
NOW, MARK = "▲", "◆"


class Moment(NamedTuple):
    """A click on the chart."""

    at: int


def paint_chart(timeline: Timeline, at: int, marks: Collection[int], width: int, band: int) -> Sheet:
    """`band` is the number of lines for each player."""
    sheet = Sheet(width)
    names = [fit(seat.name, MOST_NAME_WIDTH) for seat in timeline.game.state.seats]
    name_width = max(map(cell_len, names)) + 2
    margin = name_width + SCORE_WIDTH + 1
    count = len(timeline.chart_moments)
    columns = min(width - margin, count * MOST_BAR_WIDTH)
    indexes = [x * count // columns for x in range(columns - 1)] + [count - 1]

    def column_of(moment: int) -> int:
        return bisect_right(indexes, timeline.chart_index(moment)) - 1

    marked = {column_of(mark): mark for mark in marks}
    for x, index in enumerate(indexes):
        moment = Moment(marked.get(x, timeline.chart_moments[index]))
        sheet.mark(margin + x, 1, moment, band * len(names) + 1)
    now = column_of(at)
    top = max(1, *map(max, timeline.scores))
    for seat, (name, points) in enumerate(zip(names, timeline.scores_at(at), strict=True)):
        heights = [max(round(timeline.scores[s][seat] * band * STEPS / top), 1) for s in indexes]
        label = text(cell(name_width, chip(name, seat)), right(SCORE_WIDTH, (str(points), styles.strong())))
        for level in reversed(range(band)):
            bars = "".join(BARS[min(max(height - level * STEPS, 0), STEPS)] for height in heights)
            past, future = (
                (bars[: now + 1], _ink(seat)),
                (bars[now + 1 :], styles.style(styles.colors().faint)),
            )
            sheet.add(cell(margin, "" if level else label), past, future)
    axis = [("─", styles.style(styles.colors().faint))] * columns
    for round_, start in timeline.rounds.items():
        axis[column_of(start)] = (str(round_), styles.muted())
    for x in marked:
        axis[x] = (MARK, styles.style(styles.colors().bad))
    axis[now] = (NOW, styles.accent())
    sheet.add(right(margin - 1, (tr("replay.axis"), styles.muted())), " ", *axis)
    return sheet


def _ink(seat: int) -> Style:
    return Style(color=seat_style(seat).bgcolor)
