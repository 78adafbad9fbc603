"""The cards that lie face up in a view of a game, and what each means there."""

from collections.abc import Iterator, Sequence

from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.engine import FACE_DOWN, FACE_DOWN_BONUS, GameState, Seat, bonus_cards_for, bonus_progress
from wingspan_asia.language import tr
from wingspan_asia.text.names import cards_text, foods_text


def visible_piles(seen: GameState, first_seat: int) -> list[tuple[str, list[Card]]]:
    """Each pile that shows any card, with its title. That seat's own come first."""
    piles = (
        (title, [card for card in cards if card not in (FACE_DOWN, FACE_DOWN_BONUS)])
        for title, cards in _piles(seen, first_seat)
    )
    return [(title, cards) for title, cards in piles if cards]


def _piles(seen: GameState, first_seat: int) -> Iterator[tuple[str, Sequence[Card]]]:
    own_table = seen.table_of(first_seat)
    for index in seen.clockwise(first_seat):
        seat = seen.seats[index]
        hand = (*seat.held, *seat.hand, *seat.held_bonus, *seat.bonus, *seat.copied)
        yield tr("reference.inspect.hand", player=seat.name), hand
        yield tr("reference.inspect.aside", player=seat.name), [card for pile in seat.aside for card in pile]
        if index == first_seat:
            yield tr("reference.inspect.tray"), own_table.tray_cards
        birds = seat.automa.face_up if seat.automa else seat.birds()
        yield tr("reference.inspect.mat", player=seat.name), birds
    other_trays = [card for table in seen.tables if table is not own_table for card in table.tray_cards]
    yield tr("reference.inspect.other_tray"), other_trays
    yield tr("reference.inspect.discards"), [card for table in seen.tables for card in table.discard[::-1]]
    yield tr("reference.inspect.bonus_discards"), seen.bonus_discard[::-1]


def card_remarks(seen: GameState, card: Card, reader: int | None) -> list[str]:
    """What lies on a bird and which of the reader's bonus cards it suits, or a bonus card's progress."""
    own = None if reader is None else seen.seats[reader]
    holder = next((s for s in seen.seats if card in s.eggs or card in s.bonus + s.copied), None)
    if isinstance(card, BonusCard):
        if (seat := holder or own) is None or seen.phase == "setup":
            return []
        count, points, _ = bonus_progress(seat, card)
        return [tr("reference.inspect.progress", player=seat.name, count=count, n=points)]
    assert isinstance(card, Bird)
    remarks = [_on_bird(holder, card)] if holder else []
    if own and (holder is None or holder is own) and (suited := bonus_cards_for(own, card)):
        remarks.append(tr("reference.inspect.suits", n=len(suited), cards=cards_text(suited)))
    return list(filter(None, remarks))


def _on_bird(seat: Seat, bird: Bird) -> str:
    eggs, cached, tucked = seat.eggs[bird], seat.cached.get(bird), len(seat.tucked.get(bird, ()))
    parts = (
        eggs and tr("reference.inspect.eggs", n=eggs),
        cached and tr("reference.inspect.cached", foods=foods_text(cached)),
        tucked and tr("reference.inspect.tucked", n=tucked),
    )
    return " · ".join(part for part in parts if part)
