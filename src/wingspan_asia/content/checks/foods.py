"""Checks that a card names only foods that its set is played with."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass

from wingspan_asia.content.checks.faults import Faults, fault
from wingspan_asia.content.components import ComponentsFile
from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.terms import FOODS


def food_faults(cards: Sequence[Bird | BonusCard], components: ComponentsFile) -> Faults:
    for i, card in enumerate(cards):
        for key in ("cost", "power") if isinstance(card, Bird) else ("among", "food"):
            for card_set in (card.set,) if isinstance(card, Bird) else card.sets:
                for food in _foods_named(getattr(card, key)):
                    if food not in components.sets[card_set].foods:
                        yield fault((i, key), "food_not_in_set", food=food, set=card_set)


def _foods_named(value: object) -> Iterator[str]:
    """All foods together mean any food that is in play, and name none."""
    if isinstance(value, str) and value in FOODS:
        yield value
    elif is_dataclass(value):
        for field in fields(value):
            yield from _foods_named(getattr(value, field.name))
    elif isinstance(value, tuple) and value != FOODS:
        for item in value:
            yield from _foods_named(item)
