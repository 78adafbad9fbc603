"""Why these points: a score and the goal counts, broken down to the birds and spaces behind them."""

from collections.abc import Iterator
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import GameState
from wingspan_asia.language import tr
from wingspan_asia.text.points import Breakdown, explain_goal, explain_score
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.dialog import GO_ON, Dialog, Paragraphs
from wingspan_asia.tui.common.text_layout import cell, chip, text, wrapped

WIDTH = 72


def _part_lines(part: Breakdown, depth: int) -> Iterator[Text]:
    indent = "  " * depth
    ink = styles.style() if depth else styles.strong()
    yield text(cell(WIDTH - len(part.amount), indent, (part.label, ink)), (part.amount, ink))
    for detail in part.details:
        for line in wrapped(text((detail, styles.muted())), WIDTH - len(indent) - 2):
            yield text(indent, "  ", line)
    for inner in part.parts:
        yield from _part_lines(inner, depth + 1)


def points_lines(state: GameState, seat: int) -> list[Text]:
    whole = explain_score(state, seat)
    name = chip(state.seats[seat].name, seat)
    lines = [text(cell(WIDTH - len(whole.amount), name), (whole.amount, styles.accent()))]
    lines += [line for part in whole.parts for line in _part_lines(part, 0)]
    if not state.over:
        lines += [Text(), text((tr("screen.why.goals"), styles.accent()))]
        for round_ in range(state.round, ROUNDS + 1):
            lines += _part_lines(explain_goal(state, round_, seat), 0)
    return lines


class PointsDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "player(1)", "screen.key.player", key_display="←→", priority=True),
        Binding("left,shift+tab", "player(-1)", priority=True),
        *GO_ON,
        Binding("s", "close"),
    ]

    def __init__(self, state: GameState, seat: int) -> None:
        super().__init__(tr("screen.why.title"))
        self.state, self.seat = state, seat

    def body(self) -> ComposeResult:
        yield Paragraphs(points_lines(self.state, self.seat))

    def action_player(self, by: int) -> None:
        self.seat = (self.seat + by) % len(self.state.seats)
        self.query_one(Paragraphs).show(points_lines(self.state, self.seat))
