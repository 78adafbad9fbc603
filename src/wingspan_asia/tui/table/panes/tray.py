"""What lies in the middle: the deck, the tray and the birdfeeder."""

from collections import Counter

from textual.geometry import Region

from wingspan_asia.content.records import BonusCard
from wingspan_asia.content.terms import FOODS_ON, Face
from wingspan_asia.engine.moves import REROLL, RefillTray
from wingspan_asia.language import tr
from wingspan_asia.play.scene import Scene
from wingspan_asia.play.things import Button, Deck, Die, empty_tray_slot
from wingspan_asia.text import styles
from wingspan_asia.text.half_blocks import shows_pictures
from wingspan_asia.text.icons import icon
from wingspan_asia.text.parts import Part, width_of
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane, rule
from wingspan_asia.tui.table.panes.card import power_paragraph
from wingspan_asia.tui.table.panes.card_rows import CARD_HEIGHT, CARD_WIDTH, write_card, write_card_row


class DeckPane(Pane):
    """The tray's title, with the deck beside it."""

    SUBJECT = "tray"

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        n = len(context.state.table_of(context.scene.seat).deck)
        title, deck = self.title(context, tr("table.tray.title")), tr("table.deck.count", n=n)
        key: Part = [" ", context.key(Deck()), " "] if Deck() in context.keys else " "
        if width_of(title, key, deck) >= canvas.width:
            title, deck = self.title(context, tr("table.tray.short")), f"{n}▯"
        x = canvas.write(0, 0, title, " " * (width_of(title, key, deck) + 1 < canvas.width))
        x = canvas.write(x, 0, key, (deck, styles.muted()), on=context.paper(Deck()), mark=Deck())
        rule(canvas, x, 0)


class TrayPane(Pane):
    """On a screen without the card pane, it makes way for the bonus card under the cursor."""

    SUBJECT = "tray"

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        tray = context.state.table_of(context.scene.seat).tray
        if isinstance(context.cursor, BonusCard) and not context.has_card_pane:
            lines: list[Part] = [[" ", line] for line in power_paragraph(context.cursor, canvas.width - 2)]
            canvas.block(Region(0, 0, canvas.width, canvas.height), lines, styles.panel())
            return
        as_cards = canvas.height >= CARD_HEIGHT and shows_pictures(context.console)
        height = max(canvas.height // len(tray), 1)
        for at, card in enumerate(tray):
            if card and as_cards:
                write_card(canvas, 1 + at * (CARD_WIDTH + 1), 0, context, card)
            elif card:
                write_card_row(canvas, at * height, context, card, height)
            elif context.scene.is_draft:
                slot, x, y = (
                    empty_tray_slot(at),
                    at * (CARD_WIDTH + 1) * as_cards,
                    at * height * (not as_cards),
                )
                canvas.write(
                    x + 3, y, (tr("table.tray.empty"), styles.muted()), on=context.paper(slot), mark=slot
                )
            elif not as_cards:
                key = "table.tray.to_refill" if RefillTray() in context.state.moves else "table.tray.empty"
                canvas.write(3, at * height, (tr(key), styles.muted()))


class FeederPane(Pane):
    SUBJECT = "feeder"

    def is_hidden_in(self, scene: Scene) -> bool:
        return super().is_hidden_in(scene) or (scene.is_draft and scene.state.over)

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        state = context.state
        table = state.table_of(context.scene.seat)
        faces = context.frame.feeder or sorted(table.feeder, key=state.components.all_faces.index)
        dice = [(face, 1) for face in faces]
        title = self.title(context, tr("table.feeder.title"))
        if width_of(title) + _width(dice) > canvas.width:
            dice = list(Counter(faces).items())
        x = canvas.write(0, 0, title) if width_of(title) + _width(dice) <= canvas.width else 0
        pad = " " * (_width(dice) <= canvas.width)  # three kinds of split dice leave no room for it
        for face, n in dice:
            x, count = x + 1, f"×{n}" if n > 1 else pad
            for food in FOODS_ON[face]:
                die = Die(face, food)
                end = count if food == FOODS_ON[face][-1] else ""
                x = canvas.write(
                    x, 0, context.key(die), icon(food), end, on=context.paper(die, styles.die()), mark=die
                )
        if table.may_reroll and not context.frame.feeder and "reroll" not in context.scene.hidden:
            _write_reroll(canvas, x + 1, context)


def _write_reroll(canvas: Canvas, x: int, context: PaintContext) -> None:
    reroll = Button(REROLL)
    note: Part = (tr("table.feeder.one_face"), styles.muted())
    if reroll in context.keys:
        note = [context.key(reroll), " ", note]
    if x + width_of(note) <= canvas.width:
        canvas.write(x, 0, note, on=context.paper(reroll), mark=reroll if reroll in context.keys else None)


def _width(dice: list[tuple[Face, int]]) -> int:
    return sum(3 * len(FOODS_ON[face]) + 2 + (n > 1) for face, n in dice)
