from tests.bots.games import decisions, seen
from tests.engine.tabletop import lay_out, make
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.ranking import sampled_states
from wingspan_asia.bots.rollouts import quick_best_move, rollout, shortlist
from wingspan_asia.engine import Chance
from wingspan_asia.engine.moves import DRAW_DECK, SKIP


def test_a_card_from_the_deck_is_worth_the_same_whichever_a_sample_made_it():
    samples = sampled_states(seen(make(lay_out(), "draw cards")), 0, 6)
    ends = [rollout(sample, DRAW_DECK) for sample in samples]
    assert len({end.seats[0].hand[0] for end in ends}) > 1
    assert len({Evaluator(samples[0], 0).value(end) for end in ends}) == 1


def test_a_quick_best_move_does_not_know_the_dice_of_its_sample():
    for state, _ in [step for step in decisions("duet", 1) if step[0].at_turn_start][::5]:
        other = state.copy()
        other.chance = Chance(99, rolls=("rodent",) * 20)
        evaluator = Evaluator(state, state.turn)
        assert quick_best_move(state, evaluator, 3) == quick_best_move(other, evaluator, 3)


def test_a_rollout_ends_where_the_next_turn_starts():
    start = lay_out({"forest": ["Azure Tit"]})
    for move in start.moves:
        end = rollout(start, move)
        assert (end.at_turn_start, end.turn, start.turn) == (True, 1, 0)


def test_nobody_weighs_throwing_away_a_free_gain():
    assert SKIP not in shortlist(make(lay_out(), "gain food"), 6)


def test_the_shortlist_is_legal_and_never_empty():
    for state, _ in decisions("mixed duet", 3):
        moves = shortlist(state, 2)
        assert moves
        assert set(moves) <= set(state.moves)
