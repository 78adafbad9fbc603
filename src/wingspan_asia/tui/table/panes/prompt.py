"""Three lines: who decides what, the choices that aren't on the table, and what the cursor's would do."""

from wingspan_asia.content.terms import ROW_ACTION
from wingspan_asia.engine.moves import RowAction
from wingspan_asia.language import tr
from wingspan_asia.play.menus.keys import ENTER
from wingspan_asia.play.menus.menu import Choice, Menu
from wingspan_asia.play.menus.paying import payment_text
from wingspan_asia.play.previews import describe
from wingspan_asia.play.previews.mats import gain_text
from wingspan_asia.play.things import Deck, Player, RowLabel, Slot
from wingspan_asia.text.names import capitalized, short_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.table import labels
from wingspan_asia.tui.table.canvas import Canvas, Part, width_of, wrap
from wingspan_asia.tui.table.key_bar import Press
from wingspan_asia.tui.table.pane import PaintContext, Pane

GAP = 2


class PromptPane(Pane):
    """It is painted last, and lists any choice that no other pane has shown."""

    SUBJECT = "prompt"
    IS_PANEL = True

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        scene, menu = context.scene, context.menu
        overflow = self._write_heading(canvas, context, menu.prompt if menu else scene.heading)
        if menu:
            self._write_choices(canvas, context, menu, overflow)
        elif scene.message:
            canvas.write(1, 1, (f"{overflow} " * bool(overflow), styles.accent()), scene.message)
            canvas.mark(Press(scene.message_key), 0, 0, canvas.width, 2)
        if said := context.frame.remark or context.said:
            remarks = [said]
        else:
            remarks = describe(scene, menu, context.cursor, canvas.width - 1) if context.cursor else []
        if remarks:
            canvas.write(0, 2, ("▸", styles.accent()), labels.remarks_within(remarks, canvas.width - 1))

    def _write_heading(self, canvas: Canvas, context: PaintContext, heading: str) -> str:
        """A heading that begins with the player's name shows it in their colour. Returns what didn't fit."""
        speaker, x = context.scene.speaker, 1
        if speaker is not None and heading.startswith(name := context.scene.names[speaker]):
            x = canvas.write(0, 0, labels.chip(name, speaker), " ")
            rest = heading[len(name) :]
            heading = capitalized(rest[2:]) if rest.startswith(", ") else rest.lstrip()
        first = wrap(heading, canvas.width - x)[0]
        canvas.write(x, 0, (first, styles.accent()))
        return heading[len(first) :].strip()

    def _write_choices(self, canvas: Canvas, context: PaintContext, menu: Menu, overflow: str) -> None:
        listed = [
            choice
            for choice in menu.choices
            if choice.thing not in context.painted
            or isinstance(choice.thing, RowLabel | Slot | Deck | Player)
        ]
        x = canvas.write(1, 1, (overflow, styles.accent()), "  ") if overflow else 1
        for terse in range(3):
            buttons = [_button(context, choice, terse) for choice in listed]
            if x + width_of(*buttons) + GAP * (len(buttons) - 1) <= canvas.width:
                break
        # A line that is still too long begins as far along as the cursor needs.
        last = next((at for at, choice in enumerate(listed) if choice.thing == context.cursor), 0)
        first = next(
            at
            for at in range(last + 1)
            if at == last or x + width_of(*buttons[at : last + 1]) + GAP * (last - at) < canvas.width
        )
        for choice, button in zip(listed[first:], buttons[first:], strict=True):
            x = canvas.write(x, 1, button, on=context.paper(choice.thing), mark=choice.thing) + GAP
        price = menu.prices.get(context.cursor) if context.cursor else None
        how = tr("table.pay.price", payment=payment_text(price)) if price else menu.how
        if price:  # apart from the buttons, as it belongs to the cursor
            canvas.write(max(canvas.width - width_of(how) - 1, x), 1, how)
        elif x + width_of(how) <= canvas.width:
            canvas.write(x, 1, (how, styles.muted()))


def _button(context: PaintContext, choice: Choice, terse: int) -> Part:
    label, move = choice.label, choice.answers[0]
    if isinstance(move, RowAction):
        row = context.state.seats[context.scene.seat].rows[move.habitat]
        label = tr(
            f"table.row.action.{ROW_ACTION[move.habitat]}",
            gain=gain_text(row),
            n=row.gain,
            trade="+" * row.trades,
        )
        if (brown := row.brown_powers) and terse < 2:
            named = len(brown) == 1 and not terse
            label += f", {short_name(brown[0]) if named else tr('table.row.powers', n=len(brown))}"
    key = "Enter" if choice.key == ENTER else choice.key
    return [(key, styles.lit()), " ", (label, styles.muted() if choice.warning else styles.style())]
