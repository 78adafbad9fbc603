"""What everybody is told when a round has ended."""

from itertools import takewhile
from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.content.records import Goal
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine.events import (
    AutomaNectarChanged,
    Event,
    GoalScored,
    NectarSpoiled,
    RoundEnded,
    RoundStarted,
)
from wingspan_asia.play.game_record import GameRecord

_AboutNectar = NectarSpoiled | AutomaNectarChanged


class SeatResult(NamedTuple):
    name: str
    goal_count: int | None
    goal_points: int
    total: int | None  # without the secret bonus cards; after the last round it is left to the score sheet


class RoundSummary(NamedTuple):
    teal_events: list[Event]
    nectar_events: list[Event]
    goal: Goal
    results: list[SeatResult]
    next_round: RoundStarted | None


def summarize_round(game: GameRecord, round_: int) -> RoundSummary:
    state = engine.view(game.state)
    events = [event.visible_to() for event in game.events()]
    end = next((at for at, e in enumerate(events) if isinstance(e, RoundEnded) and e.round == round_), -1)
    results = [
        SeatResult(
            seat.name,
            None if state.goals[round_ - 1].counts == "nothing" else seat.goal_counts[round_ - 1],
            seat.goal_points[round_ - 1],
            engine.score(state, index)._replace(bonus=0).total if round_ < ROUNDS else None,
        )
        for index, seat in enumerate(state.seats)
    ]
    before_goal = list(takewhile(lambda event: not isinstance(event, GoalScored), events[end + 1 :]))
    return RoundSummary(
        teal_events=[event for event in before_goal if not isinstance(event, _AboutNectar)],
        nectar_events=[event for event in before_goal if isinstance(event, _AboutNectar)],
        goal=state.goals[round_ - 1],
        results=results,
        next_round=next((e for e in events if isinstance(e, RoundStarted) and e.round > round_), None),
    )
