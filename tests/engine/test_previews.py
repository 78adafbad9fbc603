"""Where a token could go and what it would change, worked out by hand from the cards and the map."""

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, lay_out, random_game
from wingspan_asia import engine
from wingspan_asia.engine.moves import PlaceToken, Play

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
        ({"food": TIT_FOOD, "forest": FULL_FOREST}, False, 0),
    ],
)
def test_what_keeps_a_card_from_being_played(white, affordable, eggs):
    state = lay_out(white)
    assert (engine.is_affordable(state, 0, TIT), engine.eggs_short(state, 0, TIT)) == (affordable, eggs)
