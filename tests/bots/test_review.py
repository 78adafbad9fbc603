from tests.bots.games import decisions, last_turn
from wingspan_asia.bots import review as reviewing
from wingspan_asia.bots.review import TurnReview, review
from wingspan_asia.content.terms import TURNS_IN_ROUND
from wingspan_asia.engine.moves import ROW_ACTIONS

_, LAY_EGGS, DRAW_CARDS = ROW_ACTIONS


def test_there_is_one_review_for_each_turn_of_the_seat(monkeypatch):
    monkeypatch.setattr(reviewing, "SAMPLES", 1)
    game = decisions("solo", 1)
    reviews = list(review(game, [0]))
    assert len(reviews) == sum(TURNS_IN_ROUND)
    assert any(turn.loss > 1 for turn in reviews)
    for turn in reviews:
        state, move = game[turn.index]
        assert turn.better in state.moves
        assert (turn.better == move) == (turn.loss == 0)


def test_a_wasted_last_turn_costs_the_eggs_that_it_could_have_laid():
    state = last_turn({"forest": ["Azure Tit"]})
    assert list(review([(state, DRAW_CARDS)], [0])) == [TurnReview(0, 0, 2, LAY_EGGS)]
    assert list(review([(state, LAY_EGGS)], [0])) == [TurnReview(0, 0, 0, LAY_EGGS)]
    assert list(review([(state, DRAW_CARDS)], [1])) == []
