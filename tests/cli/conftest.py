import sys
from types import SimpleNamespace

import pytest


@pytest.fixture
def launched(monkeypatch, capsys):
    """A terminal, and in place of the screens a record of what they were started with."""
    calls = {}

    def screen(name):
        return lambda *arguments: calls.update({name: arguments}) or 0

    screens = {name: screen(name) for name in ("run_menu", "run_game", "run_replay", "run_tutorial")}
    monkeypatch.setitem(sys.modules, "wingspan_asia.tui.launch", SimpleNamespace(**screens))
    monkeypatch.setattr("wingspan_asia.cli.streams._is_terminal", lambda stream: True)
    return calls
