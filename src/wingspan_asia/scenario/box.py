"""The cards of a position's sets: which it has named, and the rest to fill it up with."""

from collections.abc import Collection
from typing import TypeVar

from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.content.terms import CardSet
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.setup import cards_in_play
from wingspan_asia.errors import WingspanError
from wingspan_asia.scenario.fields import Field, each
from wingspan_asia.scenario.names import vocabulary
from wingspan_asia.text.names import card_name

C = TypeVar("C", bound=Card)


class Box:
    def __init__(self, content: Content, sets: tuple[CardSet, ...]) -> None:
        self.content = content
        self.sets = sets
        self.names = vocabulary(content)
        self.all_birds, self.all_bonus_cards = cards_in_play(content, sets)
        self.in_play: set[Card] = {*self.all_birds, *self.all_bonus_cards}
        self.placed: set[Card] = set()
        self.mentioned: set[Card] = set()  # anywhere in the scenario, so also in its steps and claims

    def mention(self, field: Field, card: C | None) -> C | None:
        if card is None:
            return None
        if card not in self.in_play:
            field.refuse(self._why_not_in_play(card))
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

    def bird(self, field: Field) -> Bird | None:
        return self.mention(field, field.find(self.names.birds, "errors.unknown.bird"))

    def bonus_card(self, field: Field) -> BonusCard | None:
        return self.mention(field, field.find(self.names.bonus_cards, "errors.unknown.bonus_card"))

    def _place(self, field: Field, card: C | None) -> C | None:
        if card is None:
            return None
        if card in self.placed:
            field.fault("scenario.card_twice", card=card_name(card))
            return None
        self.placed.add(card)
        return card

    def take_bird(self, field: Field) -> Bird | None:
        return self._place(field, self.bird(field))

    def take_birds(self, field: Field) -> tuple[Bird, ...]:
        return tuple(each(field.items(), self.take_bird))

    def take_bonus_cards(self, field: Field) -> tuple[BonusCard, ...]:
        return tuple(each(field.items(), lambda item: self._place(item, self.bonus_card(item))))

    def rest(self, cards: Collection[C], chance: Chance) -> list[C]:
        """Those that lie nowhere, shuffled, top last. One that a step or claim names comes up last."""
        shuffled = chance.shuffled("rest", [card for card in cards if card not in self.placed])
        return sorted(shuffled, key=lambda card: card not in self.mentioned)
