"""Where each pane goes. A wide terminal shows them all; a small one puts most on tabs."""

from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.tui.common.text_layout import Sheet
from wingspan_asia.tui.table.panes.card import detail, goal_lines, paint_detail
from wingspan_asia.tui.table.panes.duet_map import LINKED_WIDTH, paint_flat_map, paint_linked_map, paint_map
from wingspan_asia.tui.table.panes.goals import paint_goals
from wingspan_asia.tui.table.panes.hand import paint_hand
from wingspan_asia.tui.table.panes.header import paint_header, paint_tabs, tab_of
from wingspan_asia.tui.table.panes.log import paint_log
from wingspan_asia.tui.table.panes.mats import FRAMED_FROM, paint_mat, paint_summaries
from wingspan_asia.tui.table.panes.question import paint_coach, paint_question, wanted_height
from wingspan_asia.tui.table.panes.tray_and_feeder import paint_dial, paint_feeder, paint_tray
from wingspan_asia.tui.table.scene import Scene

WIDE = (120, 33)
ROOMY = (150, 42)
SIDE_WIDTH = 45
QUESTION_HEIGHT = 7  # as a rule, so that the panes above it stay put
TAB_HEIGHT = 7
CARD_HEIGHT = 7
FRAMED_WIDTH = 95


class Placed(NamedTuple):
    x: int
    y: int
    height: int
    sheet: Sheet


class Column:
    """Stacks panes from the top down."""

    def __init__(self, panes: dict[str, Placed], x: int, y: int, bottom: int) -> None:
        self.panes, self.x, self.y, self.bottom = panes, x, y, bottom

    @property
    def room(self) -> int:
        return self.bottom - self.y

    def put(self, name: str, sheet: Sheet, height: int | None = None) -> None:
        height = min(len(sheet) if height is None else height, self.room)
        if height > 0:
            self.panes[name] = Placed(self.x, self.y, height, sheet)
            self.y += height

    def put_last(self, name: str, sheet: Sheet, height: int | None = None) -> None:
        height = min(len(sheet) if height is None else height, self.room)
        if height > 0:
            self.bottom -= height
            self.panes[name] = Placed(self.x, self.bottom, height, sheet)


def is_wide(width: int, height: int) -> bool:
    return width >= WIDE[0] and height >= WIDE[1]


def arrange(scene: Scene, width: int, height: int) -> dict[str, Placed]:
    """The panes on show, for a screen whose last line is the key bar."""
    panes = {"header": Placed(0, 0, 1, paint_header(scene, width))}
    if is_wide(width, height):
        roomy = width >= ROOMY[0] and height >= ROOMY[1]
        side = LINKED_WIDTH if roomy else SIDE_WIDTH
        _own_side(scene, Column(panes, 0, 1, height - 1), width - side - 1)
        _shared_side(scene, Column(panes, width - side, 1, height - 1), side, roomy)
    else:
        _tabbed(scene, Column(panes, 0, 1, height - 1), width)
    return panes


def _others(scene: Scene, width: int, row_height: int) -> Sheet:
    seats = len(scene.state.seats)
    other = 1 - scene.seat if seats == 2 else scene.other
    if other is None or other == scene.seat:
        return paint_summaries(scene, width)
    return paint_mat(scene, other, width, row_height)


