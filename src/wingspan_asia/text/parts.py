"""Styled text as nested lists, which are much quicker to put together than Rich's `Text`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

Part: TypeAlias = "str | tuple[str, Style] | Text | list[Part]"
Line = list[Segment]

_CONSOLE = Console()
_NO_STYLE = Style.null()
_MOST_CACHED = 20_000
# Keyed by the styles' ids, as hashing a style is slow. An entry keeps its styles alive, so no id is reused.
_segments: dict[tuple[str, int, int], tuple[Segment, int, Style, Style]] = {}


def add_parts(line: Line, parts: Sequence[Part], base: Style) -> int:
    """Append the parts as segments, and return their width. Each key press comes here a thousand times."""
    cells = 0
    for part in parts:
        if type(part) is tuple:
            text, style = part
        elif type(part) is str:
            text, style = part, _NO_STYLE
        else:
            cells += add_parts(line, part if isinstance(part, list) else spans(part), base)  # type: ignore[arg-type]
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
    return add_parts([], parts, _NO_STYLE)


def frozen(*parts: Part) -> tuple[Segment, ...]:
    """As a value that can be hashed."""
    line: Line = []
    add_parts(line, parts, _NO_STYLE)
    return tuple(line)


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
