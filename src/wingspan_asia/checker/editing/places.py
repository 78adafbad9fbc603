"""The places that the editor's cursor visits, in the order in which a table is entered."""

from wingspan_asia.content.records import Bird, BonusCard, Space
from wingspan_asia.content.terms import HABITATS, ROUNDS
from wingspan_asia.engine import GameState
from wingspan_asia.play.things import (
    NEW_BONUS_CARD,
    NEW_HAND_CARD,
    Die,
    Player,
    RoundGoal,
    RowLabel,
    Slot,
    Supply,
    Thing,
    empty_tray_slot,
)


def holder_of(state: GameState, thing: Thing | None) -> int | None:
    """The seat on whose mat a bird lies."""
    return next((at for at, seat in enumerate(state.seats) if thing in seat.eggs), None)


def owner_of(state: GameState, thing: Thing | None) -> int | None:
    if isinstance(thing, Slot | RowLabel | Supply | Player):
        return thing.seat
    owners = (at for at, seat in enumerate(state.seats) if thing in (*seat.eggs, *seat.hand, *seat.bonus))
    return next(owners, None)


def bird_at(state: GameState, cursor: Thing | None) -> Bird | None:
    """The played bird under the cursor, or the one before the slot: its details follow its name."""
    if isinstance(cursor, Slot):
        return next(reversed(state.seats[cursor.seat].rows[cursor.habitat].birds), None)
    return cursor if isinstance(cursor, Bird) and holder_of(state, cursor) is not None else None


def is_spent_nectar(state: GameState, thing: Thing | None) -> bool:
    """With Oceania, the left end of a row holds the nectar that was spent there."""
    return isinstance(thing, RowLabel) and bool(state.components.nectar_points)


def tray_things(state: GameState, seat: int) -> list[Thing]:
    return [card or empty_tray_slot(at) for at, card in enumerate(state.table_of(seat).tray)]


def places(state: GameState, seat_in_front: int) -> list[tuple[int, Thing]]:
    """Each with the seat whose things are entered there."""
    found: list[tuple[int, Thing]] = []
    first_space: list[Thing] = [next(iter(state.content.spaces.values()))] * state.mode.has_map
    for at, seat in enumerate(state.seats):
        nectar: list[Thing] = [RowLabel(at, HABITATS[0])] * bool(state.components.nectar_points)
        own: list[Thing] = [Player(at), *first_space, *nectar]
        if not seat.automa:
            rows = (row.birds[-1] if row.is_full else Slot(at, row.habitat) for row in seat.rows.values())
            own = [*rows, *first_space, Supply(at, state.components.foods[0]), *nectar, NEW_BONUS_CARD]
            own += [] if state.over else [NEW_HAND_CARD]
        found += [(at, thing) for thing in own]
    shared: list[Thing] = [RoundGoal(round_) for round_ in range(1, ROUNDS + 1)]
    if not state.over:
        face = state.table_of(seat_in_front).feeder[0]
        shared += [tray_things(state, seat_in_front)[0], Die.of(face)]
    return [*found, *((seat_in_front, thing) for thing in shared)]


def place_after(state: GameState, seat: int, cursor: Thing | None, step: int = 1) -> tuple[int, Thing]:
    every = places(state, seat)
    here = _kind(state, seat, cursor)
    at = next(
        (
            at
            for at, (whose, thing) in enumerate(every)
            if (whose, _kind(state, whose, thing)) == (seat, here)
        ),
        None,
    )
    if at is None:
        return next(place for place in every if place[0] == seat)
    return every[(at + step) % len(every)]


def _kind(state: GameState, seat: int, thing: Thing | None) -> object:
    """What the things of one place have in common."""
    if is_spent_nectar(state, thing):
        return "nectar"
    if isinstance(thing, Slot | RowLabel):
        return thing.habitat
    if isinstance(thing, Space | Supply | Die):
        return type(thing)
    if isinstance(thing, BonusCard) or (thing == NEW_HAND_CARD and state.over):
        return NEW_BONUS_CARD
    if thing in tray_things(state, seat):
        return "tray"
    if isinstance(thing, Bird):
        rows = state.seats[seat].rows
        return next((habitat for habitat in HABITATS if thing in rows[habitat].birds), NEW_HAND_CARD)
    return thing
