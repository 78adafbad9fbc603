"""Ctrl+C or a signal may come while a screen is opening. Textual then mounts no more of its widgets."""

import asyncio
import random

import pytest
from textual.css.query import NoMatches

from tests.play.choosing import new_hotseat, stages
from tests.tui.driving import running, settled
from wingspan_asia.tui.common.commands import Commands
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.settings_dialog import SettingsDialog
from wingspan_asia.tui.lobby.new_game import NewGameScreen
from wingspan_asia.tui.reference.card_browser import CardBrowser
from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog


def round_summary():
    hotseat = new_hotseat("duet", 1, "open")
    next(_ for _ in stages(hotseat, random.Random(1)) if hotseat.stage == "summary")
    return RoundSummaryDialog(hotseat)


@pytest.mark.parametrize("pauses", [0, 2])
@pytest.mark.parametrize("screen", [round_summary, SettingsDialog, NewGameScreen, CardBrowser, Commands])
async def test_exiting_while_a_screen_opens_is_no_failure(screen, pauses):
    async with running(Page) as pilot:
        pilot.app.push_screen(screen())
        for _ in range(pauses):
            await asyncio.sleep(0)
        pilot.app.exit()
    assert pilot.app.return_code == 0


async def test_a_missing_widget_is_a_failure_while_the_app_goes_on():
    with pytest.raises(NoMatches):  # noqa: PT012
        async with running(Page) as pilot:
            pilot.app.call_later(pilot.app.screen.query_one, "#missing")
            await settled(pilot)
