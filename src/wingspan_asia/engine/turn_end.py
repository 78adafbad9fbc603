"""Effects that a power puts off until the turn's end. They come before the tray is refilled."""

from wingspan_asia.content.steps import Step
from wingspan_asia.engine import events
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import Skip, UsePower
from wingspan_asia.engine.questions import PendingTurnEnd
from wingspan_asia.engine.running import start_steps
from wingspan_asia.engine.state import Frame, GameState


class Deferred(Frame):
    """It waits in `this_turn.deferred`. A power that has done nothing yet can still be declined then."""

    activation: Activation

    def pending(self) -> PendingTurnEnd:
        return PendingTurnEnd(self.activation.seat, self.activation.bird)

    def run(self, state: GameState) -> None:
        if not self.activation.declinable:
            state.emit(events.PowerResumed(self.activation.seat, self.activation.bird))
        self.resume(state)

    def resume(self, state: GameState) -> None:
        raise NotImplementedError


class DeferredSteps(Deferred):
    steps: tuple[Step, ...]

    def resume(self, state: GameState) -> None:
        start_steps(state, self.activation, self.steps)


def defer(state: GameState, effect: Deferred) -> None:
    """Between turns there is no turn's end to wait for."""
    if state.phase != "turn":
        effect.resume(state)
    elif not (effect.activation.declinable and effect in state.this_turn.deferred):
        state.this_turn.deferred += (effect,)


def _deferred_of(state: GameState, seat: int) -> list[Deferred]:
    effects = state.this_turn.deferred
    return [each for each in effects if isinstance(each, Deferred) and each.activation.seat == seat]


def _unused_of(state: GameState, seat: int) -> list[Deferred]:
    return [each for each in _deferred_of(state, seat) if each.activation.declinable]


def _take(state: GameState, effects: list[Deferred]) -> list[Deferred]:
    taken = set(map(id, effects))
    state.this_turn.deferred = tuple(each for each in state.this_turn.deferred if id(each) not in taken)
    return effects


def take_deferred(state: GameState, seat: int) -> list[Deferred]:
    """All of a seat's effects, as frames for the stack."""
    return _take(state, _deferred_of(state, seat))[::-1] if state.this_turn.deferred else []


def resume_next(state: GameState) -> None:
    """One effect of the first seat that has any, going clockwise from the active player."""
    seat = next(seat for seat in state.clockwise(state.turn) if _deferred_of(state, seat))
    first = _deferred_of(state, seat)[0]
    if first.activation.declinable and len(_unused_of(state, seat)) > 1:
        state.stack.append(TurnEndOrderDecision(seat))
    else:
        state.stack += _take(state, [first])


class TurnEndOrderDecision(SeatDecision[UsePower], topic="order"):
    """The order matters where several powers take dice: one may leave the next a reroll."""

    def candidates(self, state: GameState) -> list[UsePower]:
        return list(dict.fromkeys(UsePower(each.activation.bird) for each in _unused_of(state, self.seat)))

    def optional(self, state: GameState) -> bool:
        return True

    def rule_for(self, state: GameState, move: UsePower | Skip) -> RuleId:
        return "house-turn-end" if isinstance(move, Skip) else "turn-end-powers"

    def answer(self, state: GameState, move: UsePower) -> None:
        effect = next(each for each in _unused_of(state, self.seat) if each.activation.bird is move.bird)
        state.stack += _take(state, [effect])

    def skip(self, state: GameState) -> None:
        _take(state, _unused_of(state, self.seat))
