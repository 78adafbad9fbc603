"""A pane's lines, with what a click on each part of them means. All text is spans, never markup."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rich.console import Console
from rich.style import Style
from rich.table import Table
from rich.text import Span, Text

from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.seat_colors import seat_style

Part = str | Text | tuple[str, Style]
CONSOLE = Console()


class Hit(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    target: object


def text(*parts: Part) -> Text:
    """As `Text.assemble`, at a third of its cost: a repaint makes hundreds of these."""
    plain, spans = "", []
    for part in parts:
        start = len(plain)
        if isinstance(part, str):
            plain += part
        elif isinstance(part, tuple):
            plain += part[0]
            if part[0]:
                spans.append(Span(start, len(plain), part[1]))
        else:
            plain += part.plain
            if part.style:
                spans.append(Span(start, len(plain), part.style))
            spans += (
                [Span(a + start, b + start, style) for a, b, style in part.spans] if start else part.spans
            )
    return Text(plain, spans=spans, end="")


def cell(width: int, *parts: Part, on: Style | None = None) -> Text:
    """Exactly `width` cells, padded or cut off."""
    line = text(*parts)
    if (spare := width - line.cell_len) > 0:
        line.pad_right(spare)
    elif spare:
        line.rstrip()
        line.truncate(max(width, 0), overflow="ellipsis" if width > 0 else "crop", pad=True)
    if on:
        line.stylize_before(on)
    return line


def right(width: int, *parts: Part) -> Text:
    line = text(*parts)
    line.align("right", width)
    return line


def chip(name: str, seat: int) -> Text:
    return text((f" {name} ", seat_style(seat)))


def wrapped(paragraph: Text, width: int) -> list[Text]:
    return [paragraph] if paragraph.cell_len <= width else list(paragraph.wrap(CONSOLE, max(width, 1)))


def hanging(mark: str, paragraph: Part) -> Table:
    """A paragraph that wraps clear of its number or bullet."""
    grid = Table.grid(padding=(0, 1))
    grid.add_column()
    grid.add_column(overflow="fold")
    grid.add_row(text((mark, styles.accent())), text(paragraph))
    return grid


@dataclass(slots=True)
class Sheet:
    width: int
    paper: str | None = None  # the background, where it isn't the page's
    lines: list[Text] = field(default_factory=list)
    hits: list[Hit] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.lines)

    def add(self, *parts: Part, on: Style | None = None, target: object = None) -> None:
        if target is not None:
            self.mark(0, self.width, target)
        self.lines.append(cell(self.width, *parts, on=on))

    def mark(self, x: int, width: int, target: object, height: int = 1) -> None:
        """Make part of the lines that are added next clickable."""
        self.hits.append(Hit(x, len(self.lines), width, height, target))

    def wrap(self, *parts: Part, margin: int = 1, target: object = None) -> None:
        for line in wrapped(text(*parts), self.width - 2 * margin):
            self.add(" " * margin, line, target=target)

    def title(self, name: str, note: Part = "", end: Part = "", lit: bool = False) -> None:
        head = text((f"▸ {name} ", styles.lit()) if lit else (f"{name} ", styles.strong()))
        tail = text(end)
        aside = text((note, styles.muted()) if isinstance(note, str) else note)
        if aside and head.cell_len + aside.cell_len + tail.cell_len + lit <= self.width:
            head = text(head, " " * lit, aside, " ")
        rule = "─" * max(self.width - head.cell_len - tail.cell_len, 0)
        self.add(cell(self.width - tail.cell_len, head, (rule, styles.style(styles.colors().faint))), tail)

    def extend(self, other: "Sheet") -> None:
        self.hits += [hit._replace(y=hit.y + len(self.lines)) for hit in other.hits]
        self.lines += other.lines

    def target_at(self, x: int, y: int) -> object:
        inside = (h.target for h in self.hits if 0 <= x - h.x < h.width and 0 <= y - h.y < h.height)
        return next(inside, None)
