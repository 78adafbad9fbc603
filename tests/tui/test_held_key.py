"""A held key or a double click never answers for the next player. The clock is the tests' own."""

from contextlib import asynccontextmanager

import pytest
from rich.cells import cell_len
from textual import events

from tests.tui.driving import press, running, screen_text, settled
from tests.tui.playing import PINK_EGG, TWO_NESTS, game_at, match, new_game
from tests.tui.pointing import shows
from wingspan_asia.play.held_key import DoubleClick, HeldKey
from wingspan_asia.tui.common.dialog import Confirm


class Keyboard:
    def __init__(self, pilot):
        self.pilot, self.now = pilot, 0.0
        pilot.app.key_guard.clock = lambda: self.now

    async def press(self, *keys, after=1.0):
        for key in keys:
            self.now += after
            await press(self.pilot, key)

    async def hold(self, key, delay=0.5, rate=30):
        await self.press(key)
        await self.press(key, after=delay)
        await self.press(*[key] * 10, after=1 / rate)

    async def click(self, place, after=1.0):
        """Through the app, as the terminal's clicks come. The pilot's go straight to the screen."""
        self.now += after
        app = self.pilot.app
        for kind in (events.MouseDown, events.MouseUp):
            app.post_message(kind(None, *place, 0, 0, 1, False, False, False, *place).set_sender(app))
        await settled(self.pilot)

    async def place_of(self, phrase):
        lines = (await shows(self.pilot, phrase)).splitlines()
        return next(
            (cell_len(line.partition(phrase)[0]), y) for y, line in enumerate(lines) if phrase in line
        )

    @property
    def notices(self):
        return [notice.message for notice in self.pilot.app._notifications]


@asynccontextmanager
async def keyboard_at(game):
    async with running(match(game)) as pilot:
        yield Keyboard(pilot)


@pytest.mark.parametrize(("key", "delay", "rate"), [("enter", 0.25, 40), ("1", 0.66, 25)])
@pytest.mark.parametrize("picks_before", [0, 1])
async def test_a_held_key_stops_at_the_next_player(key, delay, rate, picks_before):
    game = game_at(TWO_NESTS, "open")
    async with keyboard_at(game) as keys:
        await keys.press("e", *"2" * picks_before)
        await keys.hold(key, delay, rate)
        assert (game.state.turn, game.state.at_turn_start) == (1, True)
        assert len(keys.pilot.app.screen.table.menus) == 1
        (notice,) = keys.notices
        assert "held down" in notice
        before = await screen_text(keys.pilot)
        await keys.press(key)
        assert await screen_text(keys.pilot) != before
        assert not keys.notices


async def test_repeats_that_have_piled_up_stop_there_too():
    game = game_at(TWO_NESTS, "open")
    async with keyboard_at(game) as keys:
        app = keys.pilot.app
        await keys.press("e")
        for _ in range(12):
            app.post_message(events.Key("enter", None).set_sender(app))
        await settled(keys.pilot)
        assert [played.seat for played in game.history] == [0, 0, 0]
        assert keys.notices


async def test_a_held_space_brings_the_curtain_and_leaves_it_down():
    async with keyboard_at(game_at(PINK_EGG)) as keys:
        await keys.press("space", "e")
        await keys.hold("space")
        assert "Twite" not in await shows(keys.pilot, "Bo  Take the keyboard")


async def test_a_held_enter_leaves_the_summary_up():
    players = {name: {**seat, "turns": int(name == "Ada")} for name, seat in TWO_NESTS["players"].items()}
    async with keyboard_at(game_at({"turn": "Ada", "players": players}, "open")) as keys:
        await keys.press("e")
        await keys.hold("enter")
        await shows(keys.pilot, "Round 1 is over")


