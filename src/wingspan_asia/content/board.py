"""The duet map and the goal tiles as their files lay them out, and the spaces that follow from the map."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Annotated

from wingspan_asia.content.bounds import Length
from wingspan_asia.content.records import Goal, GoalPoints, Space
from wingspan_asia.content.steps import record
from wingspan_asia.content.terms import ROUNDS, Habitat, Symbol

Tile = Annotated[tuple[Goal, Goal], Length(2, 2, "goals")]
Tiles = Annotated[tuple[Tile, ...], Length(ROUNDS, 50, "tiles")]


@record
class GoalTiles:
    duet: Tiles
    standard: Tiles
    points: GoalPoints

    def goals(self) -> dict[str, Goal]:
        return {goal.id: goal for tile in self.duet + self.standard for goal in tile}


@record
class MapCell:
    region: Habitat
    symbol: Symbol
    bonus: bool = False


# No larger than the printed map, which is what the screen has room for.
MapRow = Annotated[tuple[MapCell, ...], Length(2, 6, "spaces")]


@record
class MapLayout:
    rows: Annotated[tuple[MapRow, ...], Length(2, 6, "rows")]

    def spaces(self) -> Iterator[Space]:
        for row, cells in enumerate(self.rows):
            for column, cell in enumerate(cells):
                yield Space(
                    id=_space_id(row, column),
                    row=row,
                    column=column,
                    region=cell.region,
                    symbol=cell.symbol,
                    bonus=cell.bonus,
                    edge=row in (0, len(self.rows) - 1) or column in (0, len(cells) - 1),
                    links=self._links(row, column),
                )

    def _links(self, row: int, column: int) -> tuple[str, ...]:
        # Every second row sits half a space to the right, so it touches other columns above and below.
        left = column if row % 2 else column - 1
        touching = [(row, column - 1), (row, column + 1)]
        touching += [(r, c) for r in (row - 1, row + 1) for c in (left, left + 1)]
        return tuple(
            _space_id(r, c)
            for r, c in sorted(touching)
            if 0 <= r < len(self.rows) and 0 <= c < len(self.rows[r])
        )


def _space_id(row: int, column: int) -> str:
    return f"{ascii_uppercase[row]}{column + 1}"
