"""The palette follows what the terminal can show."""

import sys

import pytest
from rich.color import Color
from rich.console import COLOR_SYSTEMS

from tests.tui.driving import running
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.text import palettes, styles
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.lobby.menu import MenuScreen

reads_term = pytest.mark.skipif(sys.platform == "win32", reason="on Windows, TERM doesn't decide the colours")


@pytest.mark.parametrize(
    ("variables", "few"),
    [
        ({}, False),
        ({"COLORTERM": ""}, False),
        pytest.param({"COLORTERM": "", "TERM": "xterm"}, True, marks=reads_term),
        ({"NO_COLOR": "1"}, True),
    ],
    ids=str,
)
async def test_the_palette_is_the_same_at_the_start_and_after_a_change_of_theme(monkeypatch, variables, few):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    async with running(MenuScreen) as pilot:
        assert styles.colors().few_colors is few
        pilot.app.apply_theme()
        assert styles.colors().few_colors is few


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("system", ["truecolor", "256", "standard"])
def test_the_habitats_and_the_highlight_stay_apart(light, system):
    palette = palettes.palette_for(light, system, no_color=False)
    styles.use_palette(palette)
    shades = [*(Color.parse(shades[0]) for shades in palette.habitats.values()), styles.lit().bgcolor]
    styles.use_palette(palettes.DARK)
    assert len({shade.downgrade(COLOR_SYSTEMS[system])[2:] for shade in shades}) == 4


async def test_a_game_shows_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    game = GameRecord.start(load_content(), Settings(), ["Ada", "Bo"], 1)
    async with running(lambda: MatchScreen(game, None)) as pilot:
        await pilot.resize_terminal(176, 46)
        assert "Ada" in pilot.app.export_screenshot()
