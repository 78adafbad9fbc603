"""No test here depends on the tuned weights: where a move matters, the test names it."""

import re
from collections import Counter
from random import Random

import pytest
from rich.cells import cell_len

from tests.bots.games import decisions, last_turn, seen, with_other_secrets
from tests.engine.tabletop import BIRDS, lay_out, make, options
from wingspan_asia import engine
from wingspan_asia.bots import hints as hinting
from wingspan_asia.bots.hint_reasons import reasons_for
from wingspan_asia.bots.hints import bare_hints, best_plan, hint_from, hints
from wingspan_asia.bots.plans import plan_for
from wingspan_asia.bots.valuation import Valuation
from wingspan_asia.engine import moves as m
from wingspan_asia.engine import view
from wingspan_asia.language import languages, speaking
from wingspan_asia.play.advice_text import fits, hint_lines
from wingspan_asia.text.names import card_name

FEEDER = ["fish", "fish", "seed", "rodent", "fruit"]


@pytest.fixture(autouse=True)
def one_sample(monkeypatch):
    monkeypatch.setattr(hinting, "SAMPLES", 1)


def told(state, *moves):
    """The hint for a plan of these moves. Of any others it passes up what it may."""
    first, *later = moves

    def choose(own_view):
        if later and later[0] in options(own_view):
            return options(own_view)[later.pop(0)]
        return m.SKIP if m.SKIP in own_view.moves else own_view.moves[0]

    return hint_from(plan_for(seen(state), options(state)[first], choose), 0)


@pytest.mark.parametrize("code", languages())
def test_every_legal_move_can_be_explained(code):
    with speaking(code):
        clauses = {
            clause
            for table, seed in (("duet", 1), ("mixed duet", 3), ("flock", 1), ("solo", 1))
            for state, _ in decisions(table, seed)[::5]
            for move in state.moves
            for clause in reasons_for(Valuation(seen(state)), move)
        }
    assert len(clauses) > 100
    assert [clause for clause in clauses if cell_len(clause) > 60] == []


@pytest.mark.parametrize("code", languages())
def test_hints_are_legal_and_fit_the_screen(code):
    for state, _ in decisions("mixed duet", 3)[::12]:
        with speaking(code):
            found = hints(seen(state))
            assert fits(hint_lines(found))
        assert 1 <= len({tuple(hint.steps) for hint in found}) == len(found) <= 3
        assert all(hint.move in state.moves for hint in found)
        assert found[0].value == pytest.approx(max(hint.value for hint in found))


def test_a_plan_says_so_where_a_power_has_to_take_its_next_bird():
    white = {"wetland": ["Yellow Bittern"], "food": {"seed": 2, "fish": 1, "fruit": 1, "invertebrate": 1}}
    state = lay_out(white, mode="duet", tray=["Smew", "Indian Peafowl", "Rook"])
    said = told(state, "draw cards", "draw from deck").next_turn
    assert said.startswith("Take Indian Peafowl with the power. Next turn you can play Indian Peafowl")
    assert told(state, "draw cards", "draw Indian Peafowl").next_turn.startswith("Next turn")


def test_an_action_that_is_taken_only_for_its_powers_says_what_they_bring():
    state = lay_out(
        {"grassland": [{"bird": "Scaly-Breasted Munia", "eggs": BIRDS["Scaly-Breasted Munia"].egg_limit}]}
    )
    (reasons,) = told(state, "lay eggs").reasons
    assert reasons[0].startswith("the powers can")


def test_a_plan_says_so_where_the_token_can_only_go_to_the_reset_space():
    state = lay_out({"hand": ["Rook"], "food": {"seed": 1}}, mode="duet")
    state.seats[1].tokens = frozenset(state.content.spaces)
    hint = told(state, "play Rook in grassland")
    assert hint.steps == ["play Rook in the grassland", "put your token on the reset space"]
    assert hint.later_moves[-1] == m.PLACE_RESET


def test_a_plan_names_its_dice_and_the_bird_and_space_that_they_are_for():
    white = {"hand": ["Great Hornbill"], "food": {"fruit": 2}}
    state = lay_out(white, mode="duet", feeder=FEEDER)
    state.seats[0].food |= dict(Counter(BIRDS["Great Hornbill"].cost))
    state.seats[0].food["fruit"] -= 1
    hint = told(state, "gain food", "take fruit")
    assert hint.steps == ["gain food: 1 fruit"]
    assert re.match(r"Next turn you can play Great Hornbill in the forest\b.* [A-F]\d\b", hint.next_turn)
    assert told(state, "gain food", "take fish").next_turn == ""
    with speaking("nl"):
        assert told(state, "gain food", "take fruit").steps == ["pak voedsel: 1 fruit"]


@pytest.mark.parametrize("turns", [2, 1])
def test_next_turn_s_token_counts_for_no_goal_that_is_scored_by_then(turns):
    white = {"hand": ["Great Hornbill"], "turns": turns}
    state = lay_out(white, mode="duet", feeder=FEEDER, goals=["forest"])
    state.goals = (state.goals[0], *[state.content.goals["wetland"]] * 3)
    state.seats[0].food |= dict(Counter(BIRDS["Great Hornbill"].cost))
    state.seats[0].food["fruit"] -= 1
    said = told(state, "gain food", "take fruit").next_turn
    assert said.startswith("Next turn")
    assert ("goal" in said) == (turns == 2)


