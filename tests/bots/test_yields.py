import pytest

from tests.engine.tabletop import BIRDS
from wingspan_asia.bots.yields import USUAL_PRICES, Yield, odds_of_rolling, prices, yield_of
from wingspan_asia.content.steps import VERBS, Cache, Draw, Lay, Pay, Players, Roll, walk
from wingspan_asia.engine.traits import steps_of


def test_a_trade_has_its_cost_and_its_gain():
    assert yield_of((Pay(what="egg", then=(Draw(n=2),)),)) == Yield(cards=2, eggs_spent=1)


def test_what_hangs_on_a_roll_counts_by_its_odds():
    steps = (Roll(dice=2, food=("fish",), then=(Lay(),)),)
    assert yield_of(steps) == pytest.approx(Yield(points=11 / 36, eggs=11 / 36))


def test_the_split_face_counts_for_both_foods():
    assert odds_of_rolling(("seed",), 1) == odds_of_rolling(("invertebrate",), 1) == pytest.approx(2 / 6)


def test_a_gain_for_everybody_is_worth_less_than_ones_own():
    assert 0 < yield_of((Players(do=(Cache(),)),)).at(USUAL_PRICES) < yield_of((Cache(),)).at(USUAL_PRICES)


def test_food_and_cards_are_worthless_at_the_end():
    assert Yield(points=1, eggs=1, food=5, cards=5).at(prices(0)) == 2


def test_every_verb_has_a_valuation():
    steps = [step for bird in BIRDS.values() for step in walk(steps_of(bird))]
    assert {type(step) for step in steps if any(yield_of((step,)))} == set(VERBS.values())
