"""The rule and the figures that the stepper gives for each kind of move."""

import pytest

from tests.checker.checking import scenario
from tests.checker.games import TABLES, random_game
from wingspan_asia import engine
from wingspan_asia.checker.answers import answer_to_last_step
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.terms import CARD_SETS
from wingspan_asia.engine.moves import MOVE_TYPES
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.rules import rule

FOOD = {"invertebrate": 2, "seed": 2, "fish": 2, "fruit": 1, "rodent": 1}
TIT = {"bird": "Azure Tit", "eggs": 2}


def table(black=None, game=None, **white):
    seats = {"White": {"hand": ["Smew", "Rook"], "food": FOOD} | white, "Black": black or {}}
    return {"sets": ["asia", "base"], "players": seats, "feeder": ["fish", "seed", "split"]} | (game or {})


def with_expansions(black=None, game=None, **white):
    game = {"sets": list(CARD_SETS), "feeder": ["fish", "rodent", "split"]} | (game or {})
    return table(black, game, **white)


def at_game_end(**white):
    return table({"turns": 0, "bonus": ["Anatomist"]}, {"round": 4}, turns=0, **white)


def row(habitat, birds):
    """A table with so many birds in a row, each with an egg."""
    fitting = [
        bird.name
        for bird in load_content().birds.values()
        if habitat in bird.habitats
        and bird.egg_limit
        and bird.color in (None, "white")
        and bird.name != "Smew"
    ]
    return table(**{habitat: [{"bird": name, "eggs": 1} for name in fitting[:birds]]})


def stepped(position, steps):
    walkthrough = Walkthrough(scenario(position | {"steps": steps.split(", ")}))
    walkthrough.go_to(len(walkthrough.outcomes))
    assert [outcome.reason for outcome in walkthrough.outcomes if not outcome.ok] == []
    return walkthrough


EMPTY = table()
ONE_TIT = table(forest=[TIT])
SETUP = {
    "sets": ["asia", "base"],
    "phase": "setup",
    "first": "White",
    "players": {
        "White": {"dealt": ["Rook", "Smew"], "dealt_bonus": ["Anatomist", "Forest Ranger"]},
        "Black": {},
    },
}
KEEP_FIVE = "keep Rook, keep Smew, keep seed, keep fish, keep fruit"
RESET = table(reset=1)
MINIVET = table(
    hand=["Small Minivet", "Azure Tit"],
    food={"invertebrate": 1, "fish": 2, "rodent": 2},
    grassland=[{"bird": "Rook", "eggs": 1}],
)
SECOND_BIRD = "play Small Minivet in forest, pay invertebrate, place reset, play Azure Tit in forest"
KOEL = table({"forest": ["Asian Koel", {"bird": "Black Stork", "eggs": 2}]})
HERON = with_expansions(hand=["Grey Heron"])
THREE_SEATS = {"White": {"forest": ["Regent Bowerbird"]}, "Black": {}, "Red": {}}
ALL_FOUR = {
    "turns": 0,
    "used": ["play", "food", "eggs", "cards"],
    "grassland": [{"bird": "Yellowhammer", "eggs": 1}],
}
LATE_BIRD = with_expansions({"turns": 0}, **ALL_FOUR)
TWO_PINKS = with_expansions({"forest": ["Eurasian Golden Oriole", "Sacred Kingfisher"]})
BUZZARD_BESIDE = {"forest": ["Common Buzzard"]}
ROSELLA = with_expansions(hand=["Eastern Rosella"], food={"seed": 1, "nectar": 2})
EMU = with_expansions(hand=["Emu"], food={"invertebrate": 1, "seed": 1, "fruit": 1})
MAGPIE = with_expansions(
    {"turns": 0},
    {"round": 4},
    turns=0,
    hand=[],
    grassland=[
        "Australian Magpie",
        *({"bird": name, "eggs": 1} for name in ("Rook", "Zebra Dove", "Spotted Dove")),
    ],
)

