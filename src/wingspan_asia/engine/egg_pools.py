"""Birds whose eggs a search may count together, because nothing in the rest of the turn tells them apart.

Ten eggs lie on ten birds in some 90,000 ways. If the powers that are still to come only lay on "any bird",
all that matters is how many were laid. Whatever this module doesn't know to be harmless turns pooling off.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import fields, replace

from wingspan_asia.content import steps
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import BirdSelector, Count, If, Lay, Pay, Step, walk
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.seat import FACE_DOWN, Seat
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import is_free, steps_of

Pools = tuple[tuple[Bird, ...], ...]  # of one seat; each of its birds is in one

# These move no bird, run no other power, and look at eggs only as `_groups_of_step` describes.
_KNOWN = (
    steps.Gain | steps.Cache | steps.Uncache | steps.Swap | steps.Steal | steps.Draw | steps.Tuck
    | steps.Players | steps.OneOf | steps.ClearTray | steps.Roll | steps.Hunt | steps.Gamble | steps.Sift
    | steps.ResetTray | steps.CountDouble | steps.HuntFood | steps.AtTurnEnd
    | steps.Draft | steps.DiscardLater | steps.ResetFeeder | Lay | Pay | If
    | steps.GainEach | steps.GainTogether | steps.GiveFood | steps.RemoveDie
)  # fmt: skip


def egg_pools(state: GameState, apart: Collection[Bird] = ()) -> list[Pools] | None:
    """By seat, for the rest of a turn whose action is to lay eggs. A bird in `apart` stays by itself."""
    powers = list(_powers_to_come(state))
    if not all(isinstance(step, _KNOWN) for _, _, do in powers for step in walk(do)):
        return None
    found = []
    for index, seat in enumerate(state.seats):
        groups = [[bird] for bird in apart]
        for owner, this, do in powers:
            # Another player's power may give this one a share, or count on this mat.
            if owner == index or not is_free(do) or _counts_elsewhere(do):
                groups += (group for step in walk(do) for group in _groups_of_step(seat, step, this))
        if _may_end_round(state):
            goal = state.goals[state.round - 1]
            groups += _groups(seat, goal.among, FACE_DOWN)
            groups += (list(row.birds) for row in seat.rows.values() if goal.counts == "egg_sets")
        pools = defaultdict(list)
        for bird in seat.birds():
            pools[tuple(bird in group for group in groups)].append(bird)
        found.append(tuple(map(tuple, pools.values())))
    return found


def _counts_elsewhere(do: tuple[Step, ...]) -> bool:
    values = (getattr(step, field.name) for step in walk(do) for field in fields(step))
    return any(isinstance(value, Count) and value.whose != "own" for value in values)


def _may_end_round(state: GameState) -> bool:
    return not any(seat.turns for seat in state.seats if not seat.automa)


def _powers_to_come(state: GameState) -> Iterator[tuple[int, Bird, tuple[Step, ...]]]:
    """Each with its owner and "this bird". Listing one too many only makes the pools smaller."""
    colors = ("pink", "teal", "yellow") if _may_end_round(state) else ("pink",)
    for index, seat in enumerate(state.seats):
        birds = [bird for bird in seat.birds() if bird.color in colors] + [share.bird for share in seat.owed]
        if index == state.turn:
            birds += seat.rows["grassland"].brown_powers
        yield from ((index, bird, steps_of(bird)) for bird in birds)
    running = [getattr(frame, "activation", None) for frame in (*state.stack, *state.this_turn.deferred)]
    for activation in (*running, *(waiting for waiting, _ in state.this_turn.waiting)):
        if isinstance(activation, Activation):
            yield from ((activation.seat, activation.bird, steps_of(bird)) for bird in activation.chain)


def _groups_of_step(seat: Seat, step: Step, this: Bird) -> Iterator[list[Bird]]:
    """The groups of birds that a step treats differently from the rest."""
    if isinstance(step, If) and step.laid_on_this:
        yield [this]
    if isinstance(step, Lay) and step.eggless_row:
        yield from (list(row.birds) for row in seat.rows.values())
    one_by_one = (isinstance(step, Lay) and bool(step.each or step.spread or step.over_limit)) or (
        isinstance(step, Pay) and step.what in ("egg", "any")
    )
    for field in fields(step):
        value = getattr(step, field.name)
        if isinstance(among := value.among if isinstance(value, Count) else value, BirdSelector):
            yield from _groups(seat, among, this, one_by_one)


def _groups(seat: Seat, among: BirdSelector, this: Bird, one_by_one: bool = False) -> list[list[Bird]]:
    birds = select(seat, replace(among, min_eggs=0, full=False, no_eggs=False, has_tucked=False), this)
    return [[bird] for bird in birds] if one_by_one or among.goes_by_eggs or among.has_tucked else [birds]
