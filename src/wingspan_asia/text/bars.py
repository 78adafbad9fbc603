"""Upright bars of block characters, for the charts."""

from collections.abc import Iterable

_BLOCKS = " ▁▂▃▄▅▆▇█"
STEPS = len(_BLOCKS) - 1  # to a line


def bar_cells(heights: Iterable[int], line: int) -> list[str]:
    """Each bar's cell on a line, which is counted from the bottom. Heights are in steps."""
    return [_BLOCKS[min(max(height - line * STEPS, 0), STEPS)] for height in heights]
