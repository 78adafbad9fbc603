import pytest

from tests.checker.checking import holds, run, scenario
from wingspan_asia.errors import FileError

POSITION = {
    "round": 2,
    "first": "Black",
    "turn": "White",
    "feeder": ["fish", "fish", "invertebrate/seed"],
    "tray": ["Ibisbill", None, "Grandala"],
    "players": {
        "White": {
            "hand": ["Rook", "Twite"],
            "bonus": ["Winter Feeder"],
            "food": {"seed": 3, "fish": 1},
            "forest": [{"bird": "Azure Tit", "eggs": 3, "tucked": 2, "cached": {"seed": 1}}, "Smew"],
            "tokens": ["A1", "A2", "F6"],
            "reset": 1,
            "goal_points": 2,
        },
        "Black": {},
    },
}
TRUE_AND_FALSE = [
    ("White.food", 4, 3),
    ("White.food.seed", 3, 4),
    ("white.FOOD.Zaden", ">2", ">3"),
    ("White.eggs", "<=3", "<3"),
    ("White.cached", ">= 1", ">=2"),
    ("White.tucked", "2", "!=2"),
    ("White.reset", 1, 0),
    ("White.turns", 7, 8),
    ("White.hand", 2, ">2"),
    ("White.hand", ["Twite", "Rook"], ["Rook"]),
    ("Black.hand", [], "Rook"),
    ("White.bonus", "Winter Feeder", []),
    ("White.tokens", ["f6", "A1", "A2"], ["A1", "A2"]),
    ("White.forest", ["Azure Tit", "Smew"], ["Smew", "Azure Tit"]),
    ("White.grassland", 0, 1),
    ("White.wetland", [], ["Smew"]),
    ("feeder", ["seed/invertebrate", "fish", "fish"], ["fish", "invertebrate/seed", "invertebrate/seed"]),
    ("feeder", 3, 5),
    ("tray", 2, 3),
    ("tray", ["Ibisbill", None, "Grandala"], ["Ibisbill", "Grandala"]),
    ("White.score", 20, 19),
    ("White.score.birds", 6, 2),
    ("White.score.bonus", 4, 0),
    ("White.score.goals", 2, 0),
    ("White.score.eggs", 3, 0),
    ("White.score.cached", 1, 0),
    ("White.score.tucked", 2, 0),
    ("White.score.map", 2, 3),
    ("Azure Tit.eggs", 3, 0),
    ("Azuurmees.cached", 1, 0),
    ("azure-tit.tucked", 2, 0),
    ("Rook.eggs", 0, 1),
    ("round", 2, "<2"),
    ("first", "black", "White"),
    ("turn", "White", "Black"),
    ("over", False, "True"),
    ("winners", [], ["White"]),
]


@pytest.mark.parametrize(("fact", "true", "false"), TRUE_AND_FALSE)
def test_a_fact_holds_for_its_value_only(fact, true, false):
    result = run(POSITION | {"steps": [{"expect": {fact: true}}, {"expect": {fact: false}}]})
    assert [outcome.ok for outcome in result.outcomes] == [True, False]


def test_winners_may_be_in_any_order():
    holds({"round": 4, "players": {"A": {"turns": 0}, "B": {"turns": 0}}, "must": {"winners": ["B", "A"]}})


def test_names_that_look_like_something_else():
    holds("""
        mode: standard
        players:
          No: {food: {seed: 1}}
          7: {food: {seed: 2}}
          J.R.: {food: {seed: 3}}
          round:
        turn: 7
        steps:
          - expect: {No.food: 1, 7.food.seed: 2, J.R..food.seed: 3, round.food: 0, round: 1}
          - expect: {first: No, turn: 7}
    """)


def test_the_second_table_and_the_automa():
    flock = {"mode": "flock", "sets": "asia, base", "second_table": {"feeder": "fish"}}
    holds(flock | {"steps": {"expect": {"second_table.feeder": "fish", "feeder": 5}}})
    solo = {"mode": "solo", "players": {"A": {}, "B": {"automa": {"eggs": 2, "caches": 1}}}}
    holds(solo | {"steps": {"expect": {"Automa.eggs": 2, "B.cached": 1}}})


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({}, "at least one fact"),
        ("White.eggs", "expected keys with values"),
        ({"Whte.eggs": 1}, "did you mean White?"),
        ({"Whte.food.seed": 1}, "did you mean White?"),
        ({"Zebra Dvoe.eggs": 1}, "did you mean Zebra Dove?"),
        ({"White.egs": 1}, "did you mean eggs?"),
        ({"White.food.sead": 1}, "no food 'sead'"),
        ({"White.score.brids": 1}, "did you mean score.birds?"),
        ({"White.eggs.more": 1}, "unknown fact"),
        ({"Rook.hand": 1}, "unknown fact 'hand'"),
        ({"House Wren.eggs": 0}, "sets: [asia, base]"),
        ({"rond": 1}, "did you mean round?"),
        ({"White": {"eggs": 1}}, "unknown fact 'White'"),
        ({"second_table.tray": 1}, "no player or bird"),
        ({"White.eggs": None}, "no value"),
        ({"White.eggs": "=>2"}, "comparison"),
        ({"White.eggs": ">"}, "comparison"),
        ({"White.eggs": "two"}, "comparison"),
        ({"White.eggs": True}, "comparison"),
        ({"White.hand": 1.5}, "comparison"),
        ({"White.eggs": [1]}, "whole number"),
        ({"White.eggs": -1}, "too low"),
        ({"White.eggs": 1, "white.Eggs": 2}, "twice"),
        ({"White.hand": ["Rok"]}, "no bird 'Rok'"),
        ({"White.hand": ["Rook", "Rook"]}, "twice"),
        ({"White.hand": [None]}, "expected text"),
        ({"White.hand": {"Rook": 1}}, "expected text"),
        ({"White.bonus": ["Rook"]}, "no bonus card"),
        ({"White.tokens": ["G7"]}, "no space"),
        ({"feeder": ["wild"]}, "no die face"),
        ({"turn": "Red"}, "no player 'Red'"),
        ({"winners": 1}, "no player '1'"),
        ({"over": "maybe"}, "true or false"),
    ],
)
def test_a_typo_under_cannot_is_never_a_pass(facts, message):
    with pytest.raises(FileError) as caught:
        scenario({"cannot": [facts]})
    assert message in str(caught.value)
