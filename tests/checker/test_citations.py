"""The rule that a refusal, a silent power or a house reading cites. `test_answers` has the legal moves."""

from dataclasses import replace
from typing import get_args

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, lay_out, make
from wingspan_asia import engine
from wingspan_asia.engine.events import NoEffect, house_reading
from wingspan_asia.engine.goal_rules import FriendlyTies, LeaderTakesAll, SharedPlaces
from wingspan_asia.engine.reasons import REASON_TYPES
from wingspan_asia.engine.silence import rule_for_no_effect

ALL = {"sets": ["asia", "base", "europe", "oceania"]}
TIT = {"bird": "Azure Tit", "eggs": 2}

# The codes of the refusals, by the rule that they cite.
REFUSALS = {
    "automa-additions": "raoutoma",
    "bonus-cards": "not-your-bonus",
    "caches": "no-food not-cached",
    "cards": "deck-only no-discards not-in-hand tray-only",
    "copy": "copy-loop wrong-color",
    "costs": "cost-short not-optional",
    "counting-others": "no-cubes-counted nobody-counted",
    "dice": "no-dice not-rolled",
    "eggs": "nest-full no-egg no-nest",
    "feeder": "no-such-die",
    "house-automa-theft": "automa-has-nothing",
    "house-beak": "space-beak-forward",
    "house-copied-way": "only-as-played",
    "house-each-egg": "paid-its-egg",
    "house-empty-deck": "deck-empty",
    "house-gained": "not-gained-yet nothing-gained-yet",
    "house-no-theft": "they-have-none",
    "house-smallest": "not-smallest",
    "house-waived": "space-waived",
    "map": "space-region space-taken",
    "map-match": "space-beak space-food space-nest space-wingspan",
    "moving": "not-last-in-row same-row",
    "nectar": "only-nectar",
    "oceania-dice": "which-die",
    "on-top": "not-in-row",
    "pink": "far-over-limit",
    "play-eggs": "eggs-short",
    "play-food": "food-short payment-not-held",
    "play-habitat": "row-full wrong-habitat",
    "powers": (
        "bird-unfit had-its-share neighbor-lacks-food no-bonus-discards no-egg-laid-here "
        "not-all-actions not-another-player not-drawn not-on-mat nothing-counted nothing-to-steal "
        "row-has-eggs same-food taken-already too-many-eggs wrong-food"
    ),
    "reroll": "faces-differ no-reroll-for-supply reroll-too-late",
    "reset": "no-reset-token reset-not-your-turn reset-too-soon",
    "score": "game-over",
    "sets": "expansion-alone seat-count sets-missing too-few-birds too-few-bonus-cards too-few-goals",
    "setup": "already-kept",
    "sideways": "one-slot-left",
    "tray": "middle-only no-gap not-in-tray tray-full",
    "turn": "not-offered other-question",
    "two-for-one": "payment-wrong",
    "white": "nothing-to-ignore other-row",
}


def test_a_refusal_cites_the_rule_that_decides():
    cited = {code: rule for rule, codes in REFUSALS.items() for code in codes.split()}
    assert {reason.code: reason.rule for reason in REASON_TYPES} == cited


def test_a_silent_power_cites_the_rule_of_its_colour_unless_another_decides():
    cited = {
        cause: engine.Silence(0, BIRDS["Asian Koel"], cause).rule for cause in get_args(engine.SilenceCause)
    }
    assert {cause: rule for cause, rule in cited.items() if rule != "pink"} == {
        "partner": "flock-powers",
        "own_turn": "pink-any-player",
        "counts_double": "count-double",
        "played_into": "play-habitat",
        "no_option": "powers",
        "not_taken": "powers",
        "not_on_mat": "powers",
    }
    plain = next(bird for bird in BIRDS.values() if not bird.power)
    assert engine.Silence(0, plain, "no_power").rule == "powers"


@pytest.mark.parametrize(
    ("white", "moves", "rule"),
    [
        ({"grassland": ["Brown Shrike"]}, ["lay eggs", "skip", "use Brown Shrike"], "caches"),
        ({"forest": [{"bird": "Red Junglefowl", "eggs": 6}]}, ["gain food", "skip"], "powers"),
    ],
)
def test_a_power_without_effect_cites_the_rule_of_its_reason(white, moves, rule):
    event = next(
        each for each in make(lay_out(white), *moves).log if isinstance(each, NoEffect) and each.power
    )
    assert rule_for_no_effect(event) == rule
    assert rule_for_no_effect(replace(event, why=None)) == "powers"


def flock(**seats):
    return {"mode": "flock", "players": {name: {} for name in "ABCDEF"} | seats}


def solo(white, **automa):
    return {"mode": "solo", "players": {"White": white, "Automa": {"turns": 0, "automa": automa}}}


@pytest.mark.parametrize(
    ("white", "keys", "moves", "reading"),
    [
        (
            {"wetland": ["Yellow Bittern", "Smew"]},
            {"rest": "out", "deck": ["Rook"], "tray": [None] * 3},
            "draw cards, draw from deck",
            "house-empty-deck",
        ),
        (
            {"hand": ["Grey Heron"], "food": {"fish": 2}},
            ALL,
            "play Grey Heron in wetland, sideways",
            "house-sideways",
        ),
        (
            {"hand": ["Common Buzzard"], "forest": [TIT]},
            ALL,
            "play Common Buzzard in forest",
            "house-token-stays",
        ),
        ({"grassland": ["Eurasian Kestrel"]}, {}, "lay eggs, skip, use Eurasian Kestrel", "house-roll"),
        (
            {},
            {"players": {"White": {}, "Black": {"forest": ["Asian Koel", "Black Stork"]}}},
            "lay eggs, skip",
            "house-pink-unused",
        ),
        (
            {},
            solo({"hand": ["Rook"], "forest": ["Satyr Tragopan"]}),
            "gain food, skip, skip, give Rook to Automa",
            "house-automa-gift",
        ),
        (
            {},
            ALL | solo({"turns": 0, "forest": ["Dunnock"]}, card="R1"),
            "lay egg on Dunnock",
            "house-automa-cubes",
        ),
        (
            {},
            ALL | flock(A={"grassland": ["Little Owl"]}, D={"food": {"rodent": 1}}),
            "lay eggs, skip, steal rodent from D",
            "house-flock-theft",
        ),
    ],
)
def test_an_event_names_the_house_reading_that_it_rests_on(white, keys, moves, reading):
    state = make(lay_out(white, **keys), *moves.split(", "))
    assert reading in map(house_reading, state.log)


@pytest.mark.parametrize(
    ("side", "counted", "counts", "reading"),
    [
        (LeaderTakesAll, "pairs", [0, 0], "house-zero-tie"),
        (LeaderTakesAll, "pairs", [1, 0], "house-pairs"),
        (LeaderTakesAll, "birds", [1, 0], None),
        (FriendlyTies, "birds", [2, 0, 1], "house-flock-zero"),
        (FriendlyTies, "birds", [2, 1, 1], None),
        (FriendlyTies, "nothing", [0, 0, 0], None),
        (SharedPlaces, "birds", [0, 0], None),
    ],
)
def test_a_goal_names_the_house_reading_that_decides_it(side, counted, counts, reading):
    goal = next(goal for goal in CONTENT.goals.values() if goal.counts == counted)
    assert side().house_reading(goal, counts) == reading
