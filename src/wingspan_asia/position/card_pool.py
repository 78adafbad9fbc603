"""The cards of a position's sets: which it has named, and the rest to fill it up with."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.terms import CardSet
from wingspan_asia.engine import Chance, cards_in_play
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.data_path import DataPath
from wingspan_asia.text.names import card_name

C = TypeVar("C", bound=Card)


class CardPool:
    def __init__(self, content: Content, sets: tuple[CardSet, ...]) -> None:
        self.sets = sets
        self.all_birds, self.all_bonus_cards = cards_in_play(content, sets)
        self.in_play: set[Card] = {*self.all_birds, *self.all_bonus_cards}
        self.placed: set[Card] = set()
        self.mentioned: set[Card] = set()  # anywhere in the scenario, so also in its steps and claims

    def mention(self, path: DataPath, card: C) -> C | None:
        """The card, unless it is not in play."""
        if card not in self.in_play:
            path.refuse(self._why_not_in_play(card))
            return None
        self.mentioned.add(card)
        return card

    def _why_not_in_play(self, card: Card) -> WingspanError:
        assert isinstance(card, Bird | BonusCard)
        sets = (card.set,) if isinstance(card, Bird) else card.sets
        if set(sets) & set(self.sets):
            return WingspanError("scenario.not_in_mix", card=card_name(card), set=sets[0])
        together = ", ".join(sorted({*self.sets, sets[0]}))
        return WingspanError("scenario.not_in_sets", card=card_name(card), set=sets[0], sets=together)

    def take(self, path: DataPath, card: C) -> C | None:
        """The card, unless it is not in play or lies somewhere else already."""
        if not self.mention(path, card):
            return None
        if card in self.placed:
            path.fault("scenario.card_twice", card=card_name(card))
            return None
        self.placed.add(card)
        return card

    def take_all(self, path: DataPath, cards: Iterable[C]) -> tuple[C, ...]:
        return tuple(card for index, card in enumerate(cards) if self.take(path / index, card))

    def rest(self, cards: Collection[C], chance: Chance) -> list[C]:
        """The unplaced cards, shuffled, top last. Those that a step or claim names go to the bottom."""
        shuffled = chance.shuffled("rest", [card for card in cards if card not in self.placed])
        return sorted(shuffled, key=lambda card: card not in self.mentioned)
