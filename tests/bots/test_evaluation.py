from statistics import fmean

import pytest
import yaml

from tests.bots.games import decisions
from tests.engine.tabletop import lay_out
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.features import FEATURES
from wingspan_asia.bots.weights import KNOTS, WEIGHTS_FILE, interpolate
from wingspan_asia.engine import score


def value(white=None, black=None, **keys):
    state = lay_out(white, black, goals=["forest", "total", "rows", "edge"], **keys)
    return Evaluator(state, 0).value(state)


def test_the_weights_file_has_each_feature_at_each_knot():
    table = yaml.safe_load(WEIGHTS_FILE.read_text(encoding="utf-8"))
    assert {name: len(weights) for name, weights in table.items()} == dict.fromkeys(FEATURES, len(KNOTS))


def test_weights_run_straight_between_the_knots():
    assert [row[0] for row in interpolate({"x": KNOTS}, ["x"])] == pytest.approx(range(KNOTS[-1] + 1))


@pytest.mark.parametrize("table", ["duet", "flock"])
def test_it_adds_the_weighted_features_to_the_engines_score(table):
    for state, _ in decisions(table, 1)[::9]:
        evaluator = Evaluator(state, 0, [[1] * len(FEATURES)] * (KNOTS[-1] + 1))
        features, rival_goals = evaluator.features(state)
        rival_goals += fmean(sum(seat.goal_points) for seat in state.seats[1:])
        assert len(features) == len(FEATURES)
        expected = score(state, 0).total + sum(features) - evaluator.rivalry * rival_goals
        assert evaluator.own_value(state) == pytest.approx(expected)


def test_an_engine_bird_is_worth_more_than_its_points_early_but_not_at_the_end():
    def gain(**keys):
        turns = {"turns": 1} if keys else {}
        return value({"forest": ["Azure Tit"], **turns}, **keys) - value(turns, **keys)

    assert gain() > gain(round=4) + 4


def test_linked_tokens_beat_scattered_ones():
    assert value({"tokens": ["A1", "A2", "A3"]}, round=3) > value({"tokens": ["A1", "A4", "A6"]}, round=3) + 1


def test_a_rival_ahead_on_the_goal_is_bad_news():
    assert value({"tokens": ["A1"]}, {"tokens": ["A3", "A4", "A5"]}) < value({"tokens": ["A1"]}) - 2


def test_a_bird_counts_for_more_with_its_bonus_card():
    def gain(bonus):
        return value({"forest": ["Philippine Eagle"], "bonus": [bonus]}) - value({"bonus": [bonus]})

    assert gain("Falconer") > gain("Bird Counter") + 1


def test_a_bird_that_copies_a_bonus_card_is_worth_more_with_more_to_choose_from():
    def gain(bird):
        white = {"grassland": [bird], "forest": ["Azure Tit", "Barn Owl", "Willow Tit"], "turns": 1}
        one, three = (
            lay_out(white, {"bonus": bonus}, round=4)
            for bonus in (["Falconer"], ["Falconer", "Forester", "Rodentologist"])
        )
        return Evaluator(one, 0).own_value(three) - Evaluator(one, 0).own_value(one)

    assert gain("Indian Vulture") > 0.3 > gain("Zebra Dove") == 0


def test_a_copied_bonus_card_counts_like_ones_own():
    own = lay_out({"forest": ["Barn Owl"], "hand": ["Philippine Eagle"], "bonus": ["Falconer"]})
    copied = own.copy()
    copied.seats[0].bonus, copied.seats[0].copied = (), own.seats[0].bonus
    assert Evaluator(copied, 0).value(copied) == Evaluator(own, 0).value(own)
