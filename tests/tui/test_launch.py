"""The real program in a pseudo-terminal."""

import re
import signal
import sys
from pathlib import Path

import pytest

from tests.saves.playing import played, saved
from tests.tui.terminal import RESTORED, Terminal
from wingspan_asia.saves.store import read_game

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals"),
    pytest.mark.usefixtures("warm_cache"),
]

PLAY = ("play", "--hands", "open", "--seed", "1")
FIRST_QUESTION, SECOND_QUESTION = b"Keep 5 in all", b"Which bonus card"
KEYPAD_DIGITS = "".join(f"\x1b[{57399 + digit};129;{48 + digit}u" for digit in range(1, 6)).encode()
DOWN, RIGHT = b"\x1b[B", b"\x1b[C"
KEYPAD_ENTER = b"\x1b[57414;129u"

BREAKS_AT_THE_BONUS_CARD = """
from wingspan_asia.engine.verbs.bonus_cards import KeepBonusDecision
KeepBonusDecision.answer = lambda *_: 1 / 0
"""
BREAKS_WHILE_READING = """
from textual import events
events.Paste.__init__ = lambda *_: 1 / 0
"""
FOR_EVER = """
import os
def for_ever(*_, **__):
    os.write(1, b"<busy>")
    while True:
        pass
"""
HINT_NEVER_ENDS = f"""{FOR_EVER}
from wingspan_asia.play.hint_request import HintRequest
HintRequest.hints = for_ever
"""
SCREEN_HANGS = f"""{FOR_EVER}
from wingspan_asia.tui import shutdown
from wingspan_asia.tui.game.match import MatchScreen
shutdown.GRACE_SECONDS = 1
MatchScreen.action_hint = for_ever
"""


def saved_moves(home):
    [save] = (home / "saves").glob("*.json")
    return len(read_game(save).history)


def report_in(terminal):
    return re.search(r"error: (.*\.json)", terminal.last_words)[1]


def test_an_unexpected_error_leaves_the_game_saved_the_terminal_restored_and_a_report(home):
    with Terminal(*PLAY, prelude=BREAKS_AT_THE_BONUS_CARD) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(b"12345\r")
        terminal.read_until(SECOND_QUESTION)
        terminal.type(b"1")
        assert terminal.exit_code() == 70
        assert terminal.state() == RESTORED
    assert b"Traceback" not in terminal.output
    assert "Your game is saved" in terminal.last_words
    assert len(read_game(report_in(terminal)).history) == saved_moves(home) == 5


def test_an_error_while_reading_input_is_reported_like_any_other():
    with Terminal(*PLAY, prelude=BREAKS_WHILE_READING) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(b"\x1b[200~koel\x1b[201~")
        assert terminal.exit_code() == 70
        assert terminal.state() == RESTORED
    assert b"Traceback" not in terminal.output
    assert "ZeroDivisionError" in Path(report_in(terminal)).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "burst", [b"12345\r1", KEYPAD_DIGITS + KEYPAD_ENTER + b"1"], ids=["plain", "on the keypad"]
)
@pytest.mark.slow_after(1)
def test_a_burst_of_keys_acts_in_order(home, burst):
    with Terminal(*PLAY) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(burst)
        terminal.read_until(b"Black  Keep 5")
        terminal.type(b"\x03")
        assert terminal.exit_code() == 0
    assert terminal.last_words == ""
    assert saved_moves(home) == 6


@pytest.mark.parametrize(
    ("encoding", "typed", "shown"),
    [
        ("utf-8", b"\x1b[57410;129;47uzo\xc3\xabzo", "zoëzo"),
        ("utf-8", b"/zo\xebzo", "zo\ufffdzo"),
        ("latin-1", b"/zo\xebzo", "zoëzo"),
    ],
    ids=["after the keypad's slash", "with an invalid byte", "in a Latin-1 terminal"],
)
@pytest.mark.slow_after(1)
def test_typed_text_reaches_its_field(encoding, typed, shown):
    with Terminal("check", "koel-full-stork", "--step", PYTHONIOENCODING=encoding) as terminal:
        terminal.read_until(b"try a move")
        terminal.type(typed)
        terminal.read_until(f"'{shown}' is not a move".encode(encoding))
        terminal.type(b"\x03")
        assert terminal.exit_code() == 0


