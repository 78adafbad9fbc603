"""A player's line with food, cubes, cards and score, and a list of all seats for games without a map."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.content.terms import HABITATS, Food
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.previews.nectar import spent_by_row
from wingspan_asia.play.things import Player, Supply
from wingspan_asia.text import styles
from wingspan_asia.text.parts import Part, joined, padded, width_of
from wingspan_asia.text.seat_colors import seat_ink
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane, rule

_WIDEST_STANDING = 13  # `8■ 12▯ 100pt`, which the spent nectar must leave room for


class FoodCount(NamedTuple):
    held: int
    cached: int  # that may be spent too
    paid: int  # in the proposed payment
    spoils: bool


def write_seat_line(canvas: Canvas, y: int, context: PaintContext, index: int, is_subject: bool) -> None:
    counts = _food_counts(context, index)
    paint = partial(_write_seat_line, canvas, y, context, index, counts, is_subject)
    canvas.reuse((y, is_subject, *counts.values(), _seat_state(context, index)), paint)


def _food_counts(context: PaintContext, index: int) -> dict[Food, FoodCount]:
    seat = context.state.seats[index]
    spendable = seat.food_to_spend()
    paid = context.payment.foods if context.payment and index == context.scene.seat else ()
    spoils = bool(seat.food.get("nectar")) and engine.nectar_spoils_next(context.state, index)
    return {
        food: FoodCount(n, spendable[food] - n, paid.count(food), spoils and food == "nectar")
        for food, n in seat.food.items()
    }


def _seat_state(context: PaintContext, index: int) -> Hashable:
    state, seat, player = context.state, context.state.seats[index], Player(index)
    emphases = context.emphasis(player), *(context.emphasis(Supply(index, food)) for food in seat.food)
    score = None if context.scene.hides_scores else engine.score(state, index)
    counts = state.phase, seat.turns, seat.reset, len(seat.hand), score and (score.total, score.bonus)
    return player, emphases, *map(seat.nectar_in, HABITATS), counts


def _write_seat_line(
    canvas: Canvas, y: int, context: PaintContext, index: int, counts: dict[Food, FoodCount], is_subject: bool
) -> None:
    """A short line gets terser, and leaves out only the foods that the player hasn't got."""
    seat, player = context.state.seats[index], Player(index)
    kinds = () if seat.automa or "food" in context.scene.hidden else seat.food
    foods = {Supply(index, food): _supply(context, Supply(index, food), counts[food]) for food in kinds}
    spent = (
        f" {spent_by_row(context.state, index)}"
        if seat.automa and context.state.components.nectar_points
        else ""
    )
    ends = [_standing(context, index, terse) for terse in range(3)]
    name_cells = min(width_of(seat.name) + 2, 14)
    if name_cells + width_of(*foods.values(), ends[-1]) + 2 > canvas.width:
        foods = {
            each: part
            for each, part in foods.items()
            if counts[each.food].held or counts[each.food].cached or each in context.keys
        }
    if name_cells + width_of(*foods.values(), ends[-1]) + 2 > canvas.width:  # the prompt has the payment too
        foods = {each: _supply(context, each, counts[each.food], marks_paid=False) for each in foods}
    room = canvas.width - width_of(*foods.values(), spent) - 2
    end = next((end for end in ends if name_cells + width_of(end) < room), ends[-1])
    pointer = (
        ("▸", styles.lit()) if is_subject else ("▸", styles.accent()) if context.cursor == player else ""
    )
    name = labels.chip(seat.name, index, max(min(name_cells, room - width_of(end)), 4))
    x = canvas.write(0, y, context.key(player, pointer), name, spent, mark=player)
    for supply, parts in foods.items():
        on = styles.glow() if context.stands_out(supply) else None
        x = canvas.write(x, y, parts, on=context.paper(supply, on), mark=supply)
    canvas.write(max(canvas.width - width_of(end) - 1, x), y, end)


