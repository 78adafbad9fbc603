"""The tutorial, by key presses on the real screens."""

import asyncio
import random
from functools import wraps

import pytest

from tests.content.samples import SPARROW, built_in
from tests.tui.driving import SMALL, WIDE, app_with, press, running, screen_text
from tests.tui.playing import make, new_game
from tests.tui.pointing import click_on, shows
from tests.tui.table.looking import picture
from tests.tutorial.following import game_at, index_of, lesson_named, lessons, script
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.engine.moves import SKIP
from wingspan_asia.language import set_language, tr
from wingspan_asia.saves.preferences import Preferences, save_preferences
from wingspan_asia.saves.store import create_save, list_saves, open_save
from wingspan_asia.tui.app import WingspanApp
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.game.score_sheet import ScoreSheet
from wingspan_asia.tui.learn.guided import GuidedScreen
from wingspan_asia.tui.lobby.opening import game_screen
from wingspan_asia.tui.lobby.tutorial_menu import TutorialMenu
from wingspan_asia.tui.table.dialogs import legend
from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **named):
        asyncio.run(test(*arguments, **named))

    return run


def quick_start_at(step_id):
    game = game_at(script().quick_start, step_id and index_of(step_id))
    return running(lambda: game_screen(game, None), SMALL)


def moves_made(screen):
    return [played.move for played in screen.hotseat.game.history]


def coach_says(screen):
    return screen.table.scene.coach.paragraphs[0].plain


async def follow(pilot):
    """Answer each step on the table by its own keys, until the guide is done."""
    screen = pilot.app.screen
    while step := screen.step:
        if isinstance(pilot.app.screen, RoundSummaryDialog):
            await press(pilot, "enter")
        await (make(pilot, screen.progress.move, *step.rest_of_five) if step.move else press(pilot, "enter"))
        assert screen.step is not step
    return screen


@in_a_loop
async def test_enter_alone_stops_at_each_task_and_leads_through_the_rest_whatever_is_to_be_asked():
    save_preferences(Preferences(ask_everything=True))
    stops = []
    async with running(TutorialMenu, SMALL) as pilot:
        await press(pilot, "enter")
        screen = pilot.app.screen
        while step := screen.step:
            for _ in range(3):  # a card, its row or space, and the payment
                if screen.step is step:
                    await press(pilot, "enter")
            if screen.step is step:
                stops.append(step)
                assert screen.progress.text(step.why) in picture(screen.table)
                assert coach_says(screen) == screen.progress.text(step.say)
                await press(pilot, "space")
                assert screen.step is step
                assert tr("tutorial.skip_task") in picture(screen.table)
                await press(pilot, "space")
        assert stops == [step for step in script().quick_start.steps if step.is_task]
        assert moves_made(screen) == [str(move) for move in script().quick_start.moves]
        assert screen.table.scene.coach is None
        assert screen.hotseat.ask_everything
        assert screen.table.scene.question.topic == "action"


@in_a_loop
async def test_every_right_answer_to_a_task_is_taken():
    async with quick_start_at("welcome") as pilot:
        screen = pilot.app.screen
        for index, step in enumerate(script().quick_start.steps):
            for answer in step.find or ((step.move, *step.also) if step.is_task or step.also else ()):
                while screen.progress.index < index:
                    screen.progress.advance(screen.hotseat)
                screen.progress.return_to(index, screen.hotseat)
                screen.update_table()
                if step.find:
                    screen.table.point_at(answer)
                    await press(pilot, "enter")
                else:
                    await make(pilot, answer)
                    assert moves_made(screen)[step.at] == str(answer)
                assert screen.progress.index == index + 1
                assert (tr("tutorial.right") in picture(screen.table)) == step.is_task


@in_a_loop
async def test_a_task_can_be_answered_with_the_arrows_or_a_click():
    async with quick_start_at("find_habitat") as pilot:
        screen = pilot.app.screen
        await press(pilot, "down", "enter")
        assert screen.step.id == "traits"
        await press(pilot, "backspace")
        await click_on(pilot, "Willow Tit")
        assert "Look for a G" in picture(screen.table)
        await click_on(pilot, "Junglefowl")
        assert screen.step.id == "traits"


@in_a_loop
@pytest.mark.slow
async def test_every_lesson_in_any_order_and_none_is_saved():
    endings = {}
    async with running(TutorialMenu, SMALL) as pilot:
        menu = pilot.app.screen
        for key, lesson in reversed(list(zip("23456789abc", lessons(), strict=True))):
            await press(pilot, key)
            assert pilot.app.screen.is_lesson
            screen = await follow(pilot)
            assert sorted(moves_made(screen)) == sorted(map(str, lesson.moves))
            if pilot.app.screen is not menu:
                endings[lesson.id] = type(pilot.app.screen)
                await press(pilot, {"teal": "space", "round_end": "enter"}.get(lesson.id, "escape"))
            assert pilot.app.screen is menu
        assert (await screen_text(pilot)).count("✓") == 11
    assert endings == {
        "teal": RoundSummaryDialog,
        "round_end": RoundSummaryDialog,
        "nectar": RoundSummaryDialog,
        "yellow": ScoreSheet,
        "scoring": ScoreSheet,
    }
    assert list_saves() == []


