"""The rules, to read by section or to search."""

from functools import lru_cache
from typing import NamedTuple

from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.text.rules import Rule, Section, search_rules, sections
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import scrollbar
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.painted_page import SearchPage, add_columns, headed
from wingspan_asia.tui.common.text_layout import Sheet, cell, text, wrapped

MOST_TEXT_WIDTH = 90  # longer lines are hard to read
LISTS_RULES_FROM = 38  # the width of the contents


class RuleLine(NamedTuple):
    rule: Rule
    words: Text


class RulesScreen(SearchPage):
    """One long text. The place in it is a rule and a line of that rule, so it outlives a resize."""

    def __init__(self, rule_id: str | None = None) -> None:
        super().__init__()
        self.rules = search_rules("")
        self.place = next((rule for rule in self.rules if rule.id == rule_id), self.rules[0]), 0
        self._lines: list[RuleLine] = []
        self._room = 1

    def find(self) -> None:
        self.rules = search_rules(self.search.value)
        if self.rules and self.search.value:
            self.place = self.rules[0], 0

    @property
    def _top(self) -> int:
        rule, down = self.place
        own = [at for at, line in enumerate(self._lines) if line.rule is rule] or [0]
        return own[min(down, len(own) - 1)]

    def _scroll(self, by: int) -> None:
        last = max(len(self._lines) - self._room, self._top)
        top = max(min(self._top + by, last), 0)
        rule = self._lines[top].rule
        self.place = rule, sum(line.rule is rule for line in self._lines[:top])

    def draw(self, width: int, height: int) -> Sheet:
        searching = bool(self.search.value)
        sheet = headed(width, tr("lobby.menu.rules.name"), tr("lobby.rules.count", n=len(self.rules)))
        sheet.add(" ", self.search.box(width - 2, placeholder=tr("lobby.rules.search")))
        sheet.add()
        self._room = room = height - len(sheet)
        side = Sheet(min(width * 3 // 10 + 2, 44))
        page = Sheet(min(width - side.width, MOST_TEXT_WIDTH))
        openers = {} if searching else {section.rules[0].id: section for section in sections()}
        self._lines = [
            line
            for rule in self.rules
            for line in _rule_lines(rule, openers.get(rule.id), page.width - 4, styles.colors().dark)
        ]
        top = self._top
        for line, bar in zip(self._lines[top:], scrollbar(top, room, len(self._lines)), strict=False):
            words = line.words.copy()
            if searching:
                words.highlight_words(self.search.value.split(), styles.lit(), case_sensitive=False)
            page.add(cell(page.width - 1, "  ", words), bar)
        if not self.rules:
            page.wrap((tr("lobby.rules.none"), styles.muted()), margin=2)
        elif searching:
            self._add_found(side, room)
        else:
            self._add_contents(side, room)
        add_columns(sheet, room, side, page)
        return sheet

    def _add_found(self, side: Sheet, room: int) -> None:
        shown = self.place[0]
        first = max(self.rules.index(shown) - room // 3 + 1, 0)
        for rule in self.rules[first : first + room]:
            _add_entry(side, f"{rule.number:5}", rule.title, rule is shown, rule)

    def _add_contents(self, side: Sheet, room: int) -> None:
        """The sections, and on a large screen the rules of the open one, if they all fit."""
        for section in sections():
            is_open = self.place[0] in section.rules
            _add_entry(side, f"{section.number:3}", section.title, is_open, section.rules[0])
            if is_open and side.width >= LISTS_RULES_FROM:
                titles = Sheet(side.width)
                for rule in section.rules:
                    ink = styles.strong() if rule is self.place[0] else styles.muted()
                    for at, line in enumerate(wrapped(text((rule.title, ink)), side.width - 5)):
                        titles.add(" " * (5 if at else 4), line, target=rule)
                if len(titles) + len(sections()) <= room:
                    side.extend(titles)

    def key_hints(self) -> list[KeyHint]:
        searching = bool(self.search.value)
        return [
            KeyHint("down", tr("screen.key.scroll"), "↑↓"),
            KeyHint("right", tr("lobby.key.rule" if searching else "lobby.key.section"), "←→"),
            KeyHint("pagedown", tr("lobby.key.page"), "PgUp PgDn"),
            KeyHint("f1", tr("screen.key.help")),
            KeyHint("escape", tr("lobby.key.clear" if searching else "screen.key.back")),
        ]

    def help_lines(self) -> list[Text]:
        return [text(tr("lobby.rules.help"))]

    def pressed(self, key: str) -> None:
        page, everything = self._room - 1, len(self._lines)
        lines = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "space": page,
            "home": -everything,
            "end": everything,
        }
        if key == "escape" and not self.search.value:
            self.leave()
        elif self.search.erase("ctrl+u" if key in ("escape", "enter") else key):
            self.find()
        elif self._lines and key in lines:
            self._scroll(lines[key])
        elif self._lines and key in ("left", "right", "tab", "shift+tab"):
            self._jump(1 if key in ("right", "tab") else -1)

    def _jump(self, by: int) -> None:
        """To the next section, or among the rules that were found, to the next one."""
        groups = (
            [(rule,) for rule in self.rules] if self.search.value else [each.rules for each in sections()]
        )
        at = next(at for at, group in enumerate(groups) if self.place[0] in group)
        self.place = groups[(at + by) % len(groups)][0], 0

    def clicked(self, target: object) -> None:
        assert isinstance(target, Rule)
        self.place = target, 0


def _add_entry(side: Sheet, number: str, title: str, is_open: bool, target: Rule) -> None:
    paper = styles.style(on=styles.colors().cursor) if is_open else None
    start = text(("▸" if is_open else " ", styles.accent()), (number, styles.accent()))
    for at, line in enumerate(wrapped(text(title), side.width - start.cell_len)):
        side.add(cell(start.cell_len, "" if at else start), line, on=paper, target=target)


@lru_cache(maxsize=512)
def _rule_lines(rule: Rule, opens: Section | None, width: int, _dark: bool) -> list[RuleLine]:
    sheet = Sheet(width)
    if opens:
        sheet.title(f"{opens.number}  {opens.title}")
        sheet.add()
    sheet.wrap((f"{rule.number}  {rule.title}", styles.accent()), margin=0)
    if rule.house:
        sheet.add((f"⌂ {tr('lobby.rules.house')}", styles.style(styles.colors().good)))
    sheet.wrap(rule.text, margin=0)
    sheet.add()
    return [RuleLine(rule, line) for line in sheet.lines]
