"""Fitting what the rule check has to say into the box above the question."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import cell, text, wrapped
from wingspan_asia.tui.table.panes.layout import SIDE_WIDTH, is_wide
from wingspan_asia.tui.table.scene import Coach


def question_width(size: tuple[int, int]) -> int:
    return min(size[0] - SIDE_WIDTH - 1, 86) if is_wide(*size) else size[0]


def coach_box(size: tuple[int, int], *paragraphs: Text, last: Sequence[Text] = ()) -> Coach | None:
    """The first paragraph and the `last` ones come first. The others get what room is left."""
    width, height = size
    room = min(height - 29, 9) if is_wide(width, height) else min(height - 19, 7)
    width = question_width(size) - 2

    def lines(parts: Sequence[Text], most: int) -> list[Text]:
        found = [line for part in parts if part for piece in part.split() for line in wrapped(piece, width)]
        if len(found) > most > 0:
            more = text((f" {tr('check.more')}", styles.accent()))
            found[most - 1] = text(cell(width - more.cell_len, found[most - 1]), more)
        return found[:most]

    first = lines(paragraphs[:1], 3)
    end = lines(last, min(room - len(first), 2 + (room > 5)))
    shown = [*first, *lines(paragraphs[1:], room - len(first) - len(end)), *end]
    return Coach("", shown) if shown else None
