"""The verbs that change the dice in the feeder."""

from wingspan_asia.content.steps import Cache, Gain, ResetFeeder
from wingspan_asia.engine import events
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.running import ask_first, push_steps, report_no_effect, verb
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import roll_feeder


@verb(ResetFeeder)
def reset_feeder(state: GameState, activation: Activation, step: ResetFeeder) -> None:
    if ask_first(state, activation, (step,)):
        return
    table = state.table_of(activation.seat)
    state.emit(events.FeederRenewed(activation.seat))
    roll_feeder(state, table)
    match step.then:
        # Even five dice of one face aren't rolled again to look for the food.
        case (Gain(source="feeder", food=foods) | Cache(source="feeder", food=foods), *rest) if (
            table.foods_in_feeder.isdisjoint(foods)
        ):
            report_no_effect(state, activation, "take", None)
            push_steps(state, activation, tuple(rest))
        case _:
            push_steps(state, activation, step.then)
