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
