from tests.tui.driving import SMALL, press, press_at_once, running
from tests.tui.pointing import click_on, shows
from wingspan_asia.saves.results import all_results
from wingspan_asia.tui.lobby.menu import MenuScreen


async def test_from_the_menu_to_the_record_with_a_slip_on_the_way():
    async with running(MenuScreen, SMALL) as pilot:
        await press_at_once(pilot, "s", *"tailo1", "enter", "escape", "s")
        await shows(pilot, "Tailorbird", "typed in last")
        await press(pilot, "enter")
        await shows(pilot, "So far: White 3, Black 0", "goals 1, 2, 3 and 4; a yellow power")
        await press(pilot, "enter", "enter")
        await click_on(pilot, "Birds")
        await press_at_once(pilot, "right", *"31", "ctrl+s")
        await shows(pilot, "31*", "So far: White 4, Black 31", "in the record")
    assert [result.summary() for result in all_results()[0]] == ["Black wins 31–4"]
