"""Every card that may be seen, the discards too, to read in full."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wingspan_asia.content.records import Card
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import FACE_DOWN, FACE_DOWN_BONUS
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name, goal_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.dialog import Dialog
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.panes.card import card_in_game, goal_lines
from wingspan_asia.tui.table.scene import Scene


def piles(scene: Scene) -> Iterator[tuple[str, Sequence[Card]]]:
    state = scene.state
    for index in state.clockwise(scene.seat):
        seat = state.seats[index]
        hand = (*seat.held, *seat.hand, *seat.held_bonus, *seat.bonus, *seat.copied)
        yield tr("screen.hand.title", player=seat.name), hand
        if index == scene.seat:
            yield tr("screen.tray.title"), state.table_of(index).tray_cards
        yield tr("screen.inspect.mat", player=seat.name), seat.automa.face_up if seat.automa else seat.birds()
    yield (
        tr("screen.inspect.other_tray"),
        [c for t in state.tables if t is not state.table_of(scene.seat) for c in t.tray_cards],
    )
    yield tr("screen.inspect.discards"), [card for table in state.tables for card in reversed(table.discard)]
    yield tr("screen.inspect.bonus_discards"), state.bonus_discard[::-1]


class Inspect(Dialog[None]):
    DEFAULT_CSS = """
    Inspect > .box { height: 30; }
    Inspect Horizontal { height: 1fr; }
    Inspect OptionList, Inspect OptionList:focus {
        width: 32; height: 100%; border: none; padding: 0; background: $panel; background-tint: $panel 0%;
        scrollbar-size-vertical: 1; text-wrap: nowrap; text-overflow: ellipsis;
    }
    Inspect #reading { width: 1fr; padding-left: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("i,q,backspace", "close"),
        Binding("right,tab", "pile(1)", "screen.key.pile", key_display="←→"),
        Binding("left,shift+tab", "pile(-1)"),
    ]

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("screen.inspect.title"))
        self.scene = scene
        self.entries: list[tuple[str, Card | int | None]] = []  # a card, a round's goal, or a heading
        for title, cards in piles(scene):
            if seen := [card for card in cards if card not in (FACE_DOWN, FACE_DOWN_BONUS)]:
                self.entries += [(title, None), *((card_name(card), card) for card in seen)]
        self.entries.append((tr("screen.goals.title"), None))
        self.entries += [(goal_name(scene.state.goals[at]), at + 1) for at in range(ROUNDS)]

    def body(self) -> ComposeResult:
        options = [
            Option(text("  ", name) if thing else text((name, styles.accent())), disabled=not thing)
            for name, thing in self.entries
        ]
        with Horizontal():
            yield OptionList(*options)
            yield Static(id="reading")

    def on_mount(self) -> None:
        scene = self.scene
        wanted = scene.card or (scene.current and scene.current.card) or scene.running
        things = [thing for _, thing in self.entries]
        self.query_one(OptionList).highlighted = things.index(wanted) if wanted and wanted in things else 1

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        thing, state = self.entries[event.option_index][1], self.scene.state
        if thing:
            lines = (
                goal_lines(state, thing)
                if isinstance(thing, int)
                else card_in_game(state, thing, self.scene.seat)
            )
            self.query_one("#reading", Static).update(
                Text("\n").join([lines[0], *lines[1:-1], Text(), lines[-1]])
            )

    def action_pile(self, by: int) -> None:
        options = self.query_one(OptionList)
        starts = [at + 1 for at, (_, thing) in enumerate(self.entries) if not thing]
        here = sum(start <= (options.highlighted or 0) for start in starts) - 1
        options.highlighted = starts[(here + by) % len(starts)]
