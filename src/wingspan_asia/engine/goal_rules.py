"""How the counts for a round's goal turn into points."""

from collections.abc import Sequence

from wingspan_asia.content.records import Goal, GoalPoints
from wingspan_asia.engine.ids import RuleId


def shared_places(places: Sequence[int], counts: Sequence[int]) -> list[int]:
    """Tied players share the points of the places that they fill. A count of 0 scores nothing."""
    points, ranked = [], sorted(counts, reverse=True)
    for count in counts:
        ahead, tied = ranked.index(count), ranked.count(count)
        points.append(sum(places[ahead : ahead + tied]) // tied if count else 0)
    return points


def full_places(places: Sequence[int], counts: Sequence[int]) -> list[int]:
    """Tied players each get the place in full, and the next place is still awarded."""
    points = dict(zip(sorted(set(counts) - {0}, reverse=True), places, strict=False))
    return [points.get(count, 0) for count in counts]


class GoalRule:
    def award(self, table: GoalPoints, round_: int, goal: Goal, counts: Sequence[int]) -> list[int]:
        raise NotImplementedError

    def house_reading(self, goal: Goal, counts: Sequence[int]) -> RuleId | None:
        """The house reading that decides these counts, if one does."""
        return None


class LeaderTakesAll(GoalRule):
    def award(self, table: GoalPoints, round_: int, goal: Goal, counts: Sequence[int]) -> list[int]:
        best = min(counts) if goal.fewest else max(counts)
        return [table.duet[round_ - 1] if count == best else 0 for count in counts]

    def house_reading(self, goal: Goal, counts: Sequence[int]) -> RuleId | None:
        if not any(counts):
            return "house-zero-tie"
        return "house-pairs" if goal.counts == "pairs" else None


class SharedPlaces(GoalRule):
    """The green side."""

    def award(self, table: GoalPoints, round_: int, goal: Goal, counts: Sequence[int]) -> list[int]:
        return shared_places(table.green[round_ - 1], counts)


class PointPerItem(GoalRule):
    """The blue side."""

    def award(self, table: GoalPoints, round_: int, goal: Goal, counts: Sequence[int]) -> list[int]:
        return [min(count, table.blue_most) for count in counts]


class FriendlyTies(GoalRule):
    """The flock's side."""

    def award(self, table: GoalPoints, round_: int, goal: Goal, counts: Sequence[int]) -> list[int]:
        return full_places(table.flock[round_ - 1], counts)

    def house_reading(self, goal: Goal, counts: Sequence[int]) -> RuleId | None:
        return "house-flock-zero" if 0 in counts and goal.counts != "nothing" else None
