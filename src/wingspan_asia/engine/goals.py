"""What a round's goal counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from wingspan_asia.content.records import Bird, Goal, Space
from wingspan_asia.content.terms import BASIC_FOODS, HABITATS, NEST_TYPES, Food
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.traits import counts_double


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
    """The birds that count for a standard goal, with what each adds: 0 if whole columns count."""
    birds: Iterable[Bird] = ()
    match goal.counts:
        case "birds":
            return _as_birds(select(seat, goal.among))
        case "eggs":
            birds = select(seat, goal.among)
        case "egg_sets":
            birds = min(seat.rows.values(), key=lambda row: sum(seat.eggs[bird] for bird in row.birds)).birds
        case "longest_row":
            rows = (_as_birds(row.birds) for row in seat.rows.values())
            return max(rows, key=lambda counted: sum(counted.values()))
        case "columns":
            return {bird: 0 for column in filled_columns(seat) for bird in column}
        case "cost":
            return {bird: n for bird in select(seat, goal.among) if (n := _symbols(bird, goal.food))}
    return {bird: seat.eggs[bird] for bird in birds if seat.eggs[bird]}


def _as_birds(birds: Iterable[Bird]) -> dict[Bird, int]:
    return {bird: 2 if counts_double(bird) else 1 for bird in birds}


def _symbols(bird: Bird, foods: tuple[Food, ...]) -> int:
    return min(sum(not foods or food in foods for food in bird.cost), bird.cost_size)


def filled_columns(seat: Seat) -> list[tuple[Bird, ...]]:
    return [column for column in seat.columns() if len(column) == len(HABITATS)]


def goal_count(goal: Goal, spaces: Mapping[str, Space], seat: Seat) -> int:
    match goal.counts:
        case "tokens" | "pairs" | "fullest_row" | "rows":
            return len(counted_tokens(goal, spaces, seat.tokens))
        case "columns":
            return len(filled_columns(seat))
        case "hand":
            return len(seat.hand)
        case "food":
            return sum(seat.food.values())
        case "play_cubes":
            return seat.action_cubes.count("play")
    return sum(counted_birds(goal, seat).values())


def only_scored_faces(tiles: Iterable[tuple[Goal, Goal]]) -> list[tuple[Goal, Goal]]:
    """A tile with a face that is no goal shows its other face on both sides."""
    scored = ([goal for goal in tile if goal.counts != "nothing"] for tile in tiles)
    return [(faces[0], faces[-1]) for faces in scored if faces]
