"""What a card would score if it were played: with bonus cards, late powers, goals and its token."""

from collections.abc import Sequence
from typing import Final

from wingspan_asia.bots.goal_value import GoalOutlook, added_count
from wingspan_asia.bots.map_value import spaces_for, token_value
from wingspan_asia.bots.mat_value import MatValue, RowPoints
from wingspan_asia.bots.network import USUAL_EXTRA
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Habitat
from wingspan_asia.engine import GameState

OFFER_DISCOUNT: Final = 0.6  # the goals and the map may offer less by the time that the card is played


class CardPoints:
    """For one seat's mat, tokens and goals. The network already counts `USUAL_EXTRA` for any bird."""

    def __init__(self, state: GameState, seat: int, mat: MatValue, goals: Sequence[GoalOutlook]) -> None:
        self._state, self._mat = state, mat
        self._tokens, self._others = state.seats[seat].tokens, state.seats[seat - 1].tokens
        # A goal that is scored soon may come too early for the card.
        self._goals = [
            goal._replace(stake=goal.stake * min(goal.turns / 3, 1)) for goal in goals if goal.turns
        ]
        self._cards: dict[Bird, RowPoints] = {}
        self._spaces: dict[str, float] = {}

    def __call__(self, card: Bird) -> RowPoints:
        if (found := self._cards.get(card)) is None:
            usual = USUAL_EXTRA[self._mat.has_map]
            found = self._cards[card] = tuple(
                (habitat, points + OFFER_DISCOUNT * (self._extra(card, habitat) - usual))
                for habitat, points in self._mat.card_points(card)
            )
        return found

    def _extra(self, card: Bird, habitat: Habitat) -> float:
        state = self._state
        if not self._mat.has_map:
            return sum(
                [it.stake * added_count(state.components, it.goal, card, habitat) for it in self._goals]
            )
        free, spaces = spaces_for(state, card) - self._tokens - self._others, state.content.spaces
        return max([0, *(self._token(space) for space in free if spaces[space].region == habitat)])

    def _token(self, space: str) -> float:
        if space not in self._spaces:
            self._spaces[space] = token_value(
                self._state.content, self._tokens, self._others, self._goals, space
            )
        return self._spaces[space]
