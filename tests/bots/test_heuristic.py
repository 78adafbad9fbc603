from tests.engine.tabletop import BIRDS, lay_out, make
from wingspan_asia.bots.heuristic import heuristic_move


def test_eggs_go_where_the_goal_counts_them():
    mat = {"forest": ["Azure Tit"], "wetland": ["Smew"]}
    for row, bird in (("forest", "Azure Tit"), ("wetland", "Smew")):
        state = make(lay_out(mat, mode="standard", goals=[f"eggs-{row}"]), "lay eggs")
        assert str(heuristic_move(state)) == f"lay egg on {bird}"


def test_no_food_is_traded_for_an_egg_that_does_not_fit():
    mat = {"grassland": [{"bird": "Zebra Dove", "eggs": BIRDS["Zebra Dove"].egg_limit}], "food": {"fish": 5}}
    assert str(heuristic_move(make(lay_out(mat), "lay eggs"))) == "skip"


def test_an_egg_goes_to_the_bird_that_it_brings_closest_to_a_bonus_card():
    birds = [{"bird": "Azure Tit", "eggs": 3}, {"bird": "Zebra Dove", "eggs": 0}]
    for bonus, bird in (("Breeding Manager", "Azure Tit"), ("Oologist", "Zebra Dove")):
        state = make(lay_out({"forest": birds[:1], "grassland": birds[1:], "bonus": [bonus]}), "lay eggs")
        assert str(heuristic_move(state)) == f"lay egg on {bird}"


def test_no_egg_spoils_a_bird_that_counts_for_having_none():
    mat = {"forest": ["Azure Tit", {"bird": "Smew", "eggs": 1}]}
    state = make(lay_out(mat, mode="standard", sets=["asia", "europe"], goals=["no-eggs"]), "lay eggs")
    assert str(heuristic_move(state)) == "lay egg on Smew"


def test_the_bonus_card_that_pays_least_is_discarded():
    white = {
        "hand": ["Abbott's Booby"],
        "food": {"fish": 2},
        "forest": ["Barn Owl", "Barred Owl"],
        "turns": 1,
    }
    white["bonus"] = ["Falconer"]
    deck = ["Prairie Manager", "Rodentologist", "Viticulturalist"]
    state = lay_out(white, mode="standard", sets=["base", "oceania"], round=4, bonus_deck=deck)
    make(state, "play Abbott's Booby in wetland")
    while not state.at_turn_start:
        make(state, str(heuristic_move(state)))
    assert {card.name for card in state.seats[0].bonus} == {"Falconer", "Rodentologist"}
