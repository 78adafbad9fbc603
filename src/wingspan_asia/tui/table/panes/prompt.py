"""Three lines: who decides what, the choices that aren't on the table, and what the cursor's would do."""

from collections.abc import Sequence

from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.menus.keys import ENTER
from wingspan_asia.play.menus.menu import Choice, Menu
from wingspan_asia.play.menus.paying import payment_text
from wingspan_asia.play.previews import describe
from wingspan_asia.play.previews.choices import TERSENESS, choice_label, place_of
from wingspan_asia.play.things import Button, Deck, Die, Player, RowLabel, Slot, Supply
from wingspan_asia.text import styles
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.parts import Part, width_of, wrap
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.key_bar import Press
from wingspan_asia.tui.table.pane import PaintContext, Pane

GAP = 2


class PromptPane(Pane):
    """It is painted last, and lists any choice that no other pane has shown."""

    SUBJECT = "prompt"
    IS_PANEL = True
    _followed: object = None

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        scene, menu = context.scene, context.menu
        overflow = self._write_heading(canvas, context, menu.prompt if menu else scene.heading)
        if menu:
            self._write_choices(canvas, context, menu, overflow)
        elif scene.message:
            canvas.write(1, 1, (f"{overflow} " if overflow else "", styles.accent()), scene.message)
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
        name = "" if speaker is None else context.scene.names[speaker]
        rest = heading.removeprefix(name)
        if speaker is not None and rest != heading and not rest[:1].isalnum():
            x = canvas.write(0, 0, labels.chip(name, speaker), " ")
            heading = capitalized(rest[2:]) if rest.startswith(", ") else rest.lstrip()
        first = wrap(heading, canvas.width - x)[0]
        canvas.write(x, 0, (first, styles.accent()))
        return heading[len(first) :].strip()

    def _write_choices(self, canvas: Canvas, context: PaintContext, menu: Menu, overflow: str) -> None:
        listed = [choice for choice in menu.choices if _is_listed(context, menu, choice)]
        x = canvas.write(1, 1, (overflow, styles.accent()), "  ") if overflow else 1
        if not (menu.how or menu.prices):
            unlisted = [choice for choice in menu.choices if not (choice in listed or choice.is_shortcut)]
            x = canvas.write(x, 1, _on_the_table(context, unlisted))
        for terse in TERSENESS:
            buttons = [_button(context, choice, terse) for choice in listed]
            if x + width_of(*buttons) + GAP * (len(buttons) - 1) <= canvas.width:
                break
        first = self._first_in_sight(context, listed, buttons, canvas.width - x)
        for choice, button in zip(listed[first:], buttons[first:], strict=True):
            x = canvas.write(x, 1, button, on=context.paper(choice.thing), mark=choice.thing) + GAP
        price = menu.prices.get(context.cursor) if context.cursor else None
        if price and (there := menu.choice_of(context.cursor)):  # apart from the buttons: it is the cursor's
            key = "table.pay.price_to_swap" if there.opens else "table.pay.price"
            words = tr(key, place=there.label, payment=payment_text(price))
            if x + width_of(words) >= canvas.width:  # the mat shows whose eggs they are
                words = tr(key, place=there.label, payment=payment_text(price, brief=True))
            canvas.write(max(canvas.width - width_of(words) - 1, x), 1, words)
        elif x + width_of(menu.how) <= canvas.width:
            canvas.write(x, 1, (menu.how, styles.muted()))

    def _first_in_sight(
        self, context: PaintContext, listed: Sequence[Choice], buttons: Sequence[Part], room: int
    ) -> int:
        """A line that is still too long follows the cursor when that moves, and the wheel otherwise."""

        def start_for(last: int) -> int:
            widths = (width_of(*buttons[at : last + 1]) + GAP * (last - at) for at in range(last))
            return sum(width > room for width in widths)

        if self._followed != (context.menu, context.cursor):
            self._followed = context.menu, context.cursor
            last = next((at for at, choice in enumerate(listed) if choice.thing == context.cursor), 0)
            self.scrolled = max(min(self.scrolled, last), start_for(last))
        self.scrolled = max(min(self.scrolled, start_for(len(buttons) - 1)), 0)
        return self.scrolled


def _is_listed(context: PaintContext, menu: Menu, choice: Choice) -> bool:
    """Small things are easily missed on the table, so they stand in the prompt as well."""
    if choice.is_shortcut:
        return choice.thing not in context.painted
    is_food = isinstance(choice.thing, Die | Supply) and not menu.how
    return (
        is_food
        or choice.thing not in context.painted
        or isinstance(choice.thing, RowLabel | Slot | Deck | Player | Button)
    )


def _on_the_table(context: PaintContext, choices: Sequence[Choice]) -> Part:
    """`1–3 in the tray`: where to find the choices that the prompt doesn't list."""
    keys: dict[str, list[str]] = {}
    for choice in choices:
        keys.setdefault(place_of(context.scene, choice), []).append(choice.key)
    return [
        [
            (" ".join(own) if len(own) < 3 else f"{own[0]}…{own[-1]}", styles.lit()),
            " ",
            tr(f"table.place.{place}"),
            " " * GAP,
        ]
        for place, own in keys.items()
    ]


def _button(context: PaintContext, choice: Choice, terse: int) -> Part:
    label = choice_label(context.scene, choice, terse)
    key = "Enter" if choice.key == ENTER else choice.key
    return [(key, styles.lit()), " ", (label, styles.muted() if choice.warning else styles.style())]
