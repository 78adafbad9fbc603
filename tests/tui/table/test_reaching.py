"""Every choice can be reached by its key, by Tab, by the arrows and by the mouse."""

import random
from itertools import islice

import pytest
from textual import events

from tests.engine.tabletop import BIRDS, TABLES, lay_out
from tests.play.choosing import menus_from, new_hotseat, stages
from tests.tui.driving import press, running, screen_text, settled
from tests.tui.table.looking import (
    SIZES,
    at_each_size,
    lines,
    pane_of,
    picture,
    point_of,
    shown_panes,
    table_for,
    text_on,
)
from wingspan_asia.engine.moves import SKIP
from wingspan_asia.language import speaking
from wingspan_asia.play.menus.keys import BUTTON_KEYS, ENTER, KEYS, ROW_KEYS
from wingspan_asia.play.menus.menu import Choice, Menu
from wingspan_asia.play.scene import scene_of
from wingspan_asia.play.things import Button, Thing
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.score_sheet import ScoreSheet
from wingspan_asia.tui.learn.guided import GuidedScreen
from wingspan_asia.tui.table.key_bar import Press
from wingspan_asia.tui.table.panes.hand import HandPane
from wingspan_asia.tui.table.panes.prompt import PromptPane
from wingspan_asia.tui.table.roaming import nearest
from wingspan_asia.tui.table.table import Table

ARROWS = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def test_no_binding_takes_a_key_of_the_menus():
    """The lesson shares the deck's key, but is offered only at the opening choice, where nobody draws."""
    bindings = [
        b for kind in (Table, MatchScreen, GuidedScreen) for b in kind.BINDINGS if b.action != "lesson"
    ]
    bound = {key for binding in bindings for key in binding.key.split(",")}
    assert bound.isdisjoint({*KEYS, *ROW_KEYS.values(), *BUTTON_KEYS.values(), "t", "minus"})


def by_mouse(table):
    """What can be clicked, after turning the wheel or bringing another mat to the front."""
    wanted = {choice.thing for choice in table.menu.choices}
    for _ in table.scene.state.seats:
        for step in (0, *[1] * 20, *[-1] * 40):
            if step:
                for pane in shown_panes(table):
                    pane.scrolled += step
                table.repaint()
            wanted = {thing for thing in wanted if not point_of(table, thing)}
            if not wanted:
                return wanted
        table.action_next_mat()
    return wanted


def check_choices(table):
    assert not by_mouse(table), picture(table)
    met = []
    for _ in table.menu.choices:
        table.action_next_choice(1)
        choice = table.menu.choice_of(table.cursor)
        met.append(choice.thing)
        assert point_of(table, choice.thing), picture(table)
        key = "Enter" if choice.key == ENTER else choice.key
        assert any(key in line for line in text_on(table, choice.thing)), (key, picture(table))
    assert len(set(met)) == len(table.menu.choices)


def check_arrows(table):
    places = table.stops()
    starts = {thing: area for area, thing in places}
    met = [table.cursor]
    for thing in met:
        others = [place for place in places if place[1] != thing]
        met += {nearest(starts[thing], others, *arrow) for arrow in ARROWS} - {None, *met}
    assert {target for _, target in table.places() if isinstance(target, Thing)} == set(met), picture(table)


