"""The data files, and what each one holds."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, NamedTuple, TypeVar

from wingspan_asia.content.board import GoalTiles, MapLayout, Tile
from wingspan_asia.content.bounds import Length
from wingspan_asia.content.components import ComponentsFile
from wingspan_asia.content.records import AutomaAdditions, AutomaRules, Bird, BonusCard, Card, Content
from wingspan_asia.content.steps import record

C = TypeVar("C", bound=Card)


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
    europe: ExpansionFile
    oceania: ExpansionFile

    def content(self, replaced: Mapping[str, str]) -> Content:
        expansions = (self.europe, self.oceania)
        tiles = _with_tiles(self.goal_tiles, expansions)
        return Content(
            birds={bird.name: bird for bird in (*self.birds, *self.europe.birds, *self.oceania.birds)},
            bonus_cards=_by_name(self.bonus_cards, *(file.bonus_cards for file in expansions)),
            spaces={space.id: space for space in self.duet_map.spaces()},
            goals=tiles.goals(),
            duet_tiles=tiles.duet,
            standard_tiles=tiles.standard,
            goal_points=tiles.points,
            automa=_with_additions(self.automa, [file.automa for file in expansions]),
            components=self.components,
            replaced=dict(replaced),
        )


def _by_name(*files: Iterable[C]) -> dict[str, C]:
    """Of two cards with one name the first stays, so a user's own card outranks an expansion's."""
    found: dict[str, C] = {}
    for cards in files:
        found |= {card.name: card for card in cards if card.name not in found}
    return found


def _with_tiles(tiles: GoalTiles, expansions: Iterable[ExpansionFile]) -> GoalTiles:
    own = tiles.goals()
    added = [
        tile for file in expansions for tile in file.goal_tiles if not any(goal.id in own for goal in tile)
    ]
    return replace(tiles, standard=(*tiles.standard, *added))


def _with_additions(automa: AutomaRules, additions: list[AutomaAdditions]) -> AutomaRules:
    return replace(
        automa,
        cards=tuple(_by_name(automa.cards, *(added.cards for added in additions)).values()),
        bonus_cards=tuple(_by_name(automa.bonus_cards, *(added.bonus_cards for added in additions)).values()),
        goals={goal: count for added in additions for goal, count in added.goals.items()}
        | dict(automa.goals),
    )


SCHEMAS: dict[str, Any] = {f"{field}.yaml": schema for field, schema in DataFiles.__annotations__.items()}
# The tutorial reads its own script; `Content.replaced` only carries the text to it.
TUTORIAL = "tutorial.yaml"
# Likewise for `portrait_loader.py`.
PORTRAITS = "portraits.yaml"
FILE_NAMES = (*SCHEMAS, TUTORIAL, PORTRAITS)
