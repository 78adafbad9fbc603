"""What a pane paints on: styled text at given places, and which thing lies where. Text is never markup."""

from collections.abc import Callable, Hashable, Sequence
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region

from wingspan_asia.text.parts import Line, Part, add_parts

Piece = tuple[int, int, int, Line]  # y, x, width and text
Mark = tuple[Region, object]
Painted = dict[Hashable, tuple[list[Piece], list[Mark]]]


class Canvas:
    """Pieces on one line must not overlap. What goes beyond the edges is cut off."""

    def __init__(self, width: int, height: int, paper: Style, painted: Painted | None = None) -> None:
        """`painted` is what `reuse` kept from earlier canvases of this size and paper."""
        self.width, self.height, self.paper = width, height, paper
        self.marks: list[Mark] = []
        self._pieces: list[Piece] = []
        self._painted = {} if painted is None else painted

    def reuse(self, key: Hashable, paint: Callable[[], object]) -> None:
        """Paint a part only the first time. `key` has to hold all that the part is painted from."""
        if found := self._painted.get(key):
            self._pieces += found[0]
            self.marks += found[1]
            return
        pieces, marks = len(self._pieces), len(self.marks)
        paint()
        self._painted[key] = self._pieces[pieces:], self.marks[marks:]

    def write(
        self,
        x: int,
        y: int,
        *parts: Part,
        width: int | None = None,
        on: Style | None = None,
        mark: object = None,
    ) -> int:
        """Returns the column after it. With a `width`, the text is padded, or cut off with an ellipsis."""
        base, line = self.paper if on is None else self.paper + on, Line()
        cells = add_parts(line, parts, base)
        width = min(cells if width is None else width, self.width - x)
        if width <= 0 or not 0 <= y < self.height:
            return x
        if cells > width:
            line = [*Segment.adjust_line_length(line, width - 1, base), Segment("…", base)]
        elif cells < width:
            add_parts(line, (" " * (width - cells),), base)
        self._pieces.append((y, x, width, line))
        if mark is not None:
            self.mark(mark, x, y, width)
        return x + width

    def block(
        self, area: Region, lines: Sequence[Part], on: Style | None = None, mark: object = None
    ) -> None:
        """Fill an area with lines from the top."""
        for y in range(area.height):
            self.write(area.x, area.y + y, *lines[y : y + 1], width=area.width, on=on)
        if mark is not None:
            self.mark(mark, *area)

    def mark(self, target: object, x: int, y: int, width: int, height: int = 1) -> None:
        self.marks.append((Region(x, y, width, height), target))

    def rows(self) -> list[list[Piece]]:
        rows: list[list[Piece]] = [[] for _ in range(self.height)]
        for piece in self._pieces:
            rows[piece[0]].append(piece)
        return rows

    def line(self, row: Sequence[Piece]) -> Line:
        line: Line = []
        end = 0
        for _, x, width, text in sorted(row, key=itemgetter(1)):
            if x >= end:
                if x > end:
                    add_parts(line, (" " * (x - end),), self.paper)
                line += text
                end = x + width
        add_parts(line, (" " * (self.width - end),), self.paper)
        return list(Segment.simplify(line))
