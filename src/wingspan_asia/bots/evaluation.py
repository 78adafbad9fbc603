"""The evaluation: the final score that a seat can expect, as its score now plus weighted features."""

from dataclasses import replace
from itertools import chain
from operator import mul
from typing import Final

from wingspan_asia.bots.features import FEATURES, egg_features, hand_features, mat_features
from wingspan_asia.bots.forecasts import expected_bonus_points, expected_goal_points, group_shape, token_count
from wingspan_asia.bots.mat_value import mat_value
from wingspan_asia.bots.nectar import majority_points, odds_of_spending, spending_gain
from wingspan_asia.bots.weights import KNOTS, Weights, tuned_weights
from wingspan_asia.bots.yields import prices
from wingspan_asia.content.terms import HABITATS, ROUNDS
from wingspan_asia.engine import GameState, bonus_points, bonus_progress, score

RIVALRY: Final = 0.6  # what a point for the other players costs, against one of your own


class Evaluator:
    """Values, for one seat, the states that a turn can lead to from `start`.

    A card that the seat can't see at the start counts as an average one, whichever a sample made it.
    """

    def __init__(self, start: GameState, seat: int, weights: Weights | None = None) -> None:
        self.seat = seat
        self.weights = weights or tuned_weights(FEATURES)
        player = start.seats[seat]
        self.known = {*player.hand, *player.held, *chain(*player.aside), *start.table_of(seat).tray}
        self.rivals = start.clockwise(seat)[1:]
        self.rival_counts = {
            round_: tuple(_goal_count(start, rival, round_) for rival in self.rivals)
            for round_ in range(start.round, ROUNDS + 1)
        }
        self._known_goal_points: dict[tuple[int, ...], tuple[list[float], float]] = {}

    def value(self, state: GameState) -> float:
        """The expected score, less a share of the rivals' goal points and of what they hold."""
        return self.value_without_holdings(state) - RIVALRY * self.rival_holdings(state)

    def value_without_holdings(self, state: GameState) -> float:
        """The expected score, less a share of the rivals' goal points."""
        rival_goals = sum([sum(state.seats[rival].goal_points) for rival in self.rivals]) / len(self.rivals)
        scored = score(state, self.seat)
        points: float = scored.total
        if state.over:
            return points - RIVALRY * rival_goals
        if state.components.nectar_points:
            points += self._nectar_points(state) - scored.nectar
        features, rival_goals_to_come = self.features(state)
        to_come: float = sum(map(mul, features, self.weights[min(state.turns_left(self.seat), KNOTS[-1])]))
        return points + to_come - RIVALRY * (rival_goals + rival_goals_to_come)

    def _nectar_points(self, state: GameState) -> float:
        """What the majorities will pay, with the nectar in the supply that is likely to be spent in time."""
        points = sum(majority_points(state, self.seat, habitat) for habitat in HABITATS)
        if n := state.seats[self.seat].food.get("nectar"):
            points += odds_of_spending(state, self.seat) * spending_gain(state, self.seat, n=n)
        return points

    def rival_holdings(self, state: GameState) -> float:
        """A rough value of the things that a power can give to a rival or take away, on average."""
        value = 0.0
        for rival in self.rivals:
            seat, price = state.seats[rival], prices(state.turns_left(rival))
            on_birds = sum(seat.eggs.values()) + sum(map(len, (*seat.cached.values(), *seat.tucked.values())))
            value += on_birds + 0.7 * (price.food * sum(seat.food.values()) + price.cards * len(seat.hand))
            value += 3 * len(seat.bonus) + 2 * len(seat.eggs) + (seat.automa.caches / 4 if seat.automa else 0)
        return value / len(self.rivals)

    def features(self, state: GameState) -> tuple[list[float], float]:
        """The `FEATURES` in their order, and the goal points that a rival can still expect."""
        seat, content, mat = state.seats[self.seat], state.content, mat_value(state, self.seat)
        if seat.food.get("nectar") and not state.turns_left(self.seat, state.round):  # it is about to spoil
            seat = replace(seat, food={**seat.food, "nectar": 0})
        known = [card for card in seat.hand if card in self.known]
        found = mat_features(mat) + egg_features(mat, seat) + hand_features(mat, seat, known)
        bonus_to_come = 0.0
        for card in seat.bonus:
            count = mat.bonus_counts[card] if card in mat.bonus_counts else bonus_progress(seat, card).n
            bonus_to_come += expected_bonus_points(content, card, count, mat.turns) - bonus_points(
                card, count
            )
        (this_goal, *later_goals), rival_goals = self._goal_points(state)
        shape = group_shape(content, seat.tokens, state.seats[self.rivals[0]].tokens)
        found += (bonus_to_come, this_goal, sum(later_goals), *shape, min(seat.reset, 1))
        return found, rival_goals

    def _goal_points(self, state: GameState) -> tuple[list[float], float]:
        """What this seat can expect from each goal that is left, and a rival from all of them."""
        own_counts = [_goal_count(state, self.seat, round_) for round_ in range(state.round, ROUNDS + 1)]
        key = (state.turns_left(self.seat), state.turns_left(self.rivals[0]), *own_counts)
        if key not in self._known_goal_points:
            self._known_goal_points[key] = self._forecast_goals(state, own_counts)
        return self._known_goal_points[key]

    def _forecast_goals(self, state: GameState, own_counts: list[int]) -> tuple[list[float], float]:
        own, theirs = [], 0.0
        for round_, count in enumerate(own_counts, state.round):
            goal = state.goals[round_ - 1]
            counts = (count, *self.rival_counts[round_])
            turns = state.turns_left(self.seat, round_), state.turns_left(self.rivals[0], round_)
            points = expected_goal_points(state.content, state.mode.goal_rule, goal, round_, counts, *turns)
            own.append(points[0])
            theirs += points[1]
        return own, theirs


def _goal_count(state: GameState, seat: int, round_: int) -> int:
    if state.mode.has_map:  # the same count, but cached
        return token_count(state.content, state.goals[round_ - 1], state.seats[seat].tokens)
    return state.mode.goal_count(state, seat, round_)
