"""Which pink powers answer what the player whose turn it is does."""

from collections.abc import Sequence

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Trigger
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import over_limit


def trigger_pinks(state: GameState, seat: int, trigger: Trigger) -> None:
    """Note that pink powers may answer, once the running gain or power is done."""
    if state.is_turn_of(seat) and trigger not in state.this_turn.triggers:
        state.this_turn.triggers += (trigger,)


def would_trigger_pinks(state: GameState, seat: int, trigger: Trigger) -> bool:
    return state.is_turn_of(seat) and bool(ready_pinks(state, (trigger,)))


def ready_pinks(state: GameState, triggers: Sequence[Trigger]) -> list[tuple[int, Bird]]:
    """The seats and birds of the unused powers that answer these triggers, from the active player's left."""
    ready = []
    for index in state.clockwise(state.turn)[1:]:
        seat = state.seats[index]
        birds = [
            bird
            for bird in seat.birds()
            if bird.power and bird.power.trigger in triggers and bird not in seat.spent
        ]
        if birds and index != state.mode.partner(state):
            # The owner may choose the order. Taking the strictest egg limit first is never worse.
            birds.sort(key=over_limit)
            ready += [(index, bird) for bird in birds]
    return ready
