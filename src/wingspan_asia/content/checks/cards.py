"""Checks that a game can be played with the bird cards and the bonus cards."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from wingspan_asia.content.checks.faults import (
    Faults,
    among_faults,
    fault,
    name_faults,
    reference_faults,
    repeat_faults,
)
from wingspan_asia.content.checks.powers import power_faults
from wingspan_asia.content.names import Names
from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.content.terms import CLASSIC_FACES, DEALT_BIRDS, DEALT_BONUS_CARDS, HABITATS, TRAY_SLOTS

# Enough to deal a game for two.
LEAST_BIRDS = TRAY_SLOTS + 2 * DEALT_BIRDS
LEAST_BONUS_CARDS = 2 * DEALT_BONUS_CARDS

_LONGEST_SCIENTIFIC = 60

# Words that stand where a card's name can, in a move or a scenario's fact.
_RESERVED = Names.of(
    [*CLASSIC_FACES, *HABITATS, "wild", "deck", "tray", "feeder", "egg", "food", "White", "Black"]
)


def bird_faults(birds: Sequence[Bird], bonus_cards: Collection[str]) -> Faults:
    yield from _card_name_faults(birds, taken=bonus_cards)
    for i, bird in enumerate(birds):
        yield from repeat_faults((i,), bird, "habitats", "counts_for")
        for name in bird.counts_for:
            yield from reference_faults((i, "counts_for"), name, bonus_cards, "bonus_card")
        if len(bird.scientific) > _LONGEST_SCIENTIFIC or not bird.scientific.isprintable():
            yield fault((i, "scientific"), "name_unsafe", most=_LONGEST_SCIENTIFIC)
        if bird.nest == "none" and bird.egg_limit:
            yield fault((i, "egg_limit"), "no_nest")
        if bird.cost_is_choice and len(set(bird.cost)) < 2:
            yield fault((i, "cost_is_choice"), "cost_choice")
        if bird.power:
            yield from power_faults((i, "power"), bird.power, bonus_cards)


def few_bird_faults(birds: Sequence[Bird]) -> Faults:
    if (n := sum(bird.set == "asia" for bird in birds)) < LEAST_BIRDS:
        yield fault((), "few_birds", least=LEAST_BIRDS, n=n)


def bonus_card_faults(cards: Sequence[BonusCard], birds: Collection[str]) -> Faults:
    yield from _card_name_faults(cards, taken=birds)
    names = {card.name for card in cards}
    for i, card in enumerate(cards):
        yield from repeat_faults((i,), card, "sets", "food")
        yield from among_faults((i,), card.among, names)
        if bool(card.each) == bool(card.tiers):
            yield fault((i,), "pays")
        if any(low >= high for (_, low), (_, high) in pairwise(sorted(card.tiers.items()))):
            yield fault((i, "tiers"), "tiers")
        if card.counts in ("run", "wingspan_run", "nest_types") and card.among.row is None:
            yield fault((i, "counts"), "needs_row", counts=card.counts)
        if card.counts == "cached" and not card.food:
            yield fault((i, "counts"), "needs_food")


def few_bonus_card_faults(cards: Sequence[BonusCard]) -> Faults:
    if (n := sum("asia" in card.sets for card in cards)) < LEAST_BONUS_CARDS:
        yield fault((), "few_bonus_cards", least=LEAST_BONUS_CARDS, n=n)


def _card_name_faults(cards: Sequence[Card], taken: Collection[str]) -> Faults:
    names = [((i, "name"), card.name) for i, card in enumerate(cards)]
    yield from name_faults(names, taken)
    yield from (fault(location, "name_reserved", text=name) for location, name in names if name in _RESERVED)
