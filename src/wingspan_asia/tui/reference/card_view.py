"""A bird or bonus card in full, with every icon spelled out."""

from collections.abc import Sequence
from typing import cast

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Static

from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.terms import CORE_SETS, CardSet
from wingspan_asia.engine import cards_in_play
from wingspan_asia.language import listing, tr
from wingspan_asia.text import cards, styles
from wingspan_asia.text.card_notes import notes_of
from wingspan_asia.text.half_blocks import portrait_lines
from wingspan_asia.text.names import card_name, set_name
from wingspan_asia.text.powers import power_text
from wingspan_asia.text.text_layout import text
from wingspan_asia.tui.common.base_app import BaseApp

CATCH_UP_SECONDS = 0.25


class CardView(VerticalScroll):
    """`sets` are those being played, or None for the whole box. It takes the focus only if it can scroll."""

    FOCUS_ON_CLICK = False
    DEFAULT_CSS = """
    CardView { padding-left: 1; background: $panel; scrollbar-gutter: stable; }
    CardView:focus { scrollbar-color: $accent; }
    CardView .portrait { width: auto; margin-right: 1; }
    CardView .facts { width: 1fr; }
    """

    def __init__(self, content: Content, sets: tuple[CardSet, ...] | None = None) -> None:
        super().__init__()
        self.content, self.sets = content, sets
        self.card: Card | None = None
        self._remarks: Sequence[Text] = ()
        self._shown: object = None
        self._draw_due = False
        self._parts = {name: Static(classes=name) for name in ("heading", "portrait", "facts", "body")}

    def compose(self) -> ComposeResult:
        heading, portrait, facts, body = self._parts.values()
        yield heading
        yield HorizontalGroup(portrait, facts)
        yield body

    def allow_focus(self) -> bool:
        return self.show_vertical_scrollbar

    def show(self, card: Card | None, remarks: Sequence[Text] = ()) -> None:
        """The remarks follow the card's own text, or stand alone if there is no card."""
        self.card, self._remarks = card, remarks
        # A held arrow key comes faster than cards can be laid out, so those that it passes are skipped.
        if not cast(BaseApp, self.app).has_waiting_input:
            self._draw()
        elif not self._draw_due:
            self._draw_due = True
            self.set_timer(CATCH_UP_SECONDS, self._draw)

    def _draw(self) -> None:
        card, remarks, self._draw_due = self.card, self._remarks, False
        if (card, remarks, self.sets) == self._shown:
            return  # as after most letters of a search
        self._shown = card, remarks, self.sets
        parts: dict[str, Sequence[Text]] = {"body": remarks}
        if isinstance(card, Bird):
            parts = self._bird(card, remarks)
        elif isinstance(card, BonusCard):
            parts = self._bonus_card(card, remarks)
        for name, widget in self._parts.items():
            widget.display = bool(parts.get(name))
            widget.update(Text("\n").join(parts.get(name, ())))
        self.scroll_home(animate=False, immediate=True)

    def _bird(self, bird: Bird, remarks: Sequence[Text]) -> dict[str, Sequence[Text]]:
        bonus_cards = (
            cards_in_play(self.content, self.sets)[1] if self.sets else self.content.bonus_cards.values()
        )
        points, *facts = cards.spelled_facts(bird)
        ink = styles.power(bird.color)
        return {
            "heading": _heading(bird, bird.scientific, set_name(bird.set)),
            "portrait": portrait_lines(self.content, bird, self.app.console),
            "facts": [text((points, styles.accent())), *map(text, facts)],
            "body": [
                text(cards.spelled_cost(bird)),
                *_spaced(
                    text((power_text(bird), ink)),
                    *remarks,
                    text((cards.counts_for_text(bird, bonus_cards), styles.muted())),
                    *_notes(bird),
                ),
            ],
        }

    def _bonus_card(self, card: BonusCard, remarks: Sequence[Text]) -> dict[str, Sequence[Text]]:
        mixes = [self.sets] if self.sets else [(each,) for each in (*CORE_SETS, *self.content.expansions)]
        shares = [
            text((f"{share} ({listing([set_name(each) for each in sets])})", styles.muted()))
            for sets in mixes
            if (share := cards.bonus_share_text(card, cards_in_play(self.content, sets)[0]))
        ]
        return {
            "heading": _heading(card, tr("cards.bonus_card"), listing([set_name(s) for s in card.sets])),
            "body": _spaced(
                text(cards.bonus_text(card)),
                text((cards.bonus_points_text(card).replace(" · ", "\n"), styles.accent())),
                *remarks,
                Text("\n").join(shares),
                *_notes(card),
            ),
        }


def _heading(card: Card, *origin: str) -> list[Text]:
    return [
        text((card_name(card), styles.strong())),
        text((" · ".join(filter(None, origin)), styles.muted())),
    ]


def _notes(card: Card) -> list[Text]:
    notes = [text((note.question, styles.strong()), " ", note.answer) for note in notes_of(card)]
    return (
        [Text("\n").join([text((tr("cards.notes"), styles.accent())), notes[0]]), *notes[1:]] if notes else []
    )


def _spaced(*paragraphs: Text) -> list[Text]:
    return [line for paragraph in paragraphs if paragraph for line in (Text(), paragraph)]
