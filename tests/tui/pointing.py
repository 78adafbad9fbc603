"""Reading and clicking the screen as a user does: by the words on it."""

import pytest
from rich.cells import cell_len

from tests.tui.driving import screen_text, settled
from wingspan_asia.language import languages

MOST_WAITS = 20
in_each_language = pytest.mark.parametrize("code", languages())


async def shows(pilot, *phrases):
    """Everything on screen, which has to hold these phrases."""
    shown = await screen_text(pilot)
    for _ in range(MOST_WAITS):  # a footer fills in a moment after its screen, and later on a busy machine
        if all(phrase in shown for phrase in phrases):
            break
        await pilot.pause(0.05)
        shown = await screen_text(pilot)
    assert [phrase for phrase in phrases if phrase not in shown] == [], shown
    return shown


async def click_on(pilot, phrase, right=0):
    lines = (await shows(pilot, phrase)).splitlines()
    y = next(y for y, line in enumerate(lines) if phrase in line)
    await pilot.click(offset=(cell_len(lines[y].partition(phrase)[0]) + right, y))
    await settled(pilot)
