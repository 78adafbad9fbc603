from textual import events

from tests.tui.driving import SMALL, press, press_at_once, running
from tests.tui.playing import game_at, match
from tests.tui.pointing import click_on, shows
from wingspan_asia.tui.check.ask import AskScreen
from wingspan_asia.tui.check.scoring import ScoringScreen


async def test_enter_steps_through_a_situation_and_the_mouse_picks_a_topic():
    async with running(AskScreen, SMALL) as pilot:
        pilot.app.post_message(events.Paste("egg from a brown power wake koel"))
        await press_at_once(pilot, "question_mark", "enter")
        assert pilot.app.screen.example.name == "koel-egg-by-power"
        await press(pilot, "escape")
        await shows(pilot, "wake koel?", "Rule 5.5")
        await press_at_once(pilot, "escape", *"[b]z")
        await shows(pilot, "[b]z", "No answer fits")
        await click_on(pilot, "Scoring")
        await shows(pilot, "How is the final score counted?")
        pilot.app.post_message(events.Paste("\x1b[2J" * 9000))
        await press(pilot, "enter")
        await shows(pilot, "at most 400 characters")


async def test_it_opens_from_a_game_and_leaves_that_as_it_was():
    async with running(match(game_at({"players": {"Anna": {}, "Ben": {}}})), SMALL) as pilot:
        before = await shows(pilot)
        await press_at_once(pilot, "slash", *"tie", "enter")
        assert pilot.app.screen.rule.id == "score"
        await press(pilot, "escape", "f5")
        assert isinstance(pilot.app.screen, ScoringScreen)
        await press(pilot, "escape", "escape", "escape")
        assert await shows(pilot) == before