async def test_a_held_key_neither_agrees_nor_goes_on_after_agreeing():
    game = game_at(TWO_NESTS, "open")
    async with keyboard_at(game) as keys:
        await keys.press(*"e12e12")
        await keys.hold("u")
        assert isinstance(keys.pilot.app.screen, Confirm)
        await keys.hold("y")
        assert len(game.history) == 3
        await keys.press("u", "y")
        await keys.hold("U")
        assert len(game.history) == 3


async def test_a_held_key_stops_after_the_automas_turn():
    game = new_game(hands="open", mode="solo")
    while not game.state.at_turn_start:
        game.play(game.state.moves[0])
    turns = game.state.seats[0].turns
    async with keyboard_at(game) as keys:
        await keys.press("d")
        await keys.hold("1")
        assert (game.state.seats[0].turns, game.state.at_turn_start) == (turns - 1, True)
        assert len(keys.pilot.app.screen.table.menus) == 1
        assert "held down" in keys.notices[0]


async def test_a_double_click_stops_at_the_next_player():
    game = game_at(TWO_NESTS, "open")
    async with keyboard_at(game) as keys:
        await keys.press("e", "1")
        place = await keys.place_of("0 Done")  # where Bo's first action is about to stand
        await keys.click(place)
        await keys.click(place, after=0.2)
        assert (game.state.turn, game.state.at_turn_start) == (1, True)
        (notice,) = keys.notices
        assert "double click" in notice
        await keys.click(place)
        assert not game.state.at_turn_start
        assert not keys.notices


async def test_a_double_click_brings_the_curtain_and_leaves_it_down():
    async with keyboard_at(game_at(PINK_EGG)) as keys:
        await keys.press("space", "e")
        place = await keys.place_of("Space show hand")
        await keys.click(place)
        await keys.click(place, after=0.2)
        assert "Twite" not in await shows(keys.pilot, "Bo  Take the keyboard")
        assert "double click" in keys.notices[0]
        await keys.click(place)
        await shows(keys.pilot, "Twite")


@pytest.mark.parametrize(
    ("place", "time", "context", "acts"),
    [
        ((5, 5), 0.2, "Bo", False),
        ((6, 4), 0.2, "Bo", False),
        ((5, 7), 0.2, "Bo", True),
        ((5, 5), 0.8, "Bo", True),
        ((5, 5), 0.2, "Ada", True),
    ],
)
def test_only_a_quick_click_in_the_same_place_is_kept_from_the_next_player(place, time, context, acts):
    clicks = DoubleClick()
    assert clicks.accepts(5, 5, 0, "Ada")
    assert clicks.accepts(*place, time, context) == acts


async def test_a_quick_typist_loses_no_key():
    game = game_at(TWO_NESTS, "open")
    async with keyboard_at(game) as keys:
        await keys.press(*"e11e21", after=0)
        assert [played.seat for played in game.history] == [0, 0, 0, 1, 1, 1]
        assert "Ada  What do you do" in await screen_text(keys.pilot)


@pytest.mark.parametrize(
    ("times", "acted"),
    [
        ([0.8], [True]),
        ([0.4, 0.8], [False, True]),  # tapped: a held key doesn't pause twice
        ([0.5, 0.53, 0.56, 1.0, 1.03], [False] * 5),  # held, over a line that stalls
        ([0.5, 0.53, 1.4], [False, False, True]),
        ([0, 0, 0], [False] * 3),
    ],
)
def test_the_same_key_acts_for_the_next_player_once_it_cannot_be_a_repeat(times, acted):
    held = HeldKey()
    assert held.accepts("1", 0, "Ada")
    assert [held.accepts("1", time, "Bo") for time in times] == acted


@pytest.mark.parametrize(("key", "context"), [("down", "Bo"), ("1", "Ada"), ("1", None)])
def test_a_key_may_repeat_where_it_answers_for_nobody_else(key, context):
    held = HeldKey()
    assert held.accepts(key, 0, "Ada")
    assert held.accepts(key, 0.03, context)
