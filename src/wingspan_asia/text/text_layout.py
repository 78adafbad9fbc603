"""Styled text for stock widgets. It is made of spans, never of markup."""

from rich.style import Style
from rich.table import Table
from rich.text import Span, Text

from wingspan_asia.text import styles

Part = str | Text | tuple[str, Style]


def text(*parts: Part) -> Text:
    """As `Text.assemble`, at a third of its cost: a list of cards makes hundreds of these."""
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


def hanging(mark: str, paragraph: Part) -> Table:
    """A paragraph that wraps clear of its number or bullet."""
    grid = Table.grid(padding=(0, 1))
    grid.add_column()
    grid.add_column(overflow="fold")
    grid.add_row(text((mark, styles.accent())), text(paragraph))
    return grid
