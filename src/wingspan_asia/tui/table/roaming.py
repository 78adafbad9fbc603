"""Where an arrow key takes the cursor."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from textual.geometry import Region

from wingspan_asia.content.records import Bird
from wingspan_asia.play.things import Thing

T = TypeVar("T")
LINE = 2  # a line is about as high as two cells are wide
ASIDE = 4  # how much more a step to the side counts than one ahead


def next_stop(
    stops: Sequence[tuple[Region, Thing]], here: Thing | None, dx: int, dy: int, out_of_sight: Thing | None
) -> Thing | None:
    """A card that is scrolled out of sight goes first. A cursor that is nowhere starts on the last bird."""
    start = next((area for area, thing in stops if thing == here), None)
    if start is None:
        birds = [thing for _, thing in stops if isinstance(thing, Bird)]
        return birds[-1] if birds else next((thing for _, thing in stops), None)
    return out_of_sight or nearest(start, (stop for stop in stops if stop[1] != here), dx, dy) or here


def nearest(start: Region, places: Iterable[tuple[Region, T]], dx: int, dy: int) -> T | None:
    """The closest of the places that lie in a direction."""

    def ahead(area: Region) -> int:
        if dx:
            return area.x - start.right if dx > 0 else start.x - area.right
        return LINE * (area.y - start.bottom if dy > 0 else start.y - area.bottom)

    def aside(area: Region) -> int:
        if dx:
            return LINE * max(area.y - start.bottom + 1, start.y - area.bottom + 1, 0)
        return max(area.x - start.right + 1, start.x - area.right + 1, 0)

    def distance(place: tuple[Region, T]) -> tuple[int, int]:
        area = place[0]
        return ahead(area) + ASIDE * aside(area), abs(area.x - start.x) + LINE * abs(area.y - start.y)

    found = min((place for place in places if ahead(place[0]) >= 0), key=distance, default=None)
    return found and found[1]
