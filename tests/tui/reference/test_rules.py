from tests.tui.driving import SMALL, WIDE, press, running
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language, tr
from wingspan_asia.text.rules import rule, sections
from wingspan_asia.tui.reference.rules import RulesScreen


@in_each_language
async def test_paging_shows_every_rule(code):
    set_language(code)
    unseen = {f"{each.number}  {each.title[:20]}" for section in sections() for each in section.rules}
    async with running(RulesScreen, WIDE) as pilot:
        before = None
        while (shown := await shows(pilot)) != before:
            unseen, before = {heading for heading in unseen if heading not in shown}, shown
            await press(pilot, "pagedown")
    assert unseen == set()


@in_each_language
async def test_searching_and_going_by_section(code):
    set_language(code)
    pairs = rule("house-pairs")
    async with running(RulesScreen, SMALL) as pilot:
        await press(pilot, "right")
        assert "⌂" not in await shows(pilot, f"2  {sections()[1].title} ─")
        await press(pilot, *pairs.title)
        await shows(pilot, f"{pairs.number}  {pairs.title}", f"⌂ {tr('lobby.rules.house')}")
        await press(pilot, *"zz", "down", "right")
        await shows(pilot, tr("lobby.rules.count", n=0))
        await press(pilot, "escape")
        await shows(pilot, f"{pairs.number}  {pairs.title}", "▸8")
        await click_on(pilot, f"4  {sections()[3].title}")
        await shows(pilot, "4.1  ")


async def test_it_opens_at_a_rule_and_stays_there_when_resized():
    wanted = rule("flock-goals")
    async with running(lambda: RulesScreen(wanted.id), WIDE) as pilot:
        await pilot.resize_terminal(*SMALL)
        assert f"{wanted.number}  {wanted.title}" in (await shows(pilot)).splitlines()[3]
