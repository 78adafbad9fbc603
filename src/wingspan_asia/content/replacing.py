"""Puts a user's files in the place of built-in ones, and checks the result as a whole."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from wingspan_asia.content.builder import CheckingBuilder
from wingspan_asia.content.checks.automa import automa_faults
from wingspan_asia.content.checks.board import goal_faults, map_faults
from wingspan_asia.content.checks.cards import bird_faults, bonus_card_faults
from wingspan_asia.content.document import Document
from wingspan_asia.content.files import SCHEMAS, Box
from wingspan_asia.content.records import Bird
from wingspan_asia.errors import FileError


def replace_files(built_in: Box, documents: Mapping[str, Document]) -> Box:
    box = _build(built_in, documents)
    bonus_cards = {card.name for card in box.bonus_cards}
    faults = {
        "bonus_cards.yaml": bonus_card_faults(box.bonus_cards, [bird.name for bird in box.birds]),
        # A bird may count for a built-in bonus card that the user has taken out of the game.
        "birds.yaml": bird_faults(box.birds, bonus_cards | {card.name for card in built_in.bonus_cards}),
        "duet_map.yaml": map_faults(box.duet_map),
        "goal_tiles.yaml": goal_faults(box.goal_tiles, bonus_cards, box.automa.goals),
        "automa.yaml": automa_faults(box.automa, box.goal_tiles),
    }
    for name, document in documents.items():
        for trail, cause in faults[name]:
            raise document.error(trail, cause) if trail else FileError(document.file, None, cause)
    return box._replace(birds=tuple(_counting_for(bird, bonus_cards) for bird in box.birds))


def _build(built_in: Box, documents: Mapping[str, Document]) -> Box:
    """Each file is built after those that it refers to, so that their names are found however typed."""

    def build(name: str, default: Any, *names: str) -> Any:
        return CheckingBuilder(documents[name], names).build(SCHEMAS[name]) if name in documents else default

    known = [card.name for card in built_in.bonus_cards]
    bonus_cards = build("bonus_cards.yaml", built_in.bonus_cards, *known)
    known += [card.name for card in bonus_cards]
    birds = build("birds.yaml", built_in.birds, *known, *(bird.name for bird in built_in.birds))
    tiles = build("goal_tiles.yaml", built_in.goal_tiles, *known, *built_in.goal_tiles.goals())
    automa_cards = (card.name for card in (*built_in.automa.cards, *built_in.automa.bonus_cards))
    automa = build("automa.yaml", built_in.automa, *automa_cards, *tiles.goals())
    return Box(birds, bonus_cards, build("duet_map.yaml", built_in.duet_map), tiles, automa)


def _counting_for(bird: Bird, bonus_cards: Collection[str]) -> Bird:
    return replace(bird, counts_for=tuple(name for name in bird.counts_for if name in bonus_cards))
