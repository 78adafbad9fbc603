import pytest
import yaml

from tests.bots.games import decisions
from tests.engine.tabletop import lay_out
from wingspan_asia.bots.evaluation import FEATURES, Evaluator
from wingspan_asia.bots.weights import KNOTS, WEIGHTS_FILE, spread
from wingspan_asia.engine import score


def value(white=None, black=None, **keys):
    state = lay_out(white, black, goals=["forest", "total", "rows", "edge"], **keys)
    return Evaluator(state, 0).value(state)


def test_the_weights_file_has_each_feature_at_each_knot():
    table = yaml.safe_load(WEIGHTS_FILE.read_text(encoding="utf-8"))
    assert {name: len(weights) for name, weights in table.items()} == dict.fromkeys(FEATURES, len(KNOTS))


def test_weights_run_straight_between_the_knots():
    assert [row[0] for row in spread({"x": KNOTS}, ["x"])] == pytest.approx(range(KNOTS[-1] + 1))


@pytest.mark.parametrize("table", ["duet", "flock"])
def test_it_counts_the_score_as_the_engine_does(table):
    for state, _ in decisions(table, 1)[::9]:
        points, features, _ = Evaluator(state, 0).describe(state)
        assert len(features) == len(FEATURES)
        assert state.seats[0].copied or points == score(state, 0).total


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
