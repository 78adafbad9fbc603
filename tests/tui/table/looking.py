"""Reading the table's panes straight after they are painted, which is quicker than a screen's repaint."""

from contextlib import asynccontextmanager

import pytest

from tests.tui.driving import running, screen_text, settled
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.tui.game.match import MatchScreen

SIZES = {"small": (80, 24), "medium": (120, 30), "large": (176, 46)}
at_each_size = pytest.mark.parametrize("size", SIZES)


@asynccontextmanager
async def table_for(state, size, screen=MatchScreen):
    """A table that is laid out for the state's mode, to show any scene on."""
    game = GameRecord.from_state(state.copy())
    game.hands = "open"
    async with running(lambda: screen(game, None), SIZES[size]) as pilot:
        await screen_text(pilot)
        await settled(pilot)
        yield pilot.app.screen.table, pilot


def shown_panes(table):
    return [pane for pane in table.panes if pane.size.area]


def pane_of(table, kind):
    return next((pane for pane in shown_panes(table) if type(pane) is kind), None)


def strips(pane):
    return pane.render_lines(pane.size.region)


def cells(table):
    """With their styles."""
    return [list(strip) for pane in shown_panes(table) for strip in strips(pane)]


def lines(pane):
    return [strip.text for strip in strips(pane)]


def picture(table):
    return "\n".join(line for pane in shown_panes(table) for line in lines(pane))


def text_on(table, thing, only=None):
    """The lines of all places where a thing lies."""
    return [
        strip.crop(area.x, area.right).text
        for pane in ([only] if only else shown_panes(table))
        for area, target in pane.marks
        if target == thing
        for strip in strips(pane)[area.y : area.bottom]
    ]


def point_of(table, thing):
    """Where a click lands on a thing, if it is in sight."""
    places = list(table.places())
    for area, target in places:
        x, y = area.x + area.width // 2, area.y
        if target == thing and next(each for place, each in places if place.contains(x, y)) == thing:
            pane = table.screen.get_widget_at(x, y)[0]
            if any(mark == thing for _, mark in getattr(pane, "marks", ())):
                return x, y
    return None
