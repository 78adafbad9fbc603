"""Pink powers, which answer what another player does."""

from collections.abc import Sequence

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Trigger
from wingspan_asia.engine.powers.traits import over_limit, steps_of
from wingspan_asia.engine.powers.use import StartPower
from wingspan_asia.engine.reset_window import offer_reset
from wingspan_asia.engine.state import GameState


def ready_pinks(state: GameState, triggers: Sequence[Trigger]) -> list[tuple[int, Bird]]:
    """The unused powers that these triggers wake, from the active player's left."""
    ready = []
    for index in state.clockwise(state.turn)[1:]:
        seat = state.seats[index]
        birds = [
            bird
            for bird in seat.birds()
            if bird.power and bird.power.trigger in triggers and bird not in seat.spent
        ]
        if birds and state.mode.is_awake(state, index):
            # The order is the owner's to choose, but none allows more than the strictest egg limit first.
            birds.sort(key=over_limit)
            ready += [(index, bird) for bird in birds]
    return ready


def answer_triggers(state: GameState) -> None:
    triggers, state.ledger.triggers = state.ledger.triggers, ()
    for seat, bird in reversed(ready_pinks(state, triggers)):
        state.stack.append(StartPower(seat, bird))
        offer_reset(state, seat, steps_of(bird))
