"""A `Valuation` that asks the network what an egg, a food or a card is worth to this very seat.

Rollouts need it: if they refused a trade that the evaluation counts on, they would misjudge the whole action.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.mat_value import MatValue, mat_value
from wingspan_asia.bots.network import Prospects
from wingspan_asia.bots.valuation import FOOD_PREFERENCE, Valuation
from wingspan_asia.bots.yields import GIFT_PRICE, Yield
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Food, Habitat
from wingspan_asia.engine import GameState
from wingspan_asia.engine.ids import Topic

POWER_FOOD_DISCOUNT: Final = 0.85  # a power doesn't always give the food that is lacking


class NetworkValuation(Valuation):
    def __init__(self, state: GameState) -> None:
        super().__init__(state)
        self._hand, self._food = tuple(self.seat.hand), self.seat.food_to_spend()
        self._now = self._with()

    def _with(
        self,
        eggs: int = 0,
        food: Mapping[Food, int] | None = None,
        hand: tuple[Bird, ...] | None = None,
        new: int = 0,
        mat: MatValue | None = None,
    ) -> float:
        """The points to come, with more eggs or new cards, or with another supply, hand or mat."""
        supply, cards = food or self._food, self._hand if hand is None else hand
        prospects = _prospects(mat or self.mat, self.eggs + eggs, tuple(supply.items()), len(cards), new)
        return prospects.points_to_come(cards)

    def worth(self, amounts: Yield) -> float:
        value = amounts.points - amounts.eggs_spent - GIFT_PRICE * amounts.gifts
        if amounts.eggs and self.egg_room:
            value += amounts.eggs * max(1 + self._with(eggs=1) - self._now, 0.2)
        if food := amounts.food - amounts.food_spent:
            value += food * self._food_price()
        if cards := amounts.cards - amounts.cards_spent:
            value += cards * self.card_price()
        return value

    def _food_price(self) -> float:
        """Half of what the two most wanted foods would bring."""
        wanted = [food for play in self.plan for food in play.food.lacking if food in self._food]
        supply = dict(self._food)
        for food in [*wanted, *sorted(supply, key=supply.__getitem__)][:2]:
            supply[food] += 1
        return max(POWER_FOOD_DISCOUNT * (self._with(food=supply) - self._now) / 2, 0)

    def card_price(self) -> float:
        return max(self._with(new=1) - self._now, 0)

    def egg_spent(self) -> float:
        return max(1 + self._now - self._with(eggs=-1), 0.3)

    def food_spent(self, food: Food) -> float:
        if food == "nectar" or not self.seat.food[food]:
            return super().food_spent(food)
        less = self._with(food={**self._food, food: self._food[food] - 1})
        return max(self._now - less, 0) + FOOD_PREFERENCE.get(food, 0) + 0.05 / self.seat.food[food]

    def card_held(self, card: Bird) -> float:
        if card in self._hand:
            value = self._now - self._with(hand=tuple([other for other in self._hand if other is not card]))
        else:
            value = self._with(hand=(*self._hand, card)) - self._now
        return max(value, 0) + 0.002 * card.points

    def bird_moved(self, bird: Bird, habitat: Habitat) -> float:
        state = self.state.copy()
        rows, old = state.seats[self.decider].rows, self.seat.row_of(bird)
        rows[old.habitat], rows[habitat] = old.without(bird), rows[habitat].with_bird(bird)
        return self._with(mat=mat_value(state, self.decider)) - self._now


@lru_cache(maxsize=2048)  # rollouts meet the same seat many times
def _prospects(
    mat: MatValue, eggs: int, food: tuple[tuple[Food, int], ...], known: int, new: int
) -> Prospects:
    return Prospects(mat, eggs, dict(food), known, new, mat.card_points)


# Where what is gained has to be weighed against what is given up, or one card against another.
_TOPICS: Final[frozenset[Topic]] = frozenset(
    {
        *("cost_egg", "cost_food", "cost_card", "cost_any", "tuck_hand", "cache_own", "cache_gained"),
        *("draw", "draft", "sift_keep", "sift_tuck", "discard_owed", "give", "migrate"),
    }
)


def careful_valuation(state: GameState) -> Valuation:
    return NetworkValuation(state) if engine.topic(state) in _TOPICS else Valuation(state)
