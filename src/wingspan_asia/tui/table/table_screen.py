"""A screen that shows the table and lets you look around it. Playing and replaying build on this."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from wingspan_asia.content.records import Card
from wingspan_asia.language import tr
from wingspan_asia.text.events import LogLine
from wingspan_asia.tui.common.dialog import Notice
from wingspan_asia.tui.common.key_bar import KeyBar, KeyHint
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.pane import Pane
from wingspan_asia.tui.table.dialog_texts import log_page
from wingspan_asia.tui.table.inspect_dialog import Inspect
from wingspan_asia.tui.table.panes.card import goal_lines
from wingspan_asia.tui.table.panes.layout import front_tab, is_wide, tabs_of
from wingspan_asia.tui.table.points_dialog import PointsDialog
from wingspan_asia.tui.table.scene import OtherMat, RoundGoal, Scene, Tab
from wingspan_asia.tui.table.table_view import TableView


class TableScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn_tab(1)"),
        Binding("shift+tab", "turn_tab(-1)"),
        Binding("m", "next_mat"),
        Binding("i", "inspect"),
        Binding("s", "score"),
        Binding("l", "log"),
        Binding("question_mark", "app.help"),
        Binding("q", "leave"),
    ]

    scene: Scene

    def __init__(self) -> None:
        super().__init__()
        self.table = TableView()
        self.keys = KeyBar()

    def compose(self) -> ComposeResult:
        yield self.table
        yield self.keys

    def whole_log(self) -> list[LogLine]:
        return self.scene.log

    def key_hints(self) -> list[KeyHint]:
        """For looking around. A subclass puts its own in front."""
        hints = [] if is_wide(*self.app.size) else [KeyHint("tab", tr("screen.key.tabs"))]
        if len(self.scene.state.seats) > 2:
            hints.append(KeyHint("m", tr("screen.key.mats")))
        named = {"i": "inspect", "s": "score", "l": "log", "question_mark": "help", "q": "quit"}
        return hints + [KeyHint(key, tr(f"screen.key.{name}")) for key, name in named.items()]

    def paint(self) -> None:
        self.table.set_scene(self.scene)
        self.keys.set_hints(*self.key_hints())

    def on_resize(self) -> None:
        if not self.wingspan.too_small:
            self.paint()

    def on_pane_picked(self, event: Pane.Picked) -> None:
        self.clicked(event.target)

    def clicked(self, target: object) -> None:
        scene = self.scene
        if isinstance(target, Tab):
            scene.tab = target.name
        elif isinstance(target, OtherMat):
            scene.other = target.seat
        elif isinstance(target, RoundGoal):
            scene.aside = goal_lines(scene.state, target.round)
        elif isinstance(target, Card):
            scene.card, scene.aside = target, []
        self.paint()

    def action_turn_tab(self, by: int) -> None:
        tabs = tabs_of(self.scene)
        self.scene.tab = tabs[(tabs.index(front_tab(self.scene)) + by) % len(tabs)]
        self.paint()

    def action_next_mat(self) -> None:
        scene = self.scene
        cycle = [None, *scene.state.clockwise(scene.seat)[1:]]
        scene.other = cycle[(cycle.index(scene.other) + 1) % len(cycle)]
        scene.tab = "others"
        self.paint()

    def action_inspect(self) -> None:
        scene = self.scene
        first = scene.card or (scene.current and scene.current.card) or scene.running
        self.app.push_screen(Inspect(scene.state, scene.seat, first, scene.open_seats))

    def action_score(self) -> None:
        self.app.push_screen(PointsDialog(self.scene.state, self.scene.seat))

    def action_log(self) -> None:
        self.app.push_screen(Notice(tr("screen.log.whole"), log_page(self.whole_log()), at_end=True))

    def action_leave(self) -> None:
        self.leave()
