from dataclasses import replace
from itertools import islice

import pytest
from rich.cells import cell_len
from textual import events

from tests.saves.playing import CONTENT
from tests.tui.driving import SMALL, WIDE, app_with, press, running, settled
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.content.settings import Settings
from wingspan_asia.language import messages, set_language, tr
from wingspan_asia.saves.preferences import Preferences, load_preferences, save_preferences
from wingspan_asia.saves.store import list_saves
from wingspan_asia.tui.lobby.menu import MenuScreen
from wingspan_asia.tui.lobby.new_game import NewGameScreen
from wingspan_asia.tui.lobby.new_game_form import NewGameForm

UNFOLD = ("up", "enter")


def started(pilot):
    game = pilot.app.screen.hotseat.game
    return game, [seat.name for seat in game.state.seats]


def answer(form, **answers):
    for name, value in answers.items():
        next(c for c in form.ways_to_play() if c.label == tr(f"lobby.new.{name}.label")).choose(value)
    return [choice.label for choice in form.ways_to_play()]


@in_each_language
async def test_enter_starts_a_duet_at_once(code):
    set_language(code)
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, "2")
        shown = await shows(pilot, tr("lobby.new.hands.hidden.about"))
        assert tr("lobby.new.mode.label") not in shown
        await press(pilot, "enter")
        game, names = started(pilot)
    assert names == [tr("saves.start.name.1"), tr("saves.start.name.2")]
    assert (game.state.mode.settings, game.hands, game.bots) == (Settings(), "hidden", {})
    assert len(list_saves()) == 1
    assert not any(load_preferences().names)


async def test_names_and_hands_are_remembered():
    async with running(MenuScreen) as pilot:
        await press(pilot, "2", *"Annx", "backspace", "a", "enter", *"[b]é ", "down", "right", "enter")
        game, names = started(pilot)
        assert (names, game.hands) == (["Anna", "[b]é"], "open")
        await press(pilot, "q", "2")
        await shows(pilot, "Anna", "[b]é", "● open")
    assert load_preferences() == Preferences(names=("Anna", "[b]é"), hands="open")


async def test_a_bad_name_is_told_at_once_and_stops_the_start():
    async with running(NewGameScreen, SMALL) as pilot:
        for name, fault in (
            ("black", "Two players"),
            ("Rook", "bird"),
            ("x" * 17, "16"),
            (" ", "needs a name"),
        ):
            await press(pilot, "ctrl+u")
            pilot.app.post_message(events.Paste(name + "\r\n"))
            await settled(pilot)
            await shows(pilot, "✗", fault)
        await press(pilot, "down", "down", "enter")
        await shows(pilot, "▸ Player 1")
    assert list_saves() == []


@in_each_language
async def test_seven_players_with_a_bot_fit_a_small_screen(code):
    set_language(code)
    save_preferences(Preferences(names=("A", "B", "C", "D", "E", "F", "Gwendolyn Ashley")))
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, "2", *UNFOLD, "right", "right", "down", "right", *["down"] * 7, "right", "right")
        shown = await shows(
            pilot, "Gwendolyn Ashley", tr("lobby.new.start"), tr("lobby.new.player.normal.about")
        )
        assert "…" not in shown
        await press(pilot, "enter")
        game, names = started(pilot)
    assert (names[5], game.bots) == ("Computer", {5: "normal"})
    assert game.state.mode.settings == Settings(mode="flock", sets=("asia", "base"))
    assert load_preferences().names[5] == "F"


async def test_a_solo_game_by_mouse():
    async with running(MenuScreen, SMALL) as pilot:
        for words in (
            "New game",
            "More ways",
            "○ solo",
            "eaglet",
            "standard goals",
            "blue",
            "○ with",
            "Start",
        ):
            await click_on(pilot, words)
        game, names = started(pilot)
    assert names == ["White", "Automa"]
    assert game.state.mode.settings == Settings(
        mode="solo", difficulty="eaglet", solo_goals="standard", scoring="blue", automubon=True
    )


def test_only_what_applies_is_asked_and_counts():
    form = NewGameForm(CONTENT, Preferences())
    assert answer(form, mode="solo") == ["Mode", "Cards", "Automa", "Goals"]
    assert form.hands() is None
    assert answer(form, goals="standard", scoring="blue", automubon="with")[4:] == ["Scoring", "Automubon"]
    assert answer(form, mode="standard", seats=5) == ["Mode", "Players", "Cards", "Scoring"]
    assert form.settings == Settings(mode="standard", scoring="blue")
    assert answer(form, mode="duet") == ["Mode", "Cards"]
    assert (form.settings, form.seats) == (Settings(), 2)


def test_bots_get_names_of_their_own_and_nobody_may_be_the_automa():
    form = NewGameForm(CONTENT, Preferences(names=("automa",)))
    form.player(1).choose("hard")
    assert form.hands() is None
    form.player(0).choose("easy")
    assert (form.names, form.name_faults()) == (["Computer 1", "Computer"], {})
    answer(form, mode="solo")
    assert (form.bots, list(form.name_faults())) == ({}, [0])


async def test_a_table_without_cards_enough_is_refused_in_place():
    app = app_with(NewGameScreen)
    app.content = replace(CONTENT, birds=dict(islice(CONTENT.birds.items(), 20)))
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, *UNFOLD, "right", "down", "left")
        await shows(pilot, "✗", "28")
        await press(pilot, "enter")
        await shows(pilot, "▸   Start")


@in_each_language
def test_every_explanation_fits_one_line(code):
    notes = [
        words for key, words in messages(code, "lobby").items() if key.startswith("new.") and "about" in key
    ]
    assert len(notes) > 20
    assert [note for note in notes if cell_len(note) > 64] == []


@pytest.mark.parametrize(
    ("size", "keys"),
    [(SMALL, ()), (WIDE, (*UNFOLD, "right", "down", "left"))],
    ids=["small", "wide"],
)
def test_picture(snap_compare, size, keys):
    assert snap_compare(
        app_with(NewGameScreen), terminal_size=size, run_before=lambda pilot: press(pilot, *keys)
    )
