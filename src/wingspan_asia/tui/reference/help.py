"""Help for whatever is on screen, with the rules and the cards one key further."""

from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from wingspan_asia.language import tr
from wingspan_asia.tui.common.dialog import Notice
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.reference.card_browser import CardBrowser
from wingspan_asia.tui.reference.rules import RulesScreen


class Help(Notice):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "close"),
        Binding("r", "rules", "screen.key.rules"),
        Binding("c", "cards", "screen.key.cards"),
    ]

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen())

    def action_cards(self) -> None:
        self.app.push_screen(CardBrowser())


def open_help(page: Page[Any]) -> None:
    if lines := page.help_lines():
        page.app.push_screen(Help(tr("screen.help.title"), lines))
    elif not any(isinstance(screen, RulesScreen) for screen in page.app.screen_stack):
        page.app.push_screen(RulesScreen())
