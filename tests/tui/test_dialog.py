"""Notices and questions, by key and by mouse."""

import pytest
from rich.text import Text

from tests.tui.driving import SMALL, press, press_at_once, running, settled
from tests.tui.pointing import click_on, shows
from wingspan_asia.language import speaking
from wingspan_asia.tui.common.dialog import Confirm, Notice
from wingspan_asia.tui.common.page import Page


async def opened(pilot, dialog):
    """The list that gets its result."""
    results = []
    pilot.app.push_screen(dialog, results.append)
    pilot.app.input_queue.hold()
    await settled(pilot)
    return results


async def test_a_notice_closes_by_enter_space_or_a_click_and_offers_to_scroll_only_if_it_can():
    lines = [Text(f"line {n}.") for n in range(40)]
    async with running(Page, SMALL) as pilot:
        closed = await opened(pilot, Notice("[b]Title", lines[:2]))
        assert "scroll" not in await shows(pilot, "[b]Title", "line 1.", "Enter go on")
        await press(pilot, "space")
        closed_too = await opened(pilot, Notice("Title", lines, at_end=True))
        await shows(pilot, "line 39.", "↑↓ scroll")
        await press(pilot, "home")
        await pilot.wait_for_scheduled_animations()
        await shows(pilot, "line 0.")
        await click_on(pilot, "go on")
        assert closed == closed_too == [None]


@pytest.mark.parametrize(("key", "word", "answer"), [("j", "j ja", True), ("n", "n nee", False)])
async def test_a_question_takes_a_letter_or_a_click(key, word, answer):
    with speaking("nl"):
        async with running(Page, SMALL) as pilot:
            by_key = await opened(pilot, Confirm("Titel", [Text("Zeker?")]))
            await press(pilot, "space", key)
            by_click = await opened(pilot, Confirm("Titel", [Text("Zeker?")]))
            await click_on(pilot, word)
            assert by_key == by_click == [answer]


@pytest.mark.parametrize(
    ("keys", "answer"), [("enter", False), ("left enter", True), ("left right enter", False)]
)
async def test_a_question_opens_on_no(keys, answer):
    async with running(Page, SMALL) as pilot:
        answers = await opened(pilot, Confirm("Title", [Text("Sure?")]))
        await press_at_once(pilot, *keys.split())
        assert answers == [answer]
