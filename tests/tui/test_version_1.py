"""Saves that the first release wrote open on the table, wherever they were left."""

import shutil
from random import Random

import pytest

from tests.saves.playing import TABLES, VERSION_1
from tests.tui.driving import SMALL, press, running
from tests.tui.playing import make, play_out
from tests.tui.pointing import shows
from tests.tutorial.following import script
from wingspan_asia.saves.store import open_save, read_game
from wingspan_asia.tui.lobby.opening import game_screen


def resuming(home, name):
    path = shutil.copy(VERSION_1 / f"{name}.json", home)
    return running(lambda: game_screen(*open_save(path)), SMALL)


@pytest.mark.parametrize("name", TABLES)
async def test_a_game_of_each_mode_goes_on(home, name):
    written = read_game(VERSION_1 / f"{name}.json").history
    async with resuming(home, name) as pilot:
        screen = pilot.app.screen
        await play_out(pilot, Random(0), lambda _: screen.table.menu)
        made, move = len(screen.hotseat.game.history), screen.table.scene.question.moves[0]
        await make(pilot, move)
    history = read_game(home / f"{name}.json").history
    assert (history[: len(written)], history[made].move) == (written, str(move))


@pytest.mark.parametrize(("name", "topic"), [("paying_food", "pay"), ("placing", "place")])
async def test_a_bird_that_was_half_played_can_be_finished_in_every_way(home, name, topic):
    written = read_game(VERSION_1 / f"{name}.json")
    for move in written.state.moves:
        async with resuming(home, name) as pilot:
            table = pilot.app.screen.table
            if table.scene.curtain:
                await press(pilot, "space")
            assert table.scene.question.topic == topic
            await make(pilot, move)
        assert read_game(home / f"{name}.json").history[len(written.history)].move == str(move)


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
