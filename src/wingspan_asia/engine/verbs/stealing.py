"""Stealing food from other players, who get something in return."""

from typing import Final

from wingspan_asia.content.steps import Gain, Steal
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import Skip, StealFood
from wingspan_asia.engine.pink import trigger_pinks
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import StepDecision, ask_first, push_steps, report_no_effect, verb
from wingspan_asia.engine.state import GameState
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
        push_steps(state, activation, step.then)
        _rob(state, activation, step, food, victims)


def _rob(state: GameState, activation: Activation, step: Steal, food: Food, victims: list[int]) -> None:
    thief = activation.seat
    for victim in victims:
        state.emit(events.FoodStolen(thief, food, state.seats[victim].name))
        if step.cache and activation.bird in state.seats[thief].eggs:
            mat.cache_food(state, thief, food, activation.bird, "stolen")
            continue
        state.seats[thief].food[food] += 1
        mat.note_gain(state, thief, food)
        if food == "nectar":
            trigger_pinks(state, thief, "gains_nectar")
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

    def pick(self, state: GameState, activation: Activation, move: StealFood) -> None:
        victim = state.seat_named(move.player)
        assert victim is not None
        _rob(state, activation, self.step, move.food, [victim])
