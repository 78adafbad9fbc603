from tests.bots.games import decisions, last_turn
from tests.engine.tabletop import lay_out, make
from wingspan_asia.bots import hints
from wingspan_asia.bots import review as reviewing
from wingspan_asia.bots.review import TurnReview, explain, review
from wingspan_asia.content.terms import TURNS_IN_ROUND
from wingspan_asia.engine.moves import ROW_ACTIONS, TakeDie

_, LAY_EGGS, DRAW_CARDS = ROW_ACTIONS


def test_there_is_one_review_for_each_turn_of_the_seat(monkeypatch):
    monkeypatch.setattr(reviewing, "SAMPLES", 1)
    monkeypatch.setattr(hints, "SAMPLES", 1)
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


def test_the_better_move_comes_with_its_plan_and_the_facts_that_differ():
    state = last_turn({"forest": ["Azure Tit"]})
    better, played, differences, remark = explain(state, DRAW_CARDS, LAY_EGGS)
    assert (better.steps, played) == (["lay eggs: 2 on Azure Tit"], DRAW_CARDS)
    assert {"+2 eggs", "−1 card"} <= {*differences}
    assert (differences[-1], remark) == ("−1 card", "")


def test_a_remark_says_what_the_differences_leave_unsaid():
    assert explain(lay_out(), LAY_EGGS, DRAW_CARDS).remark == "That move brought nothing."
    assert explain(lay_out({"forest": ["Azure Tit"]}), LAY_EGGS, DRAW_CARDS).remark == "The gain comes later."


def test_other_food_is_named_by_its_kind():
    state = make(lay_out(feeder=["fish", "seed", "rodent"]), "gain food")
    assert explain(state, TakeDie("seed"), TakeDie("fish")).differences == ["+1 fish", "−1 seed"]
