"""Which pink powers answer what happens in a turn."""

from collections.abc import Sequence
from typing import Final

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Trigger
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.silence import SilenceCause
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import over_limit

# These count whoever does them during a turn. The others count only from the player whose turn it is.
FROM_ANY_PLAYER: Final[frozenset[Trigger]] = frozenset({"tucks", "gains_nectar", "predator_succeeds"})


def trigger_pinks(state: GameState, seat: int, trigger: Trigger) -> None:
    """Note that pink powers may answer, once the running gain or power is done."""
    if _counts(state, seat, trigger) and (seat, trigger) not in state.this_turn.triggers:
        state.this_turn.triggers += ((seat, trigger),)
    if state.silences is not None:
        for owner, bird in _pinks(state, trigger):
            if cause := _why_silent(state, seat, trigger, owner, bird):
                state.note_silence(owner, bird, cause)


def is_hunting(activation: Activation) -> bool:
    """A predator's power is running, and not another player's share in it."""
    return activation.cause == "power" and activation.chain[-1].predator


def note_catch(state: GameState, activation: Activation) -> None:
    """A power caught something. If it is a predator's, pink powers may answer."""
    if is_hunting(activation):
        trigger_pinks(state, activation.seat, "predator_succeeds")


def note_near_miss(state: GameState, seat: int, trigger: Trigger, cause: SilenceCause) -> None:
    """A player did something that looks like the trigger of the others' pink powers, and isn't."""
    if state.silences is not None:
        for owner, bird in _pinks(state, trigger):
            if owner != seat:
                state.note_silence(owner, bird, cause)


def _pinks(state: GameState, trigger: Trigger) -> list[tuple[int, Bird]]:
    birds = ((index, bird) for index, seat in enumerate(state.seats) for bird in seat.pink_powers())
    return [(index, bird) for index, bird in birds if bird.power and bird.power.trigger == trigger]


def _counts(state: GameState, actor: int, trigger: Trigger) -> bool:
    return state.phase == "turn" and (actor == state.turn or trigger in FROM_ANY_PLAYER)


def _why_silent(
    state: GameState, actor: int, trigger: Trigger, owner: int, bird: Bird
) -> SilenceCause | None:
    """Why a pink power doesn't answer when `actor` does what its card names."""
    if owner == actor:
        return "own_action"
    if trigger in FROM_ANY_PLAYER and state.phase != "turn":
        return "round_end"
    if not _counts(state, actor, trigger):
        return "not_in_turn"
    if owner == state.turn:
        return "own_turn"
    if owner == state.mode.partner(state):
        return "partner"
    return "spent" if bird in state.seats[owner].spent else None


def has_pinks(state: GameState) -> bool:
    """Any mat has a pink power."""
    for seat in state.seats:
        for row in seat.rows.values():
            if row.pink_powers:
                return True
    return False


def would_trigger_pinks(state: GameState, seat: int, trigger: Trigger) -> bool:
    return _counts(state, seat, trigger) and bool(ready_pinks(state, ((seat, trigger),)))


def catch_would_trigger_pinks(state: GameState, activation: Activation) -> bool:
    """A catch by this power would let another player's pink power answer."""
    return is_hunting(activation) and would_trigger_pinks(state, activation.seat, "predator_succeeds")


def ready_pinks(state: GameState, triggers: Sequence[tuple[int, Trigger]]) -> list[tuple[int, Bird]]:
    """The seats and birds of the unused powers that answer these triggers, from the active player's left."""
    ready = []
    for index in state.clockwise(state.turn)[1:]:
        if birds := state.seats[index].pink_powers():
            # The owner may choose the order. Taking the strictest egg limit first is never worse.
            for bird in sorted(birds, key=over_limit):
                if _answers(state, triggers, index, bird):
                    ready.append((index, bird))
    return ready


def _answers(state: GameState, triggers: Sequence[tuple[int, Trigger]], owner: int, bird: Bird) -> bool:
    wanted = bird.power and bird.power.trigger
    return any(
        trigger == wanted and not _why_silent(state, actor, trigger, owner, bird)
        for actor, trigger in triggers
    )
