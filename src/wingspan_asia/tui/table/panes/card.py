"""The card under the cursor in full, or all that there is to say about a space, a goal or a player."""

from collections.abc import Sequence

from rich.style import Style

from wingspan_asia.content.records import Bird, BonusCard, Card, Space
from wingspan_asia.engine import FACE_DOWN
from wingspan_asia.language import listing, tr
from wingspan_asia.play.previews import describe
from wingspan_asia.play.previews.board import space_in_full
from wingspan_asia.play.previews.cards import bird_facts, bonus_card, reaching
from wingspan_asia.play.scene import Remark
from wingspan_asia.play.things import LargestGroup, Player, RoundGoal, RowLabel
from wingspan_asia.text import styles
from wingspan_asia.text.card_notes import notes_of
from wingspan_asia.text.cards import bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name, short_name
from wingspan_asia.text.parts import Part, width_of, wrap
from wingspan_asia.text.powers import power_text
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.pane import PaintContext, Pane

Paragraph = tuple[str, Style]
SHORT_MARK = "[i]"  # the key that shows the card with its notes


def card_in_focus(context: PaintContext) -> Card | None:
    """The card that the cursor, the animation or the question is about."""
    cursor, scene = context.cursor, context.scene
    if context.frame.card:
        return context.frame.card
    if isinstance(cursor, Card):
        return cursor
    if isinstance(cursor, RowLabel) and (
        brown := scene.state.seats[cursor.seat].rows[cursor.habitat].brown_powers
    ):
        return brown[0]
    copied = scene.question.activation.copied if scene.question and scene.question.activation else None
    return (context.menu and context.menu.card) or copied or scene.running or scene.card


def power_paragraph(card: Card, width: int) -> list[Part]:
    """For a screen without the card pane."""
    if isinstance(card, Bird):
        words, ink = power_text(card), styles.power(card.color)
    else:
        assert isinstance(card, BonusCard)
        words, ink = f"{bonus_text(card)} {bonus_points_text(card)}", styles.style()
    return [(line, ink) for line in wrap(f"{card_name(card)} · {words}", width)]


class CardPane(Pane):
    SUBJECT = "card"
    IS_PANEL = True

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None

    def paint(self, canvas: Canvas, context: PaintContext) -> None:
        scene, cursor, width = context.scene, context.cursor, canvas.width - 2
        subject: object = cursor
        if isinstance(cursor, Space) and not context.frame.card:
            birds = listing([short_name(card) for card in reaching(scene, context.menu, cursor)], "or")
            reached = [Remark(tr("table.space.reached_by", birds=birds), "muted")] if birds else []
            lines = _flow(_paragraphs([*space_in_full(scene, cursor), *reached]), width)
        elif isinstance(cursor, RoundGoal | LargestGroup | Player) and not context.frame.card:
            lines = _flow(_paragraphs(describe(scene, context.menu, cursor, 200)), width)
        elif isinstance(subject := card_in_focus(context) or _any_bird(context), Bird):
            lines = _bird_lines(context, subject, width, canvas.height)
        elif isinstance(subject, BonusCard):
            lines = _flow(
                _paragraphs([Remark(card_name(subject), "strong"), *bonus_card(scene, subject)]), width
            )
        else:
            lines = []
        # In the editor, the key for the notes is a letter to type.
        if isinstance(subject, Card) and not context.scene.is_draft:
            lines = _with_notes(lines, subject, width, canvas.height)
        if subject != self._shown:
            self._shown, self.scrolled = subject, 0
        self.write_scrolling(canvas, lines)


def _any_bird(context: PaintContext) -> Bird | None:
    """So that the pane is never empty: a bird in the news, or the first in the hand or the tray."""
    state, seat = context.state, context.scene.seat
    news = (
        bird
        for event in reversed(context.scene.news)
        if isinstance(bird := getattr(event, "bird", None), Bird)
    )
    birds = (*news, *state.seats[seat].hand, *state.table_of(seat).tray_cards)
    return next((bird for bird in birds if bird is not FACE_DOWN), None)


def _paragraphs(remarks: Sequence[Remark]) -> list[Paragraph]:
    return [(remark.text, styles.tone(remark.tone)) for remark in remarks]


def _bird_lines(context: PaintContext, card: Bird, width: int, height: int) -> list[Part]:
    """The text takes the portrait's room before it would scroll."""
    portrait = context.portrait(card)
    for picture, spelled in ((portrait, True), (portrait, False), ([], True), ([], False)):
        paragraphs = [
            *_paragraphs(bird_facts(context.scene, card, spelled)),
            (power_text(card), styles.power(card.color)),
        ]
        if len(lines := _flow(paragraphs, width, picture)) <= height:
            break
    return lines


def _with_notes(lines: list[Part], card: Card, width: int, height: int) -> list[Part]:
    """The notes get only the room that the card leaves. A mark says how many more there are."""
    notes = list(notes_of(card))
    while notes and len(lines) + 2 < height:
        note = _flow([(notes[0].question, styles.muted()), (notes[0].answer, styles.style())], width)
        if len(lines) + 1 + len(note) + (len(notes) > 1) > height:
            break
        lines, notes = [*lines, "", *note], notes[1:]
    if not notes:
        return lines
    key = "cards.notes_mark" if len(notes) == len(notes_of(card)) else "cards.more_notes_mark"
    mark = tr(key, n=len(notes))
    if len(lines) >= height:  # a line of its own would make the pane scroll
        for words in (mark, SHORT_MARK):
            if width_of(last := [lines[-1], (f" {words}", styles.muted())]) <= width:
                return [*lines[:-1], last]
    return [*lines, (mark, styles.muted())]


def _flow(paragraphs: Sequence[Paragraph], width: int, picture: Sequence[Part] = ()) -> list[Part]:
    """The text runs beside the picture, and on under it."""
    beside = width - (width_of(picture[0]) + 1 if picture else 0)
    lines: list[Part] = []
    for words, ink in paragraphs:
        while words and len(lines) < len(picture):
            line = wrap(words, beside)[0]
            lines.append([picture[len(lines)], " ", (line, ink)])
            words = words[len(line) :].lstrip()
        lines += [(line, ink) for line in wrap(words, width) if words]
    return [*lines, *picture[len(lines) :]]
