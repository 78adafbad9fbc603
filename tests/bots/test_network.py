from tests.bots.games import decisions
from tests.engine.tabletop import BIRDS, lay_out, make
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.mat_value import mat_value
from wingspan_asia.bots.network import Prospects
from wingspan_asia.bots.network_valuation import NetworkValuation
from wingspan_asia.engine import score


def to_come(state, index=0):
    seat, mat = state.seats[index], mat_value(state, index)
    prospects = Prospects(mat, sum(seat.eggs.values()), seat.food, len(seat.hand), 0, mat.card_points)
    return prospects.points_to_come(seat.hand)


def test_with_no_turn_left_nothing_is_to_come():
    white = {"turns": 0, "hand": ["Mallard"], "food": {"seed": 3}, "forest": ["Azure Tit"]}
    assert to_come(lay_out(white, {"turns": 1}, round=4, turn="Black")) == 0


def test_it_foresees_a_likely_final_score_throughout_a_game():
    for state, _ in decisions("duet", 1)[20::20]:
        assert 45 < score(state, 0).total + to_come(state) < 130


def test_a_card_is_worth_more_with_its_food():
    def with_card(**food):
        return to_come(lay_out({"hand": ["Philippine Eagle"], "food": food}, round=3))

    assert with_card(rodent=3) > with_card(fruit=3) + 0.3


def test_food_is_worth_less_to_a_seat_that_has_plenty():
    def price(n):
        state = make(lay_out({"hand": ["Rook"], "food": {"fish": n, "seed": n}}, round=3), "draw cards")
        return NetworkValuation(state).food_spent("fish")

    assert price(1) > price(6) + 0.3


def test_a_hungry_seat_pays_its_raven_an_egg():
    white = {"grassland": ["Common Raven"], "wetland": ["Mallard"], "hand": ["Wood Stork", "Spotted Owl"]}
    state = make(lay_out(white), "lay eggs", "lay egg on Mallard", "lay egg on Mallard")
    assert str(heuristic_move(state)) == "discard egg from Mallard"


def test_a_bird_stays_where_its_row_needs_it():
    white = {
        "forest": ["Azure Tit", "Chimney Swift"],
        "hand": ["Wood Stork", "Spotted Owl", "Philippine Eagle"],
    }
    state = make(lay_out(white), "gain food")
    valuation = NetworkValuation(state)
    assert valuation.bird_moved(BIRDS["Chimney Swift"], "wetland") < 0
