"""A player's hand with their bonus cards; behind the curtain, what has happened since their last turn."""

from textual.geometry import Region

from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.engine import Seat
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.news import since_round_start
from wingspan_asia.play.things import NEW_BONUS_CARD, NEW_HAND_CARD, Thing
from wingspan_asia.text import styles
from wingspan_asia.text.half_blocks import shows_pictures
from wingspan_asia.text.parts import Part, width_of
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane, rule
from wingspan_asia.tui.table.panes.bonus_cards import bonus_brief, bonus_lines
from wingspan_asia.tui.table.panes.card import card_in_focus, power_paragraph
from wingspan_asia.tui.table.panes.card_rows import CARD_HEIGHT, CARD_WIDTH, write_card, write_card_row
from wingspan_asia.tui.table.panes.log import log_lines

Entry = Card | int  # a card, or the seat whose cards follow
BONUS_HEIGHT = 2


class HandPane(Pane):
    SUBJECT = "hand"

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self._followed: Thing | None = None

    def next_out_of_sight(self, thing: Thing, step: int) -> Thing | None:
        cards = [entry for entry in self._entries if isinstance(entry, Card)]
        at = cards.index(thing) + step if thing in cards else -1
        in_sight = {target for _, target in self.marks}
        return cards[at] if 0 <= at < len(cards) and cards[at] not in in_sight else None

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        scene = context.scene
        index = context.front if context.front in scene.open_seats else scene.seat
        self._entries = _entries(context, index)
        birds = [entry for entry in self._entries if isinstance(entry, Bird)]
        as_cards = (
            canvas.height > CARD_HEIGHT
            and len(birds) == len(self._entries) <= (canvas.width + 1) // CARD_WIDTH
        )
        if index not in scene.open_seats and not self._entries:
            self._paint_curtain(canvas, context, scene.state.seats[index])
        elif birds and as_cards and shows_pictures(context.console):
            self._write_title(canvas, 0, context, index)
            for at, card in enumerate(birds):
                write_card(canvas, at * CARD_WIDTH, 1, context, card)
        else:
            self._paint_list(canvas, context, index)
        context.painted.update(self._entries)

    def _paint_curtain(self, canvas: Canvas, context: PaintContext, seat: Seat) -> None:
        x = canvas.write(0, 0, self.title(context, tr("table.hand.of", player=seat.name)), " ")
        rule(canvas, canvas.write(x, 0, (tr("table.hand.hidden", n=len(seat.hand)), styles.muted())), 0)
        lines = log_lines(context.scene, context.scene.news, canvas.width - 2)
        self.write_scrolling(canvas, lines, top=1)

    def _paint_list(self, canvas: Canvas, context: PaintContext, index: int) -> None:
        entries, room = self._entries, canvas.height - 1
        extra = 1 if canvas.height > CARD_HEIGHT and 2 * len(entries) <= room else 0
        card_heights: dict[type, int] = {Bird: 1 + extra, BonusCard: BONUS_HEIGHT + extra}
        heights = [card_heights.get(type(each), 1) for each in entries]
        self._follow(context.cursor, heights, room)
        y, shown = 1, self.scrolled
        for entry, height in zip(entries[self.scrolled :], heights[self.scrolled :], strict=True):
            if y + height > canvas.height:
                break
            if isinstance(entry, Bird):
                write_card_row(canvas, y, context, entry, height)
            elif isinstance(entry, BonusCard):
                lines = bonus_lines(context, entry, canvas.width, height)
                canvas.block(Region(0, y, canvas.width, height), lines, context.paper(entry), entry)
            elif isinstance(entry, int):
                self._write_title(canvas, y, context, entry)
            y, shown = y + height, shown + 1
        above, below = (
            sum(isinstance(each, Card) for each in part)
            for part in (entries[: self.scrolled], entries[shown:])
        )
        more = f"▴{above}" if above else ""
        if below:
            more = f"{more} {tr('table.hand.more', n=below)}".lstrip()
        self._write_title(canvas, 0, context, index, more)
        if not entries:
            y += 1
            canvas.write(3, 1, (tr("table.hand.empty"), styles.muted()))
        if not more:
            lines = _in_spare_lines(context, canvas.width - 2, canvas.height - y)
            area = Region(0, canvas.height - len(lines), canvas.width, len(lines))
            canvas.block(area, [[" ", line] for line in lines], styles.panel())

    def _follow(self, cursor: Thing | None, heights: list[int], room: int) -> None:
        """The list follows the cursor when that moves, and the wheel otherwise."""
        if cursor != self._followed and isinstance(cursor, Card) and cursor in self._entries:
            at = self._entries.index(cursor)
            self.scrolled = min(self.scrolled, at)
            while sum(heights[self.scrolled : at + 1]) > room and self.scrolled < at:
                self.scrolled += 1
        self._followed = cursor
        last = next((at for at in range(len(heights)) if sum(heights[at:]) <= room), len(heights) - 1)
        self.scrolled = max(min(self.scrolled, last), 0)

    def _write_title(self, canvas: Canvas, y: int, context: PaintContext, index: int, more: str = "") -> None:
        seat = context.state.seats[index]
        is_own = index == context.scene.seat
        title = self.title(context, tr("table.hand.title")) if is_own else labels.chip(seat.name, index, 12)
        x = canvas.write(0, y, title)
        shows_bonus = index in context.scene.open_seats and "bonus_cards" not in context.scene.hidden
        if context.scene.is_draft and is_own and not seat.automa:
            for place in (NEW_HAND_CARD, NEW_BONUS_CARD):
                words = ("▸" * (context.cursor == place) or " ") + tr(f"editor.new.{place.id}")
                x = canvas.write(x, y, (words, styles.accent()), on=context.paper(place), mark=place)
        cards = seat.bonus + seat.copied if shows_bonus else ()
        end = (f" {more} " if more else "", styles.lit())
        room = canvas.width - x - width_of(end)
        for card in cards:
            brief = bonus_brief(seat, card, room // len(cards) - 5)
            x = canvas.write(x + 1, y, (" ✓ ", styles.tone("good")), brief, on=context.paper(card), mark=card)
        rule(canvas, x, y, end)


def _in_spare_lines(context: PaintContext, width: int, room: int) -> list[Part]:
    """The turn of a computer player, or on a small screen the text of the card in question."""
    scene = context.scene
    unattended = [event for event in since_round_start(scene.news) if event.seat in scene.computer_seats]
    recap = log_lines(scene, unattended, width)[-room:] if room > 0 and scene.state.at_turn_start else []
    has_moved = context.menu is not None and context.cursor != context.menu.start
    card = None if context.has_card_pane or "card" in scene.hidden else card_in_focus(context)
    if (
        isinstance(card, Bird)
        and (has_moved or not recap)
        and len(lines := power_paragraph(card, width)) <= room
    ):
        return lines
    return recap


def _entries(context: PaintContext, index: int) -> list[Entry]:
    """The cards on offer, the hand, and then any other hand that is open."""
    scene, seats = context.scene, context.state.seats
    dealt = seats[index].held if scene.state.phase == "setup" and not seats[index].bonus else ()
    offered = context.menu.offered if context.menu else dealt * (index in scene.open_seats)
    entries: list[Entry] = [card for card in offered if card not in context.painted or isinstance(card, Bird)]
    if index in scene.open_seats:
        entries += seats[index].hand
    for other in () if "others" in scene.hidden else scene.open_seats:
        if other != index and seats[other].hand and context.state.phase != "setup":
            entries += [other, *seats[other].hand]
    return entries
