"""A player's tableau: their line, and the three rows with one to six lines each."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import ROW_ACTION
from wingspan_asia.engine import FACE_DOWN, Row, Seat
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.previews.automa import automa_lines
from wingspan_asia.play.previews.mats import gain_text
from wingspan_asia.play.previews.nectar import spent_mark
from wingspan_asia.play.things import RowLabel, Slot
from wingspan_asia.text import styles
from wingspan_asia.text.icons import NEST_ICONS, icon, shows_emoji
from wingspan_asia.text.names import capitalized, habitat_name, name_within
from wingspan_asia.text.parts import Part, frozen, padded, width_of
from wingspan_asia.text.seat_colors import seat_ink
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, PaintContext, Pane
from wingspan_asia.tui.table.panes.bonus_cards import write_bonus_cards
from wingspan_asia.tui.table.panes.seats import write_seat_line

LEAST_PORTRAIT_WIDTH = 10  # just the head
LEAST_TEXT_WIDTH = 13  # beside a portrait, with the gap
LEAST_POWER_CELLS = 5
NARROW_LABEL = 7
NECTAR_WIDTH = 4
SIDEWAYS_MARK = " ↔│"  # where the second slot ends
WIDEST_BIRD = {1: 22, 2: 24, 3: 28}  # by the height of a row; a higher one has room for a portrait
WIDEST_WITH_PORTRAIT = 46


class MatPane(Pane):
    """The mat in front."""

    SUBJECT = "mat"

    def seat_shown(self, context: PaintContext) -> int:
        return context.front

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        index, state = self.seat_shown(context), context.state
        seat, height = state.seats[index], (canvas.height - 1) // 3
        write_seat_line(canvas, 0, context, index, self.is_pointed_at(context))
        if not height:
            return
        if seat.automa:
            for y, line in enumerate(automa_lines(state, seat.automa, canvas.height - 1), 1):
                canvas.write(1, y, line)
        elif (
            state.phase == "setup"
            and index == context.scene.seat in context.scene.open_seats
            and seat.held_bonus
            and not seat.bonus
        ):
            write_bonus_cards(canvas, 1, context, seat.held_bonus)
        else:
            label = NARROW_LABEL if canvas.width < 60 else 10 if canvas.width < 100 else 12
            # A low row has no line for its nectar, which then stands beside the label.
            beside = (
                NECTAR_WIDTH if state.components.nectar_points and not _holds_nectar(label, height) else 0
            )
            label += beside
            width = _bird_width(seat, canvas.width - label, height)
            for at, row in enumerate(seat.rows.values()):
                top = 1 + at * height
                area = Region(0, top, label - beside, height)
                key = area, _label_state(context, index, row)
                canvas.reuse(key, partial(_write_label, canvas, area, context, index, row))
                if beside:
                    _write_nectar(canvas, Region(label - beside, top, beside, height), context, index, row)
                for bird in row.birds:
                    columns = row.columns_of(bird)
                    area = Region(label + columns.start * width, top, len(columns) * width, height)
                    key = area, _bird_state(context, index, row, bird)
                    canvas.reuse(key, partial(_write_bird, canvas, area, context, index, bird))
                x = label + row.filled * width
                area = Region(x, top, canvas.width - x, height)
                key = area, _slot_state(context, index, row)
                canvas.reuse(key, partial(_write_slot, canvas, area, context, index, row))


class OtherMatPane(MatPane):
    """The mat of the player before, or the own one while another is in front."""

    SUBJECT = "others"

    def seat_shown(self, context: PaintContext) -> int:
        seat = context.scene.seat
        return seat if context.front != seat else (seat - 1) % len(context.state.seats)


def _bird_width(seat: Seat, room: int, height: int) -> int:
    """The birds share what the longest row leaves them, and stay in columns."""
    longest = max(1, *(row.filled for row in seat.rows.values()))
    for_slot = 11 if room > 60 else 6 if longest < 3 else 3
    if height >= PORTRAIT_HEIGHT and longest >= 3:  # the portraits need the room
        for_slot = 5
    if any(row.is_full for row in seat.rows.values()):
        for_slot = 0
    return min((room - for_slot) // longest, WIDEST_BIRD.get(height, WIDEST_WITH_PORTRAIT))


def _label_state(context: PaintContext, index: int, row: Row) -> Hashable:
    label, state = RowLabel(index, row.habitat), context.state
    cubes = state.seats[index].action_cubes.count(ROW_ACTION[row.habitat]), context.frame.cube == label
    nectar = frozen(spent_mark(state, index, row.habitat)) if state.components.nectar_points else ()
    return label, context.emphasis(label), row.filled, cubes, nectar


def _write_label(canvas: Canvas, area: Region, context: PaintContext, index: int, row: Row) -> None:
    label, seat, room = RowLabel(index, row.habitat), context.state.seats[index], area.width - 1
    gap = " " if area.width > NARROW_LABEL and area.height > 1 else ""
    name = gap + capitalized(habitat_name(row.habitat))
    name = name if width_of(name) <= room else gap + tr(f"table.row.short.{row.habitat}")
    n = seat.action_cubes.count(ROW_ACTION[row.habitat])
    cells = room - len(gap) if area.height > 2 else area.width - (2 if n else 0)
    gain = gain_text(row, cells, context.scene.hidden)
    counted = f"{n}■" if n > 1 else "■" * n
    cubes = "■ " * n if 2 * n < room and area.height > 2 else counted, seat_ink(index)
    is_here = context.frame.cube == label
    pointer = context.key(label, ("■", styles.lit()) if is_here else context.pointer(label))
    head: Part = [pointer, (name, styles.lit() if is_here else styles.bold())]
    both: Part = [
        padded(area.width - width_of(cubes), " " if width_of(gain, cubes) < area.width else "", gain),
        cubes,
    ]
    lines: list[Part] = [head, f" {gap}{gain}", [" ", gap, cubes]] if area.height > 2 else [head, both]
    if context.state.components.nectar_points and _holds_nectar(area.width, area.height):
        nectar = spent_mark(context.state, index, row.habitat)
        if area.height > 3:
            lines.append([" ", gap, nectar])
        else:
            lines[-1] = [" ", gap, padded(NECTAR_WIDTH + 1, nectar), (counted, seat_ink(index))]
    lines = lines[-area.height :]
    canvas.block(area, lines, context.paper(label, styles.habitat(row.habitat)), label if gain else None)


def _holds_nectar(width: int, height: int) -> bool:
    return height > 3 or (height == 3 and width > NARROW_LABEL)


def _write_nectar(canvas: Canvas, area: Region, context: PaintContext, index: int, row: Row) -> None:
    label, lines = RowLabel(index, row.habitat), [spent_mark(context.state, index, row.habitat)]
    points = context.state.mode.nectar_points(context.state, row.habitat)[index]
    if points and area.height > 1 and not context.scene.hides_scores:
        lines.append([" ", labels.points(points)])
    canvas.block(area, lines, context.paper(label, styles.habitat(row.habitat)))


def _slot_state(context: PaintContext, index: int, row: Row) -> Hashable:
    slot = Slot(index, row.habitat)
    return slot, context.emphasis(slot), row.filled, _takes_sideways_bird(context, slot)


def _write_slot(canvas: Canvas, area: Region, context: PaintContext, index: int, row: Row) -> None:
    """The next bird's cost, and what the row would then give."""
    slot, paper = Slot(index, row.habitat), styles.style(on=styles.colors().empty[row.habitat])
    width = 0 if row.is_full else min(area.width, 14)
    if width:
        is_double = _takes_sideways_bird(context, slot)
        eggs = icon("egg") * row.egg_cost
        if eggs and not shows_emoji():
            eggs = tr("table.gain.eggs", n=row.egg_cost)
        price = tr("table.slot.price", eggs=eggs) if eggs else tr("table.slot.free")
        gain = gain_text(row.with_bird(FACE_DOWN, is_double), width - 3, context.scene.hidden)
        pointer = context.key(slot, context.pointer(slot))
        price = _first_within(width - 1, price, eggs, f"{row.egg_cost}{icon('egg')}" if eggs else "")
        gain = _first_within(width, f" →{gain}", f"→{gain}", gain) if gain else ""
        lines: list[Part] = [[pointer, (price, styles.muted())], (gain, styles.muted())]
        if "slots" in context.scene.hidden:
            lines = [pointer]
        on = styles.glow() if context.is_chosen(slot) or context.stands_out(slot) else paper
        canvas.block(area._replace(width=width), lines, context.paper(slot, on), slot)
    canvas.block(Region(area.x + width, area.y, area.width - width, area.height), [], paper)


