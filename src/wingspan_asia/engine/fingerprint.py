"""Keys for a search's visited states. States with equal keys have the same facts and the same future."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import count

from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.state import GameState, Table

Fingerprint = tuple[int, ...]  # a number for each seat, each table, and then the rest


class Fingerprints:
    """Each distinct part of a state is kept once, under a number, so that a fingerprint is a few numbers.

    Order is dropped where nothing reads it: in a hand, a feeder, a cache, and the discards, which are
    sorted before they are shuffled. A tucked card never comes back, so only their number matters.
    """

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = defaultdict(count().__next__)

    def of(self, state: GameState) -> Fingerprint:
        return (*map(self._seat, state.seats), *map(self._table, state.tables), *self._rest(state))

    def after(self, state: GameState, before: GameState, known: Fingerprint) -> Fingerprint:
        """The same as `of`, but quicker: a move leaves most seats and tables as they were `before`."""
        numbers = iter(known)
        seats = [
            number if seat == old else self._seat(seat)
            for seat, old, number in zip(state.seats, before.seats, numbers, strict=False)
        ]
        tables = [
            number if table == old else self._table(table)
            for table, old, number in zip(state.tables, before.tables, numbers, strict=False)
        ]
        return (*seats, *tables, *self._rest(state))

    def _rest(self, state: GameState) -> Fingerprint:
        numbers, chance, this_turn = self._numbers, state.chance, state.this_turn
        return (
            numbers[state.phase, state.round, state.first, state.turn, state.dial, state.prey],
            numbers[frozenset(chance.counters.items()), chance.rolls],
            numbers[state.bonus_deck, frozenset(state.bonus_discard)],
            numbers[this_turn.action, this_turn.laid_on, this_turn.took, this_turn.new_resets],
            numbers[this_turn.discards, this_turn.triggers, this_turn.waiting, *state.stack],
        )

    def _seat(self, seat: Seat) -> int:
        numbers, cached, tucked = self._numbers, seat.cached.items(), seat.tucked.items()
        return numbers[
            numbers[frozenset(seat.hand)],
            numbers[*seat.food.values(), *[row.slots for row in seat.rows.values()]],
            numbers[tuple(map(seat.eggs.__getitem__, seat.birds()))],
            numbers[frozenset([(bird, *sorted(foods)) for bird, foods in cached])] if cached else None,
            numbers[frozenset([(bird, len(cards)) for bird, cards in tucked])] if tucked else None,
            numbers[
                seat.tokens, *sorted(seat.action_cubes), seat.reset, seat.turns, seat.spent, seat.goal_points
            ],
            numbers[frozenset(seat.bonus), seat.copied, frozenset(seat.held), seat.held_bonus],
            numbers[seat.owed, seat.owed_cards, seat.owed_food, seat.automa],
        ]

    def _table(self, table: Table) -> int:
        numbers = self._numbers
        piles = numbers[tuple(table.deck)], numbers[frozenset(table.discard)]
        return numbers[*piles, *table.tray, *sorted(table.feeder)]
