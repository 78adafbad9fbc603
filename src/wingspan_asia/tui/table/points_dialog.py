"""Why these points: all scores side by side, and the birds, goals and cards behind each line."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import ClassVar

from rich.padding import Padding
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from wingspan_asia.engine import GameState
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.points import Breakdown
from wingspan_asia.text.score_lines import ScoreLine, score_lines
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.table.score_table import ScoreTable, name_chip


class PointsDialog(Dialog[None]):
    """`state` is a view, so it holds only the bonus cards that may show. The reasons of `seat` come first."""

    CSS_PATH = "points_dialog.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "line", "scores.why.line", key_display="↑↓", priority=True),
        Binding("enter", "open", "scores.why.open", priority=True),
        Binding("pagedown", "page(True)", "scores.why.scroll", key_display="PgUp PgDn", priority=True),
        Binding("pageup", "page(False)", show=False, priority=True),
        Binding("s,q,space,backspace", "close", show=False),
    ]

    def __init__(self, state: GameState, seat: int | None) -> None:
        super().__init__(tr("scores.why.title"))
        self.state = state
        self.seats = state.clockwise(seat if seat and len(state.seats) > 2 else 0)  # two keep their columns
        self.table = ScoreTable(state, score_lines(state), cursor=True)
        self.reasons = VerticalScroll(Static(), can_focus=False)

    def body(self) -> ComposeResult:
        yield self.table
        yield self.reasons

    def on_mount(self) -> None:
        self.table.fill(len(self.table.lines))

    def on_data_table_row_highlighted(self) -> None:
        line = self.table.lines[self.table.cursor_row]
        columns = [self._column(line, seat) for seat in self.seats]
        grid = Table.grid(expand=True, padding=(1, 3))
        grid.add_column(ratio=1)
        grid.add_column(ratio=1)
        for pair in zip_longest(columns[::2], columns[1::2]):
            grid.add_row(*pair)
        self.reasons.border_title = Text(line.label)
        self.reasons.query_one(Static).update(grid)
        self.reasons.scroll_home(animate=False)

    def _column(self, line: ScoreLine, seat: int) -> Table:
        grid, part = Table.grid(expand=True, padding=(0, 1)), line.parts[seat]
        grid.add_column(ratio=1, overflow="fold")
        grid.add_column(justify="right", no_wrap=True)
        grid.add_row(name_chip(self.state, seat), Text(line.figures[seat], styles.accent()))
        rows = list(_reasons(part, deep=line.key != "total")) if part else []
        for row in rows or [(Text(tr("scores.nothing"), styles.muted()),)]:
            grid.add_row(*row)
        return grid

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        """The table makes way for the reasons, all but the line that they are about."""
        self.toggle_class("-open")
        self.call_after_refresh(self.table.move_cursor, row=self.table.cursor_row)

    def action_line(self) -> None:
        self.table.action_cursor_down()

    def action_page(self, down: bool) -> None:
        (self.reasons.scroll_page_down if down else self.reasons.scroll_page_up)(animate=False)


def _reasons(part: Breakdown, deep: bool, depth: int = 0) -> Iterator[tuple[Padding | Text, ...]]:
    for detail in part.details:
        yield (Padding.indent(Text(detail, styles.muted()), 2 * depth),)
    for inner in part.parts if deep else ():
        figure = "" if depth else "?" if inner.value is None else str(inner.value)
        count = f" ×{inner.value}" if depth and inner.value != 1 else ""
        yield Padding.indent(Text(inner.label + count), 2 * depth), Text(figure)
        yield from _reasons(inner, deep, depth + 1)