@in_a_loop
async def test_a_lesson_that_own_cards_do_not_fit_says_why_and_the_others_open():
    birds = built_in("birds.yaml") + SPARROW.replace("Garden Sparrow", "Kea")
    content = content_from_texts({"birds.yaml": birds})
    async with WingspanApp(lambda: content, TutorialMenu).run_test(size=SMALL) as pilot:
        await press(pilot, "b")
        await shows(pilot, "This lesson doesn't fit your own data files", "Kea")
        await press(pilot, "c")
        assert pilot.app.screen.is_lesson


def test_the_help_explains_the_marks_of_europe_only_where_it_is_played():
    for lesson, shown in (("ways", True), ("nectar", False), ("group", False)):
        assert ("↔│" in [mark.plain for mark, _ in legend(game_at(lesson_named(lesson), 0).state)]) == shown


async def test_only_the_first_game_offers_the_lesson_on_the_opening_choice_and_still_asks_its_question():
    game = new_game(hands="open")
    async with running(lambda: game_screen(game, None), SMALL) as pilot:
        assert "lesson" not in picture(pilot.app.screen.table)  # as with a seed
    async with running(lambda: game_screen(game, None, offers_lesson=True), SMALL) as pilot:
        screen = pilot.app.screen
        assert "Press t for a short lesson" in picture(screen.table)
        await press(pilot, "1", "t", *["enter"] * 4, *"12345", "enter")
        lesson = pilot.app.screen
        assert (lesson.step.id, moves_made(lesson)) == ("keep", [])
        assert "you can't pay for any bird" in picture(lesson.table)
        await press(pilot, "5", "7", "enter", "2", "enter")
        assert (pilot.app.screen, pilot.app.hotseat) == (screen, screen.hotseat)
        assert (moves_made(screen), len(screen.table.menu.chosen)) == ([], 1)
        assert "lesson" not in picture(screen.table)
    async with running(lambda: game_screen(game, None, offers_lesson=True), SMALL) as pilot:
        assert "lesson" not in picture(pilot.app.screen.table)


@in_a_loop
async def test_the_explanation_says_what_the_choice_would_do():
    async with quick_start_at("play_tit") as pilot:
        screen = pilot.app.screen
        await press(pilot, "2")
        assert coach_says(screen).startswith(
            "That would play Olive-Backed Sunbird, a fine bird for later. The"
        )
        assert "Willow Tit" in coach_says(screen).rpartition("Choose")[2]
        await press(pilot, "3")
        assert coach_says(screen).startswith("You don't have the food")
        assert moves_made(screen) == []
        await press(pilot, "enter")
        assert screen.step.id == "pay"


@in_a_loop
async def test_paying_and_placing_stay_two_steps():
    async with quick_start_at("play_tit") as pilot:
        screen = pilot.app.screen
        for move, next_step in (("play Willow Tit in forest", "pay"), ("pay fruit", "map")):
            await make(pilot, move)
            assert (moves_made(screen)[-1], screen.step.id) == (move, next_step)
        assert not screen.hotseat.game.state.seats[0].tokens
        await press(pilot, "space", "space", "space")
        await make(pilot, "place B1")
        assert screen.hotseat.game.state.seats[0].tokens == {"B1"}


@in_a_loop
async def test_the_last_bird_is_played_as_in_a_real_game_and_taken_back_in_one():
    async with quick_start_at("by_space") as pilot:
        screen = pilot.app.screen
        before = moves_made(screen)
        await press(pilot, "1")
        assert "The space picks the habitat" in picture(screen.table)
        await press(pilot, "tab", "enter")
        assert coach_says(screen).endswith("Choose “F3”.")
        await press(pilot, "enter")
        assert (screen.table.menu.payment.foods, moves_made(screen)) == (("seed", "fish", "fish"), before)
        await press(pilot, "enter")
        assert (screen.step.id, moves_made(screen)[-1]) == ("any_bird", "place F3")
        await press(pilot, "backspace")
        assert moves_made(screen) == before


@in_a_loop
async def test_a_game_that_was_saved_halfway_through_the_last_bird_goes_on():
    game = game_at(script().quick_start, index_of("by_space") + 1)
    async with running(lambda: game_screen(game, None), SMALL) as pilot:
        await press(pilot, "enter", "enter")
        assert pilot.app.screen.step.id == "any_bird"


