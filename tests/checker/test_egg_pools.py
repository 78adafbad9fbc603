"""Counting eggs together where nothing tells their birds apart."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checker.checking import holds, scenario
from wingspan_asia import engine
from wingspan_asia.checker.search import TurnBoundary, TurnSearch
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.steps import Lay, LayGroup, walk

CONTENT = load_content().with_all_sets()
BIRDS = list(CONTENT.birds.values())
LAYERS = [b for b in BIRDS if b.power and any(isinstance(s, Lay | LayGroup) for s in walk(b.power.do))]
LAYERS += [CONTENT.birds["Grandala"]] * 5


def random_turn(dice):
    """A small table with many egg powers, at times in a round's last turn, and some facts to look at."""
    birds = list(dict.fromkeys(dice.choice(dice.choice([LAYERS, LAYERS, BIRDS])) for _ in range(5)))
    last = dice.random() < 0.3
    seats = {"White": {"food": {"seed": 1}, "turns": 1}, "Black": {"turns": 0 if last else 1}}
    for at, bird in enumerate(birds):
        habitat = "grassland" if at < 2 and "grassland" in bird.habitats else dice.choice(bird.habitats)
        entry = {"bird": bird.name, "eggs": dice.randint(0, bird.egg_limit)}
        seats["Black" if at == 4 else "White"].setdefault(habitat, []).append(entry)
    seats["White"]["bonus"] = dice.sample(["Oologist", "Breeding Manager", "Anatomist"], dice.randint(0, 1))
    facts = [
        "White.score",
        f"{birds[0].name}.eggs",
        "White.food",
        "White.tucked",
        "White.score.goals",
        "first",
    ]
    facts = ["White.eggs", "Black.eggs", *dice.sample(facts, 2)]
    return {
        "mode": "standard",
        "sets": ["asia", "base", "europe", "oceania"],
        "seed": dice.randrange(100),
        "players": seats,
        "must": {fact: "White" if fact == "first" else 0 for fact in facts},
    }


def endings(start, subjects, apart):
    """Every outcome that a claim could tell from another, with the length of its shortest line."""
    search = TurnSearch(start, TurnBoundary.of(start), 1500, eggs_apart=apart)
    nodes = [node for found in search for node in found if node.is_ending]
    found = {tuple(each.read(node.state) for each in subjects): len(node.line) for node in reversed(nodes)}
    return found if search.complete else None


def compare(source):
    read = scenario(source | {"steps": ["lay eggs"]})
    start = read.start.copy()
    engine.settle(start)
    start, _ = engine.apply(start, read.steps[0].move)
    subjects = [fact.subject for fact in read.claims[0].facts]
    apart = {bird for subject in subjects for bird in subject.eggs_apart(start)}
    if plain := endings(start, subjects, None):
        assert endings(start, subjects, apart) == plain
    return plain


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_pooling_changes_no_verdict_and_no_shortest_line(seed):
    compare(random_turn(random.Random(seed)))


@pytest.mark.parametrize(
    ("white", "black", "fact"),
    [
        ({"grassland": ["Grandala"]}, {}, "White.tucked"),
        ({"grassland": ["Common Iora", "Twite"]}, {}, "White.eggs"),
        ({"grassland": ["Red Junglefowl"]}, {}, "White.eggs"),
        ({"bonus": ["Oologist", "Breeding Manager"]}, {}, "White.score"),
        ({"turns": 1}, {"turns": 0}, "White.score.goals"),
    ],
)
def test_birds_that_something_tells_apart_are_not_pooled(white, black, fact):
    white = white | {"forest": [{"bird": "Azure Tit", "eggs": 3}], "wetland": [{"bird": "Smew", "eggs": 3}]}
    table = {"mode": "standard", "sets": ["asia", "base"], "goals": ["eggs-wetland"]}
    seats = {"White": white, "Black": black | {"wetland": [{"bird": "Eurasian Coot", "eggs": 4}]}}
    assert compare(table | {"players": seats, "must": {fact: 0}})


@pytest.mark.parametrize(
    ("bird", "fact"),
    [
        ("Black Redstart", "White.eggs"),
        ("Red-Legged Partridge", "White.eggs"),
        ("Australian Magpie", "White.cached"),
        ("Pacific Black Duck", "White.eggs"),
        ("Red-Backed Fairywren", "White.eggs"),
    ],
)
def test_nor_are_those_that_a_rounds_last_powers_tell_apart(bird, fact):
    white = {
        "turns": 1,
        "forest": [{"bird": "Small Minivet", "eggs": 1}, "Red-Eyed Vireo"],
        "wetland": ["Brant"],
    }
    white.setdefault(CONTENT.birds[bird].habitats[0], []).append(bird)
    table = {"sets": ["asia", "base", "europe", "oceania"], "round": 4}
    assert compare(table | {"players": {"White": white, "Black": {"turns": 0}}, "must": {fact: 0}})


def test_a_must_over_five_grassland_egg_powers_is_decided():
    white = {
        "grassland": [
            "Baird's Sparrow",
            "Cassin's Sparrow",
            "Chipping Sparrow",
            "Green Pheasant",
            "Rock Pigeon",
        ],
        "forest": ["Azure Tit", "Brambling", "Willow Tit"],
        "wetland": ["Smew", "Mandarin Duck"],
        "food": {"seed": 1},
    }
    table = {"sets": ["asia", "base"], "players": {"White": white, "Black": {"forest": ["Black Stork"]}}}
    claims = {"must": {"White.eggs": "<=11"}, "can": {"White.eggs": 11, "Smew.eggs": 2}}
    assert holds(table | claims | {"steps": ["lay eggs"]}).states < 5000
