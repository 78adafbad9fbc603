"""Where the food of a payment comes from, and where its nectar goes."""

from wingspan_asia.content.terms import Food, Habitat
from wingspan_asia.engine import events
from wingspan_asia.engine.bonus import bonus_progress
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import SKIP, Skip, UncacheFood
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.state import GameState


def spend_food(state: GameState, seat: int, foods: tuple[Food, ...], habitat: Habitat) -> None:
    """The supply pays what it can, and spendable caches the rest. Nectar goes onto the habitat's row."""
    player = state.seats[seat]
    from_supply: dict[Food, int] = {}
    for food in foods:
        if food == "nectar":
            player.add_nectar(habitat)
        if not player.food[food]:
            _take_from_cache(state, seat, food)
        else:
            from_supply[food] = from_supply.get(food, 0) + 1
        player.food[food] -= 1
    if player.cached:
        for food, n in from_supply.items():
            if player.cache_to_spend(food):
                state.stack.append(SpendCacheDecision(seat, food, n))


def _take_from_cache(state: GameState, seat: int, food: Food) -> None:
    player = state.seats[seat]
    bird = player.cache_to_spend(food)
    assert bird
    player.uncache(food, bird)
    player.food[food] += 1
    state.emit(events.CacheSpent(seat, food, bird))


class SpendCacheDecision(SeatDecision[UncacheFood], topic="spend_cache"):
    """Whether a cache pays in place of the supply, which then has its token back."""

    food: Food
    left: int

    def describe(self, state: GameState, question: Question) -> None:
        question.bird, question.left = state.seats[self.seat].cache_to_spend(self.food), self.left

    def candidates(self, state: GameState) -> list[UncacheFood]:
        return [UncacheFood(self.food)] if state.seats[self.seat].cache_to_spend(self.food) else []

    def optional(self, state: GameState) -> bool:
        return True

    def rule_for(self, state: GameState, move: UncacheFood | Skip) -> RuleId:
        return "spendable-caches"

    def obvious(self, state: GameState, moves: list[UncacheFood]) -> Skip | None:
        """A cached food is a point and pays just as well, so it stays unless something counts the supply."""
        richer = state.copy()
        richer.seats[self.seat].food[self.food] += 1
        return SKIP if self._counts(richer) == self._counts(state) else None

    def _counts(self, state: GameState) -> list[int]:
        seat = state.seats[self.seat]
        goal = state.mode.goal_count(state, self.seat, state.round)
        return [goal, *(bonus_progress(seat, card).n for card in seat.bonus)]

    def answer(self, state: GameState, move: UncacheFood) -> None:
        _take_from_cache(state, self.seat, self.food)
        if self.left > 1:
            state.stack.append(SpendCacheDecision(self.seat, self.food, self.left - 1))