# A position, the steps, and the rule that allows the last of them.
CITATIONS = [
    (SETUP, "keep Rook", "setup"),
    (SETUP, "keep seed", "setup"),
    (SETUP, f"{KEEP_FIVE}, keep Anatomist", "setup"),
    (EMPTY, "play Rook in grassland", "play-habitat"),
    (table(grassland=[{"bird": "Zebra Dove", "eggs": 1}]), "play Rook in grassland", "play-eggs"),
    (
        table(forest=[TIT], grassland=[{"bird": "Zebra Dove", "eggs": 1}]),
        "play Rook in grassland, discard egg from Azure Tit",
        "play-eggs",
    ),
    (EMPTY, "play Rook in grassland, pay seed", "play-food"),
    (table(hand=["Azure Tit"]), "play Azure Tit in forest, pay invertebrate + fish + fish", "two-for-one"),
    (table(hand=["Azure Tit"]), "play Azure Tit in forest, pay invertebrate + seed, place A3", "map-match"),
    (EMPTY, "play Rook in grassland, pay seed, place D5", "house-wild"),
    (EMPTY, "play Rook in grassland, pay seed, place reset", "reset"),
    (table(forest=[TIT]), "play Rook in grassland, pay seed, place D5, lay egg on Rook", "map-bonus"),
    (MINIVET, SECOND_BIRD, "white"),
    (MINIVET, f"{SECOND_BIRD}, ignore egg", "white"),
    (MINIVET, f"{SECOND_BIRD}, ignore nothing", "white"),
    (MINIVET, f"{SECOND_BIRD}, ignore invertebrate", "white"),
    # With the invertebrate waived, two tokens for a cost of two are still a pair for the seed.
    (MINIVET, f"{SECOND_BIRD}, ignore invertebrate, pay fish + fish", "two-for-one"),
    (EMPTY, "gain food", "actions"),
    (EMPTY, "lay eggs", "actions"),
    (EMPTY, "draw cards", "actions"),
    (EMPTY, "gain food, take fish", "feeder"),
    (EMPTY, "gain food, take seed from split die", "feeder"),
    (EMPTY, "gain food, skip", "take-less"),
    (table(game={"feeder": ["fish"]}), "gain food, reroll feeder", "reroll"),
    (ONE_TIT, "lay eggs, lay egg on Azure Tit", "eggs"),
    (EMPTY, "draw cards, draw from deck", "cards"),
    (table(game={"tray": ["Brambling"]}), "draw cards, draw Brambling", "cards"),
    (row("forest", 1), "gain food, skip, discard Smew", "trade"),
    (row("forest", 1), "gain food, skip, skip", "trade"),
    (row("grassland", 1), "lay eggs, skip, discard fish", "trade"),
    (RESET, "reset tray", "reset"),
    (RESET, "reset feeder", "reset"),
    (RESET, "gain food, skip, end turn", "reset"),
    (table(forest=["Brambling", TIT]), "gain food, skip, gain seed", "brown"),
    (table(forest=["Brambling", TIT]), "gain food, skip, skip", "powers"),
    (table(forest=["Brambling", "Large-Billed Crow"]), "gain food, skip, cache seed on Brambling", "brown"),
    (
        table(forest=["Brambling", "Willow Tit"]),
        "gain food, skip, cache seed from split die on Willow Tit",
        "brown",
    ),
    (table(forest=["Brambling", "Satyr Tragopan"]), "gain food, skip, give Smew to Black", "brown"),
    (table(forest=["Brambling", "Anna's Hummingbird"]), "gain food, skip, start with Black", "brown"),
    (
        table(forest=["Brambling", "Anna's Hummingbird"]),
        "gain food, skip, start with Black, take fish",
        "powers",
    ),
    (
        table(forest=["Brambling", "Green Bee-Eater"], game={"tray": ["Bushtit"]}),
        "gain food, skip, tuck Bushtit under Green Bee-Eater",
        "brown",
    ),
    (
        table(forest=["Brambling", "Forest Owlet"], game={"rolls": ["rodent", "invertebrate"]}),
        "gain food, skip, use Forest Owlet, cache rodent on Forest Owlet, roll again",
        "brown",
    ),
    (
        table(forest=["Brambling", "Blue Rock-Thrush"]),
        "gain food, skip, move Blue Rock-Thrush to wetland",
        "moving",
    ),
    (table(forest=[TIT, "Gray Catbird"]), "gain food, skip, copy Azure Tit", "copy"),
    (
        table(grassland=["Scaly-Breasted Munia"]),
        "lay eggs, skip, skip, tuck from deck under Scaly-Breasted Munia",
        "brown",
    ),
    (
        table(grassland=["Black Drongo"], game={"tray": ["Bushtit", "Brambling", "Willow Tit"]}),
        "lay eggs, skip, skip, discard Bushtit, refill tray",
        "brown",
    ),
    (
        table(wetland=[{"bird": "Great Cormorant", "cached": ["fish"]}]),
        "draw cards, skip, use Great Cormorant, uncache fish",
        "brown",
    ),
    (table(wetland=["Black Tern"]), "draw cards, skip, draw from deck, discard Smew", "costs"),
    (KOEL, "lay eggs, lay egg on Black Stork", "pink"),
    (table(hand=["Common Loon"], food={"fish": 2}), "play Common Loon in wetland, place C5", "house-beak"),
    (
        table({"grassland": ["Spotted Dove"]}, grassland=["Common Myna"]),
        "lay eggs, skip, skip, copy Spotted Dove, move Common Myna to wetland",
        "house-copier-given",
    ),
    (
        table(hand=["California Condor"], game={"bonus_deck": ["Anatomist", "Forest Ranger"]}),
        "play California Condor in forest, place reset, use California Condor, keep Anatomist",
        "powers",
    ),
    (
        table(reset=1, forest=["Brambling", "Anna's Hummingbird"]),
        "gain food, skip, start with Black, skip",
        "reset",
    ),
    (at_game_end(forest=["Brambling", "Philippine Eagle"]), "skip", "powers"),
    (
        table(
            hand=["Great Indian Bustard"],
            food={"invertebrate": 1, "seed": 2},
            bonus=["Forest Ranger", "Anatomist"],
        ),
        "play Great Indian Bustard in grassland, place reset, score Forest Ranger",
        "white",
    ),
    (at_game_end(forest=["Brambling"]), "use Brambling", "teal"),
    (at_game_end(forest=["Philippine Eagle"]), "use Philippine Eagle, reroll 2 of the dice", "teal"),
    (at_game_end(forest=[TIT, "Common Tailorbird"]), "choose cavity group of Azure Tit", "yellow"),
    (at_game_end(wetland=["Greater Adjutant"]), "use Greater Adjutant, copy Anatomist", "copy"),
    (HERON, "play Grey Heron in wetland, as usual", "play-habitat"),
    (HERON, "play Grey Heron in wetland, sideways", "sideways"),
    (
        with_expansions(hand=["Common Buzzard"], forest=[TIT]),
        "play Common Buzzard in forest, cover Azure Tit",
        "on-top",
    ),
    (
        with_expansions(hand=["Southern Cassowary"], forest=[TIT], food={"fruit": 3}),
        "play Southern Cassowary in forest, replace Azure Tit",
        "replacing",
    ),
    (
        with_expansions({"food": {"seed": 1}}, forest=["Eurasian Jay"], hand=[]),
        "gain food, skip, skip, steal seed from Black",
        "steal",
    ),
    (
        with_expansions(forest=["Red-Winged Parrot"], food={"nectar": 1}, hand=[]),
        "gain food, skip, skip, give nectar to Black",
        "brown",
    ),
    (
        with_expansions(forest=["Parrot Crossbill"], hand=[]),
        "gain food, skip, skip, remove fish die",
        "brown",
    ),
    (
        with_expansions(wetland=["Australian Shelduck"], food={}),
        "draw cards, skip, renew tray",
        "brown",
    ),
    (
        with_expansions(
            game={"bonus_deck": ["Anatomist", "Forest Ranger", "Cartographer"]},
            hand=["Abbott's Booby"],
            food={"fish": 2},
        ),
        "play Abbott's Booby in wetland, place reset, use Abbott's Booby, discard Anatomist",
        "white",
    ),
    (
        with_expansions(game={"mode": "standard", "players": THREE_SEATS}),
        "gain food, skip, choose Black",
        "brown",
    ),
    (
        with_expansions(hand=["Greylag Goose"], food={"seed": 3}),
        "play Greylag Goose in wetland, place reset, place D1",
        "house-two-tokens",
    ),
    (ROSELLA, "play Eastern Rosella in forest, place B1", "house-nectar-map"),
    (EMU, "play Emu in forest, place A3", "house-flightless-map"),
    (EMU, "play Emu in forest, place A4", "map-match"),
    (table(hand=["Common Loon"], food={"fish": 2}), "play Common Loon in wetland, place C3", "map-match"),
    (EMPTY, "play Smew in wetland, pay invertebrate + seed + fish, place F1", "map-match"),
    (with_expansions(food={"seed": 1, "nectar": 1}), "play Rook in grassland, pay nectar", "nectar"),
    (with_expansions(food={}), "gain food, skip, discard Smew", "oceania-mat"),
    (
        with_expansions(BUZZARD_BESIDE, hand=["Rose-Ringed Parakeet"], forest=[TIT]),
        "play Rose-Ringed Parakeet in forest, cover Azure Tit",
        "house-copied-way",
    ),
    (
        with_expansions(
            hand=["Southern Cassowary"],
            forest=[{"bird": "Long-Tailed Tit", "sideways": True, "eggs": 1}],
            food={"fruit": 3},
        ),
        "play Southern Cassowary in forest, replace Long-Tailed Tit",
        "house-replacing",
    ),
    (
        with_expansions(
            hand=["Common Buzzard"], forest=["Brambling", "Willow Tit", "Asian Koel", "Black Stork", TIT]
        ),
        "play Common Buzzard in forest",
        "play-habitat",
    ),
    (
        with_expansions(hand=["Bonelli's Eagle", "Rook"], food={"rodent": 3}),
        "play Bonelli's Eagle in forest, tuck Rook under Bonelli's Eagle",
        "cards-for-food",
    ),
    (
        with_expansions(forest=[{"bird": "Coal Tit", "cached": ["seed"]}], food={"seed": 1}),
        "play Rook in grassland, pay seed, place reset, uncache seed",
        "spendable-caches",
    ),
    (TWO_PINKS, "gain food, skip, skip, use Sacred Kingfisher", "turn-end-powers"),
    (TWO_PINKS, "gain food, skip, skip, skip", "house-turn-end"),
    (LATE_BIRD, "play Rook in grassland", "late-birds"),
    (LATE_BIRD, "skip", "powers"),
    (at_game_end(forest=["Brambling", "Philippine Eagle"]), "use Philippine Eagle", "teal"),
    (at_game_end(wetland=["Greater Adjutant"]), "use Greater Adjutant, skip", "powers"),
    (
        with_expansions(
            forest=[TIT | {"eggs": 3}, {"bird": "Willow Tit", "eggs": 1}],
            grassland=["Magpie-Lark"],
            game={"round": 4},
            black={"turns": 0},
            turns=0,
        ),
        "discard egg from Azure Tit, discard egg from Willow Tit",
        "yellow",
    ),
    (MAGPIE, "discard egg from Rook", "yellow"),
    (MAGPIE, "discard egg from Rook, discard egg from Zebra Dove", "house-each-egg"),
    (table(forest=["Brambling", "Forest Owlet"]), "gain food, skip, use Forest Owlet", "brown"),
    (table(forest=["Brambling", "Blue Rock-Thrush"]), "gain food, skip, skip", "powers"),
    (table(forest=[TIT, "Gray Catbird"]), "gain food, skip, skip", "powers"),
    (
        with_expansions({"food": {"seed": 1}}, forest=["Eurasian Jay"], hand=[]),
        "gain food, skip, skip, skip",
        "powers",
    ),
]


