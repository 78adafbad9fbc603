"""Which pink powers answer what the player whose turn it is does."""

from collections.abc import Sequence

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Trigger
from wingspan_asia.engine.silence import SilenceCause
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import over_limit


def trigger_pinks(state: GameState, seat: int, trigger: Trigger) -> None:
    """Note that pink powers may answer, once the running gain or power is done."""
    if state.is_turn_of(seat) and trigger not in state.this_turn.triggers:
        state.this_turn.triggers += (trigger,)
    if state.silences is not None:
        for owner, bird in _pinks(state, trigger):
            if cause := _why_silent(state, seat, owner, bird):
                state.note_silence(owner, bird, cause)


def note_near_miss(state: GameState, seat: int, trigger: Trigger, cause: SilenceCause) -> None:
    """A player did something that looks like the trigger of the others' pink powers, and isn't."""
    if state.silences is not None:
        for owner, bird in _pinks(state, trigger):
            if owner != seat:
                state.note_silence(owner, bird, cause)


def _pinks(state: GameState, trigger: Trigger) -> list[tuple[int, Bird]]:
    birds = ((index, bird) for index, seat in enumerate(state.seats) for bird in seat.birds())
    return [(index, bird) for index, bird in birds if bird.power and bird.power.trigger == trigger]


def _why_silent(state: GameState, actor: int, owner: int, bird: Bird) -> SilenceCause | None:
    """Why a pink power doesn't answer when `actor` does what its card names."""
    if owner == actor:
        return "own_action"
    if not state.is_turn_of(actor):
        return "not_in_turn"
    if owner == state.mode.partner(state):
        return "partner"
    return "spent" if bird in state.seats[owner].spent else None


def would_trigger_pinks(state: GameState, seat: int, trigger: Trigger) -> bool:
    return state.is_turn_of(seat) and bool(ready_pinks(state, (trigger,)))


def ready_pinks(state: GameState, triggers: Sequence[Trigger]) -> list[tuple[int, Bird]]:
    """The seats and birds of the unused powers that answer these triggers, from the active player's left."""
    ready = []
    for index in state.clockwise(state.turn)[1:]:
        birds = [
            bird
            for bird in state.seats[index].birds()
            if bird.power
            and bird.power.trigger in triggers
            and not _why_silent(state, state.turn, index, bird)
        ]
        if birds:
            # The owner may choose the order. Taking the strictest egg limit first is never worse.
            birds.sort(key=over_limit)
            ready += [(index, bird) for bird in birds]
    return ready
