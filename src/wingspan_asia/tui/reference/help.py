"""Help for whatever is on screen: its keys and the icons, with the rules and the cards one key further."""

from collections.abc import Iterable
from typing import Any, ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Button, Static

from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.legend import icon_legend
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.dialog import Dialog, Paragraphs, key_button
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.reference.card_browser import CardBrowser
from wingspan_asia.tui.reference.rules import RulesScreen


class Help(Dialog[None]):
    CSS_PATH = "reference.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,space,q,backspace,question_mark", "close"),
        Binding("r", "rules"),
        Binding("c", "cards"),
    ]

    def __init__(self, page: Page[Any]) -> None:
        super().__init__(tr("screen.help.title"))
        # Read now, while that page is in front and its widget has the focus.
        self.lines, self.keys, self.marks = page.help_lines(), _keys(page), page.legend()
        self._content = page.content_shown()

    def body(self) -> ComposeResult:
        with Paragraphs(self.lines):
            if self.keys:
                yield Static(Text(tr("reference.help.keys")), classes="heading")
                yield _columns(self.keys)
            yield Static(Text(tr("reference.help.icons")), classes="heading")
            with HorizontalGroup():
                for group in icon_legend(self._content):
                    yield _columns((text((icon, styles.strong())), meaning) for icon, meaning in group)
            if self.marks:
                yield Static(Text(tr("reference.help.marks")), classes="heading")
                yield _columns(self.marks)

    def buttons(self) -> list[Button]:
        return [
            key_button("r", tr("screen.key.rules"), "rules"),
            key_button("c", tr("screen.key.cards"), "cards"),
            key_button("Esc", tr("screen.key.close"), "close"),
        ]

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen())

    def action_cards(self) -> None:
        self.app.push_screen(CardBrowser(self._content))


def _keys(page: Page[Any]) -> list[tuple[Text, str]]:
    """Keys with the same words share a line."""
    caps: dict[str, dict[str, None]] = {}
    for binding in page.described_bindings():
        words = ": ".join(filter(None, (capitalized(binding.description), binding.tooltip)))
        caps.setdefault(words, {})[page.app.get_key_display(binding)] = None
    return [(text((", ".join(keys), styles.accent())), words) for words, keys in caps.items()]


def _columns(rows: Iterable[tuple[Text, str]]) -> Static:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(overflow="fold", max_width=20)
    grid.add_column(overflow="fold")
    for sign, meaning in rows:
        grid.add_row(sign, Text(meaning))
    return Static(grid)


def open_help(page: Page[Any]) -> None:
    if isinstance(page, Help):
        page.leave()
    else:
        page.app.push_screen(Help(page))
