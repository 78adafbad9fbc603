from tests.saves.playing import played
from tests.tui.driving import SMALL, press, running
from tests.tui.pointing import click_on, shows
from wingspan_asia.saves.preferences import Preferences, load_preferences, preferences_path
from wingspan_asia.text import palettes, styles
from wingspan_asia.tui.lobby.menu import MenuScreen
from wingspan_asia.tui.lobby.opening import game_screen


async def test_each_setting_takes_effect_at_once_and_is_kept():
    async with running(MenuScreen, SMALL) as pilot:
        menu = pilot.app.screen
        await press(pilot, "9")
        await shows(pilot, "● English", "○ Nederlands")
        await press(pilot, "right")
        await shows(pilot, "Instellingen", "○ English", "● Nederlands")
        await press(pilot, "down", "space")
        assert (styles.colors(), pilot.app.theme) == (palettes.LIGHT, "wingspan-light")
        await click_on(pilot, "alles")
        await shows(pilot, "🐛")
        await click_on(pilot, "letters")
        assert "🐛" not in await shows(pilot, "● letters")
        pilot.app.animates_headless = True
        assert pilot.app.animates
        await press(pilot, "down", "left")
        assert not pilot.app.animates
        await press(pilot, "escape", "escape")
        assert pilot.app.screen is menu
        await shows(pilot, "Nieuw spel", "Enter openen")
    assert load_preferences() == Preferences(
        language="nl", light_theme=True, ask_everything=True, emoji=False, animation=False
    )


async def test_a_game_follows_the_settings_even_if_they_cannot_be_kept():
    preferences_path().mkdir()
    async with running(lambda: game_screen(played(30), None)) as pilot:
        await press(pilot, "o", "up", "right")
        await shows(pilot, "can't be written to disk")
        await press(pilot, "down", "right", "enter")
        await shows(pilot, "Ronde 1 van 4")
        assert pilot.app.screen.hotseat.ask_everything
