"""How one move leaves a player off against another by the end of the turn, for the review."""

from collections import Counter
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.hint_reasons import goals_of
from wingspan_asia.bots.plans import plan_for
from wingspan_asia.bots.ranking import sampled_states
from wingspan_asia.bots.rollouts import rollout
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import tr
from wingspan_asia.text.names import food_count

SAMPLES: Final = 12
GOALS_AHEAD: Final = 2

Fact = tuple[str, int]  # its key in the catalogue, and the round of a goal


class Differences(NamedTuple):
    facts: list[str]  # such as `+2 eggs`, the gains first
    points: int  # in the score at the turn's end


def differences(seen: GameState, better: Move, played: Move, seed: int) -> Differences:
    """Where luck has a say, they are rounded means."""
    samples = sampled_states(seen, seed, SAMPLES)
    sums: Counter[Fact] = Counter()
    for sample in samples:
        sums.update(_facts(seen, rollout(sample, better)))
        sums.subtract(_facts(seen, rollout(sample, played)))
    means = {fact: round(total / len(samples)) for fact, total in sums.items()}
    found = [
        (n, tr(f"bots.difference.{key}", n=abs(n), goal=goals_of(seen, [round_])))
        for (key, round_), n in means.items()
    ]
    if not means["food", 0]:
        found += _foods(seen, better, played)
    facts = [f"+{words}" for n, words in found if n > 0] + [f"−{words}" for n, words in found if n < 0]
    return Differences(facts, sum(means[category, 0] for category in engine.Score._fields))


def _facts(seen: GameState, end: GameState) -> dict[Fact, int]:
    seat = engine.decider(seen)
    player, rivals = end.seats[seat], end.clockwise(seat)[1:]
    counts = {
        **engine.score(end, seat)._asdict(),
        "rival_goals": max(sum(end.seats[rival].goal_points) for rival in rivals),
        "brown": sum(len(row.brown_powers) for row in player.rows.values()),
        "food": sum(player.food.values()),
        "cards": len(player.hand),
        "reset": player.reset,
    }
    open_goals = () if end.over else range(end.round, ROUNDS + 1)[:GOALS_AHEAD]
    return {(key, 0): n for key, n in counts.items()} | {
        ("goal", round_): end.mode.goal_count(end, seat, round_) * (-1 if end.goals[round_ - 1].fewest else 1)
        for round_ in open_goals
    }


def _foods(seen: GameState, better: Move, played: Move) -> list[tuple[int, str]]:
    """As much food, but of other kinds. A kind that would take a roll isn't named."""
    one, other = (plan_for(seen, move) for move in (better, played))
    if not (one.is_sure and other.is_sure):
        return []
    has, had = (plan.after.seats[plan.seat].food for plan in (one, other))
    return [(has[food] - had[food], food_count(food, abs(has[food] - had[food]))) for food in has]
