"""Fitting what the rule check has to say into the box above the question."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.tui import look
from wingspan_asia.tui.panes.layout import SIDE_WIDTH, is_wide
from wingspan_asia.tui.play.scene import Coach
from wingspan_asia.tui.sheet import cell, text, wrapped


def coach_box(size: tuple[int, int], *paragraphs: Text, last: Sequence[Text] = ()) -> Coach | None:
    """The first paragraph and the `last` ones come first. The others get what room is left."""
    width, height = size
    room = min(height - 29, 9) if is_wide(width, height) else min(height - 19, 7)
    width = min(width - SIDE_WIDTH - 3, 84) if is_wide(width, height) else width - 2

    def lines(parts: Sequence[Text], most: int) -> list[Text]:
        found = [line for part in parts if part for line in wrapped(part, width)]
        if len(found) > most > 0:
            more = text((f" {tr('bench.more')}", look.accent()))
            found[most - 1] = text(cell(width - more.cell_len, found[most - 1]), more)
        return found[:most]

    first = lines(paragraphs[:1], 3)
    end = lines(last, min(room - len(first), 2 + (room > 5)))
    shown = [*first, *lines(paragraphs[1:], room - len(first) - len(end)), *end]
    return Coach("", shown) if shown else None
