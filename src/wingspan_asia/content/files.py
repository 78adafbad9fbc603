"""The data files, and what each one holds."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from wingspan_asia.content.bounds import Within
from wingspan_asia.content.document import Document
from wingspan_asia.content.layout import GoalTiles, Layout
from wingspan_asia.content.reader import parse_documents
from wingspan_asia.content.records import AutomaRules, Bird, BonusCard, Content
from wingspan_asia.errors import FileError, WingspanError


class Box(NamedTuple):
    """One field for each file, and named after it."""

    birds: Annotated[tuple[Bird, ...], Within(0, 2000)]
    bonus_cards: Annotated[tuple[BonusCard, ...], Within(0, 500)]
    duet_map: Layout
    goal_tiles: GoalTiles
    automa: AutomaRules

    def content(self, replaced: Mapping[str, str]) -> Content:
        return Content(
            birds={bird.name: bird for bird in self.birds},
            bonus_cards={card.name: card for card in self.bonus_cards},
            spaces={space.id: space for space in self.duet_map.spaces()},
            goals=self.goal_tiles.goals(),
            duet_tiles=self.goal_tiles.duet,
            standard_tiles=self.goal_tiles.standard,
            goal_points=self.goal_tiles.points,
            automa=self.automa,
            replaced=dict(replaced),
        )


SCHEMAS: dict[str, Any] = {f"{field}.yaml": schema for field, schema in Box.__annotations__.items()}
# The tutorial reads its own script; `Content.replaced` only carries the text to it.
TUTORIAL = "tutorial.yaml"


def only_document(text: str, file: str) -> Document:
    documents = parse_documents(text, file)
    if not documents:
        raise FileError(file, None, WingspanError("errors.data.empty"))
    if len(documents) > 1:
        raise FileError(file, documents[1].line, WingspanError("errors.data.second_document"))
    return documents[0]
