from tests.bots.games import last_turn, seen
from wingspan_asia.bots import search
from wingspan_asia.engine.moves import ROW_ACTIONS

GAIN_FOOD, LAY_EGGS, DRAW_CARDS = ROW_ACTIONS
PRIORS = {LAY_EGGS: 50.0, GAIN_FOOD: 49.5, DRAW_CARDS: 44.0}


def race(monkeypatch, results):
    """The move that wins where each always plays out to its result, and the rollouts that it took."""
    played = []
    monkeypatch.setattr(search, "rank", lambda *_: PRIORS)
    monkeypatch.setattr(
        search, "_deep_rollout", lambda sample, seat, move: played.append(move) or results[move]
    )
    return search.search(seen(last_turn({})), 0), played


def test_results_overturn_a_close_prior(monkeypatch):
    move, played = race(monkeypatch, {LAY_EGGS: 60, GAIN_FOOD: 63})
    assert move == GAIN_FOOD
    assert len(played) < 20


def test_a_hopeless_move_costs_no_rollouts_and_a_tie_ends_within_the_budget(monkeypatch):
    move, played = race(monkeypatch, {LAY_EGGS: 60, GAIN_FOOD: 60})
    assert move == LAY_EGGS
    assert DRAW_CARDS not in played
    assert len(played) <= search.BUDGETS["action"].turns