def _own_side(scene: Scene, column: Column, width: int) -> None:
    coach = paint_coach(scene.coach, width) if scene.coach else Sheet(width)
    tray = paint_tray(scene, width)
    whole_hand = len(paint_hand(scene, width, 99))
    if scene.state.phase != "setup":
        # What is left with both mats at their smallest, a full question and a hand of five.
        spare = column.room - 2 * 7 - len(tray) - len(coach) - QUESTION_HEIGHT - 6
        own = 2 if spare < 0 else 3
        if width >= FRAMED_WIDTH and spare >= 3 * (FRAMED_FROM - 2) + 3:
            own = min(2 + (spare - 3) // 3, 11)
        others = 3 if spare - 3 * (own - 2) >= 3 else 2
        column.put("others", _others(scene, width, others), 1 + 3 * others)
        gap = min(max(spare - 3 * (own + others - 4), 0) // 3, 1)
        column.y += gap
        column.put("mat", paint_mat(scene, scene.seat, width, own))
        column.y += gap
    column.put("tray", tray)
    room = column.room - len(coach)
    if scene.curtain:
        height = room
    else:
        roomy = max(wanted_height(scene, width, greyed=True), QUESTION_HEIGHT)
        height = min(max(wanted_height(scene, width), min(roomy, room - whole_hand), 4), room - 2)
    column.put_last("question", paint_question(scene, width, height), height)
    column.put_last("coach", coach)
    column.put("hand", paint_hand(scene, width, column.room))


def _shared_side(scene: Scene, column: Column, width: int, roomy: bool) -> None:
    state = scene.state
    if state.mode.has_map:
        column.put("map", (paint_linked_map if roomy else paint_map)(scene, width))
    if len(state.tables) > 1:
        column.put("dial", paint_dial(scene, width))
    column.put("goals", paint_goals(scene, width))
    column.put("feeder", paint_feeder(scene, width))
    lines = detail(scene) or (goal_lines(state, state.round) if state.phase == "setup" else [])
    if lines:
        card = paint_detail(lines, width, column.room)
        column.put_last("card", card, max(len(card), CARD_HEIGHT))
    if column.room > 1:
        column.put("log", paint_log(scene, width, column.room))


def tabs_of(scene: Scene) -> list[str]:
    state = scene.state
    extras = ["map"] * state.mode.has_map + ["dial"] * (len(state.tables) > 1)
    return ["hand", "table", *extras, "goals", "others", "log"]


def tab_in_question(scene: Scene) -> str | None:
    """The tab that the coach or the question is about."""
    if scene.coach and (tab := tab_of(scene.coach.pane)):
        return tab
    topic = scene.question.topic if scene.question else ""
    if topic in ("place", "pay") and scene.state.mode.has_map:
        return "map"
    if topic in ("take", "cache_die", "end_turn"):
        return "table"
    if topic in ("copy", "give_bird") and not any(
        o.spot in scene.state.seats[scene.seat].eggs for o in scene.options
    ):
        return "others"
    option = scene.current
    if topic == "action" and option and not isinstance(option.card, Bird):
        return "table" if option.spot in ("forest", "wetland") and scene.cursor > 1 else "hand"
    return "hand" if topic in ("keep_five", "keep_bonus") else None


def front_tab(scene: Scene) -> str:
    if scene.tab and scene.tab in tabs_of(scene):  # in the editor, a change of mode can take a tab away
        return scene.tab
    return tab_in_question(scene) or ("hand" if scene.seat in scene.open_seats else "table")


def _tabbed(scene: Scene, column: Column, width: int) -> None:
    if scene.state.phase != "setup":
        column.put("mat", paint_mat(scene, scene.seat, width, 3 if column.room >= 27 else 2))
    front = front_tab(scene)
    column.put("tabs", paint_tabs(scene, tabs_of(scene), front, width))
    coach = paint_coach(scene.coach, width) if scene.coach else Sheet(width)
    room = column.room - len(coach)
    lines = detail(scene)
    strip = 0 if scene.curtain or (coach and not scene.aside and not scene.card) else 3
    needed = scene.tab or tab_in_question(scene)
    wanted = wanted_height(scene, width)
    tab = _tab(scene, front, width, min(TAB_HEIGHT, room - 4) if needed else room - strip - wanted)
    # A tab that the question is about keeps its room, and the question scrolls. Any other gives way.
    kept = min(sum(map(len, tab.values())), room - 3 if needed else max(room - strip - wanted, 0))
    strip = min(strip, max(room - kept - (min(wanted, 6) if lines else wanted), 0))
    height = room - kept - strip
    if not scene.curtain and (lines or front != "log"):
        height = min(height, max(wanted_height(scene, width, greyed=True), 5))
    if strip:
        strip = room - kept - height
        under = (
            paint_detail(lines, width, strip) if lines else paint_log(scene, width, strip, title=strip > 3)
        )
        under.paper = None  # to set it off from the question
        column.put_last("card", under, strip)
    column.put_last("question", paint_question(scene, width, height), height)
    column.put_last("coach", coach)
    for name, sheet in tab.items():
        column.put(name, sheet)


def _tab(scene: Scene, name: str, width: int, height: int) -> dict[str, Sheet]:
    match name:
        case "table":
            return {"feeder": paint_feeder(scene, width), "tray": paint_tray(scene, width)}
        case "map":
            return {name: paint_flat_map(scene, width)}
        case "dial":
            return {name: paint_dial(scene, width)}
        case "goals":
            return {name: paint_goals(scene, width)}
        case "others":
            return {name: _others(scene, width, 2)}
        case "log":
            return {name: paint_log(scene, width, height, title=False)}
    return {name: paint_hand(scene, width, height)}
