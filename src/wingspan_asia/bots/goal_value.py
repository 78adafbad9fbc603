"""The goals that are left, as a contest: what each side can expect, and what a higher count is worth."""

from functools import lru_cache
from typing import Final, NamedTuple

from wingspan_asia.bots.forecasts import expected_goal_points, token_count
from wingspan_asia.content.components import Components
from wingspan_asia.content.records import Bird, Content, Goal
from wingspan_asia.content.terms import ROUNDS, Habitat
from wingspan_asia.engine import GameState, GoalRule, Seat, goal_count

# What a point for the other players costs, against one of your own: without the duet map, and with it.
RIVALRY: Final = (0.6, 0.9)
EGGS_TO_COME: Final = 0.5  # the share of a new bird's nest that is filled for a goal


class GoalOutlook(NamedTuple):
    goal: Goal
    own: float  # the points to expect
    theirs: float  # for an average rival
    stake: float  # what one more for the count is worth, with what it takes from the rivals
    turns: int  # before it is scored


def rival_counts(state: GameState, seat: int) -> dict[int, tuple[int, ...]]:
    """By round."""
    rivals = state.clockwise(seat)[1:]
    rounds = range(state.round, ROUNDS + 1)
    return {round_: tuple([count_for(state, rival, round_) for rival in rivals]) for round_ in rounds}


def count_for(state: GameState, seat: int, round_: int) -> int:
    if state.mode.has_map:  # the same count, but cached
        return token_count(state.content, state.goals[round_ - 1], state.seats[seat].tokens)
    return state.mode.goal_count(state, seat, round_)


def goal_outlook(state: GameState, seat: int, round_: int, counts: tuple[int, ...]) -> GoalOutlook:
    """`counts` has the seat's own count first."""
    mode, rival = state.mode, (seat + 1) % len(state.seats)
    turns = state.turns_left(seat, round_), state.turns_left(rival, round_)
    goal = state.goals[round_ - 1]
    return _outlook(state.content, mode.goal_rule, goal, round_, counts, *turns, RIVALRY[mode.has_map])


@lru_cache(maxsize=16384)
def _outlook(
    content: Content,
    rule: GoalRule,
    goal: Goal,
    round_: int,
    counts: tuple[int, ...],
    turns: int,
    their_turns: int,
    rivalry: float,
) -> GoalOutlook:
    (own, theirs), (own_then, theirs_then) = (
        expected_goal_points(content, rule, goal, round_, (count, *counts[1:]), turns, their_turns)
        for count in (counts[0], counts[0] + 1)
    )
    return GoalOutlook(goal, own, theirs, own_then - own + rivalry * (theirs - theirs_then), turns)


@lru_cache(maxsize=16384)
def added_count(components: Components, goal: Goal, card: Bird, habitat: Habitat) -> float:
    """What a card in a row would add to the count of a standard goal, where it adds by itself."""
    if goal.counts not in ("birds", "eggs", "cost"):
        return 0
    seat = Seat.empty("", components)
    seat.put_bird(card, habitat)
    at_once = goal_count(goal, {}, seat)
    seat.eggs[card] = card.egg_limit
    return at_once + EGGS_TO_COME * (goal_count(goal, {}, seat) - at_once)
