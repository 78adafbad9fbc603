"""Draws a bird's portrait with half blocks: two square dots to a cell."""

import os
from functools import cache, lru_cache
from typing import TypeVar

from rich.color import Color
from rich.console import Console
from rich.palette import Palette
from rich.style import Style
from rich.text import Text

from wingspan_asia.content.painting import Grid, Rgb, columns_around_head, paint, silhouette
from wingspan_asia.content.portrait_loader import load_portraits
from wingspan_asia.content.records import Bird, Content

T = TypeVar("T")

_UPPER_HALF = "▀"
_BLOCKS = " ▀▄█"
_FIXED_COLORS = range(16, 256)  # the first sixteen differ from terminal to terminal


def shows_pictures(console: Console) -> bool:
    return console.color_system is not None and bool(_UPPER_HALF.encode(console.encoding, "ignore"))


def portrait_lines(content: Content, bird: Bird, console: Console) -> list[Text]:
    """Six lines of 18 cells, the caller's to change, or none where the console shows no pictures."""
    if not shows_pictures(console):
        return []
    no_color = console.no_color or os.environ.get("NO_COLOR")  # Textual hides it from its console
    # Sixteen colours won't do: they have no brown, and each terminal has its own.
    if no_color or console.color_system not in ("256", "truecolor"):
        return [Text(line) for line in _silhouette_lines(content, bird)]
    return [line.copy() for line in _colored_lines(content, bird, console.color_system == "256")]


def head_lines(content: Content, bird: Bird, console: Console, width: int) -> list[Text]:
    """The portrait, cut to so many cells around the head."""
    columns = columns_around_head(bird, load_portraits(content), width)
    return [line[columns] for line in portrait_lines(content, bird, console)]


@lru_cache(maxsize=128)
def _silhouette_lines(content: Content, bird: Bird) -> list[str]:
    lines = _cells(silhouette(bird, load_portraits(content)))
    return ["".join(_BLOCKS[upper + 2 * lower] for upper, lower in line) for line in lines]


@lru_cache(maxsize=128)
def _colored_lines(content: Content, bird: Bird, of_256: bool) -> list[Text]:
    lines = _cells(paint(bird, load_portraits(content)))
    return [Text.assemble(*(_colored(*cell, of_256) for cell in line)) for line in lines]


def _cells(rows: Grid[T]) -> list[list[tuple[T, T]]]:
    """Lines of cells, each with its upper and its lower dot."""
    return [list(zip(*pair, strict=True)) for pair in zip(rows[::2], rows[1::2], strict=True)]


@cache
def _colored(upper_dot: Rgb, lower_dot: Rgb, of_256: bool) -> tuple[str, Style]:
    upper, lower = _color(upper_dot, of_256), _color(lower_dot, of_256)
    # A space fills its cell in any font, where a block may leave a seam.
    return " " if upper == lower else _UPPER_HALF, Style(color=upper, bgcolor=lower)


@cache
def _color(dot: Rgb, of_256: bool) -> Color:
    """Left to itself, Rich rounds red, green and blue apart, which turns dark brown into olive."""
    return Color.from_ansi(_FIXED_COLORS[_fixed_palette().match(dot)]) if of_256 else Color.from_rgb(*dot)


@cache
def _fixed_palette() -> Palette:
    return Palette([Color.from_ansi(number).get_truecolor() for number in _FIXED_COLORS])
