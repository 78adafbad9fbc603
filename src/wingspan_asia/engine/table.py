"""Handling the shared components: the decks, the tray and the feeder."""

from collections.abc import Iterable
from operator import attrgetter

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.engine import events
from wingspan_asia.engine.events import NOBODY
from wingspan_asia.engine.state import GameState, Table

# Piles are sorted before a shuffle, so that the order of discarding never decides a later draw.
BY_NAME = attrgetter("name")


def draw_cards(state: GameState, table: Table, n: int) -> tuple[Bird, ...]:
    """Fewer than `n`, if the deck and its discards run out."""
    cards: list[Bird] = []
    while len(cards) < n:
        if not table.deck:
            if not table.discard:
                state.emit(events.DeckRanOut(NOBODY, "house-empty-deck"))
                break
            table.deck = state.chance.shuffled(f"deck{table.index}", sorted(table.discard, key=BY_NAME))
            table.discard = []
            state.emit(events.DeckReshuffled(NOBODY, len(table.deck)))
        cards.append(table.deck.pop())
    return tuple(cards)


def draw_discards(state: GameState, table: Table, n: int) -> tuple[Bird, ...]:
    """At random. The pile stays apart from the deck."""
    cards = tuple(state.chance.shuffled(f"discard{table.index}", sorted(table.discard, key=BY_NAME))[:n])
    table.discard = [card for card in table.discard if card not in cards]
    return cards


def draw_bonus_cards(state: GameState, n: int) -> tuple[BonusCard, ...]:
    cards: list[BonusCard] = []
    while len(cards) < n and (state.bonus_deck or state.bonus_discard):
        if not state.bonus_deck:
            state.bonus_deck = tuple(state.chance.shuffled("bonus", sorted(state.bonus_discard, key=BY_NAME)))
            state.bonus_discard = ()
        cards.append(state.bonus_deck[-1])
        state.bonus_deck = state.bonus_deck[:-1]
    return tuple(cards)


def take_from_tray(table: Table, card: Bird) -> None:
    table.tray[table.tray.index(card)] = None


def discard_from_tray(table: Table, cards: Iterable[Bird]) -> None:
    for card in cards:
        take_from_tray(table, card)
        table.discard.append(card)


def refill_tray(state: GameState, table: Table) -> None:
    if None not in table.tray:
        return
    cards = draw_cards(state, table, table.tray.count(None))
    for card in cards:
        table.tray[table.tray.index(None)] = card
    if cards and state.log is not None:
        state.emit(events.TrayRefilled(NOBODY, cards, table.index))


def reset_tray(state: GameState, table: Table) -> None:
    table.discard += filter(None, table.tray)
    table.tray = [None] * len(table.tray)
    refill_tray(state, table)


def roll_feeder(state: GameState, table: Table) -> None:
    faces = state.chance.roll(f"feeder{table.index}", state.components.feeder_dice)
    table.feeder = list(faces)
    if state.log is not None:
        state.emit(events.FeederRolled(NOBODY, faces, table.index))
