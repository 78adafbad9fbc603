import pytest

from tests.saves.playing import CONTENT
from tests.tui.driving import SMALL, WIDE, app_with, press, running
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language, tr
from wingspan_asia.text.names import card_name
from wingspan_asia.tui.reference.card_browser import CardBrowser, paint_card


def listed(pilot):
    return pilot.app.screen.found.cards


@in_each_language
async def test_a_bird_is_found_by_its_name_in_either_language(code):
    set_language(code)
    async with running(CardBrowser, SMALL) as pilot:
        for typed in ("roek", "ROOK", "rookk"):
            await press(pilot, "ctrl+u", *typed)
            await shows(pilot, f"▸ {card_name('Rook')}", "Corvus frugilegus", tr("words.set.asia"))
        await shows(pilot, tr("lobby.cards.near"))
        await press(pilot, *"zzzz", "down", "enter")
        await shows(pilot, tr("lobby.cards.count", n=0))
        await press(pilot, "escape", "end")
        assert len(listed(pilot)) == len(CONTENT.birds) + len(CONTENT.bonus_cards)
        await shows(pilot, f"▸ {card_name(listed(pilot)[-1])}")


async def test_the_filters_add_up():
    async with running(CardBrowser) as pilot:
        await press(pilot, "left", "tab", *["right"] * 3, "tab", *["right"] * 4, "tab", "right")
        await click_on(pilot, "Set ")
        await shows(pilot, "wetland", "fish", "platform nest", "brown", "◂ Asia ▸")
        birds = listed(pilot)
    assert birds
    assert set(birds) == {
        bird
        for bird in CONTENT.birds.values()
        if "wetland" in bird.habitats and "fish" in bird.cost and bird.nest in ("platform", "star")
        if bird.power and bird.power.color == "brown" and bird.set == "asia"
    }


async def test_a_bonus_card_leads_to_its_birds():
    async with running(CardBrowser) as pilot:
        await press(pilot, "shift+tab", "shift+tab", "left")
        assert set(listed(pilot)) == set(CONTENT.bonus_cards.values())
        await press(pilot, *"falconer")
        await shows(pilot, "Bonus card · base game")
        await press(pilot, "enter")
        assert set(listed(pilot)) == {bird for bird in CONTENT.birds.values() if bird.predator}
        await click_on(pilot, "Barn Owl")
        await shows(pilot, "Tyto alba", "Counts for Falconer")


@in_each_language
def test_every_card_fits_a_small_screen(code):
    set_language(code)
    cards = (*CONTENT.birds.values(), *CONTENT.bonus_cards.values())
    assert [card.name for card in cards if len(paint_card(CONTENT, card, 44, 18)) > 18] == []


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=["small", "wide"])
def test_picture(snap_compare, size):
    keys = (*"owl", "right", "down")
    assert snap_compare(
        app_with(CardBrowser), terminal_size=size, run_before=lambda pilot: press(pilot, *keys)
    )
