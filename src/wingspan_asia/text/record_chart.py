"""Two players' scores over their games: a band of bars for each, on one scale."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.text.bars import STEPS, bar_cells

MOST_PITCH, LABELLED_PITCH = 12, 5
WON = "★"


class Band(NamedTuple):
    label: Text
    ink: Style
    scores: Sequence[int]
    won: Sequence[bool]


def record_chart(bands: Sequence[Band], width: int, height: int) -> tuple[str, list[Text]]:
    """The caption and the lines. More games make narrower bars, and then the earliest are left out."""
    margin = max(band.label.cell_len for band in bands) + 1
    room, games = max(width - margin, 1), len(bands[0].scores)
    pitch, shown = min(max(room // games, 1), MOST_PITCH), min(games, room)
    scores = [points for band in bands for points in band.scores[-shown:]]
    low, high = min(scores), max(scores)
    floor = max(low - max((high - low) // 4, 10), 0)  # from 0, close scores would look alike
    rows, bar = max(height // len(bands) - 1, 1), max(pitch - 1, 1)
    lines = []
    for band in bands:
        games_shown = list(zip(band.scores, band.won, strict=True))[-shown:]
        tops = [max((n - floor) * rows * STEPS // max(high - floor, 1), 1) for n, _ in games_shown]
        for row in reversed(range(rows)):
            blocks = (cell * bar for cell in bar_cells(tops, row))
            lines.append(Text.assemble(" " * margin, ("".join(b.ljust(pitch) for b in blocks), band.ink)))
        marks = ((WON if won else "") + (str(n) if pitch >= LABELLED_PITCH else "") for n, won in games_shown)
        under = "".join(mark.center(bar).ljust(pitch) for mark in marks)
        lines.append(Text.assemble(band.label, " " * (margin - band.label.cell_len), under))
    caption = "scores.record.chart" if shown == games else "scores.record.chart_of_last"
    return tr(caption, n=shown, low=low, high=high), lines
