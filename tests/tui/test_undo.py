"""Undo asks before another player's choice goes, and redo puts it back."""

import json
import random

import pytest

from tests.tui.driving import SMALL, press, running, screen_text
from tests.tui.playing import PINK_EGG, TWO_NESTS, game_at, match, new_game
from tests.tui.pointing import shows
from wingspan_asia.engine.events import Note
from wingspan_asia.saves.reading import load_data
from wingspan_asia.saves.writing import SaveEncoder
from wingspan_asia.tui.common.dialog import Confirm

either_hands = pytest.mark.parametrize("hands", ["hidden", "open"])


async def lay_eggs(pilot):
    await press(pilot, "space", "e", "1", "2")


def moves_of(game):
    return [played.move for played in game.history]


def log_of(pilot):
    return [line.text for line in pilot.app.screen.table.scene.whole_log()]


@either_hands
@pytest.mark.parametrize("key", ["u", "backspace"])
@pytest.mark.slow_after(1)
async def test_another_players_choice_goes_only_by_consent_at_every_step(hands, key):
    game = game_at(TWO_NESTS, hands)
    async with running(match(game)) as pilot:
        await lay_eggs(pilot)
        await lay_eggs(pilot)
        await press(pilot, key)
        await shows(pilot, "This takes back what Bo chose.", "Ada and Bo, do you all agree?")
        await press(pilot, "n")
        assert len(game.history) == 6
        while game.history:
            before = len(game.history)
            await press(pilot, key)
            assert isinstance(pilot.app.screen, Confirm)
            assert len(game.history) == before
            await press(pilot, "y")
        for name in ("Ada", "Bo"):
            assert f"What {name} chose is taken back, by agreement." in log_of(pilot)


@either_hands
async def test_own_steps_are_free_up_to_the_other_players_answer(hands):
    game = game_at(PINK_EGG, hands)
    async with running(match(game)) as pilot:
        await press(pilot, "space", "e", "1", "backspace")
        assert pilot.app.screen.hotseat.question.power.name == "Asian Koel"
        await press(pilot, "backspace")
        await shows(pilot, "This takes back what Ada chose.")


async def test_after_a_new_move_own_steps_are_free_again():
    game = game_at(TWO_NESTS, "open")
    async with running(match(game)) as pilot:
        await lay_eggs(pilot)
        await press(pilot, "u", "y", "e", "backspace")
        assert not game.history


async def test_the_last_move_of_the_game_goes_only_by_consent():
    players = {name: {**seat, "turns": int(name == "Ada")} for name, seat in TWO_NESTS["players"].items()}
    async with running(match(game_at({"round": 4, "turn": "Ada", "players": players}))) as pilot:
        await lay_eggs(pilot)
        await press(pilot, "enter", "escape", "backspace")
        await shows(pilot, "Bo, do you agree?")


async def test_a_bots_choices_need_no_consent():
    game = game_at(TWO_NESTS, "open")
    for _ in range(2):
        game.play(next(move for move in game.state.moves if move.verb == "lay_eggs"))
        game.play(game.state.moves[0])
        game.play(game.state.moves[0])
    game.bots = {1: "easy"}
    async with running(match(game)) as pilot:
        await press(pilot, "u")
        assert not game.history


async def test_redo_puts_turns_back_behind_the_curtain_and_in_the_log():
    game = game_at(TWO_NESTS)
    async with running(match(game), SMALL) as pilot:
        await lay_eggs(pilot)
        await lay_eggs(pilot)
        state, moves = game.state, moves_of(game)
        assert "redo" not in await screen_text(pilot)
        await press(pilot, "u", "y", "u", "y", "space")
        await shows(pilot, "U redo", "Smew")
        await press(pilot, "?", "pagedown")
        await pilot.wait_for_scheduled_animations()
        await shows(pilot, "Redo: put back")
        await press(pilot, "escape")
        for name in ("Bo", "Ada"):
            await press(pilot, "U")
            shown = await shows(pilot, f"{name}  It is your turn", "has been put back")
            assert "Smew" not in shown
            assert "Twite" not in shown
        assert (game.state, moves_of(game)) == (state, moves)
        assert log_of(pilot).count("What was taken back is put back.") == 2


async def test_redo_lasts_until_a_different_move():
    game = game_at(TWO_NESTS, "open")
    async with running(match(game)) as pilot:
        await press(pilot, "e", "1")
        moves = moves_of(game)
        await press(pilot, "u", "e", "U")
        assert moves_of(game) == moves
        await press(pilot, "u", "f", "U")
        assert moves_of(game) == ["gain food"]
        assert "redo" not in await screen_text(pilot)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow_after(1)
async def test_any_undos_of_a_loaded_game_can_be_redone_and_saved(seed):
    rng, played = random.Random(seed), new_game(seed)
    for _ in range(60):
        played.play(rng.choice(played.state.moves))
    game = load_data(json.loads(SaveEncoder().encode(played))).game
    encoder, files = SaveEncoder(), []
    async with running(match(game)) as pilot:
        pilot.app.screen.hotseat._save = lambda game: files.append(encoder.encode(game)) is None
        state, events = game.state, list(game.events())
        for key in [*rng.choices(["u", "backspace", "U"], k=10), *"U" * 10]:
            await press(pilot, key)
            if isinstance(pilot.app.screen, Confirm):
                await press(pilot, "y")
    assert files[-1] == SaveEncoder().encode(game)
    for again in (game, load_data(json.loads(files[-1])).game):
        assert again.state == state
        assert [event for event in again.events() if not isinstance(event, Note)] == events
        assert list(again.events()) == list(game.events())
