"""The end of a round: teal powers, the goal, and then the next round or yellow powers and the end."""

from functools import cache
from typing import Literal

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import events
from wingspan_asia.engine.events import NOBODY
from wingspan_asia.engine.goals import counted_birds
from wingspan_asia.engine.questions import PendingEndPowers, PendingGoal
from wingspan_asia.engine.running import offer_powers, offer_with_its_color
from wingspan_asia.engine.state import Frame, GameState, TurnRecord
from wingspan_asia.engine.table import reset_tray
from wingspan_asia.engine.traits import counts_double


def start_round(state: GameState) -> None:
    state.this_turn = TurnRecord()  # what teal powers did mustn't count as done in the first turn
    turns = state.turns_in(state.round)
    for seat in state.seats:
        seat.turns = turns
        seat.action_cubes = seat.spendable = ()
    state.emit(events.RoundStarted(state.first, state.round, turns))
    state.mode.open_round(state)


def end_round(state: GameState) -> None:
    state.phase = "round_end"
    state.emit(events.RoundEnded(NOBODY, state.round))
    state.stack.append(ScoreGoal())
    _push_end_powers(state, "teal")


def _push_end_powers(state: GameState, color: Literal["teal", "yellow"]) -> None:
    state.stack += [EndPowers(seat, color) for seat in reversed(state.clockwise(state.first))]


def join_end_powers(state: GameState, seat: int, bird: Bird) -> None:
    """A bird that is played while the powers of its colour are being used takes its turn among them."""
    color: Literal["teal", "yellow"] = "teal" if ScoreGoal() in state.stack else "yellow"
    if state.phase == "round_end" and _is_offered(bird, color) and EndPowers(seat, color) not in state.stack:
        offer_with_its_color(state, seat, bird)


def use_end_power(state: GameState, seat: int, bird: Bird) -> None:
    """Offer one yellow power in a game that is over, for scoring a table on which it wasn't used yet."""
    state.phase = "round_end"
    state.stack.append(EndGame())
    offer_powers(state, seat, [bird])


class EndPowers(Frame):
    seat: int
    color: Literal["teal", "yellow"]

    def pending(self) -> PendingEndPowers:
        return PendingEndPowers(self.seat, self.color)

    def run(self, state: GameState) -> None:
        birds = state.seats[self.seat].birds()
        offer_powers(state, self.seat, [bird for bird in birds if _is_offered(bird, self.color)])


@cache
def _is_offered(bird: Bird, color: Literal["teal", "yellow"]) -> bool:
    """A bird that counts double does so unasked."""
    return bird.color == color and not counts_double(bird)


def nectar_spoils_next(state: GameState, seat: int) -> bool:
    """The nectar in a seat's supply spoils before that seat gets a further turn."""
    if (
        "nectar" not in state.components.foods
        or state.phase == "setup"
        or state.is_goal_scored(state.round, seat)
    ):
        return False
    about_to_begin = 1 if state.at_turn_start and seat == state.turn else 0  # which `turns` still counts
    return state.seats[seat].turns <= about_to_begin


def _spoil_nectar(state: GameState) -> None:
    for index, seat in enumerate(state.seats):
        if n := seat.food.get("nectar"):
            seat.food["nectar"] = 0
            state.emit(events.NectarSpoiled(index, n))


class ScoreGoal(Frame):
    def pending(self) -> PendingGoal:
        return PendingGoal(NOBODY)

    def run(self, state: GameState) -> None:
        _spoil_nectar(state)
        state.mode.close_round(state)
        at = state.round - 1
        counts, points = state.mode.standings(state, state.round)
        for seat, count, won in zip(state.seats, counts, points, strict=True):
            seat.goal_counts = (*seat.goal_counts[:at], count, *seat.goal_counts[at + 1 :])
            seat.goal_points = (
                *seat.goal_points[:at],
                seat.goal_points[at] + won,
                *seat.goal_points[at + 1 :],
            )
        goal = state.goals[at]
        if state.powers_used is not None and goal.counts in ("birds", "longest_row"):
            for seat in state.seats:
                state.powers_used += filter(counts_double, counted_birds(goal, seat))
        if state.log is not None:
            rule = state.mode.goal_rule.house_reading(goal, counts)
            state.emit(events.GoalScored(NOBODY, state.round, goal, tuple(counts), tuple(points), rule))
        if state.round == ROUNDS:
            state.stack.append(EndGame())
            _push_end_powers(state, "yellow")
            return
        for table in state.tables:
            reset_tray(state, table)
        state.first = state.mode.next_first(state, points)
        state.round += 1
        start_round(state)


class EndGame(Frame):
    def run(self, state: GameState) -> None:
        state.phase = "over"
        for seat in state.seats:
            seat.spendable = ()
        state.this_turn = TurnRecord()
        state.emit(events.GameEnded(NOBODY))