def _takes_sideways_bird(context: PaintContext, slot: Slot) -> bool:
    menu = context.menu
    if not (menu and menu.way.is_sideways and slot.seat == context.scene.seat):
        return False
    return any(getattr(move, "habitat", None) == slot.habitat for c in menu.choices for move in c.answers)


def _first_within(cells: int, *texts: str) -> str:
    return next((text for text in texts if width_of(text) <= cells), "")


class BirdCounts(NamedTuple):
    eggs: int
    paid: int  # of those eggs, in the proposed payment
    extras: int  # cached food and tucked cards


def _counts(context: PaintContext, seat: Seat, bird: Bird) -> BirdCounts:
    payment, extras = context.payment, len(seat.cached.get(bird, ())) + len(seat.tucked.get(bird, ()))
    return BirdCounts(seat.eggs[bird], payment.eggs.count(bird) if payment else 0, extras)


def _is_acting(context: PaintContext, bird: Bird) -> bool:
    return bird is (context.frame.cube or context.scene.running)


def _bird_state(context: PaintContext, index: int, row: Row, bird: Bird) -> Hashable:
    seat = context.state.seats[index]
    now = _counts(context, seat, bird), bird in seat.spent, _is_acting(context, bird)
    return bird, context.emphasis(bird), index, context.scene.seat, row.columns_of(bird), now