async def check_game(mode, size, seed):
    """Each kind of question is looked at once. No pane moves meanwhile."""
    hotseat, seen = new_hotseat(mode, seed), set()
    async with table_for(hotseat.game.state, size) as (table, pilot):
        regions = [pane.region for pane in table.panes]
        for stage in stages(hotseat, random.Random(seed)):
            state, topic = hotseat.game.state, hotseat.question and hotseat.question.topic
            kind = stage, topic if stage == "ask" else None, topic == "action" and state.round
            if kind in seen:
                continue
            seen.add(kind)
            table.show(scene := scene_of(hotseat))
            if scene.menu:
                if topic == "action":
                    check_arrows(table)
                menus = list(islice(menus_from(scene.menu), 1 if topic == "keep_five" else 8))
                for menu in menus[:: max(len(menus) // 2, 1)]:
                    table.open_menu(menu)
                    check_choices(table)
            await pilot.pause(0)
            assert [pane.region for pane in table.panes] == regions


@pytest.mark.parametrize(
    ("mode", "size", "language"),
    [
        ("mixed duet", "small", "nl"),
        ("duet", "medium", "en"),
        ("mixed duet", "large", "en"),
        ("standard", "medium", "nl"),
        ("flock", "small", "nl"),
        ("solo", "small", "en"),
    ],
)
@pytest.mark.slow_after(2)
async def test_every_choice_is_in_reach_and_no_pane_moves(mode, size, language):
    with speaking(language):
        await check_game(mode, size, list(TABLES).index(mode))


@at_each_size
async def test_a_hand_of_sixteen_scrolls_and_has_keys(size):
    hand = [bird for bird in BIRDS.values() if len(bird.habitats) == 1][:16]
    food = dict.fromkeys(["invertebrate", "seed", "fish", "fruit", "rodent"], 3)
    state = lay_out({"hand": [bird.name for bird in hand], "food": food})
    async with table_for(state, size) as (table, pilot):
        pane = pane_of(table, HandPane)
        table.point_at(hand[0])
        in_sight = sum(bool(point_of(table, card)) for card in hand)
        assert in_sight == 16 or f"▾{16 - in_sight} more" in lines(pane)[0]
        for card in hand[1:]:
            table.action_roam(0, 1)
            assert table.cursor is card
            assert point_of(table, card)
        assert in_sight == 16 or f"▴{16 - in_sight}" in lines(pane)[0]
        x, y = point_of(table, hand[-1])
        for _ in range(16 - in_sight):
            await mouse(pilot, x, y, events.MouseScrollUp)
        assert point_of(table, hand[0])
        assert "".join(table.menu.choice_of(card).key for card in hand) == "123456789bcjkpvy"
        await press(pilot, "y")
        assert table.menu.card is hand[-1]


async def test_the_wheel_reaches_the_end_of_a_prompt_that_is_too_long():
    choices = [Choice(Button(key), "a rather long label", (SKIP,), (SKIP,), key=key) for key in "123456"]
    async with table_for(lay_out(), "small") as (table, pilot):
        table.open_menu(Menu("Which?", choices, start=Button("1")))
        assert not point_of(table, Button("6"))
        await mouse(pilot, *pane_of(table, PromptPane).region.offset, *[events.MouseScrollDown] * 4)
        assert text_on(table, Button("6")) == ["6 a rather long label"]


async def mouse(pilot, x, y, *kinds):
    for kind in kinds or (events.MouseDown, events.MouseUp):
        pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    await settled(pilot)


async def next_click(pilot, rng):
    screen = pilot.app.screen
    if not isinstance(screen, MatchScreen):
        await screen_text(pilot)
        area = screen.query("Button, FooterKey").first().region
        return area.x + 1, area.y
    table, menu = screen.table, screen.table.menu
    if not menu:
        return point_of(table, Press(table.scene.message_key))
    choices = [choice for choice in menu.choices if not choice.warning and choice.thing not in menu.chosen]
    keen = [choice for choice in choices if choice.key == ENTER]
    keen = keen or [choice for choice in choices if choice.answers[0].verb == "play"] or choices
    return rng.choice([point for choice in keen if (point := point_of(table, choice.thing))] or [None]) or (
        point_of(table, choices[-1].thing)
    )


@pytest.mark.slow
async def test_a_whole_game_by_mouse_alone():
    game, rng = new_hotseat("duet", 2).game, random.Random(2)
    async with running(lambda: MatchScreen(game, None), SIZES["small"]) as pilot:
        await screen_text(pilot)
        for _ in range(600):
            if isinstance(pilot.app.screen, ScoreSheet):
                break
            await mouse(pilot, *await next_click(pilot, rng))
        assert game.state.over
        assert all(seat.birds() and seat.tokens for seat in game.state.seats)
