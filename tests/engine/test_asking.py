"""The engine's answers about a move or card: which rule allows it, what it costs, and what it counts for."""

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, empty_seat, lay_out, make, options
from wingspan_asia import engine

MINIVET = {"hand": ["Small Minivet", "Azure Tit"], "food": {"invertebrate": 2, "fish": 2}}
DOVE = {"hand": ["Zebra Dove"], "food": {"seed": 1, "fish": 2}}
PIGEON = {"grassland": [{"bird": "Rock Pigeon", "eggs": 1}], "hand": ["Zebra Dove"], "food": {"seed": 1}}


@pytest.mark.parametrize(
    ("white", "line", "rule"),
    [
        (DOVE, ["play Zebra Dove in grassland"], "play-habitat"),
        (PIGEON, ["play Zebra Dove in grassland"], "play-eggs"),
        (DOVE, ["play Zebra Dove in grassland", "pay seed"], "play-food"),
        (DOVE, ["play Zebra Dove in grassland", "pay fish + fish"], "two-for-one"),
        (DOVE, ["play Zebra Dove in grassland", "pay seed", "place D5"], "map-match"),
        (DOVE, ["play Zebra Dove in grassland", "pay seed", "place reset"], "reset"),
        (
            DOVE,
            ["play Zebra Dove in grassland", "pay seed", "place D5", "lay egg on Zebra Dove"],
            "map-bonus",
        ),
        ({"hand": ["Rook"], "food": {"rodent": 1}}, ["play Rook in grassland", "place E6"], "house-wild"),
        ({}, ["gain food"], "actions"),
        ({}, ["gain food", "take fish"], "feeder"),
        ({}, ["gain food", "skip"], "take-less"),
        ({}, ["draw cards", "draw from deck"], "cards"),
        ({"reset": 1}, ["reset tray"], "reset"),
        ({"reset": 1}, ["gain food", "skip", "end turn"], "reset"),
        (PIGEON, ["lay eggs", "lay egg on Rock Pigeon"], "eggs"),
        (PIGEON, ["lay eggs", "skip", "discard seed"], "trade"),
        (PIGEON, ["lay eggs", "skip", "skip", "use Rock Pigeon"], "brown"),
        (PIGEON, ["lay eggs", "skip", "skip", "skip"], "powers"),
        ({"forest": ["Song Sparrow"]}, ["gain food", "skip", "move Song Sparrow to wetland"], "moving"),
        ({"forest": ["Azure Tit", "Gray Catbird"]}, ["gain food", "skip", "copy Azure Tit"], "copy"),
    ],
)
def test_the_rule_that_allows_a_move(white, line, rule):
    state = make(lay_out(white), *line[:-1])
    assert engine.rule_for(state, options(state)[line[-1]]) == rule


def test_a_reroll_and_a_pink_power_cite_their_own_rules():
    state = make(lay_out(feeder=["fish"]), "gain food")
    assert engine.rule_for(state, options(state)["reroll feeder"]) == "reroll"
    state = make(lay_out(black={"forest": ["Asian Koel", "Black Stork"]}), "lay eggs")
    assert engine.rule_for(state, options(state)["lay egg on Black Stork"]) == "pink"


def after_minivet():
    white = {"grassland": [{"bird": "Rock Pigeon", "eggs": 1}], **MINIVET}
    state = make(lay_out(white), "play Small Minivet in forest")
    while engine.topic(state) != "play_another":
        make(state, str(state.moves[0]) if engine.topic(state) == "pay" else "place reset")
    return state


def test_two_tokens_for_what_is_left_after_a_waiver_are_two_for_one():
    state = after_minivet()
    state.seats[0].food["fruit"] = 1  # so that there is a choice of payment
    make(state, "play Azure Tit in forest")
    if "ignore invertebrate" in options(state):
        make(state, "ignore invertebrate")
    payment = options(state)["pay fish + fish"]
    assert engine.rule_for(state, payment) == "two-for-one"
    spaces = engine.ways_to_pay(state, 0, BIRDS["Azure Tit"], "forest")[payment.foods]
    assert spaces
    assert not {"B2", "B4"} & set(spaces)  # the invertebrate spaces


def test_a_card_that_cannot_be_paid_for_still_shows_where_it_could_go():
    state = lay_out()
    assert not engine.can_pay_food(state.seats[0], BIRDS["Zebra Dove"])
    reach = engine.reach(state, 0, BIRDS["Zebra Dove"])
    assert not reach.now
    assert "D5" in reach.ever
    assert engine.reach(lay_out(DOVE), 0, BIRDS["Zebra Dove"]).now <= reach.ever


@pytest.mark.parametrize(
    ("bird", "card", "answer"),
    [
        ("Black Stork", "Photographer", "yes"),
        ("Rook", "Photographer", "no"),
        ("Rook", "Oologist", "maybe"),
        ("Asian Koel", "Oologist", "no"),
        ("Zebra Dove", "Grassland Ranger", "maybe"),
        ("Zebra Dove", "Forest Ranger", "no"),
        ("Asian Koel", "Forest Population Monitor", "no"),
        ("Rook", "Visionary Leader", "no"),
    ],
)
def test_whether_a_bird_counts_for_a_bonus_card(bird, card, answer):
    assert engine.counts_for(BIRDS[bird], CONTENT.bonus_cards[card]) == answer


def test_a_bird_that_counts_for_sure_does_and_one_that_cannot_never_does():
    for bird in BIRDS.values():
        seats = []
        for habitat in bird.habitats:
            seats.append(seat := empty_seat())
            seat.put_bird(bird, habitat)
        for card in CONTENT.bonus_cards.values():
            answer = engine.counts_for(bird, card)
            for seat in seats:
                seat.eggs[bird] = 0 if answer == "yes" else bird.egg_limit
                assert answer == "maybe" or engine.bonus_progress(seat, card).n == (answer == "yes"), (
                    bird,
                    card,
                )


def test_a_bird_can_count_for_a_rows_bonus_card_only_in_that_row():
    bird, card = BIRDS["House Crow"], CONTENT.bonus_cards["Forest Ranger"]
    assert [engine.counts_for(bird, card, row) for row in (None, "forest", "wetland")] == [
        "maybe",
        "maybe",
        "no",
    ]