@in_a_loop
async def test_going_back_past_dice_needs_no_consent_and_they_fall_the_same_again():
    async with quick_start_at("row_done") as pilot:
        screen = pilot.app.screen
        before = screen.hotseat.game.history.copy()
        await press(pilot, "backspace")
        assert screen.step.id == "right_to_left"
        await press(pilot, "u")
        assert (pilot.app.screen, screen.step.id) == (screen, "two_dice")
        await press(pilot, "backspace", *["space"] * 6)
        assert (screen.step.id, screen.hotseat.game.history) == ("row_done", before)


@in_a_loop
async def test_skipping_the_whole_guide_leads_to_the_same_game():
    async with quick_start_at("welcome") as pilot:
        screen = pilot.app.screen
        await press(pilot, "backspace", "u", "h", "a", "n")
        assert screen.step.id == "on_your_own"
        await press(pilot, "n", "n", "tab")
        assert screen.step is None
        assert moves_made(screen) == [str(move) for move in script().quick_start.moves]
        await press(pilot, "u")
        assert isinstance(pilot.app.screen, Confirm)  # as in any game


@in_a_loop
async def test_the_menu_offers_to_go_on_at_the_same_step():
    async with running(TutorialMenu, SMALL) as pilot:
        assert "Go on" not in await screen_text(pilot)
        await press(pilot, "1", *["space"] * (index_of("play_pigeon") + 2), "q")
        assert "Go on" in await screen_text(pilot)
    set_language("nl")
    async with running(TutorialMenu, SMALL) as pilot:
        await press(pilot, "enter")
        screen = pilot.app.screen
        assert screen.step.id == "play_pigeon"
        assert "Nu is Black aan de beurt" in coach_says(screen)
        await press(pilot, *["backspace"] * 4)
        assert screen.step.id == "pay"
    assert len(list_saves()) == 1


@in_a_loop
async def test_a_tip_outlasts_a_doubled_enter_and_a_restart_and_comes_before_the_summary():
    game = game_at(lesson_named("teal"), 2)
    game.tutorial = {"step": 999, "tips": ["teal"]}
    save_file = create_save(game)
    async with running(lambda: game_screen(game, save_file), SMALL) as pilot:
        pilot.app.key_guard.clock = lambda: 0
        await press(pilot, "enter", "enter", "enter")
        assert "A round ends when" in await screen_text(pilot)
        await press(pilot, "q")
    async with running(lambda: game_screen(*open_save()), SMALL) as pilot:
        screen = pilot.app.screen
        assert screen.tip.name == "round_end"
        await click_on(pilot, tr("tutorial.go_on"))
        assert screen.tip is None
        assert moves_made(screen) == [played.move for played in game.history]


def free_move(screen, luck):
    """Birds are played whenever they can be, so that new colours come up."""
    moves = screen.table.scene.question.moves
    plays = [move for move in moves if move.verb == "play"]
    return luck.choice(plays or [move for move in moves if move != SKIP] or moves)


@in_a_loop
@pytest.mark.slow
async def test_the_game_goes_on_to_the_score_sheet_with_each_tip_once_and_a_rematch_is_ordinary():
    tips, summaries, luck = [], 0, random.Random(1)
    async with quick_start_at("on_your_own") as pilot:
        screen = await follow(pilot)
        while not isinstance(pilot.app.screen, ScoreSheet):
            if pilot.app.screen is not screen:
                assert "round_end" in tips
                summaries += 1
                await press(pilot, "enter")
            elif screen.tip:
                tips.append(screen.tip.name)
                await press(pilot, "space" if len(tips) % 2 else "enter")
            else:
                await make(pilot, free_move(screen, luck))
        rows = [row for seat in screen.hotseat.game.state.seats for row in seat.rows.values()]
        colors = {bird.power.color for row in rows for bird in row.birds if bird.power} - {"brown"}
        assert colors
        assert tips[-1] == "final_score"
        assert sorted(tips) == sorted([*colors, "round_end", "final_score"])
        assert summaries == 4
        await press(pilot, "n")
        assert isinstance(screen, GuidedScreen)
        assert (screen.table.scene.coach, screen.table.scene.question.topic) == (None, "keep_five")
    assert [save.tutorial for save in list_saves()] == [False]


@pytest.mark.parametrize("size", [WIDE, SMALL], ids=["wide", "small"])
def test_picture_of_a_step(snap_compare, size):
    game = game_at(script().quick_start, index_of("map_bonus"))
    assert snap_compare(app_with(lambda: game_screen(game, None)), terminal_size=size)


@pytest.mark.parametrize("size", [WIDE, SMALL], ids=["wide", "small"])
def test_picture_of_the_menu(snap_compare, size):
    assert snap_compare(app_with(TutorialMenu), terminal_size=size)
