"""No way out of a game loses moves without a word."""

import errno
from contextlib import asynccontextmanager

import pytest

from tests.tui.driving import press, running
from tests.tui.playing import TWO_NESTS, game_at, match
from tests.tui.pointing import click_on, shows
from wingspan_asia.saves import save_file as save_file
from wingspan_asia.saves.disk import saves_folder, write_whole
from wingspan_asia.saves.store import read_game
from wingspan_asia.tui import launch
from wingspan_asia.tui.app import WingspanApp
from wingspan_asia.tui.game.score_sheet import ScoreSheet

ASKED = "the latest moves would be lost"


@pytest.fixture(autouse=True)
def full_disk(monkeypatch):
    def write(path, *rest):
        if path.parent == saves_folder():
            raise OSError(errno.ENOSPC, "No space left")
        write_whole(path, *rest)

    monkeypatch.setattr(save_file, "write_whole", write)


@asynccontextmanager
async def unsaved_game(position=TWO_NESTS):
    async with running(match(game_at(position, "open"), kept=True)) as pilot:
        await press(pilot, "e", "1")
        yield pilot


async def type_path(pilot, path):
    await press(pilot, "ctrl+u")
    pilot.app.focused.value = str(path)
    await press(pilot, "enter")


@pytest.mark.parametrize(
    ("opens", "key"), [("", "ctrl+c"), ("", "ctrl+q"), ("w", "ctrl+c"), ("o", "ctrl+q"), ("? r", "ctrl+c")]
)
@pytest.mark.slow_after(2)
async def test_quitting_asks_over_any_screen(opens, key):
    async with unsaved_game() as pilot:
        await press(pilot, *opens.split())
        top = pilot.app.screen
        await press(pilot, key)
        await shows(pilot, ASKED, "save elsewhere", "No space left")
        await press(pilot, "n")
        assert pilot.app.screen is top
        await press(pilot, key, "y")
        assert pilot.app._exit
    (words,) = pilot.app.parting_words
    assert "not saved" in words


async def test_enter_stays_and_the_buttons_save_elsewhere(tmp_path):
    async with unsaved_game() as pilot:
        await press(pilot, "ctrl+c", "enter")
        assert not pilot.app._exit
        await press(pilot, "ctrl+c")
        await click_on(pilot, "s save elsewhere")
        await press(pilot, *"typed")
        await shows(pilot, "typed")
        pilot.app.focused.value = str(tmp_path / "kept.json")
        await click_on(pilot, "Enter save")
    assert read_game(tmp_path / "kept.json")


@pytest.mark.parametrize("between", ["", "s"])
async def test_a_second_ctrl_c_quits(between):
    async with unsaved_game() as pilot:
        await press(pilot, "ctrl+c", *between)
        assert not pilot.app._exit
        await press(pilot, "ctrl+c")
        assert pilot.app._exit


async def test_a_held_ctrl_c_does_not():
    async with unsaved_game() as pilot:
        pilot.app.key_guard.clock = iter([0, 0.5, 0.53, 0.56]).__next__
        await press(pilot, *["ctrl+c"] * 4)
        await shows(pilot, ASKED)


async def test_a_terminal_that_is_too_small_still_warns():
    async with unsaved_game() as pilot:
        await pilot.resize_terminal(60, 20)
        await press(pilot, "ctrl+c")
        await shows(pilot, "not saved!")
        await press(pilot, "ctrl+c")
        assert pilot.app._exit


async def test_nothing_is_asked_once_the_disk_has_room_again(monkeypatch):
    async with unsaved_game() as pilot:
        monkeypatch.setattr(save_file, "write_whole", write_whole)
        await press(pilot, "ctrl+c")
        assert pilot.app._exit
    assert pilot.app.parting_words == []


@pytest.mark.parametrize(("key", "name"), [("q", "[b]ours.json"), ("ctrl+c", "")])
async def test_the_game_can_be_saved_to_another_file_or_folder(key, name, tmp_path):
    async with unsaved_game() as pilot:
        state = pilot.app.screen.hotseat.game.state
        await press(pilot, key, "s")
        await type_path(pilot, tmp_path / name)
        assert pilot.app._exit
    (file,) = tmp_path.iterdir()
    assert read_game(file).state == state
    assert pilot.app.parting_words == [f'The game is saved. Go on with: wingspan-asia resume "{file}"']


async def test_a_place_that_will_not_do_is_refused_and_nothing_is_overwritten(tmp_path):
    taken = tmp_path / "letter.txt"
    taken.write_text("Dear Bo")
    async with unsaved_game() as pilot:
        await press(pilot, "q", "s")
        for path, why in [(taken, "already"), (taken / "x", "saved"), (saves_folder() / "x", "space")]:
            await type_path(pilot, path)
            assert why in str(pilot.app.screen._problem.content)
        await press(pilot, "escape")
        await shows(pilot, ASKED)
    assert taken.read_text() == "Dear Bo"


async def test_a_rematch_asks_too():
    players = {name: {**seat, "turns": int(name == "Ada")} for name, seat in TWO_NESTS["players"].items()}
    async with unsaved_game({"round": 4, "turn": "Ada", "players": players}) as pilot:
        await press(pilot, "2", "enter")
        assert isinstance(pilot.app.screen, ScoreSheet)
        await press(pilot, "n")
        await shows(pilot, ASKED)
        await press(pilot, "y")
        assert pilot.app.screen.hotseat.game.state.phase == "setup"


def test_the_program_says_on_its_way_out_that_moves_were_lost(monkeypatch, capsys):
    async def leave(pilot):
        await pilot.press("e", "ctrl+c", "y")

    run = WingspanApp.run_async
    monkeypatch.setattr(
        WingspanApp, "run_async", lambda app: run(app, headless=True, size=(80, 24), auto_pilot=leave)
    )
    game = game_at(TWO_NESTS, "open")
    assert launch.run_game(game, save_file.SaveFile.unused(game)) == 0
    assert "The latest moves were not saved." in capsys.readouterr().err
