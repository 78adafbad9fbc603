"""Saves that the first release wrote open on the table, wherever they were left."""

import shutil

import pytest

from tests.saves.playing import TABLES, VERSION_1
from tests.tui.driving import SMALL, press, running
from tests.tui.playing import make
from tests.tui.pointing import shows
from tests.tutorial.following import script
from wingspan_asia import engine
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.saves.store import open_save, read_game
from wingspan_asia.tui.lobby.opening import game_screen


def resuming(home, name):
    path = shutil.copy(VERSION_1 / f"{name}.json", home)
    return running(lambda: game_screen(*open_save(path)), SMALL)


@pytest.mark.parametrize("name", [*TABLES, "paying_food", "placing"])
async def test_the_open_question_is_asked_again_and_can_be_answered(home, name):
    written = read_game(VERSION_1 / f"{name}.json")
    Hotseat(written).start()  # as in 1.0.0, the moves that are no choice are made on opening
    moves, made = written.state.moves, len(written.history)
    for move in (moves[0], moves[-1]):
        async with resuming(home, name) as pilot:
            screen = pilot.app.screen
            if screen.table.scene.curtain:
                await press(pilot, "space")
            assert screen.table.scene.question == engine.question(written.state)
            await make(pilot, move)
        assert read_game(home / f"{name}.json").history[made].move == str(move)


async def test_a_quick_start_that_was_left_halfway_goes_on(home):
    async with resuming(home, "quick_start") as pilot:
        screen = pilot.app.screen
        assert screen.step.id == "pay_seed"
        await shows(pilot, "Rock Pigeon")
        await make(pilot, "pay seed")
        await press(pilot, "space")
        await make(pilot, "place F2")
        assert screen.step.id == "gain_food"
        await press(pilot, "n", "n")
        assert screen.step is None
    game = read_game(home / "quick_start.json")
    assert [played.move for played in game.history] == list(map(str, script().quick_start.moves))
