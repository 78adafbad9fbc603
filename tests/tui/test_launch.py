"""The real program in a pseudo-terminal."""

import os
import re
import subprocess
import sys

import pytest

from wingspan_asia.saves.store import read_game

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

BREAKS_AT_THE_BONUS_CARD = """
from wingspan_asia.engine.powers.bonus_cards import KeepBonus
KeepBonus.answer = lambda *_: 1 / 0
from wingspan_asia.cli import main
main()
"""
LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def read_until(terminal, words):
    seen = b""
    while words not in seen:
        seen += os.read(terminal, 1 << 16)
    return seen


def test_an_unexpected_error_leaves_the_game_saved_the_terminal_restored_and_a_report(home):
    terminal, child = pty.openpty()
    termios.tcsetwinsize(child, (24, 80))
    command = [sys.executable, "-c", BREAKS_AT_THE_BONUS_CARD, "play", "--hands", "open", "--lang", "en"]
    with subprocess.Popen(command, stdin=child, stdout=child, stderr=child) as process:
        os.close(child)
        read_until(terminal, b"tick 5")
        os.write(terminal, b"12345\r")
        read_until(terminal, b"which bonus card")
        os.write(terminal, b"1")
        output = read_until(terminal, b".json")
        assert process.wait(timeout=60) == 70
    os.close(terminal)
    assert b"Traceback" not in output
    message = output.rpartition(LEAVE_ALTERNATE_SCREEN)[2].decode()
    assert LEAVE_ALTERNATE_SCREEN in output
    assert "Your game is saved" in message
    report = re.search(r"error: (.*\.json)", message)[1]
    assert len(read_game(report).history) == 5
    assert [len(read_game(save).history) for save in (home / "saves").glob("*.json")] == [5]
