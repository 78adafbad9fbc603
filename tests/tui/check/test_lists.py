"""The rule check's menu, its examples and its files, by mouse and in bursts of keys."""

from tests.tui.drafting import editor
from tests.tui.driving import SMALL, press, press_at_once, running
from tests.tui.pointing import click_on, shows
from wingspan_asia.checker.examples import search_examples
from wingspan_asia.language import set_language, tr
from wingspan_asia.tui.check.ask import AskScreen
from wingspan_asia.tui.check.examples import ExamplesScreen, ExampleStepper
from wingspan_asia.tui.check.stepper import Stepper


async def test_a_search_that_finds_nothing_keeps_its_text():
    set_language("nl")
    async with running(AskScreen, SMALL) as pilot:
        await press_at_once(pilot, "f3", *"jokernestje", "down", "enter", "ctrl+e", "ctrl+r", "s")
        await shows(pilot, "jokernestjes", tr("check.examples.none")[:30], "Esc terug")


async def test_a_burst_opens_the_example_that_it_chose():
    async with running(AskScreen, SMALL) as pilot:
        await press_at_once(pilot, "down", "enter", *"koel", "down", "enter")
        assert pilot.app.screen.example == search_examples(pilot.app.content, "koel")[1]


async def test_the_mouse_reads_an_example_and_then_opens_it():
    async with running(AskScreen, SMALL) as pilot:
        await click_on(pilot, "Tricky situations")
        example = search_examples(pilot.app.content)[1]
        await click_on(pilot, example.question[:40])
        assert isinstance(pilot.app.screen, ExamplesScreen)
        await shows(pilot, example.answer[:40])
        await click_on(pilot, "Ctrl+R")
        assert pilot.app.screen.rule.id == example.rule
        await click_on(pilot, "Esc back")
        await click_on(pilot, example.question[:40])
        assert isinstance(pilot.app.screen, ExampleStepper)


async def test_a_file_is_saved_by_a_burst_and_opened_by_the_mouse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "[b]in").mkdir()
    async with running(editor("koel"), SMALL) as pilot:
        await press_at_once(pilot, "ctrl+s", *"in", "down", "enter", *"mine", "enter")
    assert (tmp_path / "[b]in" / "mine.yaml").exists()
    async with running(AskScreen, SMALL) as pilot:
        await click_on(pilot, "Open a scenario file")
        await click_on(pilot, "[b]in")
        await press(pilot, "x", "enter", "backspace")
        await click_on(pilot, "mine.yaml")
        assert isinstance(pilot.app.screen, Stepper)
