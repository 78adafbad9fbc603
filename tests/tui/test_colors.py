"""The palette follows what the terminal can show."""

import sys

import pytest

from tests.tui.driving import running
from wingspan_asia.tui.common import styles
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
