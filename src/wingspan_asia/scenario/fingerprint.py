"""Telling when two states of one search are the same for every fact and every move still to come."""

from collections.abc import Hashable

from wingspan_asia.engine.state import GameState, Seat, Table


class Fingerprints:
    """Each distinct part of a state is kept once, under a number, so that a fingerprint is a few numbers.

    Order is dropped where nothing reads it: in a hand, a feeder, a cache, and the discards, which are
    sorted before they are shuffled. A tucked card never comes back, so only their number matters.
    """

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def _number(self, part: Hashable) -> int:
        return self._numbers.setdefault(part, len(self._numbers))

    def of(self, state: GameState) -> tuple[int, ...]:
        number, chance, ledger = self._number, state.chance, state.ledger
        clock = (state.phase, state.round, state.first, state.turn, state.dial, state.shown)
        turn = (
            ledger.action,
            ledger.took,
            ledger.new_resets,
            ledger.discards,
            ledger.triggers,
            ledger.waiting,
        )
        return (
            number((clock, turn, frozenset(chance.counters.items()), chance.rolls)),
            number((state.bonus_deck, frozenset(state.bonus_discard))),
            number(ledger.laid_on),
            number(tuple(state.stack)),
            *map(self._seat, state.seats),
            *map(self._table, state.tables),
        )

    def _seat(self, seat: Seat) -> int:
        number, birds = self._number, seat.birds()
        return number(
            (
                number(frozenset(seat.hand)),
                number(tuple(seat.food.values())),
                number(tuple(seat.rows.values())),
                number(tuple(map(seat.eggs.__getitem__, birds))),
                number(frozenset([(bird, *sorted(foods)) for bird, foods in seat.cached.items()])),
                number(frozenset([(bird, len(cards)) for bird, cards in seat.tucked.items()])),
                number((seat.tokens, seat.reset, seat.turns, seat.used, seat.spent, seat.goal_points)),
                number((frozenset(seat.bonus), seat.copied, frozenset(seat.held), seat.held_bonus)),
                number((seat.owed, seat.owed_cards, seat.owed_food, seat.automa)),
            )
        )

    def _table(self, table: Table) -> int:
        number = self._number
        piles = number(tuple(table.deck)), number(frozenset(table.discard))
        return number((*piles, *table.tray, *sorted(table.feeder)))