def test_a_plan_says_who_gets_a_bird_that_is_passed_on():
    state = make(lay_out({"forest": ["Blue Rock-Thrush"]}, feeder=FEEDER), "gain food", "take fish")
    assert (
        told(state, "move Blue Rock-Thrush to wetland").steps[0] == "give Blue Rock-Thrush to Black (wetland)"
    )


def test_a_plan_names_a_neighbours_bonus_card_only_once_it_is_shown():
    white = {"turns": 0, "grassland": ["Indian Vulture"], "food": {"fruit": 4}}
    state = lay_out(white, {"turns": 0, "bonus": ["Winter Feeder", "Forester"]}, round=4)
    assert hint_from(plan_for(seen(state), options(state)["use Indian Vulture"]), 0).later_moves == ()
    best = hints(seen(make(state, "use Indian Vulture")))[0]
    assert best.steps == ["copy Winter Feeder"]


def test_a_plan_says_what_a_bird_still_lacks():
    state = lay_out({"hand": ["Great Hornbill"], "food": {"fruit": 1}}, feeder=FEEDER)
    assert told(state, "gain food", "take fruit").next_turn.startswith(
        "For Great Hornbill you then still need 1"
    )


def test_a_play_names_its_space_and_why():
    white = {
        "hand": ["Great Hornbill"],
        "food": {"fruit": 3, "invertebrate": 3},
        "bonus": ["Viticulturalist"],
    }
    state = lay_out(white, mode="duet")
    space = next(iter(engine.ways_to_pay(state, 0, BIRDS["Great Hornbill"], "forest").values()))[0]
    spaces = state.content.spaces
    neighbor = next(other for other in spaces if len(engine.largest_group(spaces, {space, other})) == 2)
    state.seats[0].tokens = frozenset([neighbor])
    hint = told(state, "play Great Hornbill in forest", f"place {space}")
    assert hint.steps[:2] == ["play Great Hornbill in the forest", f"token on {space}"]
    assert hint.reasons[0][:2] == ["it scores 9 points", "it counts for Viticulturalist"]
    assert hint.reasons[1][0] == f"{space} grows your largest group to 2"


def test_a_plan_counts_only_the_eggs_that_fit():
    state = last_turn({"grassland": [{"bird": "Zebra Dove", "eggs": BIRDS["Zebra Dove"].egg_limit - 1}]})
    hint = told(state, "lay eggs", "lay egg on Zebra Dove")
    assert (hint.steps[0], hint.reasons[0]) == ("lay eggs: 1 on Zebra Dove", ["the egg scores 1 point"])


def test_a_plan_ends_where_the_dice_are_rolled():
    state = lay_out({"hand": ["Great Hornbill"]}, feeder=["seed", "seed"])
    hint = told(state, "gain food", "reroll feeder")
    assert hint.steps == ["gain food", "reroll the birdfeeder", "take 1 of the new dice"]
    assert hint.next_turn == ""


def test_the_best_says_what_it_is_worth_and_the_others_what_they_lose():
    state = last_turn({"forest": ["Azure Tit"]})
    eggs = told(state, "lay eggs", *["lay egg on Azure Tit"] * 2)._replace(value=5.2)
    cards = told(state, "draw cards", "draw from deck")._replace(value=3)
    best, other = (line.plain for line in hint_lines([eggs, cards]))
    assert best.startswith("★ Lay eggs: 2 on Azure Tit. The eggs score 2 points")
    assert best.endswith("About 2 points more than the next best.")
    assert other == "☆ Draw cards: 1 from the deck (2 points less)"


@pytest.mark.parametrize("table", ["mixed duet", "solo"])
def test_a_hint_names_only_cards_and_dice_that_its_player_sees(table):
    for state, _ in decisions(table, 3)[10::14]:
        own, seat = seen(state), engine.decider(state)
        found = hints(own)
        assert found == hints(seen(with_other_secrets(state, Random(0))))
        words = " ".join(line.plain for line in hint_lines(found))
        for card in sorted({*engine.birds_in(own)}, key=lambda card: -len(card_name(card))):
            words = words.replace(card_name(card), "")
        assert [name for name in BIRDS if " " in name and name in words] == []
        for move in hinting.options(own):
            dice = [each.move for each in plan_for(own, move).moves if each.question.topic == "take"]
            taken = [die.food for die in dice if isinstance(die, m.TakeDie | m.TakeSplitDie)]
            assert {*taken} <= own.table_of(seat).foods_in_feeder
            assert len(taken) <= len(own.table_of(seat).feeder)


def test_following_the_hints_carries_out_the_first_ones_plan():
    followed = 0
    for start, _ in [each for each in decisions("duet", 1) if each[0].at_turn_start][::6]:
        state = start.copy()
        for planned in best_plan(seen(state), hints(seen(state), 1)[0].move).moves:
            assert planned.move == (engine.obvious(state) or hints(seen(state), 1)[0].move)
            before, state = state, engine.apply(state, planned.move)[0]
            followed += 1
            if engine.revealed(before, state):
                break
    assert followed > 15


def test_an_opening_is_one_plan():
    state, _ = decisions("duet", 1)[0]
    best = hints(seen(state))[0]
    assert best.steps[0].startswith("keep ")
    assert best.steps[1].startswith("with the bonus card ")


def test_there_are_none_for_another_players_secret_question():
    assert hints(view(lay_out(), 1)) == bare_hints(view(lay_out(), 1)) == []