def test_a_burst_of_keys_goes_through_the_table_and_its_dialogs(home):
    with Terminal(*PLAY) as terminal:
        terminal.read_until(FIRST_QUESTION)
        dialogs = b"s" + DOWN + b"\rq" + b"i" + DOWN + RIGHT + b"q" + b"gq" + b"lq"
        terminal.type(b"123" + dialogs + b"45\r1" + b"67890\r\t\r")
        terminal.read_until(b"What do you do")
        terminal.type(b"\x03")
        assert terminal.exit_code() == 0
    [save] = (home / "saves").glob("*.json")
    game = read_game(save)
    assert sorted((len(seat.hand), len(seat.bonus)) for seat in game.state.seats) == [(0, 1), (5, 1)]


@pytest.mark.parametrize(
    ("burst", "shown"),
    [
        (b"5koel", b"Eudynamys"),
        (b"6zzqx", b"zzqx"),
        (b"31" + b" " * 3, b"4/"),
        (b"7" + DOWN + b"r..", b"turn 2/"),
        (b"1?ckoel", b"Eudynamys"),
    ],
    ids=["the cards", "the rules", "the tutorial", "the saves", "from a game's help"],
)
@pytest.mark.slow_after(1)
def test_a_burst_of_keys_reaches_the_screen_that_it_opens(burst, shown):
    saved(played(20))
    with Terminal() as terminal:
        terminal.read_until(b"New game")
        terminal.type(burst)
        terminal.read_until(shown)
        terminal.type(b"\x03")
        assert terminal.exit_code() == 0


def test_a_burst_of_keys_opens_the_editor_and_types_in_its_field():
    with Terminal("check", "koel-full-stork", "--step") as terminal:
        terminal.read_until(b"try a move")
        terminal.type(b"ozzx\x7fqow")
        terminal.read_until(b"zzqow")


def test_the_screen_shows_while_stderr_goes_to_a_file(tmp_path):
    with (tmp_path / "log").open("wb") as log, Terminal(*PLAY, stderr=log) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(b"\x03")
        assert terminal.exit_code() == 0
        assert terminal.state() == RESTORED
    assert (tmp_path / "log").read_bytes() == b""


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.slow_after(1)
def test_a_signal_restores_the_terminal_and_frees_the_save(home, name):
    number = getattr(signal, name)
    with Terminal(*PLAY) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(b"12345\r")
        terminal.read_until(SECOND_QUESTION)
        assert list(home.rglob("*.lock"))
        terminal.process.send_signal(number)
        assert terminal.exit_code() == 128 + number
        assert terminal.state() == RESTORED
    assert terminal.last_words == ""
    assert (saved_moves(home), list(home.rglob("*.lock"))) == (5, [])


def test_a_signal_ends_a_screen_that_hangs(home):
    with Terminal(*PLAY, prelude=SCREEN_HANGS) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(b"12345\rh")
        terminal.read_until(b"<busy>")
        terminal.process.terminate()
        assert terminal.exit_code() == 128 + signal.SIGTERM
        assert terminal.state() == RESTORED
    assert b"Traceback" not in terminal.output
    assert list(home.rglob("*.lock")) == []


def test_closing_the_terminal_ends_the_program(home, tmp_path):
    with (tmp_path / "log").open("wb") as log, Terminal(*PLAY, stderr=log) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(b"12345\r")
        terminal.read_until(SECOND_QUESTION)
        assert terminal.hang_up() == 128 + signal.SIGHUP
    assert (tmp_path / "log").read_bytes() == b""
    assert (saved_moves(home), list(home.rglob("*.lock"))) == (5, [])


def test_ctrl_c_doesn_t_wait_for_a_busy_worker():
    with Terminal(*PLAY, prelude=HINT_NEVER_ENDS) as terminal:
        terminal.read_until(FIRST_QUESTION)
        terminal.type(b"h")
        terminal.read_until(b"<busy>")
        terminal.type(b"\x03")
        assert terminal.exit_code() == 0
    assert terminal.last_words == ""


def test_a_signal_leaves_the_cursor_showing_after_a_progress_bar():
    with Terminal("simulate", "--games", "99999") as terminal:
        terminal.read_until(b"/99999")
        terminal.read_until(b"/99999")  # the first is drawn before any game is played
        terminal.process.terminate()
        terminal.exit_code()
        assert terminal.state() == RESTORED
