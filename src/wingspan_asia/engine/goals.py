"""What a round's goal counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from wingspan_asia.content.records import Bird, Goal, Space
from wingspan_asia.content.terms import BASIC_FOODS, NEST_TYPES
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.selectors import select


def counted_tokens(goal: Goal, spaces: Mapping[str, Space], tokens: Iterable[str]) -> list[str]:
    """The tokens that count for a duet goal, one point of the count each."""
    held = [spaces[token] for token in sorted(tokens)]
    if goal.counts == "tokens":
        return [space.id for space in held if _is_on(space, goal.where)]
    alike: dict[object, list[str]] = defaultdict(list)
    for space in held:
        alike[space.symbol if goal.counts == "pairs" else space.row].append(space.id)
    if goal.counts == "pairs":
        return [token for same in alike.values() for token in same[: len(same) // 2 * 2]]
    if goal.counts == "rows":
        return [row[0] for row in alike.values()]
    return max(alike.values(), key=len, default=[]) if goal.counts == "fullest_row" else []


def _is_on(space: Space, where: str) -> bool:
    match where:
        case "any":
            return True
        case "bonus":
            return space.bonus
        case "edge" | "inner":
            return space.edge == (where == "edge")
        case "nest":
            return space.symbol in NEST_TYPES
        case "food":
            return space.symbol in BASIC_FOODS
    return space.region == where


def counted_birds(goal: Goal, seat: Seat) -> dict[Bird, int]:
    """The birds that count for a standard goal, with what each adds."""
    if goal.counts == "birds":
        return dict.fromkeys(select(seat, goal.among), 1)
    birds: Iterable[Bird] = ()
    if goal.counts == "eggs":
        birds = select(seat, goal.among)
    elif goal.counts == "egg_sets":
        birds = min(seat.rows.values(), key=lambda row: sum(seat.eggs[bird] for bird in row.birds)).birds
    return {bird: seat.eggs[bird] for bird in birds if seat.eggs[bird]}


def goal_count(goal: Goal, spaces: Mapping[str, Space], seat: Seat) -> int:
    if goal.counts in ("birds", "eggs", "egg_sets"):
        return sum(counted_birds(goal, seat).values())
    return len(counted_tokens(goal, spaces, seat.tokens))
