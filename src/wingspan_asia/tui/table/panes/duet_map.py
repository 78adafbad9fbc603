"""The duet map. A taken space keeps its symbol and its region, since goals count them."""

from collections.abc import Collection
from typing import NamedTuple

from rich.cells import set_cell_size
from rich.style import Style

from wingspan_asia.content.records import Space
from wingspan_asia.content.terms import FOODS
from wingspan_asia.engine import GameState
from wingspan_asia.language import tr
from wingspan_asia.text.icons import symbol_icon
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.seat_colors import seat_ink, seat_style
from wingspan_asia.tui.table import labels
from wingspan_asia.tui.table.canvas import Canvas, Part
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
        spaces = context.state.content.spaces.values()
        grid = next(
            (
                grid
                for grid in GRIDS
                if all(grid.x(at) + grid.tile <= canvas.width and grid.y(at) < canvas.height for at in spaces)
            ),
            GRIDS[-1],
        )
        coach = context.scene.coach
        ink = styles.lit() if coach and coach.points_at == self.SUBJECT else styles.muted()
        for space in spaces:
            if not space.row:
                canvas.write(grid.x(space), 0, (space.id[1:].center(grid.tile), ink))
            if not space.column:
                canvas.write(0, grid.y(space), (space.id[0], ink))
            canvas.write(grid.x(space), grid.y(space), _tile(context, space, grid.tile), mark=space)
        if grid.lines > 1:
            _write_links(canvas, context, grid)
        if canvas.height > max(map(grid.y, spaces)) + 1:
            canvas.write(1, canvas.height - 1, (tr("table.map.note"), styles.muted()))


def _tile(context: PaintContext, space: Space, width: int) -> Part:
    """Its key or its owner, its symbol, a plus for a bonus, and where there is room its region's letter."""
    owner, palette = context.state.owner_of(space.id), styles.colors()
    region = styles.habitat(space.region)
    letter = labels.initial(space.region).lower()
    paper, first = region, letter if palette.few_colors and width < 6 else " "
    if owner is not None:
        paper, first = seat_style(owner), _initials(context.scene.names)[owner]
    if (
        space in context.frame.glow
        or context.is_chosen(space)
        or space in context.keys
        or space in context.lit.things
    ):
        paper, first = styles.lit(), first if owner is not None else "*"
    elif space in context.lit.dimly:
        paper, first = region + styles.accent(), "·"
    elif owner is None and space.symbol in FOODS and not palette.few_colors:
        paper += styles.style(palette.foods[space.symbol])
    if space == context.cursor:
        paper = styles.bright_cursor()
    start: Part = (context.keys[space], styles.key_on_lit()) if space in context.keys else (first, paper)
    bonus = "+" if space.bonus else " "
    end: Part = (
        bonus if space.bonus or first == letter or not palette.few_colors else letter,
        region + styles.bold(),
    )
    if width > 5:
        is_new = space in context.scene.changed
        end = [
            (bonus, paper + styles.bold()),
            ("•", region + styles.accent()) if is_new else (letter, region + styles.muted()),
        ]
    return [start, (" " * (width > 6), paper), (set_cell_size(symbol_icon(space.symbol), 3), paper), end]


def _initials(names: Collection[str]) -> list[str]:
    """One cell for each player: the first letter, or the seat's number where that is no help."""
    letters = [name[:1].upper() for name in names]
    usable = len(set(letters)) == len(letters) and all(
        letter.isascii() and len(letter) == 1 for letter in letters
    )
    return letters if usable else [str(seat + 1) for seat in range(len(letters))]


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
