"""A player's hand, and their bonus cards with how far each has come."""

from rich.text import Text

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.engine import Seat, bonus_progress, next_tier
from wingspan_asia.language import tr
from wingspan_asia.text.cards import bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import Press
from wingspan_asia.tui.common.text_layout import Sheet, cell, text
from wingspan_asia.tui.table.card_labels import cost, habitats, points
from wingspan_asia.tui.table.panes.tray_and_feeder import add_card_row, card_name_cell
from wingspan_asia.tui.table.scene import Scene

NAME_WIDTH = 15
BRIEF_WIDTH = 37


def _bonus_text(seat: Seat, card: BonusCard) -> Text:
    n, won, _ = bonus_progress(seat, card)
    goal = next_tier(card, n)
    count = f"{n}/{goal}" if goal else str(n)
    return text(
        f"{card_name(card)} ",
        (f"{count} · {points(won)}", styles.style(styles.colors().good) if won else styles.muted()),
    )


def paint_hand(scene: Scene, width: int, height: int) -> Sheet:
    """A line to a card where there is room."""
    seat = scene.state.seats[scene.seat]
    sheet = Sheet(width)
    title, lit = tr("screen.hand.title", player=seat.name), scene.points_at("hand")
    if scene.seat not in scene.open_seats:
        sheet.title(title, lit=lit)
        if not seat.automa:
            hidden = tr("screen.hand.hidden", n=len(seat.hand))
            sheet.add("  ", (hidden, styles.muted()))
        return sheet
    if seat.held_bonus and scene.question and scene.question.topic in ("keep_five", "keep_bonus"):
        sheet.title(tr("screen.hand.dealt_bonus"), lit=lit)
        for dealt in seat.held_bonus:
            about = f"  {bonus_text(dealt)} ", (bonus_points_text(dealt), styles.muted())
            sheet.wrap((card_name(dealt), styles.strong()), *about, target=dealt)
        if scene.question.topic == "keep_five" or len(sheet) + 1 >= height:
            return sheet
    _title_and_bonus(sheet, title, seat, lit)
    room = height - len(sheet)
    if not seat.hand and room > 0:
        sheet.add("  ", (tr("screen.hand.empty"), styles.muted()))
    if len(seat.hand) <= room:
        for card in seat.hand:
            add_card_row(sheet, scene, card)
        return sheet
    _add_columns(sheet, scene, seat.hand, room)
    return sheet


def _add_columns(sheet: Sheet, scene: Scene, hand: list[Bird], room: int) -> None:
    """Several cards to a line: with their habitats and cost if that fits, or else by name alone."""
    brief = len(hand) <= room * (sheet.width // BRIEF_WIDTH)
    width = BRIEF_WIDTH if brief else NAME_WIDTH
    across = sheet.width // width
    shown = hand if len(hand) <= room * across else hand[: max(room * across - 1, 0)]
    for start in range(0, min(len(hand), room * across), across):
        line = text()
        for card in shown[start : start + across]:
            sheet.mark(line.cell_len, width, card)
            name = card_name_cell(scene, card, NAME_WIDTH)
            line.append_text(cell(width, name, habitats(card), " ", cost(card)) if brief else name)
        if len(shown) < min(len(hand), start + across):
            sheet.add(
                line, (tr("screen.hand.more", n=len(hand) - len(shown)), styles.muted()), target=Press("i")
            )
        else:
            sheet.add(line)


def _title_and_bonus(sheet: Sheet, title: str, seat: Seat, lit: bool) -> None:
    """One bonus card goes in the title line; more of them take lines of their own."""
    cards = seat.bonus + seat.copied
    label = text((tr("screen.hand.bonus", n=len(cards)), styles.muted()), " ")
    line = text(label, text((", ", styles.muted())).join(_bonus_text(seat, card) for card in cards))
    if len(cards) == 1 and len(title) + line.cell_len + 4 <= sheet.width:
        sheet.mark(len(title), line.cell_len, cards[0])
        sheet.title(title, line, lit=lit)
        return
    sheet.title(title, lit=lit)
    if cards:
        sheet.wrap(line, margin=2, target=Press("i"))
