import pytest
from rich.cells import cell_len

from tests.bots.games import decisions, last_turn, seen
from tests.engine.tabletop import BIRDS, lay_out, make
from wingspan_asia.bots.heuristic import Valuation
from wingspan_asia.bots.hint_reasons import reasons_for
from wingspan_asia.bots.hints import REASON_CELLS, hints
from wingspan_asia.engine import view
from wingspan_asia.language import languages, speaking


def reasons(state, n=3):
    return {str(move): reason for move, reason in hints(seen(state), 0, n)}


@pytest.mark.parametrize("code", languages())
def test_every_legal_move_can_be_explained(code):
    with speaking(code):
        clauses = {
            clause
            for table, seed in (("duet", 1), ("mixed duet", 3), ("flock", 1), ("solo", 1))
            for state, _ in decisions(table, seed)[::2]
            for move in state.moves
            for clause in reasons_for(Valuation(state), move)
        }
    assert len(clauses) > 100
    assert [clause for clause in clauses if cell_len(clause) > REASON_CELLS] == []


def test_hints_are_legal_different_and_short():
    for state, _ in decisions("duet", 1)[::15]:
        found = hints(seen(state), 0)
        assert 1 <= len({move for move, _ in found}) == len(found) <= 3
        assert all(move in state.moves and 0 < cell_len(reason) <= REASON_CELLS for move, reason in found)


def test_the_best_comes_first_with_its_facts():
    food = {"fruit": 3, "invertebrate": 3}
    state = last_turn({"hand": ["Great Hornbill"], "food": food, "bonus": ["Viticulturalist"]})
    assert reasons(state, 1) == {"play Great Hornbill in forest": "9 points; counts for Viticulturalist"}


def test_a_reason_counts_only_the_eggs_that_fit():
    assert reasons(
        last_turn({"grassland": [{"bird": "Zebra Dove", "eggs": BIRDS["Zebra Dove"].egg_limit - 1}]})
    )["lay eggs"].startswith("1 egg")


def test_a_reason_names_the_bird_that_the_food_is_for():
    state = make(lay_out({"hand": ["Smew"]}), "gain food")
    assert reasons(state)["take fish"] == "Smew needs fish"
    with speaking("nl"):
        assert reasons(state)["take fish"] == "Nonnetje eet vissen"


def test_there_are_none_for_another_players_secret_question():
    assert hints(view(lay_out(), 1), 0) == []
