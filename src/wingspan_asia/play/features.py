"""The parts of the table that a guide can hide until it has explained them. docs/tutorial.md lists them."""

from typing import Final, Literal, get_args

from wingspan_asia.content.terms import Habitat

# A feature that has the name of a pane hides that whole pane.
Feature = Literal[
    "rounds",
    "mat",
    "cubes",
    "food",
    "hand",
    "traits",
    "map",
    "others",
    "goals",
    "space_previews",
    "feeder",
    "trade",
    "powers",
    "eggs",
    "slots",
    "map_bonus",
    "bonus_cards",
    "card",
    "previews",
    "group",
    "tray",
    "reroll",
    "two_for_one",
    "log",
    "reset",
    "draw",
    "later_goals",
    "score",
]
FEATURES: Final[tuple[Feature, ...]] = get_args(Feature)

# What brings each row's action into sight.
ROW_FEATURE: Final[dict[Habitat, Feature]] = {"forest": "feeder", "grassland": "eggs", "wetland": "draw"}
