"""Checks an expansion's file, each part as the file of its kind is checked."""

from collections.abc import Collection

from wingspan_asia.content.checks.automa import automa_card_faults
from wingspan_asia.content.checks.board import goal_faults
from wingspan_asia.content.checks.cards import bird_faults, bonus_card_faults
from wingspan_asia.content.checks.faults import Faults
from wingspan_asia.content.checks.foods import food_faults
from wingspan_asia.content.components import ComponentsFile
from wingspan_asia.content.files import ExpansionFile


def expansion_faults(file: ExpansionFile, bonus_cards: Collection[str], components: ComponentsFile) -> Faults:
    """`bonus_cards` are those of the other files."""
    known = {*bonus_cards, *(card.name for card in file.bonus_cards)}
    for key, faults in (
        ("birds", bird_faults(file.birds, known)),
        ("birds", food_faults(file.birds, components)),
        ("bonus_cards", bonus_card_faults(file.bonus_cards, [bird.name for bird in file.birds])),
        ("bonus_cards", food_faults(file.bonus_cards, components)),
        ("automa", automa_card_faults(file.automa)),
    ):
        yield from (((key, *location), cause) for location, cause in faults)
    yield from goal_faults({"goal_tiles": file.goal_tiles}, known, file.automa.goals)
