"""What a pane paints on: styled text at given places, and which thing lies where. Text is never markup."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.geometry import Region

Part: TypeAlias = "str | tuple[str, Style] | Text | list[Part]"
Line = list[Segment]

_CONSOLE = Console()


def segments(parts: Sequence[Part], base: Style) -> Line:
    found: Line = []
    for part in parts:
        if isinstance(part, str):
            found.append(Segment(part, base))
        elif isinstance(part, tuple):
            found.append(Segment(part[0], base + part[1]))
        elif isinstance(part, list):
            found += segments(part, base)
        else:
            found += Segment.apply_style(part.render(_CONSOLE), base + _CONSOLE.get_style(part.style))
    return found


def width_of(*parts: Part) -> int:
    return sum(
        width_of(*part)
        if isinstance(part, list)
        else cell_len(part if isinstance(part, str) else part[0] if isinstance(part, tuple) else part.plain)
        for part in parts
    )


def padded(width: int, *parts: Part, right: bool = False) -> Part:
    gap = " " * (width - width_of(*parts))
    return [gap, *parts] if right else [*parts, gap]


def joined(joiner: Part, parts: Sequence[Part]) -> Part:
    return [each for part in parts for each in (joiner, part)][1:]


@lru_cache(maxsize=1024)
def wrap(words: str, width: int) -> tuple[str, ...]:
    return tuple(line.plain.rstrip() for line in wrap_text(Text(words), width))


def wrap_text(paragraph: Text, width: int) -> list[Text]:
    lines = list(paragraph.wrap(_CONSOLE, max(width, 1)))
    for line in lines:
        line.rstrip()
    return lines


class Canvas:
    """Pieces on one line must not overlap. What goes beyond the edges is cut off."""

    def __init__(self, width: int, height: int, paper: Style) -> None:
        self.width, self.height, self.paper = width, height, paper
        self.marks: list[tuple[Region, object]] = []
        self._pieces: dict[int, list[tuple[int, int, Line]]] = defaultdict(list)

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
        base = self.paper + on if on else self.paper
        line = segments(parts, base)
        cells = sum(cell_len(segment.text) for segment in line)
        width = min(cells if width is None else width, self.width - x)
        if width <= 0 or not 0 <= y < self.height:
            return x
        if cells > width:
            line = [*Segment.adjust_line_length(line, width - 1, base), Segment("…", base)]
        elif cells < width:
            line.append(Segment(" " * (width - cells), base))
        self._pieces[y].append((x, width, line))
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

    def line(self, y: int) -> Line:
        line: Line = []
        end = 0
        for x, width, piece in sorted(self._pieces.get(y, ()), key=itemgetter(0)):
            if x >= end:
                line += [Segment(" " * (x - end), self.paper), *piece] if x > end else piece
                end = x + width
        return [*line, Segment(" " * (self.width - end), self.paper)] if end < self.width else line
