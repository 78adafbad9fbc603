"""What bonus cards and goals can be expected to pay by the end."""

from functools import lru_cache
from math import ceil, exp, factorial
from typing import Final

from wingspan_asia.content.records import BonusCard, Content, Goal
from wingspan_asia.content.terms import COLUMNS, HABITATS, TURNS_IN_ROUND
from wingspan_asia.engine import GoalRule, bonus_points, counted_tokens, counts_for

BIRDS_A_TURN: Final = 0.38
SELECTION_BIAS: Final = 1.3  # how much more often than by chance a player finds a bird that counts
USUAL_HOLDING: Final = 3  # cards in hand, or food in the supply
_PACES: Final = {
    "eggs": (0.5, 0.9),
    "egg_sets": (0.25, 0.35),
    "columns": (0.08, 0.08),
    "cost": (0.8, 1.2),
    "hand": (0, 0.6),
    "food": (0, 0.6),
    "play_cubes": (BIRDS_A_TURN, 0.2),
    "nothing": (0, 0),
}


@lru_cache(maxsize=16384)
def expected_bonus_points(content: Content, card: BonusCard, count: int, turns: int) -> float:
    """The points to expect from a bonus card with this count now and so many turns left."""
    more = _growth(content, card, count, turns)
    if card.counts in ("hand", "food"):
        # Cards and food come and go: the further off the end, the less the present count says.
        kept = 0.8**turns
        return (1 - kept) * _expected(card, 0, more) + kept * _expected(card, count, more / 3)
    return _expected(card, count, more)


def _expected(card: BonusCard, count: int, more: float) -> float:
    """The mean points, if the count grows by a Poisson-distributed number with the mean `more`."""
    return sum([odds * bonus_points(card, count + n) for n, odds in enumerate(_poisson(more))])


@lru_cache(maxsize=1024)
def _poisson(mean: float) -> list[float]:
    return [exp(-mean) * mean**n / factorial(n) for n in range(20)]


def _growth(content: Content, card: BonusCard, count: int, turns: int) -> float:
    """By how much a bonus card's count grows on average in so many turns."""
    birds = BIRDS_A_TURN * turns
    match card.counts:
        case "hand" | "food":
            return 0.6 * min(turns, 5)
        case "cached":
            return 0.04 * turns
        case "shortest_row":
            return birds / 4.5
        case "run" | "nest_types":
            return birds / len(HABITATS) * 0.7 * max(1 - count / COLUMNS, 0)
        case "wingspan_run":
            return birds / len(HABITATS) * 0.85 * max(1 - count / COLUMNS, 0)
        case "colors":
            return 0.3 * birds * max(1 - count / 4, 0)
        case "color_columns":
            return 0.1 * birds
        case "nest_sets":
            return 0.13 * birds
        case "nest_pairs":
            return 0.45 * birds
    if card.among.has_tucked:
        return 0.28 * birds
    if card.among.min_eggs or card.among.full:
        return (birds + 0.5 * min(turns, 5)) * (0.7 if card.among.min_eggs == 1 else 0.3)
    return birds * min(SELECTION_BIAS * _share(content, card), 1)


@lru_cache(maxsize=256)
def _share(content: Content, card: BonusCard) -> float:
    """The share of all birds that can count for a bonus card."""
    return sum(counts_for(bird, card) != "no" for bird in content.birds.values()) / len(content.birds)


@lru_cache(maxsize=16384)
def expected_goal_points(
    content: Content,
    rule: GoalRule,
    goal: Goal,
    round_: int,
    counts: tuple[int, ...],
    turns: int,
    theirs: int,
) -> tuple[float, float]:
    """The points to expect from a goal for the first of `counts`, and on average for the others.

    The first player has `turns` to go before it is scored, and the others have `theirs`.
    """
    # A count is taken to grow by a normally distributed amount in each turn.
    pace, variance = _pace(goal)
    if goal.counts in ("hand", "food"):
        # Cards and food come and go: the further off the goal, the less the present counts say.
        kept = 0.7**turns
        counts = tuple(round(kept * count + (1 - kept) * USUAL_HOLDING) for count in counts)
        turns = theirs = min(turns, 3)
    elif goal.counts == "play_cubes":  # only the turns of its own round add to it
        turns, theirs = (min(n, TURNS_IN_ROUND[round_ - 1]) for n in (turns, theirs))
    growth = round(pace * theirs)
    mean, spread = counts[0] + pace * (turns - theirs) + growth, (variance * (turns + theirs)) ** 0.5 + 0.01
    others = [count + growth for count in counts[1:]]
    own = rest = odds = 0.0
    for count in range(int(mean - 2.5 * spread), ceil(mean + 2.5 * spread) + 1):
        weight = exp(-(((count - mean) / spread) ** 2) / 2)
        own_points, their_points = _award(content, rule, goal, round_, (max(count, 0), *others))
        own += weight * own_points
        rest += weight * their_points / len(others)
        odds += weight
    return own / odds, rest / odds


def _pace(goal: Goal) -> tuple[float, float]:
    """The mean and the variance of what one turn adds to a goal's count."""
    if goal.fewest:
        return 0.04, 0.06
    if goal.counts == "cost" and goal.food:
        return 0.25, 0.35
    return _PACES.get(goal.counts, (0.17, 0.17))


@lru_cache(maxsize=8192)
def _award(
    content: Content, rule: GoalRule, goal: Goal, round_: int, counts: tuple[int, ...]
) -> tuple[int, int]:
    """The points for the first of the counts, and for the others together."""
    own, *others = rule.award(content.goal_points, round_, goal, counts)
    return own, sum(others)


@lru_cache(maxsize=8192)
def token_count(content: Content, goal: Goal, tokens: frozenset[str]) -> int:
    return len(counted_tokens(goal, content.spaces, tokens))
