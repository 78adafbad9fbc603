"""The card browser, and the view of one card."""

import pytest
from rich.cells import cell_len

from tests.engine.tabletop import CONTENT
from tests.tui.drafting import squeezed
from tests.tui.driving import SMALL, WIDE, app_with, press, press_at_once, running
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language, tr
from wingspan_asia.text.card_notes import notes_of
from wingspan_asia.text.cards import COLUMN_CELLS, card_columns
from wingspan_asia.text.icons import use_emoji
from wingspan_asia.text.names import card_name
from wingspan_asia.text.powers import power_text
from wingspan_asia.tui.reference.card_browser import CardBrowser
from wingspan_asia.tui.reference.card_view import CATCH_UP_SECONDS


def listed(pilot):
    return pilot.app.screen.found


@in_each_language
@pytest.mark.slow_after(1)
async def test_a_bird_is_found_by_its_name_in_either_language(code):
    set_language(code)
    async with running(CardBrowser, SMALL) as pilot:
        for typed in ("roek", "ROOK", "rookk"):
            await press(pilot, "ctrl+u", *typed)
            await shows(pilot, f"1 {card_name('Rook')}", "Corvus frugilegus", tr("words.set.asia"))
        await shows(pilot, tr("reference.cards.near"))
        await press(pilot, *"[/zz", "down", "enter")
        await shows(pilot, "rookk[/zz", tr("reference.cards.count", n=0), tr("reference.cards.none")[:20])
        await press(pilot, "escape", "ctrl+end")
        assert len(listed(pilot)) == len(CONTENT.birds) + len(CONTENT.bonus_cards)
        assert pilot.app.screen.card_view.card is listed(pilot)[-1]


async def test_a_bird_shows_its_portrait_and_every_fact_with_the_icons_spelled_out():
    async with running(CardBrowser) as pilot:
        await press(pilot, *"great hornbill")
        await shows(pilot, "▀", "Buceros bicornis", "9 points", "forest", "(o) cavity nest", "holds 2 eggs")
        await shows(pilot, "50+ wingspan 160 cm", "(°► beak right", "🐛🍒🍒: invertebrate + 2 fruit")
        await shows(pilot, "When activated", "Counts for")


@pytest.mark.slow
async def test_the_filters_add_up_by_keys_in_one_burst_and_by_mouse():
    async with running(CardBrowser) as pilot:
        habitat, food = ("tab", "enter", *"wet", "enter"), ("tab", "tab", "enter", *["down"] * 3, "enter")
        await press_at_once(pilot, *habitat, *food)
        for select, value in (("Nest: any", "platform nest "), ("Colour: any", "brown")):
            await click_on(pilot, select)
            await click_on(pilot, value)
        await press_at_once(pilot, *["tab"] * 5, "enter", "down", "enter")
        birds = listed(pilot)
        await click_on(pilot, "clear")
        await shows(pilot, "Habitat: any", "Set: any", "back")
    assert birds
    assert set(birds) == {
        bird
        for bird in CONTENT.birds.values()
        if "wetland" in bird.habitats and "fish" in bird.cost and bird.nest in ("platform", "star")
        if bird.color == "brown" and bird.set == "asia"
    }


async def test_a_bonus_card_says_how_common_its_birds_are_and_leads_to_them():
    async with running(CardBrowser) as pilot:
        await press(pilot, *["tab"] * 6, "enter", "end", "enter")
        assert set(listed(pilot)) == set(CONTENT.bonus_cards.values())
        await press(pilot, *"falconer")
        await shows(pilot, "Bonus card · base game", "% of the birds (base game)", "its birds")
        await press_at_once(pilot, "enter", *"owl")
        assert all(bird.predator for bird in listed(pilot))
        await click_on(pilot, "Barred Owl")
        await shows(pilot, "Strix varia", "Falconer")


async def test_the_card_catches_up_with_a_held_key():
    async with running(CardBrowser, SMALL) as pilot:
        await press_at_once(pilot, *["down"] * 9)
        await shows(pilot, listed(pilot)[9].scientific)
        await press_at_once(pilot, "up", "up", "left")
        await pilot.pause(CATCH_UP_SECONDS + 0.1)
        await shows(pilot, listed(pilot)[7].scientific)


@pytest.mark.slow
async def test_the_longest_card_scrolls_to_its_end_on_a_small_screen():
    set_language("nl")
    longest = max(CONTENT.birds.values(), key=lambda bird: len(power_text(bird)))
    async with running(CardBrowser, SMALL) as pilot:
        await press(pilot, *longest.scientific, "shift+tab", "end")
        await pilot.wait_for_scheduled_animations()
        left = pilot.app.screen.card_view.region.x
        card = squeezed(" ".join(line[left:-1] for line in (await shows(pilot)).splitlines()))
        assert notes_of(longest)[-1].answer in card


@pytest.mark.parametrize("emoji", [True, False])
def test_every_bird_fills_the_same_columns(emoji):
    use_emoji(emoji)
    widths = {cell_len(card_columns(bird)) for bird in CONTENT.birds.values()}
    use_emoji(False)
    assert widths == {COLUMN_CELLS}


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=["small", "wide"])
def test_picture(snap_compare, size):
    keys = (*"owl", "tab", "enter", "down", "enter", "down")
    assert snap_compare(
        app_with(CardBrowser), terminal_size=size, run_before=lambda pilot: press(pilot, *keys)
    )
