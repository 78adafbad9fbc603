import pytest

from tests.tui.drafting import squeezed
from tests.tui.driving import SMALL, WIDE, press, press_at_once, running
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language, tr
from wingspan_asia.text.rules import rule, search_rules, sections
from wingspan_asia.tui.reference.rules import RulesScreen


@in_each_language
async def test_the_longest_rule_shows_whole_on_a_small_screen(code):
    set_language(code)
    longest = max(search_rules(""), key=lambda each: len(each.text))
    async with running(lambda: RulesScreen(longest.id), SMALL) as pilot:
        results = pilot.app.screen.results.region
        left = results.x
        shown = await shows(pilot, f"{longest.number}  ")
        assert squeezed(longest.text) in squeezed(
            " ".join(line[left : results.right - 1] for line in shown.splitlines())
        )


@in_each_language
@pytest.mark.slow_after(1)
async def test_searching_and_going_by_section(code):
    set_language(code)
    pairs = rule("house-pairs")
    async with running(RulesScreen, SMALL) as pilot:
        await press(pilot, "right")
        assert "⌂" not in await shows(pilot, tr("reference.rules.title"), "2.1  ")
        await press(pilot, *pairs.number)
        await shows(pilot, f"{pairs.number}  {pairs.title}", "⌂", tr("reference.rules.count", n=1))
        await press(pilot, *"zz", "down", "right")
        await shows(pilot, f"{pairs.number}zz", tr("reference.rules.none")[:20])
        await click_on(pilot, f"Esc {tr('reference.key.clear')}")
        await shows(
            pilot, f"{pairs.number}  {pairs.title}", tr("reference.rules.count", n=len(search_rules("")))
        )
        await press(pilot, *"zz")
        await click_on(pilot, f"5 {sections()[4].title}")
        await shows(pilot, "5.1  ")


async def test_a_burst_searches_chooses_and_goes_on_from_there():
    found = search_rules("tray")
    async with running(RulesScreen) as pilot:
        await press_at_once(pilot, *"tray", "down", "enter", "down")
        everything = search_rules("")
        assert pilot.app.screen.rule == everything[everything.index(found[1]) + 1]


async def test_it_opens_at_a_rule_and_stays_there_when_resized():
    wanted = rule("flock-goals")
    async with running(lambda: RulesScreen(wanted.id), WIDE) as pilot:
        await pilot.resize_terminal(*SMALL)
        await pilot.pause(0.05)  # Textual passes a resize on by a timer
        assert f"{wanted.number}  {wanted.title}" in (await shows(pilot)).splitlines()[3]
