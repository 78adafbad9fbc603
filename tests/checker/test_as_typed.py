"""Scenario files as people write them."""

import pytest

from tests.checker.checking import holds, run, scenario
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.trace import trace
from wingspan_asia.errors import FileError

TIDY = """
round: 2
players:
  Anna:
    hand: [Rook, Smew]
    food: {seed: 2, invertebrate: 1}
  Ben: {}
steps:
  - {refuse: play Rook in wetland, because: play-habitat}
  - expect: {Anna.hand: [Rook, Smew]}
  - play Rook in grassland
"""


@pytest.mark.parametrize(
    ("tidy", "typed"),
    [
        ("hand: [Rook, Smew]\n", "hand: Rook, Smew\n"),
        ("hand: [Rook, Smew]\n", "hand:[Rook, Smew]\n"),
        ("round: 2", "round:2"),
        ("steps:", "steps"),
        ("- play", "-play"),
        ("- play Rook in grassland", "- play the Rook in the grassland."),
        ("expect: {", "expect {"),
        ("expect: {Anna.hand: [Rook, Smew]}", "expect: Anna.hand: [Rook, Smew]"),
        *(
            ("{seed: 2, invertebrate: 1}", food)
            for food in (
                "2 seed, 1 invertebrate",
                "{2 seeds, 1 worm}",
                "[seed x2, rups]",
                "[seed: 2, worm: 1]",
                "{seed:2,invertebrate:1}",
                "{wheat: 2, worm: 1}",
                "seed: 2, worm: 1",
                "graan, graan, insect",
            )
        ),
        *(
            ("{refuse: play Rook in wetland, because: play-habitat}", step)
            for step in (
                "refuse play Rook in wetland because play-habitat",
                "refuse:play Rook in wetland, because play-habitat",
            )
        ),
    ],
)
def test_what_has_one_meaning_is_read(tidy, typed):
    assert tidy in TIDY
    expected, found = holds(TIDY), holds(TIDY.replace(tidy, typed))
    assert (trace(found), found.state) == (trace(expected), expected.state)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("players:\nAnna: {hand: [Rook]}\nBen: {}", 2, "'Anna' belongs under 'players:'"),
        ("players:\n  Anna:\n  hand: [Rook]", 3, "'hand' belongs under 'Anna:'"),
        ("players:\n  Anna:\n  Ben:\n  steps: [lay eggs]", 4, "'steps' is no part of the players"),
        ("players:\n  Anna:\n  Ben:\n    steps: [lay eggs]", 4, "'steps' is no part of the players"),
        ("players:\n  Anna:\n  hand: [Rook]\n  Ben:", 3, "'hand' belongs under 'Anna:'"),
        ("round: 1\nhand: [Rook]", 2, "'hand' belongs to a player"),
        ("players:\n  Anna: {hand: Rook, Smew}\n  Ben:", 2, "a list needs brackets, as in hand:"),
        ("players:\n  Anna:\n    hand: Rook, Smeww\n  Ben:", 3, "did you mean Smew"),
        ("steps:\n  - refuse: lay eggs\n  - because: eggs", 3, "without a dash of its own"),
        ("steps:\n  - refuse: lay eggs\n    because: egs", 3, "no rule 'egs'"),
        ("must: {White.goal.egde: 1}", 1, "did you mean edge"),
        ("must: {Rook.cached.bread: 1}", 1, "no food 'bread'"),
    ],
)
def test_the_rest_gets_its_cause_and_line(text, line, cause):
    with pytest.raises(FileError) as refusal:
        scenario(text)
    assert f"line {line}:" in str(refusal.value)
    assert cause in str(refusal.value)


def playing(white, *steps, **more):
    return {"players": {"White": white, "Black": {}}, "steps": list(steps)} | more


FOWL = {"forest": ["Red Junglefowl"]}
LAY = "lay egg on Red Junglefowl"
USE = "use Red Junglefowl"


@pytest.mark.parametrize(
    ("white", "steps", "eggs"),
    [
        (FOWL, ["gain food", "skip", USE, LAY], 1),
        (FOWL, ["gain food", "skip", USE, "skip"], 0),
        # There is no card to trade, so the second skip has no question of its own.
        (FOWL, ["gain food", "take fish", "skip", USE, LAY], 1),
        (FOWL, ["gain food", "take fish", "skip", LAY], 1),
        (FOWL, ["gain food", "take fish", "skip", "skip"], 0),
        (FOWL, ["gain food", "take fish", "skip"], 0),
        ({"forest": [{"bird": "Red Junglefowl", "eggs": 6}]}, ["gain food", "skip", USE], 6),
        ({"forest": [{"bird": "Red Junglefowl", "eggs": 5}]}, ["lay eggs", LAY, "skip"], 6),
    ],
)
def test_use_and_skip_stand_where_a_reader_would_write_them(white, steps, eggs):
    holds(playing(white, *steps, must={"White.eggs": eggs, "turn": "Black"}))


@pytest.mark.parametrize(
    "steps",
    [
        [USE],
        ["skip"],
        ["gain food", USE],
        ["gain food", "skip", USE, USE],
        ["gain food", "skip", LAY, USE],
        ["gain food", "take fish", "skip", "skip", LAY],
        ["gain food", "take fish", "skip", "skip", "skip"],
    ],
)
def test_use_and_skip_are_still_illegal_elsewhere(steps):
    result = run(playing(FOWL, *steps))
    assert [outcome.ok for outcome in result.outcomes] == [True] * (len(steps) - 1) + [False]


def test_a_move_that_is_only_early_is_not_refused_by_its_rule():
    assert "legal later in this turn, after: lay eggs" in "".join(
        trace(holds(playing(FOWL, {"refuse": LAY})))
    )
    (failure,) = failures(run(playing(FOWL, {"refuse": LAY, "because": "eggs"})))
    assert "by the rule 'turn', not 'eggs'" in failure


def test_caches_by_food_and_counts_for_goals():
    white = {"grassland": [{"bird": "Rook", "cached": {"seed": 2, "fish": 1}}], "tokens": ["A1", "E2"]}
    facts = {"Rook.cached.seed": 2, "Rook.cached.fruit": 0, "White.goal.wetland": 1, "Black.goal.edge": 0}
    holds(playing(white, {"expect": facts | {"White.goal.birds-grassland": 1}}))
