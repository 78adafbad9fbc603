"""The duet map in three sizes: a line to a row, two lines to a row, and with gaps and drawn links."""

from itertools import groupby

from rich.style import Style
from rich.text import Text

from wingspan_asia.content.records import Space
from wingspan_asia.language import tr
from wingspan_asia.text.names import habitat_name, symbol_short
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.seat_colors import seat_style
from wingspan_asia.tui.common.text_layout import Sheet, cell, text
from wingspan_asia.tui.table.scene import Scene

TILE, FLAT_TILE, LINKED_TILE = 7, 12, 10  # from one space to the next
LINKED_WIDTH = 6 * LINKED_TILE + 4


def _rows(scene: Scene) -> list[list[Space]]:
    return [list(row) for _, row in groupby(scene.state.content.spaces.values(), lambda space: space.row)]


def _region_mark(space: Space) -> str:
    return f" {habitat_name(space.region)[:3]}" if styles.colors().few_colors else ""


def _faces(scene: Scene, space: Space, width: int) -> tuple[Text, Text, Style]:
    """A space's symbol, what stands under or before it, and its background."""
    palette = styles.colors()
    symbol = symbol_short(space.symbol)
    paper = styles.style(on=palette.habitats[space.region][space.row % 2])
    bonus = tr(f"screen.map.{space.region}") if space.bonus else _region_mark(space)
    # Where both don't fit, the bonus matters more than the id, which its neighbours give away.
    label = space.id if len(space.id + bonus) <= width else ""
    if (key := scene.key_for(space.id)) is not None:
        here = scene.current is not None and scene.current.spot == space.id
        # A coach speaks of one space, which mustn't be lost among the others.
        shine = styles.lit() if here or not scene.coach else paper + styles.accent()
        return text(symbol), text(f"{space.id}{'▸' if here else ' '}[{key}]"), shine
    if (seat := scene.state.owner_of(space.id)) is not None:
        mark = "✶" if space.id in scene.marked else "•" if space.id in scene.changed else " " * (width > TILE)
        name = text(mark, scene.state.seats[seat].name)
        name.truncate(width, pad=True)
        name.stylize(seat_style(seat))
        return text((symbol, styles.muted())), name, paper
    ink = styles.style(palette.foods.get(space.symbol, palette.ink))  # type: ignore[arg-type]
    if scene.current and space.id in scene.current.spaces:
        return text(symbol), text(label, bonus), styles.lit()
    return text((symbol, ink)), text((label, styles.muted()), (bonus, styles.style(palette.good))), paper


def _tile(line: Text, width: int, paper: Style) -> Text:
    """Its last cell is half page, to part it from the next, unless the text needs that cell."""
    if line.cell_len >= width:
        return cell(width, line, on=paper)
    assert paper.bgcolor
    return text(cell(width - 1, line, on=paper), ("▌", styles.style(paper.bgcolor.name)))


def _title(scene: Scene, sheet: Sheet) -> None:
    sheet.title(tr("screen.map.title"), tr("screen.map.note"), lit=scene.points_at("map"))


def paint_map(scene: Scene, width: int) -> Sheet:
    sheet = Sheet(width)
    _title(scene, sheet)
    for y, row in enumerate(_rows(scene)):
        indent = y % 2 * (TILE // 2)
        for x, space in enumerate(row):
            sheet.mark(indent + x * TILE, TILE, space.id, 2)
        faces = [_faces(scene, space, TILE - 1) for space in row]
        sheet.add(" " * indent, *(_tile(top, TILE, paper) for top, _, paper in faces))
        sheet.add(" " * indent, *(_tile(bottom, TILE, paper) for _, bottom, paper in faces))
    return sheet


def paint_flat_map(scene: Scene, width: int) -> Sheet:
    sheet = Sheet(width)
    for y, row in enumerate(_rows(scene)):
        indent = 1 + y % 2 * (FLAT_TILE // 2)
        tiles = []
        for x, space in enumerate(row):
            sheet.mark(indent + x * FLAT_TILE, FLAT_TILE, space.id)
            symbol, below, paper = _faces(scene, space, FLAT_TILE - 4)
            if scene.state.owner_of(space.id) is not None:
                line = text((f"{space.id} ", styles.muted()), below)
            elif (key := scene.key_for(space.id)) is not None:
                line = text(f"{space.id} " if scene.coach else f"[{key}] ", symbol, "+" * space.bonus)
            else:
                line = text(
                    below[: len(space.id)],
                    _region_mark(space)[1:2],
                    " ",
                    symbol,
                    (
                        "+" * space.bonus,
                        paper if paper == styles.lit() else styles.style(styles.colors().good),
                    ),
                )
            tiles.append(_tile(line, FLAT_TILE, paper))
        sheet.add(" " * indent, *tiles)
    return sheet


def paint_linked_map(scene: Scene, width: int, title: bool = True) -> Sheet:
    sheet = Sheet(width)
    if title:
        _title(scene, sheet)
    rows = _rows(scene)
    for y, row in enumerate(rows):
        indent = y % 2 * (LINKED_TILE // 2)
        tops, bottoms = text(" " * indent), text(" " * indent)
        for x, space in enumerate(row):
            sheet.mark(indent + x * LINKED_TILE, LINKED_TILE - 2, space.id, 2)
            top, bottom, paper = _faces(scene, space, LINKED_TILE - 2)
            link = _link(scene, space, row[x + 1], "──", "━━") if x + 1 < len(row) else ""
            tops = text(tops, cell(LINKED_TILE - 2, " ", top, on=paper), "  " if link else "")
            margin = "" if bottom.cell_len >= LINKED_TILE - 2 else " "
            bottoms = text(bottoms, cell(LINKED_TILE - 2, margin, bottom, on=paper), link)
        sheet.add(tops)
        sheet.add(bottoms)
        if y + 1 < len(rows):
            sheet.add(_links_down(scene, row, rows[y + 1]))
    return sheet


def _link(scene: Scene, one: Space, other: Space, thin: str, thick: str) -> Text:
    seat = scene.state.owner_of(one.id)
    if seat is None or seat != scene.state.owner_of(other.id):
        return text((thin, styles.style(styles.colors().faint)))
    color = seat_style(seat).bgcolor
    return text((thick, styles.style(color.name if color else None, bold=True)))


def _links_down(scene: Scene, upper: list[Space], lower: list[Space]) -> Text:
    def middle(space: Space) -> int:
        return space.column * LINKED_TILE + space.row % 2 * (LINKED_TILE // 2) + LINKED_TILE // 2 - 1

    line = Text()
    for one in upper:
        for other in (space for space in lower if space.id in one.links):
            stroke = "╲" if middle(other) > middle(one) else "╱"
            at = (middle(one) + middle(other)) // 2
            line = text(cell(at, line), _link(scene, one, other, stroke, stroke))
    return line
