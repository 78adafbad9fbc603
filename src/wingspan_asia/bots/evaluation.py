"""The evaluation: the final score that a seat can expect, as its score now plus weighted features."""

from collections.abc import Hashable
from itertools import chain
from operator import mul
from typing import NamedTuple

from wingspan_asia.bots.card_points import CardPoints
from wingspan_asia.bots.features import FEATURES, mat_features, supply_features
from wingspan_asia.bots.forecasts import expected_bonus_points
from wingspan_asia.bots.goal_value import RIVALRY, count_for, goal_outlook, rival_counts
from wingspan_asia.bots.map_value import map_outlook, reset_value
from wingspan_asia.bots.mat_value import MatValue, mat_value
from wingspan_asia.bots.nectar import majority_points, odds_of_spending, spending_gain
from wingspan_asia.bots.network import Prospects
from wingspan_asia.bots.rivals import Rivals
from wingspan_asia.bots.weights import KNOTS, Weights, tuned_weights
from wingspan_asia.content.terms import HABITATS, ROUNDS
from wingspan_asia.engine import GameState, bonus_points, bonus_progress, score


class Contest(NamedTuple):
    """What depends on the goals' counts and on the map."""

    features: tuple[float, ...]
    rival_goals: float  # the points that a rival can still expect
    card_points: CardPoints


class Evaluator:
    """Values, for one seat, the states that a turn can lead to from `start`.

    A card that the seat can't see at the start counts as an average one, whichever a sample made it.
    """

    def __init__(self, start: GameState, seat: int, weights: Weights | None = None) -> None:
        self.seat = seat
        self.weights = weights or tuned_weights(FEATURES)
        player = start.seats[seat]
        self.known = {*player.hand, *player.held, *chain(*player.aside), *start.table_of(seat).tray}
        self.rivals = Rivals(start, seat)
        self.rivalry = RIVALRY[start.mode.has_map]
        self._rival_counts = rival_counts(start, seat)
        self._rival_tokens = start.seats[seat - 1].tokens
        self._contests: dict[Hashable, Contest] = {}

    def value(self, state: GameState) -> float:
        """The expected score, less a share of the rivals' goal points and of what the turn leaves them."""
        return self.own_value(state) - self.rival_value(state)

    def rival_value(self, state: GameState) -> float:
        return self.rivalry * (self.rivals.holdings(state) + self.rivals.chances(state))

    def own_value(self, state: GameState) -> float:
        """The expected score, less a share of the rivals' goal points."""
        rivals = self.rivals.seats
        rival_goals = sum([sum(state.seats[rival].goal_points) for rival in rivals]) / len(rivals)
        if state.over:
            return score(state, self.seat).total - self.rivalry * rival_goals
        features, rival_goals_to_come = self.features(state)
        to_come: float = sum(map(mul, features, self.weights[min(state.turns_left(self.seat), KNOTS[-1])]))
        return self.points(state) + to_come - self.rivalry * (rival_goals + rival_goals_to_come)

    def points(self, state: GameState) -> float:
        """The score, with what the nectar majorities will pay and the nectar that is likely spent in time."""
        scored = score(state, self.seat)
        if not state.components.nectar_points:
            return scored.total
        points = sum(majority_points(state, self.seat, habitat) for habitat in HABITATS)
        if n := state.seats[self.seat].food.get("nectar"):
            points += odds_of_spending(state, self.seat) * spending_gain(state, self.seat, n=n)
        return scored.total - scored.nectar + points

    def features(self, state: GameState) -> tuple[list[float], float]:
        """The `FEATURES` in their order, and the goal points that a rival can still expect."""
        seat, content, mat = state.seats[self.seat], state.content, mat_value(state, self.seat)
        eggs, food = sum(seat.eggs.values()), seat.food_to_spend()
        if food.get("nectar") and not state.turns_left(self.seat, state.round):  # it is about to spoil
            food = {**food, "nectar": 0}
        bonus_to_come = 0.0
        for card in seat.bonus + seat.copied:
            count = mat.bonus_counts[card] if card in mat.bonus_counts else bonus_progress(seat, card).n
            bonus_to_come += expected_bonus_points(content, card, count, mat.turns) - bonus_points(
                card, count
            )
        contest = self._contest(state, mat)
        known = [card for card in seat.hand if card in self.known]
        new = len(seat.hand) - len(known)
        prospects = Prospects(mat, eggs, food, len(known), new, contest.card_points)
        hand = prospects.of_hand(known)
        return [
            prospects.without_hand + hand,
            mat.late_points,
            bonus_to_come,
            *contest.features,
            reset_value(seat.reset, mat.turns),
            *mat_features(mat),
            *supply_features(mat, eggs, tuple(food.values()), len(known), new, hand),
        ], contest.rival_goals

    def _contest(self, state: GameState, mat: MatValue) -> Contest:
        counts = [count_for(state, self.seat, round_) for round_ in range(state.round, ROUNDS + 1)]
        tokens = state.seats[self.seat].tokens
        key = (mat, tokens, state.turns_left(self.rivals.seats[0]), *counts)
        if key not in self._contests:
            this, *later = goals = [
                goal_outlook(state, self.seat, round_, (count, *self._rival_counts[round_]))
                for round_, count in enumerate(counts, state.round)
            ]
            on_map = map_outlook(state.content, tokens, self._rival_tokens, mat.turns * mat.has_map)
            self._contests[key] = Contest(
                (this.own, sum(goal.own for goal in later), *on_map),
                sum(goal.theirs for goal in goals),
                CardPoints(state, self.seat, mat, goals),
            )
        return self._contests[key]
