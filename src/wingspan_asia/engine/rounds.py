"""The end of a round: teal powers, the goal, and then the next round or yellow powers and the end."""

from typing import Any

from wingspan_asia.content.terms import ROUNDS, TURNS_IN_ROUND, Color
from wingspan_asia.engine.events import NOBODY
from wingspan_asia.engine.frames import Frame, frame
from wingspan_asia.engine.powers.use import offer_powers
from wingspan_asia.engine.state import GameState, Ledger
from wingspan_asia.engine.table import renew_tray


def start_round(state: GameState) -> None:
    state.ledger = Ledger()  # what teal powers did is no part of the first turn
    for seat in state.seats:
        seat.turns = TURNS_IN_ROUND[state.round - 1]
        seat.used = frozenset()
    state.emit("round", state.first, round=state.round, n=TURNS_IN_ROUND[state.round - 1])
    state.mode.open_round(state)


def end_round(state: GameState) -> None:
    state.phase = "round_end"
    state.emit("round_end", NOBODY, round=state.round)
    state.stack.append(ScoreGoal())
    _everybody_uses(state, "teal")


def _everybody_uses(state: GameState, color: Color) -> None:
    state.stack += [EndPowers(seat, color) for seat in reversed(state.clockwise(state.first))]


@frame
class EndPowers(Frame):
    seat: int
    color: Color

    def pending(self) -> tuple[str, int, dict[str, Any]]:
        return "end_powers", self.seat, {"color": self.color}

    def run(self, state: GameState) -> None:
        birds = state.seats[self.seat].birds()
        offer_powers(state, self.seat, [bird for bird in birds if bird.color == self.color])


@frame
class ScoreGoal(Frame):
    def pending(self) -> tuple[str, int, dict[str, Any]]:
        return "goal", NOBODY, {}

    def run(self, state: GameState) -> None:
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
        rule = state.mode.goal_rule.house_reading(goal, counts)
        state.emit("goal", NOBODY, round=state.round, goal=goal.id, counts=counts, points=points, rule=rule)
        if state.round == ROUNDS:
            state.stack.append(EndGame())
            _everybody_uses(state, "yellow")
            return
        for table in state.tables:
            renew_tray(state, table)
        state.first = state.mode.next_first(state, points)
        state.round += 1
        start_round(state)


@frame
class EndGame(Frame):
    def run(self, state: GameState) -> None:
        state.phase = "over"
        state.ledger = Ledger()
        state.emit("game_over", NOBODY)
