"""A bird in a hand or in the tray, with every fact that decides where it can go: as a row or as a card."""

from collections.abc import Callable, Hashable
from functools import partial

from textual.geometry import Region

from wingspan_asia.content.records import Bird
from wingspan_asia.engine import Seat
from wingspan_asia.play import labels
from wingspan_asia.play.previews.cards import holder
from wingspan_asia.text import styles
from wingspan_asia.text.cards import wingspan_and_beak
from wingspan_asia.text.icons import NEST_ICONS
from wingspan_asia.text.names import name_within
from wingspan_asia.text.parts import Part, frozen, padded, width_of
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext

CARD_WIDTH, CARD_HEIGHT = 19, 11  # with the gap beside it
COST_WIDTH = 8
ROOMY = 100  # cells of a row with full names and a ring for each egg


def _pointer(context: PaintContext, card: Bird) -> Part:
    if context.is_chosen(card):
        return "✓", styles.tone("good") + styles.bold()
    mark = "▸" if card == context.cursor else "•" if card in context.scene.changed else " "
    return mark, styles.accent()


def _key(context: PaintContext, card: Bird) -> Part:
    """A card that can't be chosen shows its key faintly, since that still brings the cursor to it."""
    refusal = context.menu.refusals.get(card) if context.menu else None
    return context.key(card, (refusal.key or " ", styles.muted()) if refusal else " ")


def _name(context: PaintContext, card: Bird, cells: int) -> Part:
    is_refused = context.menu is not None and card in context.menu.refusals
    ink = styles.style() if is_refused else styles.bold()
    if context.is_chosen(card):
        ink = styles.tone("good") + styles.bold()
    return name_within(card, cells), styles.lit() if context.stands_out(card) else ink


def _cost(context: PaintContext, card: Bird, seat: Seat) -> Part:
    """At set-up nobody has food yet, so only the birds that are being kept show what they lack."""
    marks_lack = context.state.phase != "setup" or context.is_chosen(card) or card in seat.hand
    return labels.cost(card, context.state, holder(context.scene, card), marks_lack)


def _nest(context: PaintContext, card: Bird, dots: int) -> Part:
    hidden = context.scene.hidden
    room = "" if "eggs" in hidden else labels.eggs(0, card.egg_limit, dots)
    return "" if "traits" in hidden else [NEST_ICONS[card.nest], room]


def _traits(context: PaintContext, card: Bird, seat: Seat) -> Part:
    """The wingspan, the beak, and whether it counts for a bonus card."""
    hidden = context.scene.hidden
    mark = " " if "bonus_cards" in hidden else labels.bonus_mark(card, seat)
    return "" if "traits" in hidden else [wingspan_and_beak(card), " ", mark]


def _power(context: PaintContext, card: Bird, width: int, height: int) -> list[Part]:
    return [] if "card" in context.scene.hidden else labels.power_lines(card, width, height)


def _reuse(
    canvas: Canvas, place: Hashable, context: PaintContext, card: Bird, paint: Callable[[Seat, Part], None]
) -> None:
    """Paint a card only if it has changed. `paint` gets its holder and its cost."""
    seat = context.state.seats[holder(context.scene, card)]
    cost = _cost(context, card, seat)
    is_refused = context.menu is not None and card in context.menu.refusals
    marks = frozen(_key(context, card), cost, labels.bonus_mark(card, seat))
    canvas.reuse((place, card, context.emphasis(card), is_refused, marks), partial(paint, seat, cost))


def write_card_row(canvas: Canvas, y: int, context: PaintContext, card: Bird, height: int = 1) -> None:
    """With more lines, the power goes under the facts."""
    _reuse(canvas, ("row", y, height), context, card, partial(_write_row, canvas, y, height, context, card))


def _write_row(
    canvas: Canvas, y: int, height: int, context: PaintContext, card: Bird, seat: Seat, cost: Part
) -> None:
    names, dots = (22, 6) if canvas.width >= ROOMY else (min(max(canvas.width - 68, 12), 22), 2)
    facts: Part = [
        [_pointer(context, card), _key(context, card), " ", padded(names, _name(context, card, names))],
        [padded(4, labels.points(card.points), right=True), " ", labels.habitats(card), " "],
        padded(
            COST_WIDTH + 4 + dots,
            padded(COST_WIDTH, cost),
            " ",
            _nest(context, card, dots if dots > 2 else 0),
        ),
        [" ", _traits(context, card, seat), " "],
    ]
    if height == 1:
        lines: list[Part] = [[facts, *_power(context, card, canvas.width - width_of(facts) - 1, 1)]]
    else:
        lines = [facts, *(["     ", line] for line in _power(context, card, canvas.width - 6, height - 1))]
    canvas.block(Region(0, y, canvas.width, height), lines, context.paper(card), card)


def write_card(canvas: Canvas, x: int, top: int, context: PaintContext, card: Bird) -> None:
    _reuse(canvas, ("card", x, top), context, card, partial(_write_card, canvas, x, top, context, card))


def _write_card(
    canvas: Canvas, x: int, top: int, context: PaintContext, card: Bird, seat: Seat, cost: Part
) -> None:
    width = CARD_WIDTH - 1
    mark = _pointer(context, card) if context.is_chosen(card) or card not in context.keys else ""
    start: Part = [
        _key(context, card) if context.menu and card in (*context.keys, *context.menu.refusals) else "",
        mark or " ",
    ]
    worth = labels.points(card.points)
    lines: list[Part] = [
        [start, _name(context, card, width - width_of(start))],
        *context.portrait(card),
        [labels.habitats(card), " ", padded(width - 4 - width_of(worth), cost), worth],
        [padded(width - 9, _nest(context, card, 5)), _traits(context, card, seat)],
        *_power(context, card, width, canvas.height - top - 9),
    ]
    paper = context.paper(card, styles.panel())
    canvas.block(Region(x, top, width, canvas.height - top), lines, paper, card)
