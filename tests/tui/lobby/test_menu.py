import subprocess
import sys

import pytest
from rich.text import Text

from tests.saves.playing import played, saved
from tests.tui.driving import SMALL, WIDE, app_with, press, running, settled
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language, tr
from wingspan_asia.saves.store import open_save
from wingspan_asia.text import birds_of_the_day
from wingspan_asia.tui.common.dialog import Notice
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.lobby.menu import KEYS, MenuScreen
from wingspan_asia.tui.lobby.tutorial_menu import TutorialMenu

OPENS = {
    "2": "NewGameScreen",
    "3": "TutorialMenu",
    "4": "AskScreen",
    "5": "CardBrowser",
    "6": "RulesScreen",
    "7": "SavesScreen",
    "8": "RecordScreen",
    "9": "SettingsDialog",
}


@in_each_language
async def test_the_credit_shows_whole_at_the_least_height_of_each_layout(code):
    set_language(code)
    async with running(MenuScreen, SMALL) as pilot:
        for size in (SMALL, (120, 30), (120, 36)):
            await pilot.resize_terminal(*size)
            await settled(pilot)
            await shows(pilot, "Stonemaier Games.")
            assert not pilot.app.screen.show_vertical_scrollbar


@in_each_language
@pytest.mark.slow_after(1)
async def test_each_digit_opens_its_screen_and_escape_comes_back(code):
    set_language(code)
    async with running(MenuScreen, SMALL) as pilot:
        names = [f"{key}  {tr(f'lobby.menu.{entry}.name')}" for entry, key in KEYS.items()]
        await shows(pilot, *names, tr("lobby.menu.no_game"), "Stonemaier Games.")
        await press(pilot, "1")
        await shows(pilot, tr("lobby.menu.nothing_yet"))
        for digit, screen in OPENS.items():
            await press(pilot, digit)
            assert type(pilot.app.screen).__name__ == screen
            await press(pilot, "escape", "escape")
            assert isinstance(pilot.app.screen, MenuScreen)
        await press(pilot, "0")
    assert pilot.app.return_code == 0


async def test_continue_opens_the_latest_unfinished_game_and_lets_go_of_it():
    game = played(70)
    path = saved(game)
    saved(played(1000, "solo"))
    async with running(MenuScreen) as pilot:
        await shows(pilot, f"1  Continue  Ada and Bo · round {game.state.round}")
        await press(pilot, "enter")
        assert isinstance(pilot.app.screen, MatchScreen)
        assert pilot.app.screen.autosave.file.path == path
        await press(pilot, "q")
        await shows(pilot, "Continue")
        open_save(path)[1].close()


async def test_a_game_that_is_open_elsewhere_gives_a_notice():
    _, save_file, _ = open_save(saved(played(5)))
    async with running(MenuScreen, SMALL) as pilot:
        await click_on(pilot, "Continue")
        assert isinstance(pilot.app.screen, Notice)
        await shows(pilot, "This game is open in another window")
        save_file.close()
        await press(pilot, "escape", "1")
        assert isinstance(pilot.app.screen, MatchScreen)


async def test_a_damaged_save_is_mentioned_and_breaks_nothing(home):
    (home / "saves").mkdir()
    (home / "saves" / "broken.json").write_bytes(b"\xff{")
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, "up", "enter")
        await shows(pilot, "no unfinished game", "One saved game can't be opened.")


def test_the_menu_needs_neither_the_rules_nor_the_cards():
    probe = (
        "import sys, wingspan_asia.tui.launch, wingspan_asia.tui.lobby.menu;"
        "heavy = 'wingspan_asia.engine.state', 'wingspan_asia.content.records', 'pydantic';"
        "print([name for name in heavy if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "[]"


async def test_the_tutorial_by_mouse_and_back_by_the_footer():
    async with running(MenuScreen, SMALL) as pilot:
        await click_on(pilot, "Tutorial")
        await click_on(pilot, "Pink powers")
        assert pilot.app.screen.is_lesson
        await press(pilot, "q")
        await click_on(pilot, "Esc back")
        assert isinstance(pilot.app.screen, MenuScreen)


async def test_escape_does_not_end_the_tutorial_command_and_q_does():
    async with running(TutorialMenu, SMALL) as pilot:
        await press(pilot, "escape", "0")
        await shows(pilot, "Quick start", "q quit")
        await press(pilot, "q")
    assert pilot.app.return_code == 0


async def warmed_up(pilot):
    await settled(pilot)
    await pilot.app.workers.wait_for_complete()
    await settled(pilot)


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=["small", "wide"])
def test_picture(snap_compare, monkeypatch, size):
    # Plain blocks, so that redrawing a bird doesn't change this picture.
    monkeypatch.setattr(birds_of_the_day, "portrait_lines", lambda *_: [Text("▒" * 18)] * 6)
    monkeypatch.setattr(birds_of_the_day, "_day", lambda: 1)
    saved(played(70))
    assert snap_compare(app_with(MenuScreen), terminal_size=size, run_before=warmed_up)
