"""The duet map as its file draws it, and the spaces that follow from that drawing."""

from collections.abc import Iterator
from string import ascii_uppercase

from wingspan_asia.content.records import Space
from wingspan_asia.content.steps import record
from wingspan_asia.content.terms import Habitat, Symbol


@record
class Cell:
    region: Habitat
    symbol: Symbol
    bonus: bool = False


@record
class Layout:
    rows: tuple[tuple[Cell, ...], ...]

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
