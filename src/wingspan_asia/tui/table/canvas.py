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
_NO_STYLE = Style.null()
_MOST_CACHED = 20_000
# Keyed by the styles' ids, as hashing a style is slow. An entry keeps its styles alive, so no id is reused.
_segments: dict[tuple[str, int, int], tuple[Segment, int, Style, Style]] = {}


def _add(line: Line, parts: Sequence[Part], base: Style) -> int:
    """Append the parts as segments, and return their width. Each key press comes here a thousand times."""
    cells = 0
    for part in parts:
        if type(part) is tuple:
            text, style = part
        elif type(part) is str:
            text, style = part, _NO_STYLE
        else:
            cells += _add(line, part if isinstance(part, list) else spans(part), base)  # type: ignore[arg-type]
            continue
        if text:
            key = text, id(style), id(base)
            if (found := _segments.get(key)) is None:
                if len(_segments) > _MOST_CACHED:
                    _segments.clear()
                found = _segments[key] = Segment(text, base + style), cell_len(text), style, base
            line.append(found[0])
            cells += found[1]
    return cells


def spans(text: Text) -> list[Part]:
    own = _CONSOLE.get_style(text.style)
    return [(segment.text, own + segment.style) for segment in text.render(_CONSOLE)]


def width_of(*parts: Part) -> int:
    return _add([], parts, _NO_STYLE)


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
        base, line = self.paper if on is None else self.paper + on, Line()
        cells = _add(line, parts, base)
        width = min(cells if width is None else width, self.width - x)
        if width <= 0 or not 0 <= y < self.height:
            return x
        if cells > width:
            line = [*Segment.adjust_line_length(line, width - 1, base), Segment("…", base)]
        elif cells < width:
            _add(line, (" " * (width - cells),), base)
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
                _add(line, (" " * (x - end),), self.paper)
                line += piece
                end = x + width
        _add(line, (" " * (self.width - end),), self.paper)
        return line