def _supply(context: PaintContext, supply: Supply, counted: FoodCount, marks_paid: bool = True) -> Part:
    n, cached, paid, spoils = counted
    count: Part = (str(n), styles.strong() if n else styles.muted())
    if cached:
        count = [count, (f"+{cached}", styles.accent())]
    if spoils and not paid:
        count = [count, ("!", styles.tone("bad"))]
    if context.is_chosen(supply):
        count = ["" if context.state.phase == "setup" else count, ("✓", styles.tone("good"))]
    elif not n and supply in context.keys and context.state.phase == "setup":
        count = " "
    elif paid:
        count = [count, (f"−{paid}", styles.tone("bad"))] if marks_paid else (str(n), styles.tone("bad"))
    gap = " " if supply in context.keys else ""
    return [gap, context.key(supply), labels.food(supply.food), count]


def _standing(context: PaintContext, index: int, terse: int) -> Part:
    """The action cubes that are left, reset tokens, the cards in hand and the score."""
    state, seat, hidden = context.state, context.state.seats[index], context.scene.hidden
    parts: list[Part] = []
    if state.phase == "turn" and "cubes" not in hidden:
        parts.append(("■ " * seat.turns if not terse else f"{seat.turns}■", seat_ink(index)))
    if seat.reset:
        parts.append((f"{seat.reset}↻", styles.accent()))
    if not seat.automa and "hand" not in hidden:
        cards = f"{len(seat.hand)}▯" if terse > 1 else tr("table.gain.cards", n=len(seat.hand))
        parts.append((cards, styles.muted()))
    if "score" not in hidden:
        parts.append(_score(context, index))
    return joined(" " if terse > 1 else "  ", parts)


def _score(context: PaintContext, index: int) -> Part:
    if context.scene.hides_scores:
        return tr("screen.points", n="?"), styles.muted()
    score = engine.score(context.state, index)
    if not score.bonus or context.state.over:
        return labels.points(score.total)
    # Bonus points show only with the hand, so they stand apart from the rest.
    return [
        (str(score.total - score.bonus), styles.strong()),
        (tr("screen.points", n=f"+{score.bonus}"), styles.muted()),
    ]


class SeatsPane(Pane):
    """A line for each seat, and in flock play the dial."""

    SUBJECT = "seats"

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        state = context.state
        dial = self._dial(context)
        is_wide = canvas.width > 40
        has_room = canvas.height > len(state.seats) + len(dial)
        if has_room:
            rule(canvas, canvas.write(1, 0, self.title(context, tr("table.seats.title"))), 0)
        seats = state.clockwise(0) if has_room else state.clockwise(context.front)[1:]
        names = min(
            max(width_of(seat.name) for seat in state.seats) + 2,
            canvas.width - (28 if is_wide else 20) - 2 * len(state.tables),
        )
        for y, index in enumerate(seats, has_room):
            seat, player = state.seats[index], Player(index)
            is_active = state.phase == "turn" and index == state.turn
            rows: list[Part] = [
                (str(len(seat.rows[habitat].birds)).center(3 if is_wide else 1), styles.habitat(habitat))
                for habitat in HABITATS
            ]
            group = (f"{seat.table + 1} ", styles.muted()) if len(state.tables) > 1 else ""
            name = padded(names, labels.chip(seat.name, index, names))
            pointer = context.key(player, ("▸" if is_active else " ", styles.accent()))
            start: Part = [pointer, name, " ", group, "" if seat.automa else rows]
            end = _standing(context, index, 2 if canvas.width < 60 else 1)
            spent = f" {spent_by_row(state, index)}" if state.components.nectar_points else ""
            if spent and width_of(start, spent) + _WIDEST_STANDING < canvas.width:
                start = [start, spent]
            line = padded(canvas.width - width_of(end) - 1, start), end
            canvas.write(0, y, *line, width=canvas.width, on=context.paper(player), mark=player)
        for y, stop in enumerate(dial, has_room + len(seats)):
            canvas.write(1, y, stop)

    def _dial(self, context: PaintContext) -> list[Part]:
        """The pair that is active, and the pair after it."""
        state = context.state
        if len(state.tables) < 2 or state.phase != "turn":
            return []
        return [
            [
                (f"{tr(f'table.dial.{when}')} ", styles.muted()),
                *(labels.chip(state.seats[seat].name, seat, 12) for seat in pair),
            ]
            for when, pair in zip(("now", "next"), engine.active_pairs(state), strict=False)
        ]
