"""Pink powers, which answer what another player does."""

from collections.abc import Sequence

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Trigger
from wingspan_asia.engine.powers.use import StartPower
from wingspan_asia.engine.state import GameState


def ready_pinks(state: GameState, triggers: Sequence[Trigger]) -> list[tuple[int, Bird]]:
    """The unused powers that these triggers wake, from the active player's left."""
    return [
        (index, bird)
        for index in state.clockwise(state.turn)[1:]
        for bird in state.seats[index].birds()
        if bird.power
        and bird.power.trigger in triggers
        and bird not in state.seats[index].spent
        and state.mode.is_awake(state, index)
    ]


def answer_triggers(state: GameState) -> None:
    triggers, state.ledger.triggers = state.ledger.triggers, ()
    state.stack += [StartPower(seat, bird) for seat, bird in reversed(ready_pinks(state, triggers))]
