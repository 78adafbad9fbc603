"""Bonus cards: in full where one is to be chosen, and in brief beside the hand."""

from collections.abc import Sequence

from textual.geometry import Region

from wingspan_asia import engine
from wingspan_asia.content.records import BonusCard
from wingspan_asia.engine import Seat
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.previews.cards import bonus_standing
from wingspan_asia.play.scene import Remark
from wingspan_asia.text import styles
from wingspan_asia.text.cards import bonus_points_brief, bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name, words_within
from wingspan_asia.text.parts import Part, width_of, wrap
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext


def bonus_lines(context: PaintContext, card: BonusCard, width: int, height: int) -> list[Part]:
    name: Part = [context.pointer(card), context.key(card), " ", (card_name(card), styles.strong())]
    facts, rules = bonus_standing(context.scene, card), bonus_text(card)
    lines = [f"   {line}" for line in (*wrap(rules, width - 4), *wrap(bonus_points_text(card), width - 4))]
    if len(lines) >= height:
        facts.insert(0, Remark(bonus_points_brief(card)))
        lines = [f" {line}" for line in wrap(rules, width - 2)]
    while len(lines) >= height and ". " in rules:  # the cursor brings up the whole text
        rules = rules.rpartition(". ")[0] + "."
        lines = [f" {line}" for line in wrap(rules, width - 2)]
    if len(lines) >= height:
        lines = [f" {tr('table.bonus.see_text')}"]
    room = width - width_of(name) - 3
    fits = bool(facts) and width_of(facts[0].text) <= room
    return [[name, "  ", labels.remarks_within(facts, room)] if fits else name, *lines[: height - 1]]


def write_bonus_cards(canvas: Canvas, top: int, context: PaintContext, cards: Sequence[BonusCard]) -> None:
    """The dealt ones, on the mat that is still empty."""
    if canvas.height - top > 4 * len(cards):
        canvas.write(1, top, (tr("table.bonus.dealt"), styles.muted()))
        top += 1
    room = canvas.height - top
    height = max(min(room // len(cards), 5), 1)
    for at, card in enumerate(cards[:room]):  # a position may deal more than fit
        area = Region(0, top + at * height, canvas.width, height)
        canvas.block(area, bonus_lines(context, card, canvas.width, height), context.paper(card), card)


def bonus_brief(seat: Seat, card: BonusCard, cells: int) -> Part:
    """`Forester 2/3 0pt`: the count, the next tier, and the points so far."""
    n, won, _ = engine.bonus_progress(seat, card)
    tier = engine.next_tier(card, n)
    count = f" {n}/{tier} " if tier else f" {n} "
    worth = tr("screen.points", n=won)
    name = words_within(card_name(card), max(cells - width_of(count, worth), 4))
    return [name, (count, styles.muted()), (worth, styles.tone("good" if won else "muted"))]
