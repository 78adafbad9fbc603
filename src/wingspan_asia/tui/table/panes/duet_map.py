"""The duet map. A taken space keeps its symbol and its region, since goals count them."""

from functools import lru_cache, partial
from typing import NamedTuple

from rich.cells import set_cell_size
from rich.style import Style

from wingspan_asia.content.records import Content, Space
from wingspan_asia.engine import GameState
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.previews.board import shows_bonus
from wingspan_asia.text import styles
from wingspan_asia.text.icons import shows_emoji, symbol_icon
from wingspan_asia.text.names import initials
from wingspan_asia.text.parts import Part, width_of
from wingspan_asia.text.seat_colors import seat_ink, seat_style
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane


class Grid(NamedTuple):
    tile: int  # the width of a space
    pitch: int  # from one space to the next
    lines: int  # from one row to the next

    def x(self, space: Space) -> int:
        return 1 + space.column * self.pitch + space.row % 2 * (self.pitch // 2)

    def y(self, space: Space) -> int:
        return 1 + space.row * self.lines


GRIDS = (Grid(7, 9, 2), Grid(6, 7, 2), Grid(5, 5, 1))


class MapPane(Pane):
    SUBJECT = "map"

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        state, is_subject = context.state, self.is_pointed_at(context)
        grid = _grid_within(state.content, canvas.width, canvas.height)
        tokens = tuple(frozenset(seat.tokens) for seat in state.seats)
        canvas.reuse((tokens, is_subject), partial(_write_board, canvas, context, grid, is_subject))
        # Most spaces are as they always are, and for those the owner is all that counts.
        menu, lit = context.menu, context.lit
        special = {context.cursor, *context.keys, *lit.things, *lit.dimly, *context.frame.glow}
        special.update(context.scene.changed, menu.chosen if menu else ())
        for space in state.content.spaces.values():
            emphasis = space in special and (context.emphasis(space), space in lit.dimly)
            key = space, state.owner_of(space.id), emphasis
            canvas.reuse(key, partial(_write_tile, canvas, context, grid, space))


@lru_cache(maxsize=8)
def _grid_within(content: Content, width: int, height: int) -> Grid:
    spaces = content.spaces.values()
    fitting = (g for g in GRIDS if all(g.x(at) + g.tile <= width and g.y(at) < height for at in spaces))
    return next(fitting, GRIDS[-1])


def _write_board(canvas: Canvas, context: PaintContext, grid: Grid, is_subject: bool) -> None:
    """All but the spaces."""
    spaces, ink = context.state.content.spaces.values(), styles.lit() if is_subject else styles.muted()
    for space in spaces:
        if not space.row:
            canvas.write(grid.x(space), 0, (space.id[1:].center(grid.tile), ink))
        if not space.column:
            canvas.write(0, grid.y(space), (space.id[0], ink))
    if grid.lines > 1 and "group" not in context.scene.hidden:
        _write_links(canvas, context, grid)
    note = "" if "map_bonus" in context.scene.hidden else tr("table.map.note")
    if canvas.height > max(map(grid.y, spaces)) + 1 and width_of(note) < canvas.width:
        canvas.write(1, canvas.height - 1, (note, styles.muted()))


def _write_tile(canvas: Canvas, context: PaintContext, grid: Grid, space: Space) -> None:
    canvas.write(grid.x(space), grid.y(space), _tile(context, space, grid.tile), mark=space)


def _tile(context: PaintContext, space: Space, width: int) -> Part:
    """Its key or its owner, its symbol, and a plus for a bonus. The last cell has the region's colour."""
    palette, region = styles.colors(), styles.habitat(space.region, space.column if width < 6 else 0)
    has_bonus = shows_bonus(context.scene, space)
    letter, bonus = labels.initial(space.region).lower(), "+" if has_bonus else " "
    symbol = symbol_icon(space.symbol) if shows_emoji() else symbol_icon(space.symbol).rjust(3)
    first, paper = _mark_and_paper(context, space, region)
    if space == context.cursor:
        paper = styles.bright_cursor()
    if width > 5:
        last = ("•", styles.accent()) if space in context.scene.changed else (letter, styles.quiet())
        end: Part = [(bonus, paper + styles.bold()), (last[0], region + last[1])]
    elif palette.few_colors and first == " ":
        first, end = letter, (bonus, region)
    else:
        end = (letter if palette.few_colors and not has_bonus else bonus, region + styles.bold())
    start = (context.keys[space], styles.key_on_lit()) if space in context.keys else (first, paper)
    return [
        start,
        (set_cell_size(f" {symbol}" if width > 6 else symbol, max(width - 3, 3)), paper),
        end,
    ]


def _mark_and_paper(context: PaintContext, space: Space, region: Style) -> tuple[str, Style]:
    is_lit = context.stands_out(space) or context.is_chosen(space) or space in context.keys
    if (owner := context.state.owner_of(space.id)) is not None:
        return initials(context.scene.names)[owner], styles.lit() if is_lit else seat_style(owner)
    if is_lit:
        return "*" if styles.colors().few_colors else " ", styles.lit()
    if space in context.lit.dimly:
        return "·", region + styles.accent()
    return " ", region


def _write_links(canvas: Canvas, context: PaintContext, grid: Grid) -> None:
    spaces = context.state.content.spaces
    for one in spaces.values():
        for other in (spaces[link] for link in one.links if link > one.id):
            ink, is_linked = _link_style(context.state, one, other)
            if one.row == other.row:
                stroke = ("━" if is_linked else "─") * (grid.pitch - grid.tile)
                canvas.write(grid.x(one) + grid.tile, grid.y(one), (stroke, ink))
            else:
                is_right = grid.x(other) > grid.x(one)
                x = (grid.x(one) + grid.x(other) + grid.tile) // 2
                canvas.write(x, grid.y(one) + 1, ("╲" if is_right else "╱", ink))


def _link_style(state: GameState, one: Space, other: Space) -> tuple[Style, bool]:
    seat = state.owner_of(one.id)
    if seat is None or seat != state.owner_of(other.id):
        return styles.faint(), False
    return seat_ink(seat) + styles.bold(), True
