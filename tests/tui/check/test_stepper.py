import asyncio
import re
import time

import pytest

from tests.checker.checking import scenario
from tests.tui.drafting import editor, enter, squeezed
from tests.tui.driving import SMALL, WIDE, app_with, press, running, settled
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.content.loader import load_content
from wingspan_asia.language import set_language, tr
from wingspan_asia.tui import launch
from wingspan_asia.tui.check.ask import AskScreen
from wingspan_asia.tui.check.editor import EditorScreen
from wingspan_asia.tui.check.stepper import Stepper

FILE = """
title: "A [b]dove[/b]"
players:
  White: {hand: [Zebra Dove], food: {fish: 1, rodent: 1}}
  Black: {}
steps:
  - refuse: play Zebra Dove in forest
  - play Zebra Dove in grassland
  - expect: {White.food: 1}
can: [{White.tokens: [E4]}]
cannot: [{White.tokens: [E6]}]
---
title: Far too many ways
players:
  White:
    wetland: [Smew, Mandarin Duck, Eurasian Coot, Ruddy Shelduck, Yellow Bittern]
    hand: [Rook, Twite, Azure Tit, Brambling, Asian Koel, Black Stork, Willow Tit, Common Iora]
  Black: {}
must: {White.turns: 7}
"""


def stepping(**options):
    stepper = Stepper(parse_scenarios(load_content(), FILE), EditorScreen, **options)
    return lambda: stepper


def preview(shown):
    return shown.splitlines()[-2]


async def searched(pilot):
    await pilot.app.workers.wait_for_complete()
    await settled(pilot)


async def test_a_click_on_a_claim_steps_through_its_proof():
    async with running(stepping(), SMALL) as pilot:
        await press(pilot, "end", "space")
        await searched(pilot)
        await click_on(pilot, "After: place on E4")
        assert isinstance(pilot.app.screen, Stepper)


async def test_a_file_s_steps_claims_and_proof():
    async with running(stepping(), SMALL) as pilot:
        await shows(pilot, "A [b]dove[/b]", "Next (Space): try to play Zebra Dove in the forest")
        await press(pilot, "space")
        await shows(pilot, " No ", "lives only in", "Rule 2.1")
        await press(pilot, "end")
        await shows(pilot, " False ", "Where does your duet token go?")
        await press(pilot, "space")
        await searched(pilot)
        await shows(pilot, "White's token is on E4.", "After: place on E4", "no way to finish")
        await press(pilot, "enter", "space")
        await shows(pilot, "White places a token on E4")
        await press(pilot, "home", "end")
        await shows(pilot, "step 3 of 3")


async def test_a_search_shows_progress_and_can_be_stopped(monkeypatch):
    def never_done(scenario, limit, progress):
        """A real search could end before a busy machine has looked at it."""
        while True:
            progress(1234)
            time.sleep(0.005)

    monkeypatch.setattr("wingspan_asia.tui.check.claims.run_scenario", never_done)
    async with running(stepping(), SMALL) as pilot:
        await press(pilot, "pagedown", "space")
        while "1234 of" not in await shows(pilot, "of at most 200000"):
            await asyncio.sleep(0.01)
        (worker,) = pilot.app.workers
        await press(pilot, "escape")
        await shows(pilot, "Far too many ways")
        await pilot.pause()
        assert worker.is_cancelled


async def test_a_search_at_its_limit_is_undecided():
    async with running(stepping(limit=20), SMALL) as pilot:
        await press(pilot, "pagedown", "space")
        await searched(pilot)
        await shows(pilot, "Undecided")


async def test_pending_refusals_and_redo():
    async with running(editor("their koel, my stork full, rook"), SMALL) as pilot:
        await press(pilot, "enter", "e")
        await shows(pilot, "Still to come:", "Black's pink power may answer: Asian Koel")
        await click_on(pilot, "Stork")
        await shows(pilot, " No ", "Black Stork is full: its limit is 2 eggs.")
        await press(pilot, "backspace", "backspace")
        await shows(pilot, "What do you do this turn?")
        await press(pilot, "space", "space")
        await shows(pilot, " No ")
        await press(pilot, "o")
        assert isinstance(pilot.app.screen, EditorScreen)


@in_each_language
@pytest.mark.slow_after(1)
async def test_typed_moves_and_chosen_dice(code):
    set_language(code)
    async with running(editor("feeder fish"), SMALL) as pilot:
        await press(pilot, "enter", "/", *"qq")
        await shows(pilot, "'qq'")
        await press(pilot, "ctrl+u")
        await enter(pilot, "pak voe")
        await enter(pilot, "n5 fruit")
        await enter(pilot, "/rero")
        await shows(pilot, f" {tr('check.verdict.allowed')} ")
        assert pilot.app.screen.table.scene.state.tables[0].feeder == ["fruit"] * 5


@in_each_language
@pytest.mark.slow_after(1)
async def test_a_move_tried_too_early_is_one_key_away(code):
    set_language(code)
    async with running(editor("feeder 2 split"), SMALL) as pilot:
        await press(pilot, "enter")
        await enter(pilot, "/reroll")
        await shows(pilot, f" {tr('check.verdict.not_yet')} ", tr("check.stepper.detour"))
        await press(pilot, "space")
        await shows(pilot, f" {tr('check.verdict.allowed')} ")
        assert len(pilot.app.screen.table.scene.state.tables[0].feeder) == 5


