from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.tabletop import BIRDS, lay_out, make, options, refusals
from wingspan_asia.content.terms import BASIC_FOODS, FOODS
from wingspan_asia.engine import costs, shortfall
from wingspan_asia.engine.payment import Price, payments


def matched(food):
    """The foods on the map that paying this one matches."""
    return set(FOODS) if food in ("wild", "nectar") else {food}


def readings(cost, tokens):
    """What tokens in this order can count as, when they go to the symbols one or two at a time."""
    if not cost:
        return [] if tokens else [set()]
    symbol, found = cost[0], []
    if tokens and (symbol in ("wild", tokens[0]) or tokens[0] == "nectar"):
        paid_for = tokens[0] if symbol == "wild" else symbol
        found += [matched(paid_for) | rest for rest in readings(cost[1:], tokens[1:])]
    if len(tokens) >= 2 and "nectar" not in tokens[:2]:
        found += [matched(symbol) | rest for rest in readings(cost[1:], tokens[2:])]
    return found


def brute_force(choices, supply):
    ways = {}
    for size in range(7):
        for handful in set(combinations(Counter(supply).elements(), size)):
            orders = set(permutations(handful))
            if found := [foods for cost in choices for row in orders for foods in readings(cost, row)]:
                ways[handful] = set().union(*found) & set(supply)
    return ways


@settings(max_examples=120)
@given(
    st.sampled_from(list(BIRDS.values())),
    st.sampled_from([None, "invertebrate", "seed"]),
    st.lists(st.sampled_from(FOODS), max_size=6),
)
def test_the_payments_are_those_that_brute_force_finds(bird, waived, tokens):
    foods = FOODS if "nectar" in (*tokens, *bird.cost) else BASIC_FOODS
    supply = {food: tokens.count(food) for food in foods}
    choices = costs(bird, waived)
    expected = brute_force(choices, supply)
    assert payments(choices, supply) == expected
    assert (Price(choices).tokens_needed(supply) <= len(tokens)) == bool(expected)


@settings(max_examples=120)
@given(st.sampled_from(list(BIRDS.values())), st.lists(st.sampled_from(FOODS), max_size=6))
def test_the_shortfall_is_the_fewest_tokens_that_make_a_payment_possible(bird, tokens):
    def supply(*more):
        return {food: [*tokens, *more].count(food) for food in FOODS}

    found = shortfall(bird, supply())
    gains = (more for n in range(5) for more in combinations_with_replacement(FOODS, n))
    assert found.missing == len(next(more for more in gains if payments(costs(bird), supply(*more))))
    paid = tuple(food for food, n in supply().items() for _ in range(n - found.left[food]))
    assert len(paid) == found.used
    assert found.missing or paid in payments(costs(bird), supply())


def test_a_waiver_takes_off_its_food_or_else_a_wild():
    assert costs(BIRDS["Smew"], "seed") == (("invertebrate", "fish"),)
    assert costs(BIRDS["Brant"], "invertebrate") == (("seed",),)
    assert costs(BIRDS["Mallard"], "seed") == ((),)
    assert costs(BIRDS["Osprey"], "seed") == ()


def test_two_for_one_is_offered_to_a_player_who_holds_the_food():
    state = lay_out({"hand": ["Zebra Dove"], "food": {"seed": 1, "fish": 2}})
    make(state, "play Zebra Dove in grassland")
    assert set(options(state)) == {"pay seed", "pay seed + fish", "pay fish + fish"}


def test_a_bird_that_cannot_be_paid_for_is_refused_with_the_cause():
    forest = ["Azure Tit", "Willow Tit", "Brambling", "Blue Jay", "Barred Owl"]
    state = lay_out({"hand": ["Mourning Dove"], "food": {"fish": 1}, "forest": forest, "grassland": ["Rook"]})
    assert refusals(state) == {
        "play Mourning Dove in forest": "row-full",
        "play Mourning Dove in grassland": "eggs-short",
        "play Mourning Dove in wetland": "food-short",
    }
