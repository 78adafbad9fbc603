import sys
from dataclasses import replace
from itertools import islice

import pytest
from rich.cells import cell_len
from textual import events

from tests.play.test_new_game import starter
from tests.saves.playing import CONTENT
from tests.tui.driving import SMALL, WIDE, app_with, press, running, settled
from tests.tui.pointing import click_on, in_each_language, shows
from tests.tui.terminal import Terminal
from wingspan_asia.content.settings import Settings
from wingspan_asia.language import messages, set_language, tr
from wingspan_asia.saves.preferences import Preferences, load_preferences, save_preferences
from wingspan_asia.saves.store import list_saves, read_game
from wingspan_asia.tui.lobby.menu import MenuScreen
from wingspan_asia.tui.lobby.new_game import NewGameScreen


def started(pilot):
    game = pilot.app.screen.hotseat.game
    return game, [seat.name for seat in game.state.seats]


@in_each_language
@pytest.mark.slow_after(1)
async def test_enter_starts_a_duet_at_once(code):
    set_language(code)
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, "2", "enter")
        game, names = started(pilot)
    assert names == [tr("saves.start.name.1"), tr("saves.start.name.2")]
    assert (game.state.mode.settings, game.hands, game.bots) == (Settings(), "hidden", {})
    assert game.colors == ("white", "black")
    assert len(list_saves()) == 1
    assert not any(load_preferences().names)


@pytest.mark.slow
async def test_one_key_starts_a_game_with_the_last_choices():
    async with running(MenuScreen) as pilot:
        await press(
            pilot, "2", "up", "right", "space", "left", "down", *"Ana", "left", "n", "enter", *"[b]é "
        )
        await press(pilot, "tab", "right", "down", "left")
        await shows(pilot, "Goes first   [b]é")
        await press(pilot, "down", "right", "enter", "q", "2", "enter")
        game, names = started(pilot)
    assert (names, game.hands, game.colors) == (["Anna", "[b]é"], "open", ("white", "orange"))
    assert (game.state.mode.settings.sets, starter(game)) == (("asia", "base"), 1)
    assert len(list_saves()) == 2


async def test_a_bad_name_is_told_at_once_stops_the_start_and_stays():
    async with running(NewGameScreen, SMALL) as pilot:
        for name, fault in (
            ("black", "Two players"),
            (" ", "needs a name"),
            ("x" * 17, "16"),
            ("Rook", "bird"),
        ):
            await press(pilot, "ctrl+u")
            pilot.app.post_message(events.Paste(name + "\r\n"))
            await settled(pilot)
            await shows(pilot, "✗", fault)
        pilot.app.post_message(events.Paste("\x1b[2J"))
        await press(pilot, "up", "enter")
        assert pilot.app.focused.value == "Rook"
    assert list_saves() == []


@pytest.mark.slow
async def test_seven_players_with_a_bot_fit_a_small_screen_in_dutch():
    set_language("nl")
    names = ("A", "B", "C", "D", "E", "F", "Gwendolyn Ashley")
    save_preferences(Preferences(names=names, choices={"mode": "flock", "seats": "7"}))
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, "2", "tab", "tab", "right", "right")
        words = ("new.start", "new.player.normal.name")
        await shows(pilot, "Gwendolyn Ashley", tr("screen.key.back"), *(tr(f"lobby.{key}") for key in words))
        await click_on(pilot, tr("lobby.new.start"))
        game, names = started(pilot)
    assert (names[0], game.bots) == ("Computer", {0: "normal"})
    assert game.state.mode.settings == Settings(mode="flock", sets=("asia", "base"))
    assert load_preferences().names[0] == "A"


@pytest.mark.slow
async def test_a_solo_game_by_mouse():
    async with running(MenuScreen, SMALL) as pilot:
        for words in (
            "New game",
            "solo",
            "eaglet",
            "standard goals",
            "blue",
            "○ with",
            "white",
            "pink",
            "Start",
        ):
            await click_on(pilot, words)
        game, names = started(pilot)
    assert (names, game.colors) == (["White", "Automa"], ("pink",))
    assert game.state.mode.settings == Settings(
        mode="solo", difficulty="eaglet", solo_goals="standard", scoring="blue", automubon=True
    )


async def test_the_cards_that_flock_needs_are_not_kept_for_another_mode():
    async with running(NewGameScreen, SMALL) as pilot:
        await click_on(pilot, "flock")
        await shows(pilot, "[x] Asia", "[x] base game")
        await click_on(pilot, "duet")
        assert "Player 3" not in await shows(pilot, "[x] Asia", "[ ] base game")


async def test_a_table_without_cards_enough_is_refused_in_place():
    app = app_with(NewGameScreen)
    app.content = replace(CONTENT.for_sets(()), birds=dict(islice(CONTENT.birds.items(), 20)))
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, "up", "up", "right", "down", "left", "enter")
        await shows(pilot, "✗", "28")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_a_burst_of_keys_acts_in_order(warm_cache):
    up, down, right = "\x1b[A", "\x1b[B", "\x1b[C"
    with Terminal() as terminal:
        terminal.read_until(b"New game")
        terminal.type(f"2{up}{up}{right}{down}{right}{down * 3}Ann\rBo\rCy\t\r{down}\r{down * 2}\r".encode())
        terminal.read_until(b"Take the keyboard")
        game = read_game(list_saves()[0].path)
    assert [seat.name for seat in game.state.seats] == ["Ann", "Bo", "Cy"]
    assert (game.state.mode.settings.mode, game.colors) == ("standard", ("white", "purple", "blue"))


@in_each_language
def test_every_explanation_fits_its_two_lines(code):
    notes = [
        words for key, words in messages(code, "lobby").items() if key.startswith("new.") and "about" in key
    ]
    assert len(notes) > 20
    assert [note for note in notes if cell_len(note) > 110] == []


@pytest.mark.parametrize(
    ("size", "keys"),
    [(SMALL, ("up",)), (WIDE, ("up", "up", "right", "down", "left"))],
    ids=["small", "wide"],
)
def test_picture(snap_compare, size, keys):
    assert snap_compare(
        app_with(NewGameScreen), terminal_size=size, run_before=lambda pilot: press(pilot, *keys)
    )
