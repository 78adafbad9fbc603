from math import isfinite

import pytest

from tests.content.samples import built_in
from tests.engine.tabletop import BIRDS, BOTH, CONTENT
from wingspan_asia.bots.power_yields import power_yields
from wingspan_asia.bots.yields import MIDGAME_PRICES, Yield, prices
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.steps import Cache, Draw, Lay, Pay, Players, Roll, walk
from wingspan_asia.engine.traits import steps_of

yield_of = power_yields(CONTENT, BOTH).of_steps


def test_a_trade_has_its_cost_and_its_gain():
    assert yield_of((Pay(what="egg", then=(Draw(n=2),)),)) == Yield(cards=2, eggs_spent=1)


def test_what_hangs_on_a_roll_counts_by_its_odds():
    steps = (Roll(dice=2, food=("fish",), then=(Lay(),)),)
    assert yield_of(steps) == pytest.approx(Yield(points=11 / 36, eggs=11 / 36))


def test_the_split_face_counts_for_both_foods():
    for food in ("seed", "invertebrate"):
        assert yield_of((Roll(dice=1, food=(food,)),)).points == pytest.approx(2 / 6)


def test_the_odds_are_those_of_the_dice_in_play():
    components = built_in("components.yaml").replace("rodent, invertebrate/seed]", "fish, fish]")
    yields = power_yields(content_from_texts({"components.yaml": components}), BOTH)
    assert yields.of_steps((Roll(dice=1, food=("fish",)),)).points == pytest.approx(3 / 6)


def test_a_gain_for_everybody_is_worth_less_than_ones_own():
    assert (
        0 < yield_of((Players(do=(Cache(),)),)).at(MIDGAME_PRICES) < yield_of((Cache(),)).at(MIDGAME_PRICES)
    )


def test_food_and_cards_are_worthless_at_the_end():
    assert Yield(points=1, eggs=1, food=5, cards=5).at(prices(0)) == 2


def test_every_step_has_a_valuation_and_no_written_estimate_comes_to_nothing():
    """A verb without a written estimate is measured, and may well net nothing."""
    steps = [step for bird in BIRDS.values() for step in walk(steps_of(bird))]
    assert all(isfinite(amount) for step in steps for amount in yield_of((step,)))
    written = {type(step) for step in steps if power_yields(CONTENT, BOTH)._estimate(step)}
    assert {Cache, Draw, Lay} < written <= {type(step) for step in steps if any(yield_of((step,)))}
