"""A player's hand, and their bonus cards with how far each has come."""

from rich.text import Text

from wingspan_asia.content.records import BonusCard
from wingspan_asia.engine.bonus import progress
from wingspan_asia.engine.state import Seat
from wingspan_asia.language import tr
from wingspan_asia.text.cards import bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name
from wingspan_asia.tui import look
from wingspan_asia.tui.panes.bits import points
from wingspan_asia.tui.panes.table import add_card_row, card_name_cell
from wingspan_asia.tui.play.scene import Scene
from wingspan_asia.tui.sheet import Sheet, text
from wingspan_asia.tui.widgets.keybar import Press

NAME_WIDTH = 15


def bonus_progress(seat: Seat, card: BonusCard) -> Text:
    n, won, _ = progress(seat, card)
    goal = min((least for least in card.tiers if least > n), default=None)
    count = f"{n}/{goal}" if goal else str(n)
    return text(
        f"{card_name(card)} ",
        (f"{count} · {points(won)}", look.style(look.colors().good) if won else look.muted()),
    )


def paint_hand(scene: Scene, width: int, height: int) -> Sheet:
    """A line to a card where there is room, and just their names where there isn't."""
    seat = scene.state.seats[scene.seat]
    sheet = Sheet(width)
    title, lit = tr("screen.hand.title", player=seat.name), scene.points_at("hand")
    if scene.seat not in scene.open_seats:
        sheet.title(title, lit=lit)
        if not seat.automa:
            hidden = tr("screen.hand.hidden", n=len(seat.hand))
            sheet.add("  ", (hidden, look.muted()))
        return sheet
    if scene.state.phase == "setup" and seat.held_bonus and not seat.bonus:
        sheet.title(tr("screen.hand.dealt_bonus"), lit=lit)
        for dealt in seat.held_bonus:
            about = f"  {bonus_text(dealt)} ", (bonus_points_text(dealt), look.muted())
            sheet.wrap((card_name(dealt), look.strong()), *about, target=dealt)
        if scene.question and scene.question.topic == "keep_five":
            return sheet
    _title_and_bonus(sheet, title, seat, lit)
    room = height - len(sheet)
    if not seat.hand and room > 0:
        sheet.add("  ", (tr("screen.hand.empty"), look.muted()))
    if len(seat.hand) <= room:
        for card in seat.hand:
            add_card_row(sheet, scene, card)
        return sheet
    across = width // NAME_WIDTH
    fits = len(seat.hand) if len(seat.hand) <= room * across else max(room * across - 1, 0)
    cells = [(card_name_cell(scene, card, NAME_WIDTH), card) for card in seat.hand[:fits]]
    for start in range(0, min(len(seat.hand), room * across), across):
        row = cells[start : start + across]
        for x, (_, card) in enumerate(row):
            sheet.mark(x * NAME_WIDTH, NAME_WIDTH, card)
        more = (
            tr("screen.hand.more", n=len(seat.hand) - fits)
            if len(row) < across and fits < len(seat.hand)
            else ""
        )
        sheet.add(*(name for name, _ in row), (more, look.muted()), target=Press("i") if more else None)
    return sheet


def _title_and_bonus(sheet: Sheet, title: str, seat: Seat, lit: bool) -> None:
    """One bonus card goes in the title line; more of them take lines of their own."""
    cards = seat.bonus + seat.copied
    label = text((tr("screen.hand.bonus", n=len(cards)), look.muted()), " ")
    line = text(label, text((", ", look.muted())).join(bonus_progress(seat, card) for card in cards))
    if len(cards) == 1 and len(title) + line.cell_len + 4 <= sheet.width:
        sheet.mark(len(title), line.cell_len, cards[0])
        sheet.title(title, line, lit=lit)
        return
    sheet.title(title, lit=lit)
    if cards:
        sheet.wrap(line, margin=2, target=Press("i"))
