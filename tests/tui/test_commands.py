"""The command palette."""

from textual import events

from tests.tui.driving import SMALL, press, running, screen_text, settled
from tests.tui.pointing import click_on, shows
from wingspan_asia.language import set_language
from wingspan_asia.tui.lobby.menu import MenuScreen
from wingspan_asia.tui.lobby.new_game import NewGameScreen


async def test_it_lists_the_screens_keys_in_the_players_language_and_none_of_textuals():
    set_language("nl")
    async with running(NewGameScreen, SMALL) as pilot:
        await press(pilot, "ctrl+p", "ctrl+p")
        await shows(pilot, "Programma afsluiten")
        names = [option.hit.text for option in pilot.app.screen.query_one("CommandList").options]
        assert sorted(names) == ["Beginnen", "Hulp", "Programma afsluiten", "Terug"]
        await press(pilot, *"[/x")
        await shows(pilot, "Geen opdracht gevonden")
        await press(pilot, "enter")
        assert isinstance(pilot.app.screen, NewGameScreen)


async def test_a_burst_of_keys_runs_the_command_that_was_typed():
    async with running(MenuScreen, SMALL) as pilot:
        for key in ("ctrl+p", *"sett", "enter", "right"):
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await settled(pilot)
        await shows(pilot, "● Nederlands")


async def test_by_mouse():
    async with running(MenuScreen, SMALL) as pilot:
        await click_on(pilot, "Ctrl+P more")
        await click_on(pilot, "Look up any bird")
        assert type(pilot.app.screen).__name__ == "CardBrowser"


async def test_it_survives_a_terminal_of_a_few_columns():
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, "ctrl+p")
        await shows(pilot, "Look up any bird")
        for width in range(1, 9):
            await pilot.resize_terminal(width, 7)
            await screen_text(pilot)
        await pilot.resize_terminal(*SMALL)
        await shows(pilot, "Look up any bird")
