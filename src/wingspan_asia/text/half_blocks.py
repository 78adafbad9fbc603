"""Draws a bird's portrait with half blocks: two square dots to a cell."""

from functools import cache, lru_cache

from rich.color import Color
from rich.console import Console
from rich.palette import Palette
from rich.style import Style
from rich.text import Text

from wingspan_asia.content.painting import Rgb, paint
from wingspan_asia.content.portrait_loader import load_portraits
from wingspan_asia.content.records import Bird, Content

_UPPER_HALF = "▀"
_FIXED_COLORS = range(16, 256)  # the first sixteen differ from terminal to terminal


def shows_pictures(console: Console) -> bool:
    """Sixteen colours won't do: they have no brown, and each terminal has its own."""
    has_half_blocks = bool(_UPPER_HALF.encode(console.encoding, "ignore"))
    return console.color_system in ("256", "truecolor") and not console.no_color and has_half_blocks


def portrait_lines(content: Content, bird: Bird, console: Console) -> list[Text]:
    """Six lines of 18 cells, the caller's to change, or none where the console shows no pictures."""
    if not shows_pictures(console):
        return []
    return [line.copy() for line in _lines(content, bird, console.color_system == "256")]


@lru_cache(maxsize=128)
def _lines(content: Content, bird: Bird, of_256: bool) -> list[Text]:
    colors = [[_color(dot, of_256) for dot in row] for row in paint(bird, load_portraits(content))]
    pairs = zip(colors[::2], colors[1::2], strict=True)
    return [Text.assemble(*map(_cell, upper, lower)) for upper, lower in pairs]


def _cell(upper: Color, lower: Color) -> tuple[str, Style]:
    # A space fills its cell in any font, where a block may leave a seam.
    return " " if upper == lower else _UPPER_HALF, Style(color=upper, bgcolor=lower)


@cache
def _color(dot: Rgb, of_256: bool) -> Color:
    """Left to itself, Rich rounds red, green and blue apart, which turns dark brown into olive."""
    return Color.from_ansi(_FIXED_COLORS[_fixed_palette().match(dot)]) if of_256 else Color.from_rgb(*dot)


@cache
def _fixed_palette() -> Palette:
    return Palette([Color.from_ansi(number).get_truecolor() for number in _FIXED_COLORS])
