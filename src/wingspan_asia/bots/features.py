"""The features of a seat's position that the evaluation weighs, and their names in the weights file."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from wingspan_asia.bots.hand_plan import PLAN_LENGTH, plan_hand, turn_value
from wingspan_asia.bots.mat_value import MatValue
from wingspan_asia.bots.yields import MIDGAME_PRICES, Yield
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import COLUMNS, HABITATS
from wingspan_asia.engine import Seat

MAT_FEATURES: Final = (
    "constant",
    "map",
    *(f"{habitat} column {column + 1}" for habitat in HABITATS for column in range(COLUMNS)),
    *(f"{habitat} {thing}" for habitat in HABITATS for thing in Yield._fields),
    "best row",
    "second row",
    "best row points",
    "shortest row",
    "cards to tuck",
    "pink",
    "teal",
    "yellow",
)


@lru_cache(maxsize=1024)
def mat_features(mat: MatValue) -> list[float]:
    rows = mat.row_values.values()
    found = [1, mat.token_points]
    filled = [row.filled for row in mat.rows.values()]
    found += [slots > column for slots in filled for column in range(COLUMNS)]
    for row in rows:
        found += row.brown
    pink, teal, yellow = map(sum, zip(*(row.other_powers.values() for row in rows), strict=True))
    return [
        *found,
        *sorted((row.whole.at(MIDGAME_PRICES) for row in rows), reverse=True)[:2],
        max(row.whole.points + row.whole.eggs - row.whole.eggs_spent for row in rows),
        min(filled),
        min(sum(row.whole.cards for row in rows) - 1, sum(row.whole.cards_spent for row in rows)),
        pink,
        teal * mat.round_ends,
        yellow,
    ]


EGG_FEATURES: Final = (
    "first egg",
    "two eggs",
    "four eggs",
    "eggs",
    "room for one action",
    "room for two actions",
    "room for four actions",
    "room",
    "turn value",
)


def egg_features(mat: MatValue, seat: Seat) -> list[float]:
    eggs, rate = sum(seat.eggs.values()), mat.egg_rate
    room = max(mat.egg_capacity - eggs, 0)
    laid = [min(eggs, 1), min(eggs, 2), min(eggs, 4), eggs]
    return [*laid, min(room, rate), min(room, 2 * rate), min(room, 4 * rate), room, turn_value(mat, room)]


HAND_FEATURES: Final = (
    *(
        f"plan {place + 1} {part}"
        for place in range(PLAN_LENGTH)
        for part in ("card", "gain", "missing food", "delay")
    ),
    "plan points",
    "plan nests",
    "plan food",
    "plan lacking",
    "plan ready",
    "spare food",
    "spare food past three",
    "spare kinds",
    "spare cards",
    "spare cards past two",
    "cards for powers",
    "food for powers",
    "new card",
    "more new cards",
    "new cards for the plan",
    "new card with food",
    "food by its rate",
    "cards by their rate",
)


def hand_features(mat: MatValue, seat: Seat, known: Sequence[Bird]) -> list[float]:
    """Of the hand and the food. Cards in hand that aren't among `known` only count as new cards."""
    plan = plan_hand(mat, seat, known)
    found: list[float] = []
    points = nests = used = lacking = 0
    for card, gain, _, cost, delay in plan:
        found += (1, gain, cost.missing, delay)
        points += card.points
        nests += card.egg_limit
        used += cost.used
        lacking += len(cost.lacking)
    found += (0, 0, 0, 0) * (PLAN_LENGTH - len(plan))
    supply = tuple((plan[-1].food.left if plan else seat.food).values())
    food, spare, new = sum(supply), len(known) - len(plan), len(seat.hand) - len(known)
    forest, grassland, wetland = mat.row_values.values()
    cards_spent = forest.brown.cards_spent + grassland.brown.cards_spent + wetland.brown.cards_spent
    food_rate = max(forest.whole.food, grassland.whole.food, wetland.whole.food)
    card_rate = max(forest.whole.cards, grassland.whole.cards, wetland.whole.cards)
    found += (
        points,
        nests,
        used,
        lacking,
        bool(plan) and not plan[0].delay,
        min(food, 3),
        max(food - 3, 0),
        len(supply) - supply.count(0),
        min(spare, 2),
        max(spare - 2, 0),
        min(spare + new, 3 * cards_spent),
        min(food, 3 * (grassland.brown.food_spent + mat.rows["grassland"].trades)),
        min(new, 1),
        max(new - 1, 0),
        min(new, max(2 - len(plan), 0)),
        min(new, 1) * min(food, 3),
        min(food + used, 6) * (food_rate - 2) / 2,
        min(len(seat.hand), 4) * (card_rate - 2) / 2,
    )
    return found


# `Evaluator.features` works these out, since they involve the other seats.
FORECAST_FEATURES: Final = (
    "bonus points to come",
    "this goal",
    "later goals",
    "group",
    "strays",
    "joinable",
    "frontier",
    "frontier regions",
    "reset token",
)

FEATURES: Final = MAT_FEATURES + EGG_FEATURES + HAND_FEATURES + FORECAST_FEATURES
