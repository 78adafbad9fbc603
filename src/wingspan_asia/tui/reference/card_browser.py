"""The card browser: search by name, filter, and read any bird or bonus card in full."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal
from textual.widgets import Input, OptionList, Select
from textual.widgets.option_list import Option

from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.terms import COLORS, CORE_SETS, HABITATS, NESTS
from wingspan_asia.engine import counts_for
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.cards import COLUMN_CELLS, card_columns
from wingspan_asia.text.names import card_name, color_name, food_name, habitat_name, nest_name, set_name
from wingspan_asia.text.powers import power_within
from wingspan_asia.text.search import CardFilter, search_cards
from wingspan_asia.text.text_layout import cell, text
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.search import PreviewList, SearchField
from wingspan_asia.tui.common.title_bar import TitleBar
from wingspan_asia.tui.reference.card_view import CardView

KINDS = {"birds": Bird, "bonus_cards": BonusCard}
MOST_NAME_CELLS = 34
LEAST_CARD_WIDTH = 44
SUMMARY_CELLS = 28


class CardBrowser(Page[None]):
    CSS_PATH = "reference.tcss"
    AUTO_FOCUS = "SearchField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "its_birds", "reference.key.its_birds", priority=True),
        Binding("tab", "app.focus_next", "reference.key.filter"),
        Binding("escape", "clear", "reference.key.clear"),
        Binding("escape", "close", "screen.key.back"),
        Binding("question_mark", "app.help"),
    ]

    def __init__(self, content: Content | None = None) -> None:
        """With the cards of a game's `content`, or else with all."""
        super().__init__()
        self.content = content = content or self.wingspan.content.with_all_sets()
        sets = (*CORE_SETS, *content.expansions)
        self.found: list[Card] = []
        self.results = PreviewList(id="cards")
        self.search = SearchField(tr("reference.cards.search"), self.results)
        self.card_view = CardView(content)
        self.filters = {
            "habitat": _select("habitat", HABITATS, habitat_name),
            "food": _select("food", (*content.foods(), "wild"), food_name),
            "nest": _select("nest", NESTS, nest_name),
            "color": _select("color", COLORS, color_name),
            "set": _select("set", sets, set_name),
            "kind": _select("kind", KINDS, lambda kind: tr(f"reference.cards.kind.{kind}")),
            "bonus": _select("bonus", sorted(content.bonus_cards.values(), key=card_name), card_name),
        }
        cards: list[Card] = [*content.birds.values(), *content.bonus_cards.values()]
        self._name_cells = min(max(cell_len(card_name(card)) for card in cards), MOST_NAME_CELLS)
        # Made once: an option keeps its measured text, so a new search only has to list them.
        self._rows = {card: Option(_row(card, self._name_cells)) for card in cards}
        self._search_asked: object = None
        self._actions: list[bool] = []

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("reference.cards.title"))
        yield self.search
        yield Grid(*self.filters.values(), id="filters")
        yield Horizontal(self.results, self.card_view)
        yield KeyFooter(show_command_palette=False)

    def content_shown(self) -> Content:
        return self.content

    def help_lines(self) -> list[Text]:
        return [text(tr("reference.cards.help"))]

    def on_resize(self) -> None:
        """The list ends after a whole column: the names, the icons or the powers."""
        names = self._name_cells + 5  # with the points, the margin and the scrollbar
        wider = (names + COLUMN_CELLS + 1, names + COLUMN_CELLS + SUMMARY_CELLS + 2)
        fitting = [width for width in wider if width + LEAST_CARD_WIDTH <= self.size.width]
        self.results.styles.width = max(fitting, default=names)

    @property
    def wanted(self) -> dict[str, Any]:
        return {name: select.selection for name, select in self.filters.items() if select.selection}

    def on_select_changed(self, event: Select.Changed) -> None:
        event.select.set_class(bool(event.value), "chosen")
        self.search.focus()
        self.find()

    @on(Input.Changed)
    def find(self) -> None:
        wanted = self.wanted
        if (asked := (self.search.value, *wanted.items())) == self._search_asked:
            return  # each of the seven filters reports its first value
        self._search_asked = asked
        kind = KINDS.get(wanted.pop("kind", ""), Card)
        sets = (wanted.pop("set"),) if "set" in wanted else ()
        of_kind = (card for card in self._rows if isinstance(card, kind))
        found = search_cards(of_kind, self.search.value, CardFilter(sets, **wanted))
        self.found, self.card_view.sets = found.cards, sets or None
        self.results.show(self._rows[card] for card in found.cards)
        count = tr("reference.cards.near") if found.near else tr("reference.cards.count", n=len(self.found))
        self.query_one(TitleBar).set_note(count)
        if not self.found:
            self._show(None)

    @on(OptionList.OptionHighlighted)
    def _show_highlighted(self) -> None:
        if self.results.highlighted is not None:
            self._show(self.found[self.results.highlighted])

    def _show(self, card: Card | None) -> None:
        self.card_view.show(card, [] if card else [text(tr("reference.cards.none"))])
        # The footer is slow to redraw, so it is only told of a real change.
        if (actions := [self.check_action(each, ()) for each in ("its_birds", "clear")]) != self._actions:
            self._actions = actions
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "its_birds":
            card, birds = self.card_view.card, self.content.birds.values()
            is_bonus = isinstance(card, BonusCard) and any(counts_for(bird, card) != "no" for bird in birds)
            return is_bonus and self.focused is self.search
        return action != "clear" or bool(self.search.value or self.wanted)

    @on(OptionList.OptionSelected)
    def action_its_birds(self) -> None:
        if self.check_action("its_birds", ()):
            self.action_clear()
            self.filters["bonus"].value = self.card_view.card

    def action_clear(self) -> None:
        self.search.clear()
        for select in self.filters.values():
            select.value = None


def _select(name: str, values: Iterable[Any], word: Callable[[Any], str]) -> Select[Any]:
    anything = tr("reference.cards.any", filter=tr(f"reference.cards.filter.{name}"))
    options = [(Text(anything), None), *((Text(word(value)), value) for value in values)]
    return Select(options, allow_blank=False, compact=True, id=name)


def _row(card: Card, name_cells: int) -> Text:
    name = cell(name_cells, card_name(card))
    if not isinstance(card, Bird):
        return text("   ", name, " ", (tr("cards.bonus_card"), styles.muted()))
    ink = styles.power(card.color)
    points = (f"{card.points:2} ", styles.accent())
    return text(
        points,
        name,
        " ",
        cell(COLUMN_CELLS, card_columns(card)),
        " ",
        (power_within(card, SUMMARY_CELLS), ink),
    )
