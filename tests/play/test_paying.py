"""Playing a bird: the payment that is proposed, and every other one that the keys lead to."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.engine.tabletop import BIRDS, CONTENT, lay_out
from tests.play.choosing import menu_at, menus_from, notation, pick
from wingspan_asia import engine
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.engine.moves import Play
from wingspan_asia.play.menus.keys import thing_with
from wingspan_asia.play.menus.menu import Payment

FOODS = ["invertebrate", "seed", "fish", "fruit", "rodent"]
NESTS = ["Azure Tit", "Willow Tit", "Brambling", "Twite", "Mandarin Duck"]
FREE = ["A4", "B1", "B2", "C2", "C4", "D1", "D3", "D4", "E4", "F6"]  # all for food
# One bird for each shape of cost. None does anything when it is played.
COSTS = {
    (bird.cost_is_choice, bird.cost.count("wild"), len(bird.cost), len(set(bird.cost))): name
    for name, bird in CONTENT.for_sets(()).birds.items()
    if bird.color != "white" and name not in NESTS and len(bird.habitats) < 3
}


def outcome(state, card):
    seat = state.seats[0]
    eggs = tuple(seat.eggs[BIRDS[name]] for name in NESTS)
    return seat.row_of(card).habitat, eggs, tuple(seat.food.values()), frozenset(seat.tokens), seat.reset


def by_the_engine(state, card, moves):
    for move in moves:
        after = engine.apply(state, move)[0]
        asked = engine.question(after)
        if asked and asked.bird is card:
            yield from by_the_engine(after, card, after.moves)
        else:
            yield outcome(after, card)


def by_the_menus(state, card, pace):
    first = menu_at(state, pace).choice_of(card)
    further = (
        (choice for menu in menus_from(first.opens()) for choice in menu.choices) if first.opens else [first]
    )
    for moves in {choice.moves for choice in further if choice.moves}:
        after = state.copy()
        for move in moves:
            assert move in after.moves
            engine.advance(after, move)
        yield outcome(after, card)


def position(name, food, eggs, mode):
    """A bird costs two eggs in the forest, and one elsewhere. Few spaces are free, to keep it quick."""
    birds = [{"bird": bird, "eggs": n} for bird, n in zip(NESTS, eggs, strict=True)]
    white = {"forest": birds[:3], "grassland": birds[3:4], "wetland": birds[4:], "hand": [name]}
    white["food"] = dict(zip(FOODS, food, strict=True))
    if mode == "standard":
        return lay_out(white, mode=mode)
    taken = [space for space in CONTENT.spaces if space not in FREE]
    return lay_out({**white, "tokens": taken[:13]}, {"tokens": taken[13:]})


@settings(max_examples=20)
@given(
    st.sampled_from(sorted(COSTS.values())),
    st.permutations([0, 1, 1, 2, 0]) | st.permutations([0, 0, 1, 1, 3]),
    st.permutations([0, 0, 0, 1, 2]),
    st.sampled_from(["duet", "standard"]),
)
@example("Rook", [0, 2, 1, 1, 2], [1, 0, 0, 0, 0], "duet")
@pytest.mark.slow
def test_every_combination_of_eggs_food_and_space_can_be_made(name, food, eggs, mode):
    state, card = position(name, food, eggs, mode), BIRDS[name]
    plays = [Play(card, habitat) for habitat in HABITATS if Play(card, habitat) in state.moves]
    if not plays:
        assert card in menu_at(state).refusals
        return
    legal = set(by_the_engine(state, card, plays))
    assert set(by_the_menus(state, card, "thorough")) == legal
    brief = set(by_the_menus(state, card, "brief"))
    assert brief <= legal
    # The brief pace leaves out only what is one of its payments with more tokens thrown in.
    for habitat, eggs_left, food_left, *place in legal - brief:
        same = [each[2] for each in brief if (*each[:2], *each[3:]) == (habitat, eggs_left, *place)]
        assert any(all(map(int.__ge__, left, food_left)) for left in same)


def with_card(name, white=None, **food):
    return menu_at(lay_out({"hand": [name], "food": food, **(white or {})}))


def test_a_payment_without_an_alternative_is_not_asked_about():
    choice = pick(with_card("Azure Tit", invertebrate=1, seed=1), "1", "A3")
    assert notation(choice)[0] == "play Azure Tit in forest"
    assert notation(choice)[-1] == "place A3"


def test_each_space_is_offered_at_its_cheapest_payment():
    menu = pick(with_card("Willow Tit", seed=2, fruit=1, fish=2), "1").opens()
    prices = {space.id: payment.foods for space, payment in menu.prices.items()}
    assert {space: prices[space] for space in ("A2", "A4", "B1")} == {
        "A2": ("seed",),  # any food would do, and there is most of this
        "A4": ("seed",),
        "B1": ("fruit",),
    }
    assert len(prices["B2"]) == 2  # two for the invertebrate
    assert menu.refusals[CONTENT.spaces["A1"]]


def test_a_key_swaps_its_food_in():
    menu = pick(with_card("Rook", seed=2, fish=1), "1", "F2").opens()
    assert menu.payment == Payment(("seed",))
    assert menu.start == pick(menu, "enter").thing
    assert pick(menu, "3").note == "You would then pay 1 fish."
    assert notation(pick(menu, "3", "enter")) == ["play Rook in grassland", "pay fish", "place F2"]
    assert pick(menu, "3", "2").opens().payment == menu.payment


def test_no_swap_loses_the_space_that_was_chosen():
    menu = pick(with_card("Rook", seed=2, fish=2), "1", "E4").opens()
    paid = {each.payment.foods for each in menus_from(menu) if thing_with(each, "enter")}
    assert paid == {("seed",), ("seed", "seed"), ("seed", "fish"), ("fish", "fish")}


def test_the_egg_comes_from_the_fullest_nest_and_a_key_takes_another():
    forest = [{"bird": "Willow Tit", "eggs": 1}, {"bird": "Small Minivet", "eggs": 2}]
    menu = pick(with_card("Azure Tit", {"forest": forest}, invertebrate=1, seed=1), "1", "A3").opens()
    assert menu.payment.eggs == (BIRDS["Small Minivet"],)
    assert "discard egg from Small Minivet" in notation(pick(menu, "enter"))
    assert "discard egg from Willow Tit" in notation(pick(menu, "Willow Tit"))


def test_of_two_eggs_the_second_key_pays():
    forest = [{"bird": bird, "eggs": 1} for bird in ("Willow Tit", "Small Minivet", "Brambling")]
    menu = pick(with_card("Azure Tit", {"forest": forest}, invertebrate=1, seed=1), "1", "A3").opens()
    paid = [move.bird.name for move in pick(menu, "Willow Tit", "Brambling").moves[1:3]]
    assert paid == ["Willow Tit", "Brambling"]
    assert pick(menu, "Willow Tit", "Brambling").key == pick(menu, "Brambling").key


def test_an_egg_s_key_only_swaps_while_the_food_is_open_too():
    forest = [{"bird": "Willow Tit", "eggs": 1}, {"bird": "Small Minivet", "eggs": 2}]
    menu = pick(with_card("Azure Tit", {"forest": forest}, invertebrate=1, seed=1, fish=2), "1", "A3").opens()
    assert pick(menu, "Willow Tit").opens().payment.eggs == (BIRDS["Willow Tit"],)


def test_an_egg_that_a_bonus_card_counts_is_spared():
    forest = [{"bird": "Azure Tit", "eggs": 4}, {"bird": "Brambling", "eggs": 1}]
    white = {"forest": forest, "bonus": ["Breeding Manager"]}
    menu = pick(with_card("Willow Tit", white, seed=1), "1", "A3").opens()
    assert menu.payment.eggs == (BIRDS["Brambling"],)


def test_a_full_nest_is_spared_before_its_bonus_card_pays_anything():
    forest = [{"bird": "Willow Tit", "eggs": 3}, {"bird": "Common Myna", "eggs": 1}]
    white = {"forest": forest, "bonus": ["Avian Theriogenologist"]}
    menu = pick(with_card("Azure Tit", white, invertebrate=1, seed=1), "1", "A3").opens()
    assert menu.payment.eggs == (BIRDS["Common Myna"],)


def test_paying_more_than_is_needed_warns():
    state = lay_out({"hand": ["Black Stork"], "food": {"fish": 1, "fruit": 1, "rodent": 1}})
    proposed = pick(menu_at(state, "thorough"), "1", "C2").opens()
    assert pick(proposed, "enter").warning == ""
    assert (
        pick(proposed, "4", "enter").warning
        == "You pay more than you need to. 1 fish and 1 rodent is enough."
    )