async def test_every_legal_space_is_named_and_only_goals_that_were_given():
    async with running(editor("2 fish, iora hand"), SMALL) as pilot:
        await press(pilot, "enter")
        await enter(pilot, "/iora gr")
        await shows(pilot, "Allowed: C6, D4, E5, F4, F5, Reset space", "stood in for")
        for _ in range(5):
            assert not re.search(r"goal \d", preview(await shows(pilot)).lower())
            await press(pilot, "tab")
    async with running(editor("2 fish, goal 2 grassland, iora hand"), SMALL) as pilot:
        await press(pilot, "enter")
        await enter(pilot, "/iora gr")
        assert "goal 2" in preview(await shows(pilot)).lower()


async def test_a_fill_and_a_hint():
    async with running(editor("rook"), SMALL) as pilot:
        await press(pilot, "enter", "e", "h")
        await searched(pilot)
        await shows(pilot, tr("table.hint.title"))
        await press(pilot, "a")
        await shows(pilot, "●●○")


async def test_a_reason_has_the_bird_s_full_name_where_it_fits():
    set_language("nl")
    async with running(editor("wood stork full, rook"), SMALL) as pilot:
        await press(pilot, "enter", "e", "down")
        await shows(pilot, "Kaalkopooievaar zit vol")


@in_each_language
async def test_examples_are_found_by_everyday_words_and_shown_whole(code):
    set_language(code)
    async with running(AskScreen, SMALL) as pilot:
        await press(pilot, "f3", *{"en": "dice", "nl": "dobbelstenen"}[code])
        shown = squeezed(await shows(pilot))
        for name in ("reroll-for-a-power", "reroll-last-die", "reroll-split-face", "failed-hunt"):
            assert tr(f"examples.case.{name}.question") in shown


async def test_saving_never_overwrites_unasked_and_check_accepts_the_file(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    (mine := tmp_path / "k.yaml").write_text("mine")
    async with running(editor("koel, stork full, their turn"), SMALL) as pilot:
        await press(pilot, "enter", "e")
        await enter(pilot, "/rero")
        await press(pilot, "1", "ctrl+s", "k", "enter", "enter")
        assert mine.read_text() == "mine"
        await enter(pilot, "/x")
        await shows(pilot, "can't be written")
        await press(pilot, "backspace", "backspace", "enter", "y")
        await shows(pilot, "Saved as")
        await press(pilot, "ctrl+s", "enter")
    assert "- refuse: reroll feeder\n  - lay egg on Black Stork" in mine.read_text()
    assert cli("check", mine, "scenario-1.yaml").code == 0


async def test_opening_a_file_and_one_that_is_wrong(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "dove.yaml").write_text(FILE)
    (tmp_path / "typo.yaml").write_text("steps: [draw Zebra Dvoe]")
    async with running(AskScreen, SMALL) as pilot:
        await press(pilot, "f4", "enter")
        assert "did you mean Zebra Dove?" in squeezed(await shows(pilot, "typo.yaml"))
        await press(pilot, "down", "enter", "enter")
        await shows(pilot, "A [b]dove[/b]", "1/2")


@in_each_language
@pytest.mark.slow_after(1)
async def test_an_example_is_found_stepped_through_and_edited(code):
    set_language(code)
    answer = tr("examples.case.koel-full-stork.answer")[:40]
    async with running(AskScreen, SMALL) as pilot:
        await press(pilot, "f3", *"koel vol")
        await shows(pilot, answer, "5.5")
        await press(pilot, "enter", "end")
        await shows(pilot, answer, f" {tr('check.verdict.allowed')} ")
        await press(pilot, "escape", "ctrl+e")
        assert "Asian Koel" in pilot.app.screen.editor.draft.named()


def test_check_opens_the_box_or_the_file(monkeypatch):
    monkeypatch.setattr(launch, "run", lambda _, first: type(first()))
    assert launch.run_check(load_content(), None) is AskScreen
    assert launch.run_check(load_content(), parse_scenarios(load_content(), FILE)) is Stepper


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=["small", "wide"])
def test_picture(snap_compare, size):
    app = app_with(editor("their koel, my stork full, rook, 2 fish"))
    keys = ("enter", "e", "up", "enter")
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: press(pilot, *keys))


async def test_one_key_runs_on_to_the_bird_and_a_small_screen_shows_the_whole_answer():
    text = """
    players:
      White: {hand: [Rook, Smew], forest: [Violet Cuckoo], grassland: [Red Junglefowl]}
      Black: {forest: [{bird: Asian Koel, spent: true}], hand: [Twite]}
    title: May my Koel answer twice?
    """
    stepper = Stepper([scenario(text)], EditorScreen)
    async with running(lambda: stepper, SMALL) as pilot:
        await shows(pilot, "run on to Asian Koel")
        await press(pilot, "full_stop")
        shown = await shows(pilot, "it was used since Black's last turn", "Answered for you", "Still to come")
        assert "▾" not in shown


async def test_the_goals_key_works_where_a_position_sets_no_goals():
    async with running(editor("rook hand"), SMALL) as pilot:
        await press(pilot, "enter")
        assert isinstance(pilot.app.screen, Stepper)
        await press(pilot, "g")
        await shows(pilot, tr("screen.card.goal", round=4, goal=tr("editor.goal_not_set")))