def _write_bird(canvas: Canvas, area: Region, context: PaintContext, index: int, bird: Bird) -> None:
    seat = context.state.seats[index]
    row = seat.row_of(bird)
    paper = context.paper(bird, styles.bird_paper(row.habitat, row.column_of(bird)))
    end = SIDEWAYS_MARK if row.is_sideways(bird) else ""
    inner = area.width - len(end)
    room = min(inner - 1 - LEAST_TEXT_WIDTH, PORTRAIT_WIDTH)
    has_room = area.height >= PORTRAIT_HEIGHT and room >= LEAST_PORTRAIT_WIDTH
    picture = context.portrait(bird, room) if has_room else ()
    indent = room + 1 if picture else 0
    lines = _bird_lines(context, seat, bird, inner - 1 - indent, area.height)
    for y in range(area.height):
        edge: Part = ("▌", styles.power(bird.color) if bird.power else styles.faint())
        if not y:
            edge = context.key(bird, _pointer(context, index, bird) or edge)
        beside: Part = [picture[y], " "] if y < len(picture) else " " * indent
        canvas.write(area.x, area.y + y, edge, beside, *lines[y : y + 1], width=inner, on=paper)
        if end:
            mark = end if y == (area.height - 1) // 2 else end[-1].rjust(len(end))
            canvas.write(area.x + inner, area.y + y, (mark, styles.muted()), width=len(end), on=paper)
    canvas.mark(bird, *area)


def _pointer(context: PaintContext, index: int, bird: Bird) -> Part:
    """The action cube, the cursor, or the mark of a bird that something has happened to."""
    if _is_acting(context, bird):
        return "■", seat_ink(index)
    mark = "▸" if bird == context.cursor else "•" if bird in context.scene.changed else ""
    return (mark, styles.accent()) if mark else ""


def _bird_lines(context: PaintContext, seat: Seat, bird: Bird, width: int, height: int) -> list[Part]:
    is_acting = _is_acting(context, bird) or context.is_chosen(bird)
    ink = styles.lit() if context.stands_out(bird) else styles.accent() if is_acting else styles.bold()

    def name(cells: int) -> Part:
        return name_within(bird, cells), ink

    def power(cells: int, lines: int = 1) -> list[Part]:
        if not _shows_powers(context, seat):
            return []
        if bird in seat.spent:
            return (
                [(tr("table.row.spent"), styles.muted())] if width_of(tr("table.row.spent")) <= cells else []
            )
        lead = lines > 1 or (cells > 20 and bird.color != "brown")
        return (
            labels.power_lines(bird, cells, lines, lead) if cells >= LEAST_POWER_CELLS and bird.power else []
        )

    if height > 2:
        return [name(width), _facts(context, seat, bird, width), *power(width, height - 2)]
    if height == 1 or width > 15:
        facts = _facts(context, seat, bird, width - 1 - width_of(name(min(max(width - 9, 8), 12))))
        rest = width - width_of(facts) - 1
        return [[padded(rest, name(rest)), " ", facts], *power(width)]
    facts = _facts(context, seat, bird, min(width, 9), with_nest=False)
    rest = width - width_of(facts) - 1
    return [name(width), [facts, " " if rest > 0 else "", *power(rest)]]


def _shows_powers(context: PaintContext, seat: Seat) -> bool:
    """A guide begins with the powers of the player in front."""
    hidden, own = context.scene.hidden, context.state.seats[context.scene.seat]
    return "powers" not in hidden and (seat is own or "card" not in hidden)


def _facts(context: PaintContext, seat: Seat, bird: Bird, width: int, with_nest: bool = True) -> Part:
    """Points, nest, eggs, and what is cached and tucked. The nest goes first, then the points."""
    laid, paid, extras = _counts(context, seat, bird)
    limit = 0 if "eggs" in context.scene.hidden else bird.egg_limit
    end: Part = [
        (f"−{paid}" * bool(paid), styles.tone("bad")),
        (f"+{extras}" * bool(extras), styles.accent()),
    ]
    worth, nest = (f"{bird.points} ", styles.bold()), (f"{NEST_ICONS[bird.nest]} ", styles.muted())
    starts: list[Part] = [[labels.points(bird.points), " ", nest], [worth, nest], worth]
    for start, dots in ((start, dots) for start in starts[0 if with_nest else -1 :] for dots in (width, 3)):
        if width_of(facts := [start, labels.eggs(laid, limit, dots), end]) <= width:
            return facts
    dotted: Part = [labels.eggs(laid, limit, 3), end]
    return dotted if width_of(dotted) <= width else [f"●{laid}", end]
