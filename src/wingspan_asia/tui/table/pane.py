"""The base of the table's panes, and what they paint from."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import ClassVar

from rich.console import Console
from rich.style import Style
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from wingspan_asia.content import portraits
from wingspan_asia.content.records import Bird, Content
from wingspan_asia.engine import GameState
from wingspan_asia.language import language
from wingspan_asia.play.animation import STILL, AnimationFrame
from wingspan_asia.play.menus.menu import Menu, Payment
from wingspan_asia.play.previews import Highlights
from wingspan_asia.play.scene import Coach, Remark, Scene
from wingspan_asia.play.things import Thing
from wingspan_asia.text import styles
from wingspan_asia.text.half_blocks import head_lines
from wingspan_asia.text.icons import shows_emoji
from wingspan_asia.text.parts import Part, spans, width_of, wrap_text
from wingspan_asia.text.seat_colors import seat_ink, seat_style
from wingspan_asia.tui.table.canvas import Canvas, Mark, Painted, Piece

PORTRAIT_WIDTH, PORTRAIT_HEIGHT = portraits.WIDTH, portraits.HEIGHT // 2  # two dots to a cell
MOST_PAINTED = 500  # parts that a pane keeps


@dataclass(slots=True)
class PaintContext:
    """The scene, and where the player is in it."""

    scene: Scene
    console: Console
    front: int  # the seat whose mat is in front
    menu: Menu | None = None
    cursor: Thing | None = None
    lit: Highlights = field(default_factory=Highlights)
    frame: AnimationFrame = STILL
    said: Remark | None = None  # in place of the preview
    has_card_pane: bool = True
    paint_coach: Callable[[Canvas], None] | None = None
    painted: set[object] = field(default_factory=set)  # by the panes so far
    keys: dict[Thing, str] = field(init=False)
    look: object = field(init=False)  # when this changes, nothing that was painted can be used again

    def __post_init__(self) -> None:
        self.keys = {choice.thing: choice.key for choice in self.menu.choices} if self.menu else {}
        seats = [(name, seat_style(at), seat_ink(at)) for at, name in enumerate(self.scene.names)]
        game = self.state.content, self.state.mode.settings, seats
        self.look = styles.colors(), language(), shows_emoji(), self.scene.hidden, game

    @property
    def state(self) -> GameState:
        return self.scene.state

    @property
    def payment(self) -> Payment | None:
        """The one that is proposed, or that the space under the cursor would take."""
        menu = self.menu
        if not menu:
            return None
        return menu.payment or (menu.prices.get(self.cursor) if self.cursor else None)

    def portrait(self, bird: Bird, width: int = PORTRAIT_WIDTH) -> Sequence[Part]:
        return _portrait(self.state.content, bird, self.console, width)

    def key(self, thing: Thing, otherwise: Part = " ") -> Part:
        """One cell."""
        return (self.keys[thing], styles.lit()) if self.keys.get(thing) else otherwise

    def pointer(self, thing: Thing) -> Part:
        """One cell."""
        return "▸" if thing == self.cursor else " ", styles.accent()

    def is_chosen(self, thing: Thing) -> bool:
        return self.menu is not None and thing in self.menu.chosen

    def stands_out(self, thing: Thing) -> bool:
        return thing in self.lit.things or thing in self.frame.glow

    def emphasis(self, thing: Thing) -> Hashable:
        """All that the cursor, the menu and the news add to a thing, for the key of `Canvas.reuse`."""
        is_new = thing in self.scene.changed
        return (
            thing == self.cursor,
            self.keys.get(thing),
            self.is_chosen(thing),
            self.stands_out(thing),
            is_new,
        )

    def paper(self, thing: Thing, usual: Style | None = None) -> Style | None:
        return styles.cursor() if thing == self.cursor else usual


@lru_cache(maxsize=64)
def _portrait(content: Content, bird: Bird, console: Console, width: int) -> Sequence[Part]:
    return [spans(line) for line in head_lines(content, bird, console, width)]


class Pane(Widget):
    """It has a fixed size and redraws only the lines that changed, which keeps a key press within a frame."""

    ALLOW_SELECT = False
    SUBJECT: ClassVar[str] = ""  # its name in a guide's script
    IS_PANEL: ClassVar[bool] = False

    class Resized(Message):
        pass

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.scrolled = 0  # lines or cards; `paint` keeps it in range
        self.marks: list[Mark] = []
        self._look: object = None
        self._painted: Painted = {}
        self._rows: list[list[Piece]] = []
        self._strips: dict[int, Strip] = {}

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        raise NotImplementedError

    def is_hidden_in(self, scene: Scene) -> bool:
        """A hidden pane is blank, and keeps its place."""
        return self.SUBJECT in scene.hidden

    def next_out_of_sight(self, thing: Thing, step: int) -> Thing | None:
        """In a pane that scrolls, the thing above or below another."""
        return None

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def height_for(self, coach: Coach) -> int:
        return max(len(_coach_lines(coach, self.size.width)), coach.least_height)

    def fits(self, coach: Coach) -> bool:
        return self.height_for(coach) <= self.size.height

    def show(self, size: Size, context: PaintContext, hosts_coach: bool = False) -> None:
        width, height = size
        palette = styles.colors()
        paper = styles.style(palette.ink, palette.panel if self.IS_PANEL or hosts_coach else palette.page)
        if (look := (size, paper, context.look)) != self._look or len(self._painted) > MOST_PAINTED:
            self._look, self._painted, self._rows = look, {}, []
        canvas = Canvas(width, height, paper, self._painted)
        if hosts_coach:
            self._paint_coach(canvas, context)
        elif not self.is_hidden_in(context.scene):
            self.paint(canvas, context)
        self.marks = canvas.marks
        context.painted.update([target for _, target in canvas.marks])
        old, self._rows = self._rows, canvas.rows()
        changed = [y for y, row in enumerate(self._rows) if not old or row != old[y]]
        for y in changed:
            self._strips[y] = Strip(canvas.line(self._rows[y]), width)
        if changed:
            self.refresh(*_bands(changed, width))

    def render_line(self, y: int) -> Strip:
        return self._strip(y, self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Without a border or padding, a pane needs Textual's pass over each line only to remove colour."""
        if styles.colors().no_color or crop.width != self.outer_size.width:
            return super().render_lines(crop)
        return [self._strip(y, crop.width) for y in crop.line_range]

    def _strip(self, y: int, width: int) -> Strip:
        """Blank between a resize and the painting that follows it."""
        strip = self._strips.get(y)
        return (
            strip if strip is not None and strip.cell_length == width else Strip.blank(width, self.rich_style)
        )

    def is_pointed_at(self, context: PaintContext) -> bool:
        coach = context.scene.coach
        return coach is not None and coach.points_at == self.SUBJECT

    def title(self, context: PaintContext, words: str) -> Part:
        return (f"▸ {words} ", styles.lit()) if self.is_pointed_at(context) else (words, styles.strong())

    def write_scrolling(self, canvas: Canvas, lines: list[Part], x: int = 1, top: int = 0) -> None:
        """Lines that the wheel scrolls, with an arrow in the margin where there are more."""
        room = canvas.height - top
        self.scrolled = max(min(self.scrolled, len(lines) - room), 0)
        for y, line in enumerate(lines[self.scrolled : self.scrolled + room], top):
            canvas.write(x, y, line)
        if len(lines) - self.scrolled > room:
            canvas.write(x - 1, canvas.height - 1, ("▾", styles.lit()))
        if self.scrolled:
            canvas.write(x - 1, top, ("▴", styles.lit()))

    def _paint_coach(self, canvas: Canvas, context: PaintContext) -> None:
        coach = context.scene.coach
        assert coach
        if context.paint_coach and not coach.paragraphs:
            context.paint_coach(canvas)
            return
        lines = _coach_lines(coach, canvas.width)
        if coach.title and len(lines) < canvas.height:
            lines.insert(0, (coach.title, styles.accent()))
        for y in range(canvas.height):
            canvas.write(0, y, ("▌", styles.accent()))
        self.write_scrolling(canvas, lines)


def _bands(lines: Sequence[int], width: int) -> Iterator[Region]:
    """One region for each run of lines."""
    for _, run in groupby(enumerate(lines), lambda each: each[1] - each[0]):
        ys = [y for _, y in run]
        yield Region(0, ys[0], width, len(ys))


def _coach_lines(coach: Coach, width: int) -> list[Part]:
    return [line for paragraph in coach.paragraphs for line in wrap_text(paragraph, width - 2)]


def rule(canvas: Canvas, x: int, y: int, *end: Part) -> None:
    """A line from a title to the pane's edge, or to what stands at its end."""
    cells = canvas.width - x - width_of(*end)
    canvas.write(x, y, (f" {'─' * (cells - 2)} "[: max(cells, 0)], styles.faint()), *end)
