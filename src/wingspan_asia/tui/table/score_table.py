"""The lines of a score sheet, with a column for each player."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia.engine import GameState
from wingspan_asia.text import styles
from wingspan_asia.text.score_lines import ScoreLine
from wingspan_asia.text.seat_colors import seat_style
from wingspan_asia.tui.common.fitted_table import FittedTable

LABEL_WIDTH = 19
MOST_PADDED_CHIPS = 4


def name_chip(state: GameState, seat: int) -> Text:
    margin = " " if len(state.seats) <= MOST_PADDED_CHIPS else ""
    return Text.assemble((f"{margin}{state.seats[seat].name}{margin}", seat_style(seat)))


class ScoreTable(FittedTable):
    def __init__(self, state: GameState, lines: Sequence[ScoreLine], cursor: bool = False) -> None:
        super().__init__([LABEL_WIDTH], cursor=cursor)
        self.state, self.lines = state, lines

    def fill(self, count: int) -> None:
        """Show the figures of the first `count` lines."""
        names = (name_chip(self.state, seat) for seat in range(len(self.state.seats)))
        self.show([Text(), *names], [_row(line, at < count) for at, line in enumerate(self.lines)])


def _row(line: ScoreLine, filled: bool) -> list[Text]:
    if not filled:
        return [Text(line.label, styles.muted()), *(Text("· ") for _ in line.parts)]
    figures = (
        Text(f"▴{figure} ", styles.style(bold=True)) if seat in line.leaders else Text(f"{figure} ")
        for seat, figure in enumerate(line.figures)
    )
    return [
        Text(line.label, styles.accent() if line.key == "total" else styles.style(styles.colors().ink)),
        *figures,
    ]
