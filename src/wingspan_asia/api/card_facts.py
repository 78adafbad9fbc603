"""Cards as public values."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from wingspan_asia import engine
from wingspan_asia.api.games import card_sets, content_from
from wingspan_asia.content import records
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import Beak, CardSet, Color, CostFood, Habitat, Nest
from wingspan_asia.language import ENGLISH, speaking
from wingspan_asia.text.cards import bonus_points_text, bonus_text
from wingspan_asia.text.powers import power_text


@dataclass(frozen=True, slots=True, kw_only=True)
class Bird:
    name: str
    scientific: str
    set: CardSet
    points: int
    habitats: tuple[Habitat, ...]
    cost: tuple[CostFood, ...]
    cost_is_choice: bool  # one of the foods, and not all of them
    nest: Nest
    egg_limit: int
    wingspan: int | None  # in cm; `None` for a flightless bird
    beak: Beak
    predator: bool
    flocking: bool
    color: Color | None  # of its power
    text: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True, kw_only=True)
class BonusCard:
    name: str
    sets: tuple[CardSet, ...]
    text: str
    points: str  # what it pays, in words

    def __str__(self) -> str:
        return self.name


@lru_cache(maxsize=1024)  # wording a power takes longer than the rest of a view
def public_bird(bird: records.Bird) -> Bird:
    with speaking(ENGLISH):
        text = power_text(bird)
    return Bird(
        name=bird.name,
        scientific=bird.scientific,
        set=bird.set,
        points=bird.points,
        habitats=bird.habitats,
        cost=bird.cost,
        cost_is_choice=bird.cost_is_choice,
        nest=bird.nest,
        egg_limit=bird.egg_limit,
        wingspan=bird.wingspan,
        beak=bird.beak,
        predator=bird.predator,
        flocking=bird.flocking,
        color=bird.color,
        text=text,
    )


@lru_cache(maxsize=256)
def public_bonus_card(card: records.BonusCard) -> BonusCard:
    with speaking(ENGLISH):
        return BonusCard(
            name=card.name, sets=card.sets, text=bonus_text(card), points=bonus_points_text(card)
        )


def cards(
    sets: Sequence[CardSet] | None = None, *, data: str | os.PathLike[str] | None = None
) -> tuple[Bird, ...]:
    """The birds of these sets, or else of Asia."""
    birds, _ = _in_play(sets, data)
    return tuple(map(public_bird, birds))


def bonus_cards(
    sets: Sequence[CardSet] | None = None, *, data: str | os.PathLike[str] | None = None
) -> tuple[BonusCard, ...]:
    """The bonus cards that a game with these sets is played with, or else with Asia."""
    _, found = _in_play(sets, data)
    return tuple(map(public_bonus_card, found))


def _in_play(sets: object, data: object) -> tuple[Sequence[records.Bird], Sequence[records.BonusCard]]:
    chosen = Settings().sets if sets is None else card_sets(sets)
    return engine.cards_in_play(content_from(data), chosen)