@pytest.mark.parametrize(("position", "steps", "cited"), CITATIONS, ids=[steps for _, steps, _ in CITATIONS])
def test_a_legal_move_cites_the_rule_that_allows_it(position, steps, cited):
    answer = answer_to_last_step(stepped(position, steps))
    assert (answer.verdict, answer.rule) == ("allowed", cited)


def move(text):
    return parse_move(load_content().with_all_sets(), ["White", "Black"], text)


def test_every_kind_of_move_has_its_citation_tested():
    assert {type(move(steps.split(", ")[-1])) for _, steps, _ in CITATIONS} == set(MOVE_TYPES)


@pytest.mark.parametrize("table", TABLES)
def test_every_move_of_a_game_has_a_rule(table):
    cited = set()
    for state in random_game(table, 5):
        if question := engine.question(state):
            move = question.moves[-1]
            cited.add(rule(engine.rule_for(state, move)).id)
    assert {"setup", "actions", "take-less"} <= cited


@pytest.mark.parametrize(
    ("habitat", "action", "gains"),
    [
        ("forest", "gain food", ["1 die", "1 die", "2 dice", "2 dice", "3 dice", "3 dice"]),
        ("grassland", "lay eggs", ["2 eggs", "2 eggs", "3 eggs", "3 eggs", "4 eggs", "4 eggs"]),
        ("wetland", "draw cards", ["1 card", "1 card", "2 cards", "2 cards", "3 cards", "3 cards"]),
    ],
)
def test_an_action_says_what_its_row_gives(habitat, action, gains):
    for birds, gain in enumerate(gains):
        answer = answer_to_last_step(stepped(row(habitat, birds), action))
        assert answer.explanation.startswith(f"With {birds or 'no'} bird")
        assert answer.explanation.endswith(f"the {habitat} gives {gain}.")


@pytest.mark.parametrize(
    ("birds", "words"),
    [
        (0, "Column 1 costs no eggs."),
        (1, "Column 2 costs 1 egg; White has 1."),
        (2, "Column 3 costs 1 egg; White has 2."),
        (3, "Column 4 costs 2 eggs; White has 3."),
        (4, "Column 5 costs 2 eggs; White has 4."),
    ],
)
def test_playing_a_bird_says_what_its_column_costs(birds, words):
    assert (
        answer_to_last_step(stepped(row("grassland", birds), "play Rook in grassland")).explanation == words
    )


@pytest.mark.parametrize(
    ("position", "steps", "words"),
    [
        (ONE_TIT, "lay eggs, lay egg on Azure Tit", "That makes 3, and its limit is 4."),
        (
            KOEL,
            "lay eggs, lay egg on Black Stork",
            "That makes 3, which is 1 over its limit of 2: this power allows that.",
        ),
        (EMPTY, "play Rook in grassland, pay seed, place D5", "D5 (seed) is free and matches."),
        (EMPTY, "gain food, take fish", ""),
    ],
)
def test_an_egg_and_a_token_have_their_figures(position, steps, words):
    assert answer_to_last_step(stepped(position, steps)).explanation == words
