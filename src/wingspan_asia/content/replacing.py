"""Puts a user's files in the place of built-in ones, and checks the result as a whole."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from wingspan_asia.content.checks.automa import automa_faults
from wingspan_asia.content.checks.board import goal_faults, map_faults
from wingspan_asia.content.checks.cards import (
    bird_faults,
    bonus_card_faults,
    few_bird_faults,
    few_bonus_card_faults,
)
from wingspan_asia.content.checks.components import component_faults
from wingspan_asia.content.checks.expansions import expansion_faults
from wingspan_asia.content.checks.faults import Faults
from wingspan_asia.content.checks.foods import food_faults
from wingspan_asia.content.document import Document
from wingspan_asia.content.files import EXPANSION_FILES, SCHEMAS, DataFiles, ExpansionFile
from wingspan_asia.content.reader import only_document
from wingspan_asia.content.records import Bird, Content
from wingspan_asia.content.schema import read_records
from wingspan_asia.content.terms import Expansion
from wingspan_asia.errors import FileError


def replace_files(built_in: DataFiles, documents: Mapping[str, Document]) -> DataFiles:
    files = _read(built_in, documents)
    bonus_cards = {card.name for card in files.bonus_cards}
    faults: dict[str, Faults] = {
        "bonus_cards.yaml": chain(
            bonus_card_faults(files.bonus_cards, [bird.name for bird in files.birds]),
            food_faults(files.bonus_cards, files.components),
            few_bonus_card_faults(files.bonus_cards),
        ),
        # A bird may count for a built-in bonus card that the user has taken out of the game.
        "birds.yaml": chain(
            bird_faults(files.birds, bonus_cards | {card.name for card in built_in.bonus_cards}),
            food_faults(files.birds, files.components),
            few_bird_faults(files.birds),
        ),
        "duet_map.yaml": map_faults(files.duet_map),
        "goal_tiles.yaml": goal_faults(
            {"duet": files.goal_tiles.duet, "standard": files.goal_tiles.standard},
            bonus_cards,
            files.automa.goals,
        ),
        "automa.yaml": automa_faults(files.automa, files.goal_tiles),
        "components.yaml": component_faults(files.components, built_in.components),
    }
    for name, document in documents.items():
        _raise_first(document, faults[name])
    return files._replace(birds=tuple(_without_absent_bonus_cards(bird, bonus_cards) for bird in files.birds))


def replace_expansion(
    core: Content, expansion: Expansion, built_in: ExpansionFile, file_name: str
) -> ExpansionFile:
    """The user's file for this expansion or else the built-in one, made to fit the user's other files."""
    file = built_in
    if (text := core.replaced.get(EXPANSION_FILES[expansion])) is not None:
        document = only_document(text, file_name)
        # A bird may count for a built-in bonus card that the user has taken out of the game.
        known = {*core.bonus_cards, *(name for bird in built_in.birds for name in bird.counts_for)}
        names = [card.name for card in (*built_in.birds, *built_in.bonus_cards)]
        file = read_records(ExpansionFile, document, [*known, *names])
        file = replace(file, birds=tuple(replace(bird, set=expansion) for bird in file.birds))
        _raise_first(document, expansion_faults(file, known, core.components))
    bonus_cards = {*core.bonus_cards, *(card.name for card in file.bonus_cards)}
    return replace(file, birds=tuple(_without_absent_bonus_cards(bird, bonus_cards) for bird in file.birds))


def _raise_first(document: Document, faults: Faults) -> None:
    for location, cause in faults:
        raise document.error(location, cause) if location else FileError(document.file, None, cause)


def _read(built_in: DataFiles, documents: Mapping[str, Document]) -> DataFiles:
    """Each file is read after those that it refers to, so that their names are found however typed."""
    files = dict(zip(SCHEMAS, built_in, strict=True))
    unread = dict(documents)

    def read(name: str, *names: str) -> Any:
        if name in unread:
            files[name] = read_records(SCHEMAS[name], unread.pop(name), names)
        return files[name]

    bonus_cards = [card.name for card in built_in.bonus_cards]
    bonus_cards += [card.name for card in read("bonus_cards.yaml", *bonus_cards)]
    read("birds.yaml", *bonus_cards, *(bird.name for bird in built_in.birds))
    tiles = read("goal_tiles.yaml", *bonus_cards, *built_in.goal_tiles.goals())
    automa_cards = (card.name for card in (*built_in.automa.cards, *built_in.automa.bonus_cards))
    read("automa.yaml", *automa_cards, *tiles.goals())
    if "components.yaml" in unread:  # it refers to its own mats and dice
        own = read_records(SCHEMAS["components.yaml"], unread["components.yaml"])
        read("components.yaml", *own.mats, *own.dice)
    return DataFiles(*map(read, SCHEMAS))


def _without_absent_bonus_cards(bird: Bird, bonus_cards: Collection[str]) -> Bird:
    return replace(bird, counts_for=tuple(name for name in bird.counts_for if name in bonus_cards))
