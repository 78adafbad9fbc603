"""Where a token could go and what it would change, worked out by hand from the cards and the map."""

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, lay_out, make, random_game
from wingspan_asia import engine
from wingspan_asia.engine.moves import PLACE_RESET, CoverBird, PlaceToken, Play

# Azure Tit eats an invertebrate and a seed, nests in a cavity and is small.
TIT, TIT_FOOD = BIRDS["Azure Tit"], {"invertebrate": 1, "seed": 1}
TIT_SPACES = {"A2", "A3", "A4", "B2", "B4", "B6"}
FULL_FOREST = ["Small Minivet", "Smew", "Brambling", "Asian Koel", "Asian Emerald Dove"]


@pytest.mark.parametrize(
    ("white", "now", "ever"),
    [
        ({"food": TIT_FOOD}, TIT_SPACES, TIT_SPACES),
        ({"food": {"invertebrate": 1, "fish": 2}}, TIT_SPACES, TIT_SPACES),
        ({"food": {"seed": 1}}, set(), TIT_SPACES),
        ({"food": TIT_FOOD, "forest": ["Smew"]}, set(), TIT_SPACES),  # no egg
        ({"food": TIT_FOOD, "forest": FULL_FOREST}, set(), set()),
        ({"food": TIT_FOOD, "tokens": ["A2", "A3", "A4", "B2"]}, {"B4", "B6"}, {"B4", "B6"}),
    ],
)
def test_reach(white, now, ever):
    assert engine.reach(lay_out(white), 0, TIT) == (now, ever)


def test_a_choice_of_food_reaches_the_spaces_of_the_food_at_hand():
    now, ever = engine.reach(lay_out({"food": {"fruit": 1}}), 0, BIRDS["Willow Tit"])
    assert (now, ever - now) == ({"A2", "A3", "B1", "B6"}, {"A4", "B2", "B4"})


def test_nothing_is_reached_without_a_map():
    assert engine.reach(lay_out({"food": TIT_FOOD}, mode="standard"), 0, TIT) == (set(), set())


@pytest.mark.parametrize(
    ("white", "space", "reason"),
    [
        ({"food": TIT_FOOD}, "A2", None),
        ({"food": TIT_FOOD}, "A1", "space-nest"),
        ({"food": TIT_FOOD}, "E2", "wrong-habitat"),
        ({"food": TIT_FOOD, "tokens": ["A2"]}, "A2", "space-taken"),
        ({"food": TIT_FOOD, "forest": FULL_FOREST}, "A2", "row-full"),
        ({"food": TIT_FOOD, "forest": ["Smew"]}, "A2", "eggs-short"),
        ({}, "A4", "food-short"),
    ],
)
def test_why_a_space_is_out_of_reach(white, space, reason):
    found = engine.why_not_reach(lay_out(white), 0, TIT, CONTENT.spaces[space])
    assert (found and found.code) == reason


def placed(state, card):
    asked = engine.question(state)
    for move in state.moves if asked and asked.bird is card else ():
        if isinstance(move, PlaceToken):
            yield move.space
        elif asked.topic == "pay" or move == state.moves[0]:
            yield from placed(engine.apply(state, move)[0], card)


def test_reach_agrees_with_playing_the_card():
    for state, _ in random_game("mixed duet", 4):
        for card in state.seats[state.turn].hand if state.at_turn_start else ():
            plays = (move for move in state.moves if isinstance(move, Play) and move.card is card)
            spaces = {space for move in plays for space in placed(engine.apply(state, move)[0], card)}
            assert engine.reach(state, state.turn, card).now == spaces
            assert spaces == {
                id
                for id, at in CONTENT.spaces.items()
                if not engine.why_not_reach(state, state.turn, card, at)
            }


def test_a_token_joins_groups_and_changes_the_open_goals():
    white, black = {"tokens": ["A1", "A3", "A4"]}, {"tokens": ["B4", "B5", "B6", "C2"]}
    state = lay_out(white, black, round=2, goals=["rows", "forest", "wetland", "fewest-bonus"])
    group, largest, goals = engine.preview_token(state, 0, "A2")
    assert (group, largest) == (4, 2)
    assert [goal[:3] for goal in goals] == [(2, 3, [4, 4]), (4, 0, [1, 1])]
    assert goals[0].points[0] == goals[0].points[1]
    assert engine.preview_token(state, 0, "F6") == (1, 2, [])
    assert state.seats[0].tokens == {"A1", "A3", "A4"}


@pytest.mark.parametrize(
    ("white", "affordable", "eggs"),
    [
        ({"food": TIT_FOOD}, True, 0),
        ({"food": {"seed": 1}}, False, 0),
        ({"food": TIT_FOOD, "forest": ["Smew"]}, False, 1),
        ({"food": TIT_FOOD, "forest": [{"bird": "Smew", "eggs": 1}]}, True, 0),
        ({"food": TIT_FOOD, "forest": FULL_FOREST}, False, 0),
    ],
)
def test_what_keeps_a_card_from_being_played(white, affordable, eggs):
    state = lay_out(white)
    assert (engine.is_affordable(state, 0, TIT), engine.eggs_short(state, 0, TIT)) == (affordable, eggs)


def with_expansions(white, black=None):
    return lay_out(white, black, sets=["asia", "base", "europe", "oceania"])


