"""A `DataTable` that fills its width, and wraps what doesn't fit where the stock one would cut it off."""

from collections.abc import Sequence

from rich.text import Text
from textual.widgets import DataTable

Row = Sequence[Text]
LEAST_WIDTH = 5
MOST_GAP = 4


class FittedTable(DataTable[Text]):
    """The first `words` columns are aligned left, and the figures after them right.

    `least` has the widths below which the first columns don't shrink. A row takes its first cell's style.
    """

    DEFAULT_CSS = "FittedTable { overflow-x: hidden; }"

    def __init__(
        self, least: Sequence[int] = (), words: int = 1, cursor: bool = False, id: str | None = None
    ) -> None:
        super().__init__(
            cursor_type="row",
            show_cursor=cursor,
            cell_padding=0,
            cursor_foreground_priority="renderable",
            id=id,
        )
        self.can_focus = cursor
        self._least, self._words = least, words
        self._content: list[Row] = []
        self._fitted_to = 80

    def show(self, headings: Row, rows: Sequence[Row]) -> None:
        """The cursor and the scrolling stay where they are."""
        self._content = [headings, *rows]
        cursor, scrolled = self.cursor_coordinate, self.scroll_y
        widths, gap = self._widths()
        (self.header_height, labels), *fitted = (self._fit(row, widths, gap) for row in self._content)
        self.clear(columns=True)
        for label in labels:
            self.add_column(label, width=label.split()[0].cell_len)
        for height, cells in fitted:
            self.add_row(*cells, height=height)
        self.scroll_y = self.scroll_target_y = scrolled
        self.move_cursor(row=cursor.row, column=cursor.column, scroll=False)

    def on_resize(self) -> None:
        if self._content and self.size.width != self._fitted_to:
            self._fitted_to = self.size.width
            self.show(self._content[0], self._content[1:])

    def _widths(self) -> tuple[list[int], int]:
        """Of the columns, and of the gap before each. One cell is kept for the scrollbar."""
        widths = [max(cell.cell_len for cell in column) for column in zip(*self._content, strict=True)]
        least = [*self._least, *[LEAST_WIDTH] * len(widths)]
        room = self._fitted_to - 1
        gap = max(min((room - sum(widths)) // len(widths), MOST_GAP), 1 if len(widths) > 5 else 2)
        room -= gap * (len(widths) - 1) + 1
        while sum(widths) > room and (wide := [at for at, n in enumerate(widths) if n > least[at]]):
            widths[max(wide, key=widths.__getitem__)] -= 1
        widths[0] += max(room - sum(widths), 0)
        return widths, gap

    def _fit(self, row: Row, widths: list[int], gap: int) -> tuple[int, list[Text]]:
        """The row's height, and its cells as blocks of that height."""
        wrapped = [self._lines(cell, width) for cell, width in zip(row, widths, strict=True)]
        height, cells = max(map(len, wrapped)), []
        for at, lines in enumerate(wrapped):
            padded = []
            for line in [*lines, *[Text()] * (height - len(lines))]:
                spare = " " * (widths[at] - line.cell_len)
                parts = (line, spare) if at < self._words else (spare, line)
                padded.append(Text.assemble(" " * (gap if at else 1), *parts, style=row[0].style))
            cells.append(Text("\n", no_wrap=True).join(padded))
        return height, cells

    def _lines(self, cell: Text, width: int) -> list[Text]:
        if cell.cell_len <= width:
            return [cell]
        # A name's chip gives up its margins first.
        bare = cell[int(cell.plain.startswith(" ")) : len(cell.plain.rstrip())]
        return list(bare.wrap(self.app.console, width))
