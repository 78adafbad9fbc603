"""All players' scores as the lines of a score sheet, and the outcome in words."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import GameState, Score, score, winners_by
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import goal_name
from wingspan_asia.text.points import Breakdown, explain_goal, explain_score


class ScoreLine(NamedTuple):
    key: str  # a field of `Score`, "total", or "count" for a goal that is still open
    label: str
    parts: list[Breakdown | None]  # by seat; the Automa can't score in every category

    @property
    def figures(self) -> list[str]:
        return [_figure(part) for part in self.parts]

    @property
    def leaders(self) -> list[int]:
        """The seats with the most points. Nobody leads if all are level, or if something is hidden."""
        if self.key == "count" or any(part and _has_hidden(part) for part in self.parts):
            return []
        values = [part.value or 0 if part else 0 for part in self.parts]
        return [seat for seat, value in enumerate(values) if value == max(values) > min(values)]


def _has_hidden(part: Breakdown) -> bool:
    return part.value is None or any(map(_has_hidden, part.parts))


def _figure(part: Breakdown | None) -> str:
    if part is None:
        return "–"
    if not _has_hidden(part):
        return str(part.value)
    return f"{part.value}+?" if part.value else "?"


def score_lines(state: GameState) -> list[ScoreLine]:
    """The categories, the total, and the counts of the goals that are still to be scored."""
    seats = range(len(state.seats))
    wholes = [explain_score(state, seat) for seat in seats]
    by_key = [{part.key: part for part in whole.parts} for whole in wholes]
    lines = [
        ScoreLine(key, tr(f"points.category.{key}"), [parts.get(key) for parts in by_key])
        for key in Score._fields
        if any(key in parts for parts in by_key)
    ]
    lines.append(ScoreLine("total", tr("scores.total"), [*wholes]))
    for round_ in () if state.over else range(state.round, ROUNDS + 1):
        goals = [explain_goal(state, round_, seat) for seat in seats]
        if all(goal.unit == "count" for goal in goals):
            label = tr("scores.goal_count", round=round_, goal=goal_name(state.goals[round_ - 1]))
            lines.append(ScoreLine("count", label, [*goals]))
    return lines


def best_bird(state: GameState, seat: int) -> tuple[Bird, int] | None:
    """The bird that scored most, with what lies on and under it, and those points."""
    points: Counter[Bird] = Counter()
    for category in explain_score(state, seat).parts:
        if category.key in ("birds", "eggs", "cached", "tucked"):
            points.update({bird: part.value or 0 for part in category.parts for bird in part.birds})
    return next(iter(points.most_common(1)), None)


def outcome(state: GameState) -> tuple[str, str]:
    seats = range(len(state.seats))
    totals = [score(state, seat).total for seat in seats]
    return outcome_of(state, totals, [state.mode.tie_break(state, seat) for seat in seats])


def outcome_of(state: GameState, totals: Sequence[int], tie_breaks: Sequence[int]) -> tuple[str, str]:
    """Who won; and by how much, or what the tied players have left."""
    won, seats = winners_by(totals, tie_breaks), state.seats
    best, second = sorted(totals, reverse=True)[:2]
    players = listing([seats[seat].name for seat in won])
    next_best = [seat for seat, total in enumerate(totals) if total == second]
    if best > second:
        ahead = tr("scores.sheet.ahead", n=best - second, players=listing([seats[s].name for s in next_best]))
        return tr("scores.sheet.wins", players=players, n=best), ahead
    left = (
        tr(
            "scores.sheet.left.caches" if seats[seat].automa else "scores.sheet.left.food",
            player=seats[seat].name,
            n=tie_breaks[seat],
        )
        for seat in next_best
    )
    headline = tr(
        "scores.sheet.shared" if len(won) > 1 else "scores.sheet.tie_break", players=players, n=best
    )
    return headline, " ".join(left)
