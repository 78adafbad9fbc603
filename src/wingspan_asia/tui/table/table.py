"""The whole table as one widget: its panes, and the keys and clicks that move the cursor and choose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.widget import Widget

from wingspan_asia.play.animation import AnimationFrame
from wingspan_asia.play.features import Feature
from wingspan_asia.play.menus.keys import ENTER, thing_with
from wingspan_asia.play.menus.menu import Choice, Menu, Refusal
from wingspan_asia.play.menus.starting_hand import with_ticked
from wingspan_asia.play.previews import highlights_for
from wingspan_asia.play.scene import Remark, Scene
from wingspan_asia.play.things import Player, Thing
from wingspan_asia.tui.table import dialogs
from wingspan_asia.tui.table.animator import Animator
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.coach_host import coach_host, make_room
from wingspan_asia.tui.table.key_bar import FIRST_KEYS, KeyBar, Press
from wingspan_asia.tui.table.pane import PaintContext, Pane
from wingspan_asia.tui.table.panes.card import CardPane, card_in_focus
from wingspan_asia.tui.table.panes.duet_map import MapPane
from wingspan_asia.tui.table.panes.goals import GoalsPane
from wingspan_asia.tui.table.panes.hand import HandPane
from wingspan_asia.tui.table.panes.header import HeaderPane
from wingspan_asia.tui.table.panes.log import LogPane
from wingspan_asia.tui.table.panes.mat import MatPane, OtherMatPane
from wingspan_asia.tui.table.panes.prompt import PromptPane
from wingspan_asia.tui.table.panes.seats import SeatsPane
from wingspan_asia.tui.table.panes.tray import DeckPane, FeederPane, TrayPane
from wingspan_asia.tui.table.roaming import next_stop

# The stylesheet's classes, each with the least size that it needs.
LAYOUTS = {
    "large": (176, 46),
    "medium high": (120, 38),
    "medium": (120, 30),
    "tall": (80, 30),
    "small": (0, 0),
}
# The key of each of these actions comes with a feature.
ACTION_FEATURE: dict[str, Feature] = {
    "roam": "hand",
    "inspect": "card",
    "goals": "later_goals",
    "next_mat": "others",
    "score": "score",
    "log": "log",
}


class Table(Widget, can_focus=True):
    """It shows a scene and tells what was chosen. It never changes the game."""

    DEFAULT_CSS = Path(__file__).with_suffix(".tcss").read_text(encoding="utf-8")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "roam(0, -1)", "table.key.roam", key_display="↔↕", tooltip="table.tip.roam"),
        Binding("down", "roam(0, 1)", show=False),
        Binding("left", "roam(-1, 0)", show=False),
        Binding("right", "roam(1, 0)", show=False),
        Binding("enter", "choose", "table.key.choose", tooltip="table.tip.choose"),
        Binding("tab", "next_choice(1)", "table.key.next", show=False, tooltip="table.tip.next"),
        Binding("shift+tab", "next_choice(-1)", show=False),
        Binding("i", "inspect", "table.key.inspect", tooltip="table.tip.inspect"),
        Binding("g", "goals", "table.key.goals", tooltip="table.tip.goals"),
        Binding("m", "next_mat", "table.key.mat", tooltip="table.tip.mat"),
        Binding("s", "score", "table.key.score", tooltip="table.tip.score"),
        Binding("l", "log", "table.key.log", tooltip="table.tip.log"),
    ]

    @dataclass
    class Chosen(Message):
        """The screen makes its moves, or has the table open its menu."""

        choice: Choice

    @dataclass
    class Picked(Message):
        """Enter, a key or a click on a thing that is no choice."""

        thing: Thing
        refusal: Refusal | None

    @dataclass
    class Clicked(Message):
        """A click on something that `paint_coach` has marked."""

        target: object

    class Still(Message):
        """An animation has ended, or was skipped."""

    def __init__(
        self, scene: Scene, first_keys: Sequence[str] = FIRST_KEYS, prompt: PromptPane | None = None
    ) -> None:
        """`first_keys` lead the key bar."""
        super().__init__()
        self._first_keys, self._prompt = first_keys, prompt
        self.scene = scene
        self.menus: list[Menu] = []  # those that are open, the one in front last
        self.cursor: Thing | None = None
        self.front = scene.seat
        self.panes: list[Pane] = []
        self.paint_coach: Callable[[Canvas], None] | None = None  # for more than text in the coach's place
        self._hovered: Thing | None = None
        self._said: Remark | None = None
        self._frame_timer = Animator(self, self._show_frame)
        self._painted_at: list[Size] = []
        self.show(scene)

    def compose(self) -> ComposeResult:
        self._set_layout(self.app.size)
        yield HeaderPane()
        with Vertical(id="body"):
            yield Horizontal(OtherMatPane(), LogPane(), id="others")
            yield MatPane(id="mat")
            yield Horizontal(DeckPane(), FeederPane(), id="middle")
            yield TrayPane(id="tray")
            yield HandPane()
            middle = (pane(classes="middle") for pane in (FeederPane, DeckPane, TrayPane))
            yield Vertical(MapPane(), SeatsPane(), GoalsPane(), *middle, CardPane(), id="side")
            yield self._prompt or PromptPane()
        yield KeyBar(self._first_keys)

    def on_mount(self) -> None:
        self.panes = list(self.query(Pane))

    def on_resize(self) -> None:
        self._set_layout(self.app.size)

    def _set_layout(self, size: Size) -> None:
        layout = next(
            name for name, (width, height) in LAYOUTS.items() if size.width >= width and size.height >= height
        )
        classes = {*layout.split(), "with-map" if self.scene.state.mode.has_map else "no-map"}
        if classes != self.classes:
            self.set_classes(classes)

    def on_pane_resized(self) -> None:
        if self._painted_at != [pane.size for pane in self.panes]:
            self.repaint()

    # What is shown

    @property
    def menu(self) -> Menu | None:
        return self.menus[-1] if self.menus else None

    @property
    def is_animating(self) -> bool:
        return self._frame_timer.is_playing

    def show(self, scene: Scene, frames: Sequence[AnimationFrame] = ()) -> None:
        """Between the picks of one question, such as several eggs, the cursor stays on its choice."""
        old, new = self.scene.question, scene.question
        goes_on = old and new and new.done and (old.seat, old.topic) == (new.seat, new.topic)
        self.scene, self.menus, self.front = scene, [scene.menu] if scene.menu else [], scene.seat
        if self.panes:
            self._set_layout(self.app.size)
            self._frame_timer.play(frames)
        if not scene.menu:
            self.point_at(scene.start or scene.card)
        else:
            self.point_at(self.cursor if goes_on and scene.menu.choice_of(self.cursor) else scene.menu.start)

    def open_menu(self, menu: Menu) -> None:
        self.menus.append(menu)
        self.point_at(menu.start or self.cursor)

    def close_menu(self, all_of_them: bool = False) -> bool:
        """Go back a step within the question. False if that is at its first."""
        if len(self.menus) < 2:
            return False
        first = 1 if all_of_them else -1
        closed = self.menus[first]
        del self.menus[first:]
        self.point_at(self.menus[-1].thing_that_opened(closed))
        return True

    def point_at(self, thing: Thing | None) -> None:
        """Where only one mat fits, the one that the thing lies on comes to the front."""
        self.cursor, self._hovered, self._said = thing, None, None
        owner = self.scene.mat_of(thing)
        if owner is not None and not self._shows_mat_of(owner):
            self.front = owner
        self.repaint()

    def _shows_mat_of(self, seat: int) -> bool:
        context = PaintContext(self.scene, self.app.console, self.front) if self.panes else None
        mats = (pane for pane in self.panes if isinstance(pane, MatPane) and pane.size.height > 1)
        return context is None or any(mat.seat_shown(context) == seat for mat in mats)

    def say(self, remark: Remark) -> None:
        """In the prompt's last line, until the cursor moves."""
        self._said = remark
        self.repaint()

    def context(self) -> PaintContext:
        scene, menu, cursor = self.scene, self.menu, self._hovered or self.cursor
        if menu and scene.question and scene.question.topic == "keep_five":
            scene = replace(scene, state=with_ticked(scene.state, menu))
        frame = self._frame_timer.frame
        front = self.front if frame.seat is None or self._shows_mat_of(frame.seat) else frame.seat
        context = PaintContext(
            scene,
            self.app.console,
            front,
            menu,
            cursor,
            highlights_for(scene, menu, cursor),
            frame,
            self._said,
        )
        context.has_card_pane = any(isinstance(pane, CardPane) and pane.size.area for pane in self.panes)
        context.paint_coach = self.paint_coach
        return context

    def repaint(self) -> None:
        self._painted_at = [pane.size for pane in self.panes]
        shown = {pane: size for pane, size in zip(self.panes, self._painted_at, strict=True) if size.area}
        if shown:
            context, host = self.context(), self.scene.coach and coach_host(self.scene.coach, list(shown))
            for pane, size in shown.items():
                pane.show(size, context, pane is host)

    def make_room_for_coach(self) -> None:
        if self.scene.coach:
            make_room(self.scene.coach, self.panes)

    def give_back_coachs_room(self) -> None:
        if (tray := self.query_one("#tray")).styles.inline.has_rule("height"):
            tray.styles.height = None

    def _show_frame(self) -> None:
        self.repaint()
        if not self.is_animating:
            self.post_message(self.Still())

    # Keys and the mouse

    def places(self) -> Iterator[tuple[Region, object]]:
        """Everything that is marked, by its place on the screen."""
        for pane in self.panes:
            if pane.size.area:
                offset = pane.region.offset
                yield from ((area.translate(offset), target) for area, target in pane.marks)

    def stops(self) -> list[tuple[Region, Thing]]:
        """Where the arrows go. A thing that the prompt repeats stops them only on the table."""
        first: dict[Thing, Region] = {}
        for area, target in self.places():
            if isinstance(target, Thing):
                first.setdefault(target, area)
        return [(area, thing) for thing, area in first.items()]

    def _target_at(self, offset: Offset) -> object:
        return next((target for area, target in self.places() if area.contains(*offset)), None)

    def on_key(self, event: events.Key) -> None:
        self._frame_timer.skip()
        if self.menu and event.is_printable and (thing := thing_with(self.menu, event.character or "")):
            event.stop()
            self._pick(thing)

    def on_click(self, event: events.Click) -> None:
        target = self._target_at(event.screen_offset)
        self._frame_timer.skip()
        if isinstance(target, Press):
            self.app.simulate_key(target.key)
        elif isinstance(target, Thing):
            self._pick(target)
        elif target is not None:
            self.post_message(self.Clicked(target))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        target = self._target_at(event.screen_offset)
        if (hovered := target if isinstance(target, Thing) else None) != self._hovered:
            self._hovered = hovered
            self.repaint()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll_pane(event.screen_offset, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll_pane(event.screen_offset, -1)

    def _scroll_pane(self, offset: Offset, by: int) -> None:
        for pane in self.panes:
            if pane.region.contains(*offset):
                pane.scrolled += by
        self._hovered = None
        self.repaint()

    def _pick(self, thing: Thing) -> None:
        if self.menu and (choice := self.menu.choice_of(thing)):
            self.cursor, self._hovered = thing, None
            self.post_message(self.Chosen(choice))
            return
        if isinstance(thing, Player):
            self.front = thing.seat
        self.point_at(thing)
        self.post_message(self.Picked(thing, self.menu.refusals.get(thing) if self.menu else None))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if ACTION_FEATURE.get(action) in self.scene.hidden:
            return False
        match action:
            case "choose" | "next_choice":
                return self.menu is not None
            case "score":
                return not self.scene.hides_scores
        return True

    def action_choose(self) -> None:
        """Away from every choice, Enter takes the one that has it for its key."""
        menu, thing = self.menu, self._hovered or self.cursor
        if menu and not menu.choice_of(thing):
            thing = thing_with(menu, ENTER) or thing
        if thing:
            self._pick(thing)

    def action_next_choice(self, step: int) -> None:
        self.point_at(self.menu.next_thing(self.cursor, step) if self.menu else None)

    def action_roam(self, dx: int, dy: int) -> None:
        here = self._hovered or self.cursor
        out_of_sight = (pane.next_out_of_sight(here, dy) for pane in self.panes if here and dy)
        self.point_at(next_stop(self.stops(), here, dx, dy, next(filter(None, out_of_sight), None)))

    def action_next_mat(self) -> None:
        self.front = (self.front + 1) % len(self.scene.state.seats)
        self.repaint()

    def action_inspect(self) -> None:
        self.app.push_screen(dialogs.inspect(self.scene, card_in_focus(self.context())))

    def action_goals(self) -> None:
        self.app.push_screen(dialogs.goals(self.scene))

    def action_score(self) -> None:
        self.app.push_screen(dialogs.score(self.scene))

    def action_log(self) -> None:
        self.app.push_screen(dialogs.log(self.scene))
