"""The help lists the keys of the screen below, and every icon."""

from typing import ClassVar

import pytest
from rich.text import Text
from textual.binding import Binding
from textual.widgets import Input

from tests.tui.drafting import squeezed
from tests.tui.driving import SMALL, press, press_at_once, running
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language, tr
from wingspan_asia.text.icons import BEAK_ICONS, EMOJI, NEST_ICONS, use_emoji
from wingspan_asia.text.names import capitalized
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.reference.card_browser import CardBrowser
from wingspan_asia.tui.reference.rules import RulesScreen


class Described(Page):
    BINDINGS: ClassVar = [
        Binding("f5,f6", "bell", "table.key.undo", tooltip="screen.undo.done"),
        Binding("f7", "bell", "table.key.hint", show=False),
        Binding("f8", "bell"),
    ]

    def compose(self):
        yield Input()

    def help_lines(self):
        return [Text("About [b]this")]

    def legend(self):
        return [(Text("■"), "a [b]cube")]


@in_each_language
async def test_it_shows_the_described_keys_the_icons_and_the_screens_own_marks(code):
    set_language(code)
    async with running(Described, (120, 40)) as pilot:
        await press(pilot, "f1")
        shown = squeezed(await shows(pilot, "About [b]this", "■ a [b]cube"))
    assert f"F5, F6 {capitalized(tr('table.key.undo'))}: {tr('screen.undo.done')[:20]}" in shown
    assert f"F7 {capitalized(tr('table.key.hint'))}" in shown
    assert "F8" not in shown
    assert "cursor" not in shown
    for thing, emoji in EMOJI.items():
        assert (f"{emoji} {tr(f'words.letters.{thing}')}" in shown) == (thing != "nectar")
    assert all(icon.strip() in shown for icon in (*NEST_ICONS.values(), *BEAK_ICONS.values(), "<50", "50+"))


async def test_without_emoji_it_shows_none_and_scrolls_to_its_end():
    async with running(Described, SMALL) as pilot:
        use_emoji(False)
        await press(pilot, "f1", "end")
        await pilot.wait_for_scheduled_animations()
        assert "🐛" not in await shows(pilot, "In invertebrate", "a [b]cube")
        await press(pilot, "f1")
        assert isinstance(pilot.app.screen, Described)


@pytest.mark.slow
async def test_the_rules_and_the_cards_are_a_key_or_a_click_further():
    async with running(Described) as pilot:
        await press_at_once(pilot, "f1", "c", *"koel", "?", "r", *"4.1")
        *_, browser, _, rules = pilot.app.screen_stack
        assert (browser.card_view.card.name, rules.rule.number) == ("Asian Koel", "4.1")
        await press_at_once(pilot, *["escape"] * 5)
        for words, screen in (("r rules", RulesScreen), ("c all cards", CardBrowser)):
            await click_on(pilot, words)
            assert isinstance(pilot.app.screen, screen)
            await click_on(pilot, "Esc back")
        await click_on(pilot, "Esc close")
        assert isinstance(pilot.app.screen, Described)
