"""The data files, and what each one holds."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from wingspan_asia.content.board import GoalTiles, MapLayout, Tile
from wingspan_asia.content.bounds import Length
from wingspan_asia.content.components import ComponentsFile
from wingspan_asia.content.records import (
    AutomaAdditions,
    AutomaRules,
    Bird,
    BonusCard,
    Content,
    ExpansionSource,
)
from wingspan_asia.content.steps import record
from wingspan_asia.content.terms import EXPANSIONS


@record
class ExpansionFile:
    """What an expansion adds. It is a file of its own, so that a user's other files don't take it away."""

    birds: Annotated[tuple[Bird, ...], Length(0, 2000, "birds")]
    bonus_cards: Annotated[tuple[BonusCard, ...], Length(0, 500, "bonus_cards")] = ()
    goal_tiles: Annotated[tuple[Tile, ...], Length(0, 50, "tiles")] = ()  # standard ones
    automa: AutomaAdditions = AutomaAdditions()


class DataFiles(NamedTuple):
    """What the data files hold. Each field is read from the YAML file of the same name."""

    birds: Annotated[tuple[Bird, ...], Length(0, 2000, "birds")]
    bonus_cards: Annotated[tuple[BonusCard, ...], Length(0, 500, "bonus_cards")]
    duet_map: MapLayout
    goal_tiles: GoalTiles
    automa: AutomaRules
    components: ComponentsFile

    def content(self, replaced: Mapping[str, str], source: ExpansionSource) -> Content:
        return Content(
            birds={bird.name: bird for bird in self.birds},
            bonus_cards={card.name: card for card in self.bonus_cards},
            spaces={space.id: space for space in self.duet_map.spaces()},
            goals=self.goal_tiles.goals(),
            duet_tiles=self.goal_tiles.duet,
            standard_tiles=self.goal_tiles.standard,
            goal_points=self.goal_tiles.points,
            automa=self.automa,
            components=self.components,
            replaced=dict(replaced),
            source=source,
        )


SCHEMAS: dict[str, Any] = {f"{field}.yaml": schema for field, schema in DataFiles.__annotations__.items()}
# Each holds an `ExpansionFile`, and is read when its set is first wanted.
EXPANSION_FILES = {expansion: f"{expansion}.yaml" for expansion in EXPANSIONS}
# The tutorial reads its own script; `Content.replaced` only carries the text to it.
TUTORIAL = "tutorial.yaml"
# Likewise for `portrait_loader.py`.
PORTRAITS = "portraits.yaml"
FILE_NAMES = (*SCHEMAS, *EXPANSION_FILES.values(), TUTORIAL, PORTRAITS)
