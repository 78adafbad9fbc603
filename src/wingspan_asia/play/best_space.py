"""A good space for a token, by a rule of thumb: one for the cursor to start on, and for a preview to name."""

from collections.abc import Collection

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, Space
from wingspan_asia.engine import USUAL, GameState, Way

GOAL_COUNT_WORTH = 0.6  # points for one more that a goal counts
FOOD_WORTH = 2.5  # for a food token, so that only a clear gain is worth paying two for one
LEAD_WEIGHT = 0.5  # how sure the points are that this round's goal would pay now


def best_space(
    state: GameState,
    seat: int,
    card: Bird,
    spaces: Collection[str],
    is_paid: bool = False,
    way: Way = USUAL,
    cards: int = 0,
) -> Space:
    regions = {state.content.spaces[id].region for id in spaces}
    bonus = {habitat: engine.bonus_gain(state.seats[seat], card, habitat, way) for habitat in regions}
    tokens = {
        id: len(payment)
        for habitat in (() if is_paid else regions)
        for payment, opened in reversed(engine.ways_to_pay(state, seat, card, habitat, way, cards).items())
        for id in opened
    }

    def lead(points: list[int]) -> int:
        return 2 * points[seat] - sum(points)

    lead_now = lead(state.mode.standings(state, state.round)[1])

    def worth(id: str) -> float:
        group, largest, goals = engine.preview_token(state, seat, id)
        space = state.content.spaces[id]
        total: float = max(group - largest, 0) + space.bonus + bonus[space.region]
        total += group / 100  # the larger group breaks a tie
        total -= FOOD_WORTH * tokens.get(id, 0)
        for change in goals:
            total += -GOAL_COUNT_WORTH if state.goals[change.round - 1].fewest else GOAL_COUNT_WORTH
            if change.round == state.round:
                total += LEAD_WEIGHT * (lead(change.points) - lead_now)
        return total

    return state.content.spaces[max(sorted(spaces), key=worth)]
