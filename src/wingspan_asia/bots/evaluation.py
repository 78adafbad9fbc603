"""The evaluation: the final score that a seat can expect, as its score now plus weighted features."""

from functools import lru_cache
from operator import mul
from typing import Final

from wingspan_asia.bots.forecasts import bonus_outlook, goal_outlook, territory, token_count, turns_until
from wingspan_asia.bots.hand_plan import LENGTH, agenda, turn_worth
from wingspan_asia.bots.mat_value import Aviary, aviary_of
from wingspan_asia.bots.weights import KNOTS, Weights, tuned
from wingspan_asia.bots.yields import USUAL_PRICES, Yield, prices
from wingspan_asia.content.terms import COLUMNS, HABITATS, ROUNDS
from wingspan_asia.engine import GameState, Seat, bonus_points, bonus_progress, score

RIVALRY: Final = 0.6  # what a point for the other players costs, against one of your own

FEATURES: Final = (
    # The mat
    "turns",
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
    # Eggs
    "first egg",
    "two eggs",
    "four eggs",
    "eggs",
    "room for one action",
    "room for two actions",
    "room for four actions",
    "room",
    "turn worth",
    # The hand and the food
    *(
        f"agenda {place + 1} {part}"
        for place in range(LENGTH)
        for part in ("card", "gain", "short", "errands")
    ),
    "agenda points",
    "agenda nests",
    "agenda food",
    "agenda lacking",
    "agenda ready",
    "spare food",
    "spare food past three",
    "spare kinds",
    "spare cards",
    "spare cards past two",
    "cards for powers",
    "food for powers",
    "new card",
    "more new cards",
    "new cards for the agenda",
    "new card with food",
    "food by its rate",
    "cards by their rate",
    # Bonus cards, goals and the map
    "bonus outlook",
    "this goal",
    "later goals",
    "group",
    "strays",
    "joinable",
    "frontier",
    "frontier regions",
    "reset token",
)


@lru_cache(maxsize=1024)
def _mat_features(aviary: Aviary) -> list[float]:
    rows = aviary.summaries
    found = [1, aviary.token]
    found += [row.filled > column for row in aviary.rows for column in range(COLUMNS)]
    for row in rows:
        found += row.brown
    pink, teal, yellow = map(sum, zip(*(row.later.values() for row in rows), strict=True))
    return [
        *found,
        *sorted((row.whole.at(USUAL_PRICES) for row in rows), reverse=True)[:2],
        max(row.whole.points + row.whole.eggs - row.whole.eggs_spent for row in rows),
        min(row.filled for row in aviary.rows),
        min(sum(row.whole.cards for row in rows) - 1, sum(row.whole.cards_spent for row in rows)),
        pink,
        teal * aviary.round_ends,
        yellow,
    ]


