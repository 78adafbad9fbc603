"""The bots mind the other player: on the map, for the goals and in the tray."""

import pytest

from tests.bots.games import seen
from tests.engine.tabletop import BIRDS, lay_out, make
from wingspan_asia.bots.choose import choose_move
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.goal_value import goal_outlook
from wingspan_asia.bots.map_value import spaces_for
from wingspan_asia.bots.ranking import rank
from wingspan_asia.bots.rivals import Rivals
from wingspan_asia.engine.moves import PLACE_RESET

TRAY = ["Common Raven", "Mallard", "Osprey"]


def with_token(state, space):
    after = state.copy()
    after.seats[0].tokens |= {space}
    return after


def test_the_space_between_the_rivals_groups_is_worth_taking():
    def gain(theirs):
        state = lay_out({}, {"tokens": theirs}, round=3)
        evaluator = Evaluator(state, 0)
        return evaluator.value(with_token(state, "A3")) - evaluator.value(with_token(state, "A6"))

    assert gain(["A1", "A2", "A4", "B4"]) > gain(["A1", "A2", "F4", "F5"]) + 0.3


def test_blocking_matters_more_where_the_rival_took_a_card_that_fits():
    state = lay_out({}, {"tokens": ["A1", "A2", "A4", "B4"]}, round=3)
    card = next(bird for bird in BIRDS.values() if "A3" in spaces_for(state, bird))
    state.seats[1].hand = [card]

    def taken_away():
        rivals = Rivals(state, 0)
        return rivals.chances(state) - rivals.chances(with_token(state, "A3"))

    unseen = taken_away()
    state.seats[1].shown = (card,)
    assert taken_away() > unseen + 0.3


def test_a_token_is_worth_most_to_a_goal_that_is_close():
    state = lay_out({"turns": 1}, {"turns": 1}, goals=["forest"])
    ahead, close, lost = (goal_outlook(state, 0, 1, counts).stake for counts in ((4, 1), (1, 1), (1, 5)))
    assert close > 1 > 10 * max(ahead, lost)


def placing(goal):
    """The round's last token is to be placed, and only bonus spaces fit the bird."""
    white = {"hand": ["Great Hornbill"], "food": {"fruit": 3, "invertebrate": 3}, "turns": 1}
    state = lay_out(
        white, {"tokens": ["B1", "B4", "B6"], "turns": 0}, round=3, goals=["rows", "edge", goal, "grassland"]
    )
    make(state, "play Great Hornbill in forest")
    while PLACE_RESET not in state.moves:
        make(state, str(state.moves[0]))
    return state


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_token_goes_on_the_reset_space_only_where_the_map_would_lose_the_goal(level):
    assert str(choose_move(level, seen(placing("fewest-bonus")), 0)) == "place reset"
    assert str(choose_move(level, seen(placing("forest")), 0)) != "place reset"


def test_it_would_rather_take_the_tray_card_that_the_rival_can_use():
    def raven_over_osprey(**black):
        state = make(lay_out({}, {"food": {"rodent": 1, "seed": 2}, **black}, tray=TRAY), "draw cards")
        values = {str(move): value for move, value in rank(seen(state), 0).items()}
        return values["draw Common Raven"] - values["draw Osprey"]

    assert raven_over_osprey() > raven_over_osprey(turns=0, food={}) + 0.1


def test_a_remembered_card_changes_what_the_rival_wants_from_the_tray():
    state = lay_out({}, {"hand": ["Chihuahuan Raven"], "food": {"rodent": 1, "seed": 2}}, tray=TRAY)
    after = make(state.copy(), "draw cards", "draw Common Raven")
    unseen = Rivals(state, 0).chances(after) - Rivals(state, 0).chances(state)
    state.seats[1].shown = tuple(state.seats[1].hand)
    assert unseen < Rivals(state, 0).chances(after) - Rivals(state, 0).chances(state) <= 0
