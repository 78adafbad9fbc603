"""Every card that a seat may see, the discards too, and the goals, to read in full."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from wingspan_asia.content.records import Card
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import GameState, view
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.names import card_name, goal_name, goal_text
from wingspan_asia.text.piles import card_remarks, visible_piles
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.reference.card_view import CardView


class Inspect(Dialog[None]):
    """With no seat it lists only public cards. `open_seats` are further seats whose hands lie open."""

    CSS_PATH = "inspect_dialog.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("i,q,backspace", "close"),
        Binding("right", "pile(1)", "reference.key.pile", key_display="←→", priority=True),
        Binding("left", "pile(-1)", priority=True),
        Binding("question_mark", "app.help", "screen.key.help"),
    ]

    def __init__(
        self, state: GameState, seat: int | None, first: Card | None = None, open_seats: Sequence[int] = ()
    ) -> None:
        super().__init__(tr("reference.inspect.title"))
        self.state = view(state, *open_seats, *([] if seat is None else [seat]))
        self.seat, self.first = seat, first
        self.entries: list[tuple[str, Card | int | None]] = []  # a card, a round's goal, or a heading
        for title, cards in visible_piles(self.state, seat or 0):
            self.entries += [(title, None), *((card_name(card), card) for card in cards)]
        self.entries.append((tr("reference.inspect.goals"), None))
        self.entries += [(goal_name(state.goals[at]), at + 1) for at in range(ROUNDS)]

    def body(self) -> ComposeResult:
        options = [
            Option(text(" ", name) if thing else text((name, styles.accent())), disabled=not thing)
            for name, thing in self.entries
        ]
        with Horizontal():
            yield OptionList(*options, compact=True)
            yield CardView(self.state.content, self.state.mode.settings.sets)

    def on_mount(self) -> None:
        things = [thing for _, thing in self.entries]
        options = self.query_one(OptionList)
        options.highlighted = things.index(self.first) if self.first and self.first in things else 1
        self.call_after_refresh(options.scroll_to_highlight)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        name, thing = self.entries[event.option_index]
        if isinstance(thing, int):
            title = text((tr("reference.inspect.goal", round=thing, goal=name), styles.strong()))
            self.query_one(CardView).show(None, [title, text(goal_text(self.state.goals[thing - 1]))])
        elif thing:
            good = styles.tone("good")
            remarks = [text((remark, good)) for remark in card_remarks(self.state, thing, self.seat)]
            self.query_one(CardView).show(thing, remarks)

    def action_pile(self, by: int) -> None:
        options = self.query_one(OptionList)
        starts = [at + 1 for at, (_, thing) in enumerate(self.entries) if not thing]
        here = sum(start <= (options.highlighted or 0) for start in starts) - 1
        options.highlighted = starts[(here + by) % len(starts)]
