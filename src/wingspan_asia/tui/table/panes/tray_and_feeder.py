"""What lies in the middle: the tray, the feeder, and in flock play the dial."""

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia.content.records import Bird
from wingspan_asia.engine import active_pairs
from wingspan_asia.engine.moves import Play
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name, short_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import Sheet, cell, chip, text
from wingspan_asia.tui.table.card_labels import card_summary, die
from wingspan_asia.tui.table.scene import Scene

SUMMARY_WIDTH = 56


def card_name_cell(scene: Scene, card: Bird, width: int) -> Text:
    """With its key if it can be picked, and marked if it can be played or is new."""
    key = scene.key_for(card)
    playable = any(
        isinstance(move, Play) and move.card is card for option in scene.options for move in option.moves
    )
    name = card_name(card) if cell_len(card_name(card)) <= width - 3 else short_name(card)
    mark = key or ("▸" if playable else "•" if card.name in scene.changed else "")
    ink = styles.accent() if playable or key is not None else styles.strong()
    return cell(width, cell(2, (mark, styles.accent())), (name, ink))


def add_card_row(sheet: Sheet, scene: Scene, card: Bird) -> None:
    names = max(15, min(sheet.width - SUMMARY_WIDTH, 32))
    sheet.add(card_name_cell(scene, card, names), card_summary(card), target=card)


def paint_tray(scene: Scene, width: int) -> Sheet:
    table = scene.state.table_of(scene.seat)
    sheet = Sheet(width)
    piles = tr("screen.tray.piles", deck=len(table.deck), discards=len(table.discard))
    sheet.title(tr("screen.tray.title"), piles, lit=scene.points_at("tray"))
    for card in table.tray:
        if card:
            add_card_row(sheet, scene, card)
        else:
            sheet.add("  ", (tr("screen.tray.empty"), styles.muted()))
    return sheet


def paint_feeder(scene: Scene, width: int) -> Sheet:
    table = scene.state.table_of(scene.seat)
    sheet = Sheet(width)
    note = tr("screen.feeder.one_face") if table.may_reroll else ""
    sheet.title(tr("screen.feeder.title"), note, lit=scene.points_at("feeder"))
    faces = sorted(table.feeder, key=scene.state.components.faces.index)
    # Each die by itself where they fit, or else a count of each face.
    dice = [(face, die(face)) for face in faces]
    if sum(shown.cell_len + 1 for _, shown in dice) > width:
        counts = {face: faces.count(face) for face in faces}
        dice = [(face, text(f"{n}×" if n > 1 else "", die(face, ""))) for face, n in counts.items()]
    line = text(" ")
    for face, shown in dice:
        sheet.mark(line.cell_len, shown.cell_len, face)
        line = text(line, shown, " ")
    sheet.add(line)
    return sheet


def paint_dial(scene: Scene, width: int) -> Sheet:
    """Flock play: the two groups, the pair that is active and the pair after it."""
    state = scene.state
    sheet = Sheet(width)
    sheet.title(tr("screen.dial.title"))
    for table in state.tables:
        names = ", ".join(seat.name for seat in state.seats if seat.table == table.index)
        sheet.wrap((tr("screen.dial.group", n=table.index + 1, names=names), styles.muted()))
    if state.phase == "turn":
        for label, pair in zip(("now", "next"), active_pairs(state), strict=False):
            chips = [
                text(
                    "▸" if label == "now" and seat == state.turn else " ",
                    chip(state.seats[seat].name, seat),
                )
                for seat in pair
            ]
            sheet.add(cell(8, " ", tr(f"screen.dial.{label}")), *chips)
    return sheet
