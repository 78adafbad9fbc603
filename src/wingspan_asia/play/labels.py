"""Small pieces of styled text that several panes share."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from rich.cells import cell_len
from rich.style import Style

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import HABITATS, CostFood, Habitat
from wingspan_asia.engine import GameState, Seat
from wingspan_asia.language import tr
from wingspan_asia.play.scene import REMARK_SEPARATOR, Remark
from wingspan_asia.text import styles
from wingspan_asia.text.icons import icon
from wingspan_asia.text.names import fit, habitat_name
from wingspan_asia.text.parts import Part, joined, wrap
from wingspan_asia.text.powers import marked_power_within, power_text
from wingspan_asia.text.seat_colors import seat_style


def remark(words: Remark) -> Part:
    return words.text, styles.tone(words.tone)


def remarks_within(remarks: Sequence[Remark], cells: int) -> Part:
    """As many as fit on one line, the first ones first. A long text is left to the panes that have room."""
    if len(remarks) > 1 and remarks[0].tone == "plain" and cell_len(remarks[0].text) > cells:
        remarks = remarks[1:]
    shown: list[Part] = []
    for each in remarks:
        cells -= cell_len(REMARK_SEPARATOR + each.text if shown else each.text)
        if cells < 0 and shown:
            break
        shown.append(remark(each))
    return joined((REMARK_SEPARATOR, styles.muted()), shown)


def chip(name: str, seat: int, cells: int = 20) -> Part:
    return f" {fit(name, cells - 2)} ", seat_style(seat)


def points(n: int) -> Part:
    return [(str(n), styles.strong()), (tr("screen.points", n=""), styles.muted())]


def food(kind: CostFood) -> tuple[str, Style]:
    return icon(kind), styles.style(styles.colors().foods[kind])


def initial(habitat: Habitat) -> str:
    return habitat_name(habitat)[0].upper()


def habitats(card: Bird) -> Part:
    return [
        (initial(habitat), styles.habitat(habitat) + styles.bold())
        if habitat in card.habitats
        else ("·", styles.faint())
        for habitat in HABITATS
    ]


def cost(card: Bird, state: GameState, index: int, marks_lack: bool = True) -> Part:
    """What the seat lacks is underlined: on red, or on amber where it can play the card all the same."""
    seat = state.seats[index]
    held = seat.food_to_spend()
    short, eggs = engine.shortfall(card, held), engine.eggs_short(state, index, card)
    is_barred = bool(short.missing) and not engine.is_affordable(state, index, card)
    lacking = Counter[CostFood](card.cost if card.cost_is_choice and short.lacking else short.lacking)
    lacking["wild"] = max(min(short.missing, len(card.cost) - sum(held.values())) - lacking.total(), 0)
    if not marks_lack:
        lacking.clear()
    parts: list[Part] = []
    for kind in reversed(card.cost):
        parts.insert(0, (icon(kind), styles.lacking(is_barred)) if lacking[kind] > 0 else food(kind))
        lacking[kind] -= 1
    if card.cost_is_choice:
        parts = [joined(("/", styles.muted()), parts)]
    return [*(parts or [("–", styles.muted())]), (icon("egg") if eggs else "", styles.lacking(True))]


def eggs(laid: int, limit: int, cells: int) -> Part:
    """A dot for each egg and a ring for each free place, or else in figures."""
    if max(laid, limit) > cells:
        return [f"●{laid}", (f"/{limit}", styles.muted())] if laid else (f"○{limit}", styles.muted())
    return ["●" * laid, ("○" * (limit - laid), styles.muted())]


def bonus_mark(card: Bird, seat: Seat) -> Part:
    answers = {engine.counts_for(card, bonus) for bonus in seat.bonus + seat.held_bonus}
    return (
        ("✓", styles.tone("good"))
        if "yes" in answers
        else ("~" if "maybe" in answers else " ", styles.muted())
    )


def power_lines(card: Bird, width: int, height: int, lead: bool = True) -> list[Part]:
    """The whole text if it fits, and otherwise the fullest summary that does."""
    whole = [power_text(card)] if height > 1 and card.power else []
    summaries = (
        marked_power_within(card, cells, lead)
        for cells in range(width * height, 0, -1 if height == 1 else -3)
    )
    wrapped = (wrap(words, width) for words in chain(whole, summaries))
    return [
        (line, styles.power(card.color))
        for line in next((lines for lines in wrapped if len(lines) <= height), ())
    ]
