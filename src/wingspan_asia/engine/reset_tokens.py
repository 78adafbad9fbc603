"""Tokens on the duet map's reset space, which their owner may spend at any moment of a later turn."""

from wingspan_asia.content import steps as verbs
from wingspan_asia.content.steps import Step
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import ResetFeeder, ResetTray, Skip
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import reset_tray, roll_feeder
from wingspan_asia.engine.traits import picks_from_table, steps_at_once


def why_no_reset(state: GameState, seat: int) -> Reason | None:
    tokens = state.seats[seat].reset
    if not tokens:
        return reasons.NoResetToken()
    if not state.is_turn_of(seat):
        return reasons.ResetNotYourTurn()
    return reasons.ResetTooSoon() if tokens <= state.this_turn.new_resets else None


def spend_reset(state: GameState, move: ResetTray | ResetFeeder) -> None:
    seat = state.turn
    state.seats[seat].reset -= 1
    if isinstance(move, ResetTray):
        state.emit(events.TrayReset(seat))
        reset_tray(state, state.table_of(seat))
    else:
        state.emit(events.FeederReset(seat))
        roll_feeder(state, state.table_of(seat))


def offer_reset_first(state: GameState, picker: int, steps: tuple[Step, ...]) -> None:
    """Call this after pushing another player's steps: a token may be spent before they pick."""
    if not state.seats[state.turn].reset:
        return
    # A token spent on a feeder that they reset anyway would be wasted.
    picks = tuple(step for step in steps if not isinstance(step, verbs.ResetFeeder))
    if any(map(picks_from_table, steps_at_once(picks))):
        state.stack.append(ResetFirstDecision(state.turn, picker))


class ResetFirstDecision(SeatDecision[Skip], topic="reset_first"):
    """It has no moves of its own, so it is asked only where a reset token adds some."""

    picker: int

    def describe(self, state: GameState, question: Question) -> None:
        question.other = self.picker

    def candidates(self, state: GameState) -> list[Skip]:
        return []

    def reset_matters(self) -> bool:
        return True

    def rule_for(self, state: GameState, move: Skip) -> RuleId:
        return "reset"
