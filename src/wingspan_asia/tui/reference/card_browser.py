"""The card browser: search by name, filter, and read any bird or bonus card in full."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.terms import CARD_SETS, COLORS, HABITATS, NESTS
from wingspan_asia.engine import counts_for
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import card_name, color_name, food_name, habitat_name, nest_name, set_name
from wingspan_asia.text.powers import SUMMARY_CELLS
from wingspan_asia.text.search import CardFilter, search_cards
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.controls import SIDEWAYS, Choice, Cursor, Field, ListRow, Radio
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.painted_page import SearchPage, add_columns, headed
from wingspan_asia.tui.common.text_layout import Sheet, cell, text
from wingspan_asia.tui.table.card_labels import COST_WIDTH, card_summary
from wingspan_asia.tui.table.panes.card import card_lines

KINDS = {"birds": Bird, "bonus_cards": BonusCard}
FILTER_WIDTH = 26
NAME_WIDTH = 25
# The widths at which a bird's summary ends after its habitats, its cost and its power.
SUMMARY_WIDTHS = (7, 8 + COST_WIDTH, 9 + COST_WIDTH + SUMMARY_CELLS)
LEAST_CARD_WIDTH = 44


class CardBrowser(SearchPage):
    def __init__(self) -> None:
        super().__init__()
        self.content = self.wingspan.content
        self.cursor = Cursor()
        self.wanted: dict[str, Any] = {}  # by filter; None lets every card pass
        self.filter_at = 0
        self.find()

    @property
    def current(self) -> Card | None:
        return self.found.cards[self.cursor.at] if self.found.cards else None

    def filters(self) -> list[Choice]:
        kinds: dict[str, tuple[Iterable[Any], Callable[[Any], str]]] = {
            "habitat": (HABITATS, habitat_name),
            "food": ((*self.content.components.for_sets(CARD_SETS).foods, "wild"), food_name),
            "nest": (NESTS, nest_name),
            "color": (COLORS, color_name),
            "set": (CARD_SETS, set_name),
            "kind": (KINDS, lambda kind: tr(f"lobby.cards.kind.{kind}")),
            "bonus": (sorted(self.content.bonus_cards.values(), key=card_name), card_name),
        }
        return [
            Choice(
                tr(f"lobby.cards.filter.{name}"),
                {None: tr("lobby.cards.any"), **{value: word(value) for value in values}},
                self.wanted.get(name),
                partial(self._want, name),
            )
            for name, (values, word) in kinds.items()
        ]

    def _want(self, name: str, value: object) -> None:
        self.wanted[name] = value
        self.find()

    def find(self) -> None:
        wanted = {name: value for name, value in self.wanted.items() if value}
        kind = KINDS.get(wanted.pop("kind", ""), Card)
        sets = (wanted.pop("set"),) if "set" in wanted else ()
        cards: list[Card] = [*self.content.birds.values(), *self.content.bonus_cards.values()]
        of_kind = (card for card in cards if isinstance(card, kind))
        self.found = search_cards(of_kind, self.search.value, CardFilter(sets, **wanted))
        self.cursor.at = 0

    def draw(self, width: int, height: int) -> Sheet:
        cards = self.found.cards
        count = tr("lobby.cards.near") if self.found.near else tr("lobby.cards.count", n=len(cards))
        sheet = headed(width, tr("lobby.menu.cards.name"), count)
        sheet.add(" ", self.search.box(width - 2, placeholder=tr("lobby.cards.search")))
        self._add_filters(sheet)
        room = height - len(sheet)
        spare = width - LEAST_CARD_WIDTH - NAME_WIDTH - 4
        summary = max(each for each in SUMMARY_WIDTHS if each <= spare)
        name = NAME_WIDTH + min(spare - summary, 8)
        rows = Sheet(name + summary + 4)
        self.cursor.add_rows(rows, len(cards), room, lambda at: _row(cards[at], name, summary))
        if not cards:
            rows.wrap((tr("lobby.cards.none"), styles.muted()), margin=2)
        add_columns(sheet, room, rows, paint_card(self.content, self.current, width - rows.width, room))
        return sheet

    def _add_filters(self, sheet: Sheet) -> None:
        filters, line = self.filters(), text()
        across = sheet.width // FILTER_WIDTH
        for at, choice in enumerate(filters):
            label_width = max(cell_len(other.label) for other in filters[at % across :: across]) + 2
            active = at == self.filter_at
            ink = styles.muted() if choice.value is None else styles.lit()
            before, after = ((f"{arrow if active else ' '}", styles.accent()) for arrow in "◂▸")
            label = cell(label_width, " ", (choice.label, styles.accent() if active else styles.style()))
            shown = text(label, before, (f" {choice.options[choice.value]} ", ink), after)
            if at and not at % across:
                sheet.add(line)
                line = text()
            sheet.mark(line.cell_len + label.cell_len, active, Radio(at, -1))
            sheet.mark(line.cell_len, shown.cell_len, Radio(at, 1))
            line.append_text(cell(max(shown.cell_len, FILTER_WIDTH), shown))
        sheet.add(line)

    def key_hints(self) -> list[KeyHint]:
        birds = [KeyHint("enter", tr("lobby.key.its_birds"))] if self._has_birds(self.current) else []
        return [
            *birds,
            KeyHint("tab", tr("lobby.key.filter")),
            KeyHint("right", tr("lobby.key.change"), "←→"),
            KeyHint("down", tr("screen.key.card"), "↑↓"),
            KeyHint("f1", tr("screen.key.help")),
            KeyHint("escape", tr("lobby.key.clear" if self._narrowed else "screen.key.back")),
        ]

    def help_lines(self) -> list[Text]:
        return [text(tr("lobby.cards.help"))]

    @property
    def _narrowed(self) -> bool:
        return bool(self.search.value or any(self.wanted.values()))

    def _has_birds(self, card: Card | None) -> bool:
        return isinstance(card, BonusCard) and any(
            counts_for(b, card) != "no" for b in self.content.birds.values()
        )

    def pressed(self, key: str) -> None:
        if key == "escape" and not self._narrowed:
            self.leave()
        elif key == "escape" or (key == "enter" and self._has_birds(self.current)):
            self.search, self.wanted = Field(), {"bonus": self.current} if key == "enter" else {}
            self.find()
        elif key in ("tab", "shift+tab"):
            self.filter_at = (self.filter_at + (1 if key == "tab" else -1)) % len(self.filters())
        elif key in SIDEWAYS:
            self.filters()[self.filter_at].turn(SIDEWAYS[key])
        elif self.search.erase(key):
            self.find()
        else:
            self.cursor.move(key, len(self.found.cards))

    def clicked(self, target: object) -> None:
        if isinstance(target, ListRow):
            self.cursor.at = target.at
        elif isinstance(target, Radio):
            self.filter_at = target.at
            self.pressed("right" if target.value == 1 else "left")


def _row(card: Card, name_width: int, summary_width: int) -> Text:
    about = card_summary(card) if isinstance(card, Bird) else text((tr("lobby.cards.bonus"), styles.muted()))
    return text(cell(name_width, card_name(card)), " ", about[:summary_width])


def paint_card(content: Content, card: Card | None, width: int, height: int) -> Sheet:
    """Its paragraphs, with blank lines between them where there is room."""
    paragraphs: list[list[Text]] = []
    if isinstance(card, Bird):
        name, *facts, power = card_lines(card)
        origin = " · ".join(filter(None, (card.scientific, set_name(card.set))))
        paragraphs = [[name, text((origin, styles.muted()))], facts, [power]]
        if names := sorted(
            card_name(bonus) for bonus in content.bonus_cards.values() if counts_for(card, bonus) == "yes"
        ):
            words = tr("screen.card.counts_for", cards=listing(names))
            paragraphs.append([text((words, styles.style(styles.colors().good)))])
    elif isinstance(card, BonusCard):
        name, *rest = card_lines(card)
        origin = tr("lobby.cards.bonus_of", sets=listing([set_name(each) for each in card.sets]))
        paragraphs = [[name, text((origin, styles.muted()))], *([line] for line in rest)]
    for gap in ([text()], []):
        sheet = Sheet(width, styles.colors().panel)
        for line in (line for paragraph in paragraphs for line in (*gap, *paragraph)):
            sheet.wrap(line, margin=1 + len(gap))
        if len(sheet) <= height:
            break
    return sheet
