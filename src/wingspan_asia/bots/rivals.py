"""What a turn does for the other players: what they hold, their room on the map, and their tray."""

from typing import Final

from wingspan_asia.bots.map_value import map_outlook, spaces_for
from wingspan_asia.bots.mat_value import RowPoints, late_points, mat_value
from wingspan_asia.bots.network import Prospects
from wingspan_asia.bots.yields import prices
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import GameState

DRAW_ODDS: Final = 0.45  # the odds that a rival gets to a tray card that suits them
NEW_TRAY_CARD: Final = 0.5  # in points: what a card that is still to be turned up offers


class Rivals:
    """Of a seat, in the states that a turn can lead to from `start`. It reads only what a view shows."""

    def __init__(self, start: GameState, seat: int) -> None:
        self.seats = start.clockwise(seat)[1:]
        self._start, self._table = start, start.seats[seat].table
        self._wants: dict[Bird, float] = {}

    def holdings(self, state: GameState) -> float:
        """A rough value of the things that a power can give to a rival or take away, on average."""
        value = 0.0
        for rival in self.seats:
            seat, price = state.seats[rival], prices(state.turns_left(rival))
            on_birds = sum(seat.eggs.values()) + sum(map(len, (*seat.cached.values(), *seat.tucked.values())))
            value += on_birds + 0.7 * (price.food * sum(seat.food.values()) + price.cards * len(seat.hand))
            value += 3 * len(seat.bonus) + 2 * len(seat.eggs) + (seat.automa.caches / 4 if seat.automa else 0)
        return value / len(self.seats)

    def chances(self, state: GameState) -> float:
        """What the map and the tray still offer an average rival."""
        return 0 if state.over else self._on_map(state) + self._in_tray(state)

    def _on_map(self, state: GameState) -> float:
        if not state.mode.has_map:
            return 0
        # As it was at the start, since the Automa has moved by the end of a turn.
        rival, turns = self._start.seats[self.seats[0]], self._start.turns_left(self.seats[0])
        in_reach = frozenset().union(*(spaces_for(state, card) for card in rival.shown))
        others = state.seats[self.seats[0] - 1].tokens
        value = sum(map_outlook(state.content, rival.tokens, others, turns, in_reach))
        return value / 2 if rival.automa else value  # it doesn't aim for a large group

    def _in_tray(self, state: GameState) -> float:
        """By how much the best card there has changed."""
        before, after = (each.tables[self._table].tray_cards for each in (self._start, state))
        if before == after:
            return 0
        if not self._wants:
            self._wants = self._find_wants(before)
        best = max((self._wants.get(card, NEW_TRAY_CARD) for card in after), default=0)
        return DRAW_ODDS * (max(best, 0) - max([0, *self._wants.values()])) / len(self.seats)

    def _find_wants(self, cards: list[Bird]) -> dict[Bird, float]:
        """What each card is worth to the next player at the table, over one from the deck."""
        start = self._start
        rival = next((at for at in self.seats if start.seats[at].table == self._table), None)
        if rival is None or start.seats[rival].automa or start.turns_left(rival) < 2:
            return dict.fromkeys(cards, NEW_TRAY_CARD)
        seat, mat = start.seats[rival], mat_value(start, rival)

        def points(card: Bird) -> RowPoints:  # their bonus cards are secret
            value = card.points + late_points(mat.yields, card, mat.round_ends)
            return tuple((habitat, value) for habitat in card.habitats if not mat.rows[habitat].is_full)

        eggs, known, unknown = sum(seat.eggs.values()), len(seat.shown), len(seat.hand) - len(seat.shown)
        from_deck = Prospects(mat, eggs, seat.food, known, unknown + 1, points).points_to_come(seat.shown)
        from_tray = Prospects(mat, eggs, seat.food, known + 1, unknown, points)
        return {card: from_tray.points_to_come((*seat.shown, card)) - from_deck for card in cards}
