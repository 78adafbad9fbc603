import os
from datetime import datetime

import pytest

from tests.saves.playing import played, saved
from tests.tui.driving import SMALL, press, running
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language, tr
from wingspan_asia.saves.store import list_saves, open_save
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.replay import ReplayScreen
from wingspan_asia.tui.lobby.saves import SavesScreen


def saved_on(day, game):
    path = saved(game)
    os.utime(path, (datetime(2025, 3, day, 20, 15).timestamp(),) * 2)
    return path


@in_each_language
@pytest.mark.slow_after(1)
async def test_a_game_is_listed_replayed_resumed_and_deleted(code):
    set_language(code)
    duet = played(30)
    duet.hands = "hidden"
    older, newer = saved_on(8, duet), saved_on(9, played(0, "standard"))
    async with running(SavesScreen, SMALL) as pilot:
        date = {"en": "2025-03-08 20:15", "nl": "08-03-2025 20:15"}[code]
        await shows(
            pilot, "Ada, Bo", tr("lobby.new.mode.standard.name"), tr("lobby.saves.in_round", round=1), date
        )
        await press(pilot, "down", "r")
        assert isinstance(pilot.app.screen, ReplayScreen)
        await press(pilot, "escape", "enter")
        assert pilot.app.screen.autosave.file.path == older
        await press(pilot, "q", "d", "enter", "d", tr("screen.no.key"))
        assert len(list_saves()) == 2
        await press(pilot, "d", tr("screen.yes.key"))
        assert [save.path for save in list_saves()] == [newer]
        await press(pilot, "d", tr("screen.yes.key"), "enter", "r", "d")
        await shows(pilot, tr("lobby.saves.none")[:30])


async def test_a_damaged_save_says_why_and_can_be_deleted(home):
    (home / "saves").mkdir()
    (home / "saves" / "[b]roken.json").write_text("{")
    async with running(SavesScreen, SMALL) as pilot:
        await shows(pilot, "[b]roken", "unreadable", "This save is damaged")
        for key in ("enter", "r"):
            await press(pilot, key)
            await shows(pilot, "This game can't be opened")
            await press(pilot, "escape")
        await press(pilot, "d", "y")
    assert list_saves() == []


async def test_an_open_game_is_not_deleted_and_a_second_click_opens_one():
    saved_on(1, played(0, "standard"))
    _, save_file, _ = open_save(saved_on(2, played(0)))
    async with running(SavesScreen, SMALL) as pilot:
        await press(pilot, "d", "y")
        await shows(pilot, "This game wasn't deleted", "open in another window")
        await press(pilot, "escape")
        await click_on(pilot, "standard")
        assert isinstance(pilot.app.screen, SavesScreen)
        await click_on(pilot, "standard")
        assert isinstance(pilot.app.screen, MatchScreen)
    save_file.close()
    assert len(list_saves()) == 2
