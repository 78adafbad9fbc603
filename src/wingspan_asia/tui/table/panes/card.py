"""A card in full."""

from collections.abc import Iterable

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.engine import GameState, Seat, bonus_progress
from wingspan_asia.language import listing, tr
from wingspan_asia.text.cards import bird_facts, bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name, foods_text, goal_name, goal_text
from wingspan_asia.text.powers import power_text
from wingspan_asia.text.reasons import citation, reason_text
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import Sheet, text
from wingspan_asia.tui.table.card_labels import points, power_style
from wingspan_asia.tui.table.scene import Scene


def card_lines(card: Card, seat: Seat | None = None, counts_for: Iterable[BonusCard] = ()) -> list[Text]:
    """Its paragraphs. With a seat, they add what lies on the bird, or how far the bonus card has come."""
    name = text((card_name(card), styles.strong()))
    if isinstance(card, BonusCard):
        lines = [name, text(bonus_text(card)), text((bonus_points_text(card), styles.muted()))]
        if seat:
            n, won, _ = bonus_progress(seat, card)
            lines.append(
                text((tr("screen.card.progress", count=n, n=won), styles.style(styles.colors().good)))
            )
        return lines
    assert isinstance(card, Bird)
    lines = [text(name, "  ", (points(card.points), styles.accent())), *map(text, bird_facts(card))]
    if seat and card in seat.eggs and (extras := _on_bird(seat, card)):
        lines.append(text((extras, styles.style(styles.colors().good))))
    if names := [card_name(bonus) for bonus in counts_for]:
        lines.append(
            text((tr("screen.card.counts_for", cards=listing(names)), styles.style(styles.colors().good)))
        )
    return [*lines, text((power_text(card), power_style(card)))]


def _on_bird(seat: Seat, bird: Bird) -> str:
    eggs, cached, tucked = seat.eggs[bird], seat.cached.get(bird), len(seat.tucked.get(bird, ()))
    parts = (
        eggs and tr("screen.yield.eggs", n=eggs),
        cached and tr("screen.card.cached", foods=foods_text(cached)),
        tucked and tr("screen.card.tucked", n=tucked),
    )
    return " · ".join(part for part in parts if part)


def holder(state: GameState, card: Card) -> Seat | None:
    return next((seat for seat in state.seats if card in seat.eggs or card in seat.bonus + seat.copied), None)


def card_in_game(state: GameState, card: Card, reader: int) -> list[Text]:
    """With what it means for the seat that is reading."""
    seat = state.seats[reader]
    if not isinstance(card, Bird):
        return card_lines(card, None if state.phase == "setup" else holder(state, card) or seat)
    bonus_cards = [bonus for bonus in seat.bonus + seat.held_bonus if engine.counts_for(card, bonus) == "yes"]
    return card_lines(card, holder(state, card), bonus_cards)


def goal_lines(state: GameState, round_: int) -> list[Text]:
    goal = state.goals[round_ - 1]
    title = tr("screen.card.goal", round=round_, goal=goal_name(goal))
    return [text((title, styles.strong())), text(goal_text(goal))]


def detail(scene: Scene) -> list[Text]:
    """Whatever is worth reading just now, if anything."""
    if scene.aside:
        return scene.aside
    option = scene.current
    if option and option.reason and not scene.card:
        why = [text(reason_text(option.reason)), text((citation(option.reason.rule), styles.muted()))]
        return (
            [text((option.label, styles.strong())), *why]
            if not option.card
            else [*_card(scene, option.card), why[0]]
        )
    card = scene.card or (option and option.card) or scene.running
    return _card(scene, card) if card else []


def _card(scene: Scene, card: Card) -> list[Text]:
    return card_in_game(scene.state, card, scene.seat)


def paint_detail(lines: list[Text], width: int, height: int) -> Sheet:
    """As paragraphs where they fit; else run together; else the name and the last one, which matters most."""
    joint = text((" · ", styles.muted()))
    for paragraphs in (
        lines,
        [joint.join(lines[:-1]), *lines[-1:]],
        [joint.join([*lines[:1], *lines[1:][-1:]])],
    ):
        sheet = Sheet(width, styles.colors().panel)
        for paragraph in paragraphs:
            sheet.wrap(paragraph)
        if len(sheet) <= height:
            break
    return sheet
