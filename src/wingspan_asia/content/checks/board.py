"""Checks that the duet map and the goal tiles are complete and consistent."""

from collections.abc import Collection, Mapping, Sequence
from typing import get_args

from wingspan_asia.content.board import MapLayout, Tile
from wingspan_asia.content.checks.faults import Faults, among_faults, fault, name_faults
from wingspan_asia.content.records import DuetCount, StandardCount
from wingspan_asia.content.steps import ANY_BIRD
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.language import listing

_COUNTS = {"duet": get_args(DuetCount), "standard": get_args(StandardCount)}


def map_faults(layout: MapLayout) -> Faults:
    first = len(layout.rows[0])
    for i, row in enumerate(layout.rows):
        if len(row) != first:
            yield fault(("rows", i), "row_length", n=len(row), first=first)
    regions = {cell.region for row in layout.rows for cell in row}
    yield from (fault((), "region_missing", region=habitat) for habitat in HABITATS if habitat not in regions)


def goal_faults(
    tiles: Mapping[str, Sequence[Tile]], bonus_cards: Collection[str], automa_goals: Collection[str]
) -> Faults:
    """`tiles` are by their key in the file. All but those under `duet` are standard tiles."""
    faces = [
        ("duet" if key == "duet" else "standard", (key, i, face), goal)
        for key, listed in tiles.items()
        for i, tile in enumerate(listed)
        for face, goal in enumerate(tile)
    ]
    yield from name_faults(((*location, "id"), goal.id) for _, location, goal in faces)
    for side, location, goal in faces:
        if goal.counts not in _COUNTS[side]:
            yield fault(
                location, "goal_kind", side=side, counts=goal.counts, options=listing(_COUNTS[side], "or")
            )
        has_other_sides_key = goal.where != "any" if side == "standard" else goal.among is not ANY_BIRD
        if has_other_sides_key:
            yield fault(location, "goal_selector")
        yield from among_faults(location, goal.among, bonus_cards)
        if goal.food and goal.counts != "cost":
            yield fault((*location, "food"), "goal_food")
        if side == "standard" and goal.counts != "nothing" and goal.id not in automa_goals:
            yield fault(location, "automa_goal", text=goal.id)