class Evaluator:
    """Values, for one seat, the states that a turn can lead to from `start`.

    A card that the seat can't see at the start counts as an average one, whichever a sample made it.
    """

    def __init__(self, start: GameState, seat: int, weights: Weights | None = None) -> None:
        self.seat = seat
        self.weights = weights or tuned(FEATURES)
        player = start.seats[seat]
        self.known = {*player.hand, *player.held, *start.table_of(seat).tray}
        self.rivals = start.clockwise(seat)[1:]
        self.rival_counts = {
            round_: tuple(_goal_count(start, rival, round_) for rival in self.rivals)
            for round_ in range(start.round, ROUNDS + 1)
        }

    def value(self, state: GameState) -> float:
        """The expected score, less a share of the rivals' goals and of what they hold."""
        return self.prospects(state) - RIVALRY * self.rival_stock(state)

    def prospects(self, state: GameState) -> float:
        """The expected score, less a share of the rivals' goals."""
        rival_goals = sum([sum(state.seats[rival].goal_points) for rival in self.rivals]) / len(self.rivals)
        if state.over:
            return score(state, self.seat).total - RIVALRY * rival_goals
        points, features, rival_hopes = self.describe(state)
        to_come: float = sum(map(mul, features, self.weights[min(turns_until(state, self.seat), KNOTS[-1])]))
        return points + to_come - RIVALRY * (rival_goals + rival_hopes)

    def rival_stock(self, state: GameState) -> float:
        """What a power can give to the other players or take from them, on average."""
        stock = 0.0
        for rival in self.rivals:
            seat, price = state.seats[rival], prices(turns_until(state, rival))
            stock += _on_birds(seat) + 0.7 * (
                price.food * sum(seat.food.values()) + price.cards * len(seat.hand)
            )
            stock += 3 * len(seat.bonus) + 2 * len(seat.eggs) + (seat.automa.caches / 4 if seat.automa else 0)
        return stock / len(self.rivals)

    def describe(self, state: GameState) -> tuple[int, list[float], float]:
        """The score now, the `FEATURES` in their order, and the goal points to expect for a rival."""
        seat, content = state.seats[self.seat], state.content
        aviary = aviary_of(state, self.seat)
        points = aviary.points + _on_birds(seat) + sum(seat.goal_points)
        features = _mat_features(aviary) + _egg_features(aviary, seat) + self._hand_features(aviary, seat)
        outlook = 0.0
        for card in seat.bonus:
            count = aviary.bonus_counts[card] if card in aviary.bonus_counts else bonus_progress(seat, card).n
            now = bonus_points(card, count)
            points += now
            outlook += bonus_outlook(content, card, count, aviary.turns) - now
        (this_goal, *later_goals), rival_hopes = self._goals(state)
        land = territory(content, seat.tokens, state.seats[self.rivals[0]].tokens)
        features += (outlook, this_goal, sum(later_goals), *land, min(seat.reset, 1))
        return points + land.largest, features, rival_hopes

    def _goals(self, state: GameState) -> tuple[list[float], float]:
        own, theirs = [], 0.0
        for round_ in range(state.round, ROUNDS + 1):
            counts = (_goal_count(state, self.seat, round_), *self.rival_counts[round_])
            turns = turns_until(state, self.seat, round_), turns_until(state, self.rivals[0], round_)
            points = goal_outlook(
                state.content, state.mode.goal_rule, state.goals[round_ - 1], round_, counts, *turns
            )
            own.append(points[0])
            theirs += points[1]
        return own, theirs

    def _hand_features(self, aviary: Aviary, seat: Seat) -> list[float]:
        cards = [card for card in seat.hand if card in self.known]
        entries = agenda(aviary, seat, cards)
        found: list[float] = []
        points = nests = used = lacking = 0
        for card, gain, _, cost, errands in entries:
            found += (1, gain, cost.short, errands)
            points += card.points
            nests += card.egg_limit
            used += cost.used
            lacking += len(cost.lacking)
        found += (0, 0, 0, 0) * (LENGTH - len(entries))
        supply = entries[-1].bill.left if entries else tuple(seat.food.values())
        food, spare, new = sum(supply), len(cards) - len(entries), len(seat.hand) - len(cards)
        forest, grassland, wetland = aviary.summaries
        found += (
            points,
            nests,
            used,
            lacking,
            bool(entries) and not entries[0].errands,
            min(food, 3),
            max(food - 3, 0),
            len(supply) - supply.count(0),
            min(spare, 2),
            max(spare - 2, 0),
            min(
                spare + new,
                3 * (forest.brown.cards_spent + grassland.brown.cards_spent + wetland.brown.cards_spent),
            ),
            min(food, 3 * (grassland.brown.food_spent + aviary.rows[1].trades)),
            min(new, 1),
            max(new - 1, 0),
            min(new, max(2 - len(entries), 0)),
            min(new, 1) * min(food, 3),
            min(food + used, 6) * (max(forest.whole.food, grassland.whole.food, wetland.whole.food) - 2) / 2,
            min(len(seat.hand), 4)
            * (max(forest.whole.cards, grassland.whole.cards, wetland.whole.cards) - 2)
            / 2,
        )
        return found


def _egg_features(aviary: Aviary, seat: Seat) -> list[float]:
    eggs, rate = sum(seat.eggs.values()), aviary.egg_rate
    room = max(aviary.capacity - eggs, 0)
    laid = [min(eggs, 1), min(eggs, 2), min(eggs, 4), eggs]
    return [*laid, min(room, rate), min(room, 2 * rate), min(room, 4 * rate), room, turn_worth(aviary, room)]


def _on_birds(seat: Seat) -> int:
    return sum(seat.eggs.values()) + sum(map(len, seat.cached.values())) + sum(map(len, seat.tucked.values()))


def _goal_count(state: GameState, seat: int, round_: int) -> int:
    if state.mode.has_map:
        return token_count(state.content, state.goals[round_ - 1], state.seats[seat].tokens)
    return state.mode.goal_count(state, seat, round_)
