"""The rules, to read by section or to search."""

from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.rules import Rule, rule, search_rules, sections
from wingspan_asia.text.text_layout import hanging, text
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.search import PreviewList, SearchField
from wingspan_asia.tui.common.title_bar import TitleBar


class RulesScreen(Page[None]):
    CSS_PATH = "reference.tcss"
    AUTO_FOCUS = "SearchField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "section(1)", "reference.key.section", key_display="←→", priority=True),
        Binding("left", "section(-1)", priority=True),
        Binding("enter", "in_section", "reference.key.in_section", priority=True),
        Binding("escape", "clear", "reference.key.clear"),
        Binding("escape", "close", "screen.key.back"),
    ]

    def __init__(self, rule_id: str | None = None) -> None:
        super().__init__()
        self.rule = rule(rule_id) if rule_id else sections()[0].rules[0]  # the one under the cursor
        self.results = PreviewList(id="rules")
        self.search = SearchField(tr("reference.rules.search"), self.results)
        titles = (hanging(each.number, each.title) for each in sections())
        self.contents = OptionList(*titles, id="contents", compact=True)
        self.contents.can_focus = False
        self._searching = False

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("reference.rules.title"))
        yield self.search
        yield Horizontal(self.contents, self.results, id="text")
        yield KeyFooter(show_command_palette=False)

    def help_lines(self) -> list[Text]:
        return [text(tr("reference.rules.help"))]

    def on_mount(self) -> None:
        self.find()

    def on_resize(self) -> None:
        self.call_after_refresh(self.results.scroll_to_highlight, top=True)

    @on(Input.Changed)
    def find(self) -> None:
        words = self.search.value.split()
        rules = search_rules(self.search.value)
        options = [each for found in rules for each in (Option(_rule_text(found, words), found.id), None)]
        self.results.set_options(options or [Option(text(tr("reference.rules.none")), disabled=True)])
        self.query_one(TitleBar).set_note(tr("reference.rules.count", n=len(rules)))
        if rules:
            self._go_to(rules[0] if words else self.rule)
        if self._searching != bool(self.search.value):
            self._searching = not self._searching
            self.refresh_bindings()

    def _go_to(self, wanted: Rule) -> None:
        self.results.highlighted = self.results.get_option_index(wanted.id)
        self.results.scroll_to_highlight(top=True)

    @on(OptionList.OptionHighlighted, "#rules")
    def _follow(self, event: OptionList.OptionHighlighted) -> None:
        assert event.option_id
        self.rule = rule(event.option_id)
        self.contents.highlighted = next(at for at, each in enumerate(sections()) if self.rule in each.rules)

    @on(OptionList.OptionSelected, "#contents")
    def _open_section(self) -> None:
        self.action_section(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While there is text in the field, left and right move its caret."""
        if action == "section":
            return not self._searching
        return self._searching or action not in ("in_section", "clear")

    def action_section(self, by: int) -> None:
        self.rule = sections()[((self.contents.highlighted or 0) + by) % len(sections())].rules[0]
        self.action_in_section()

    @on(OptionList.OptionSelected, "#rules")
    def action_in_section(self) -> None:
        self.action_clear()
        if not self._searching:
            self._go_to(self.rule)

    def action_clear(self) -> None:
        """All rules come back, with the cursor on the same one."""
        self.search.clear()


def _rule_text(shown: Rule, searched: list[str]) -> Text:
    house = f"  ⌂ {tr('reference.rules.house')}" if shown.house else ""
    words = text(
        (f"{shown.number}  {shown.title}", styles.accent()),
        (house, styles.tone("good")),
        "\n",
        shown.text,
    )
    if searched:
        words.highlight_words(searched, styles.lit(), case_sensitive=False)
    return words
