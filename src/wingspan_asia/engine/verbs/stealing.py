"""Stealing food from other players, who get something in return."""

from typing import Final

from wingspan_asia.content.steps import Gain, Steal, walk
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import Skip, StealFood
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import StepDecision, ask_first, commit, push_steps, report_no_effect, verb
from wingspan_asia.engine.seat import HeldShare
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.traits import steps_of
from wingspan_asia.engine.verbs.food import ANY_FOOD, in_play, why_wrong_food

_REPAYMENTS: Final = {"supply": (ANY_FOOD,), "feeder": (Gain(source="feeder"),)}


@verb(Steal)
def steal(state: GameState, activation: Activation, step: Steal) -> None:
    if step.whose == "chosen":
        state.stack.append(StealDecision(activation, step))
        return
    (food,) = step.food
    neighbors = state.neighbors(activation.seat, "neighbors")
    victims = [seat for seat in neighbors if state.mode.has_food(state, seat, food)]
    if not victims:
        report_no_effect(state, activation, "steal", reasons.NothingToSteal(food))
    elif not ask_first(state, activation, (step,)):
        _rob(state, activation, step, food, victims)


def _rob(state: GameState, activation: Activation, step: Steal, food: Food, victims: list[int]) -> None:
    push_steps(state, activation, step.then)
    thief = activation.seat
    for victim in victims:
        state.emit(events.FoodStolen(thief, food, state.seats[victim].name))
        if step.cache and activation.bird in state.seats[thief].eggs:
            mat.cache_food(state, thief, food, activation.bird, "stolen")
            continue
        state.seats[thief].food[food] += 1
        mat.note_gain(state, thief, food)
    for victim in reversed(victims):
        state.mode.rob(state, activation, victim, food, _REPAYMENTS[step.repay])


class StealDecision(StepDecision[Steal, StealFood], topic="steal"):
    def candidates(self, state: GameState) -> list[StealFood]:
        others = [state.seats[seat].name for seat in state.clockwise(self.activation.seat)[1:]]
        return [StealFood(food, other) for food in in_play(state, self.step.food) for other in others]

    def why_not(self, state: GameState, move: StealFood) -> Reason | None:
        victim = state.seat_named(move.player)
        if victim is None or victim == self.activation.seat:
            return reasons.NotAnotherPlayer()
        return why_wrong_food(move.food, self.step.food) or state.mode.why_no_theft(state, victim, move.food)

    def rule_for(self, state: GameState, move: StealFood | Skip) -> RuleId:
        return "powers" if isinstance(move, Skip) else "steal"

    def answer(self, state: GameState, move: StealFood) -> None:
        activation, victim = commit(state, self.activation), state.seat_named(move.player)
        assert victim is not None
        if not state.mode.hold_back_theft(state, activation, victim, self.step, move.food):
            _rob(state, activation, self.step, move.food, [victim])


class LateTheft(Frame):
    """A theft that has waited for the end of its victim's turn. The food may be gone by then."""

    seat: int
    held: HeldShare

    def run(self, state: GameState) -> None:
        model, at, food, bird = self.held
        step = list(walk(steps_of(model)))[at]
        assert isinstance(step, Steal)
        assert food
        assert bird
        activation = Activation(self.seat, "power", bird, tuple(dict.fromkeys((bird, model))))
        state.emit(events.PowerResumed(self.seat, bird))
        if reason := state.mode.why_no_theft(state, state.turn, food):
            report_no_effect(state, activation, "steal", reason)
        else:
            _rob(state, activation, step, food, [state.turn])
