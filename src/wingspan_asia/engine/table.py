"""Handling the shared components: the decks, the tray and the feeder."""

from collections.abc import Iterable
from operator import attrgetter

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.terms import DICE
from wingspan_asia.engine.events import NOBODY
from wingspan_asia.engine.state import GameState, Table

# Piles are sorted before a shuffle, so that the order of discarding never decides a later draw.
BY_NAME = attrgetter("name")


def can_draw(table: Table) -> bool:
    return bool(table.deck or table.discard)


def draw_card(state: GameState, table: Table) -> Bird | None:
    if not table.deck:
        if not table.discard:
            state.emit("deck_empty", NOBODY, rule="house-empty-deck")
            return None
        table.deck = state.chance.shuffled(f"deck{table.index}", sorted(table.discard, key=BY_NAME))
        table.discard = []
        state.emit("reshuffle", NOBODY, n=len(table.deck))
    return table.deck.pop()


def draw_cards(state: GameState, table: Table, n: int) -> tuple[Bird, ...]:
    cards: list[Bird] = []
    while len(cards) < n and (card := draw_card(state, table)):
        cards.append(card)
    return tuple(cards)


def draw_bonus_cards(state: GameState, n: int) -> tuple[BonusCard, ...]:
    cards: list[BonusCard] = []
    while len(cards) < n and (state.bonus_deck or state.bonus_discard):
        if not state.bonus_deck:
            state.bonus_deck = tuple(state.chance.shuffled("bonus", sorted(state.bonus_discard, key=BY_NAME)))
            state.bonus_discard = ()
        cards.append(state.bonus_deck[-1])
        state.bonus_deck = state.bonus_deck[:-1]
    return tuple(cards)


def tray_cards(table: Table) -> list[Bird]:
    return [card for card in table.tray if card]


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
    if cards:
        state.emit("refill", NOBODY, cards=cards, table=table.index)


def renew_tray(state: GameState, table: Table) -> None:
    discard_from_tray(table, tray_cards(table))
    refill_tray(state, table)


def roll_feeder(state: GameState, table: Table) -> None:
    table.feeder = state.chance.roll(f"feeder{table.index}", DICE)
    state.emit("feeder", NOBODY, faces=table.feeder, table=table.index)


def shows_one_face(table: Table) -> bool:
    return table.feeder.count(table.feeder[0]) == len(table.feeder)
