"""Keys for a search's visited states. States with equal keys have the same facts and the same future."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from itertools import count

from wingspan_asia.content.records import Bird
from wingspan_asia.engine.egg_pools import Pools, egg_pools
from wingspan_asia.engine.state import GameState, Table
from wingspan_asia.engine.traits import draws_from_discards

Fingerprint = tuple[int, ...]  # a number for each seat, each table, and then the rest


class Fingerprints:
    """Each distinct part of a state is kept once, under a number, so that a fingerprint is a few numbers.

    Order is dropped where nothing reads it: in a hand, a feeder, a cache, and the discards, which are
    sorted before they are shuffled. Of tucked cards only the number matters, unless a power can draw
    from the discards, where they go when their bird is discarded.
    """

    def __init__(self, eggs_apart: Collection[Bird] | None = None) -> None:
        """Given `eggs_apart`, all states must be of one turn, and eggs on other birds may be pooled."""
        self._eggs_apart = eggs_apart
        self._pools: list[Pools] | None = None
        self._pooled: frozenset[Bird] = frozenset()  # the birds that share a pool
        self._tucked_key: Callable[[tuple[Bird, ...]], Hashable] = len
        self._numbers: dict[Hashable, int] = defaultdict(count().__next__)

    def of(self, state: GameState) -> Fingerprint:
        if not self._numbers:
            birds = (bird for seat in state.seats for bird in seat.birds())
            self._tucked_key = frozenset if any(map(draws_from_discards, birds)) else len
        if self._eggs_apart is not None and state.this_turn.action == "eggs":
            self._pools, self._eggs_apart = egg_pools(state, self._eggs_apart), None
            pools = (pool for of_seat in self._pools or () for pool in of_seat)
            self._pooled = frozenset(bird for pool in pools if len(pool) > 1 for bird in pool)
        seats = (self._seat(state, index) for index in range(len(state.seats)))
        return (*seats, *map(self._table, state.tables), *self._rest(state))

    def after(self, state: GameState, before: GameState, known: Fingerprint) -> Fingerprint:
        """The same as `of`, but quicker: a move leaves most seats and tables as they were `before`."""
        if state.this_turn.action != before.this_turn.action:
            return self.of(state)
        numbers = iter(known)
        seats = [
            number if seat == old else self._seat(state, index)
            for index, (seat, old, number) in enumerate(zip(state.seats, before.seats, numbers, strict=False))
        ]
        tables = [
            number if table == old else self._table(table)
            for table, old, number in zip(state.tables, before.tables, numbers, strict=False)
        ]
        return (*seats, *tables, *self._rest(state))

    def _rest(self, state: GameState) -> Fingerprint:
        numbers, chance, this_turn = self._numbers, state.chance, state.this_turn
        laid_on = this_turn.laid_on - self._pooled if this_turn.action == "eggs" else this_turn.laid_on
        return (
            numbers[state.phase, state.round, state.first, state.turn, state.dial, state.prey],
            numbers[frozenset(chance.counters.items()), chance.rolls],
            numbers[state.bonus_deck, frozenset(state.bonus_discard)],
            numbers[this_turn.action, laid_on, this_turn.took, this_turn.gained, this_turn.new_resets],
            numbers[
                this_turn.discards, this_turn.triggers, this_turn.waiting, this_turn.deferred, *state.stack
            ],
        )

    def _seat(self, state: GameState, index: int) -> int:
        seat = state.seats[index]
        eggs = seat.eggs.__getitem__
        if self._pools and state.this_turn.action == "eggs":
            counts = tuple(sum(map(eggs, pool)) for pool in self._pools[index])
        else:
            counts = tuple(map(eggs, seat.birds()))
        numbers, cached, tucked = self._numbers, seat.cached.items(), seat.tucked.items()
        return numbers[
            numbers[frozenset(seat.hand)],
            numbers[*seat.food.values(), *[row.slots for row in seat.rows.values()]],
            numbers[counts],
            numbers[frozenset([(bird, *sorted(foods)) for bird, foods in cached])] if cached else None,
            numbers[frozenset([(bird, self._tucked_key(cards)) for bird, cards in tucked])]
            if tucked
            else None,
            numbers[
                seat.tokens, *sorted(seat.action_cubes), seat.reset, seat.turns, seat.spent, seat.goal_points
            ],
            numbers[frozenset(seat.bonus), seat.copied, frozenset(seat.held), seat.held_bonus, seat.aside],
            numbers[seat.owed, seat.owed_cards, seat.owed_food, seat.automa, seat.nectar, seat.spendable],
        ]

    def _table(self, table: Table) -> int:
        numbers = self._numbers
        piles = numbers[tuple(table.deck)], numbers[frozenset(table.discard)]
        return numbers[*piles, *table.tray, *sorted(table.feeder)]