def eggs_by_row(state, seat, name):
    return {
        plan.habitat: plan.eggs for plan in engine.play_plans(state, seat, BIRDS[name]) if not plan.way.model
    }


ONE_IN_EACH = {"forest": [{"bird": "Azure Tit", "eggs": 3}], "grassland": ["Rook"]}
PLENTY = dict.fromkeys(("invertebrate", "seed", "fish", "fruit", "rodent"), 3)


def asked_for_another_bird(first, habitat, *hand):
    black = {"grassland": ["Zebra Dove"], "wetland": ["Smew"]}
    state = with_expansions(ONE_IN_EACH | {"hand": [first, *hand], "food": PLENTY}, black)
    make(state, f"play {first} in {habitat}")
    while engine.topic(state) != "play_another":
        engine.advance(state, PLACE_RESET if PLACE_RESET in state.moves else state.moves[0])
    return state


def test_an_egg_discount_counts_for_its_own_seat_and_row():
    state = asked_for_another_bird("Australian Reed Warbler", "wetland", "Grey Heron")
    assert eggs_by_row(state, 0, "House Crow") == {"forest": 1, "grassland": 1, "wetland": 0}
    assert eggs_by_row(state, 1, "House Crow") == {"forest": 0, "grassland": 1, "wetland": 1}
    make(state, "play Grey Heron in wetland")
    assert engine.topic(state) == "way"
    assert [eggs_by_row(state, seat, "Grey Heron") for seat in (0, 1)] == [{"wetland": 0}, {"wetland": 1}]


def test_a_discount_that_may_go_to_the_food_is_not_counted_for_the_eggs():
    state = asked_for_another_bird("Small Minivet", "forest", "House Crow")
    assert eggs_by_row(state, 0, "House Crow")["forest"] == 1


def test_waived_food_counts_only_for_the_bird_that_is_being_paid_for():
    state = asked_for_another_bird("Small Minivet", "forest", "Great Hornbill")
    make(state, "play Great Hornbill in forest", "ignore invertebrate")
    assert engine.topic(state) == "pay"
    assert next(iter(engine.ways_to_pay(state, 0, BIRDS["Great Hornbill"], "forest"))) == ("fruit", "fruit")
    assert next(iter(engine.ways_to_pay(state, 0, BIRDS["Common Iora"], "forest"))) == ("invertebrate",)


def test_a_bird_on_top_of_another_pays_nothing_and_matches_no_food():
    state, buzzard = with_expansions({"forest": FULL_FOREST, "food": {"rodent": 1}}), BIRDS["Common Buzzard"]
    way = next(
        plan.way for plan in engine.play_plans(state, 0, buzzard) if isinstance(plan.way.move, CoverBird)
    )
    assert list(engine.ways_to_pay(state, 0, buzzard, "forest", way)) == [()]
    assert "C2" not in engine.reach(state, 0, buzzard).ever  # the forest's rodent
    spaces = ("A5", "C2", "E3")
    reasons = [engine.why_not_reach(state, 0, buzzard, CONTENT.spaces[space], way) for space in spaces]
    assert [reason and reason.code for reason in reasons] == [None, "space-food", "not-in-row"]
    assert engine.why_not_reach(state, 0, buzzard, CONTENT.spaces["A1"]).code == "row-full"


def test_a_cache_that_may_be_spent_reaches_what_that_food_would():
    state = with_expansions({"forest": [{"bird": "Coal Tit", "cached": ["seed"]}]})
    assert "D5" in engine.reach(state, 0, BIRDS["Zebra Dove"]).now


def test_nectar_in_a_cost_could_reach_any_food():
    assert {"B1", "B2", "C2"} <= engine.reach(with_expansions({}), 0, BIRDS["Eastern Rosella"]).ever


def test_the_bonus_cards_that_a_bird_is_sure_to_count_for():
    seat = lay_out({"bonus": ["Photographer", "Oologist"]}).seats[0]
    seat.held_bonus = (CONTENT.bonus_cards["Platform Builder"],)
    found = engine.bonus_cards_for(seat, BIRDS["Black Stork"])
    assert [card.name for card in found] == ["Photographer", "Platform Builder"]


@pytest.mark.parametrize(
    ("forest", "card", "points"),
    [
        (["Small Minivet"], "Azure Tit", 0),
        (["Small Minivet", "Willow Tit"], "Azure Tit", 4),
        (["Small Minivet", "Willow Tit", "Great Hornbill", "Forest Owlet"], "Azure Tit", 4),
        (["Small Minivet", "Azure Tit"], "Azure Tit", 0),  # it is on the mat already
        (["Small Minivet", "Willow Tit", "Smew", "House Crow", "Mandarin Duck"], "Azure Tit", 0),  # no room
    ],
)
def test_what_a_bird_adds_to_a_bonus_card(forest, card, points):
    seat = lay_out({"forest": forest, "bonus": ["Forester"]}).seats[0]
    assert engine.bonus_gain(seat, BIRDS[card], "forest") == points


def test_a_token_no_longer_changes_a_goal_that_was_scored_for_its_seat():
    state = lay_out(goals=["forest", "rows", "wetland", "fewest-bonus"])
    assert [goal.round for goal in engine.preview_token(state, 0, "A1").goals] == [1, 2]
    state.seats[0].goal_counts = (0, None, None, None)
    assert [goal.round for goal in engine.preview_token(state, 0, "A1").goals] == [2]
