"""With the cursor on a hint's plan, Enter alone carries it out."""

import pytest

from tests.engine.tabletop import BIRDS, lay_out, make
from tests.play.choosing import menu_at, new_hotseat
from wingspan_asia import engine
from wingspan_asia.bots.hints import hints
from wingspan_asia.engine.moves import SKIP, LayEgg, PlaceToken, Play, UsePower
from wingspan_asia.play.hinted_moves import HintedMoves
from wingspan_asia.text.parse import parse_move_in

DOVE = {"hand": ["Zebra Dove"], "food": {"seed": 1}}


def enter(state, hinted):
    """The moves that Enter makes, pressed until there are any."""
    menu = menu_at(state)
    while (choice := menu.choice_of(hinted.next_thing(state, menu) or menu.start)).opens:
        menu = choice.opens()
    hinted.follow(state, choice.moves)
    return choice.moves


def test_enter_takes_whichever_space_the_plan_names():
    state = lay_out(DOVE)
    spaces = engine.reach(state, 0, BIRDS["Zebra Dove"]).now
    assert len(spaces) > 2
    for space in spaces:
        play = Play(BIRDS["Zebra Dove"], state.content.spaces[space].region)
        made = enter(state, HintedMoves(state, [play, PlaceToken(space)]))
        assert (made[0], made[-1]) == (play, PlaceToken(space))


def test_the_plan_goes_on_after_a_move_and_ends_at_another():
    state = lay_out({"forest": ["Great Hornbill", "Willow Tit"]})
    plan = [parse_move_in(state, move) for move in ("gain food", "take rodent", "take fruit")]
    for first, follows in (("take rodent", True), ("take fish", False)):
        hinted = HintedMoves(state, plan)
        assert enter(state, hinted) == (plan[0],)
        hinted.follow(state, [parse_move_in(state, first)])
        later = make(state.copy(), "gain food", first)
        thing = hinted.next_thing(later, menu_at(later))
        assert thing.food == "fruit" if follows else thing is None


def test_enter_lays_on_the_bird_that_the_plan_names_where_that_also_says_yes():
    white = {"grassland": ["Green Pheasant"], "forest": ["Azure Tit", "Willow Tit"]}
    state = make(lay_out(white, {"forest": ["Brambling"]}), "lay eggs")
    while engine.topic(state) != "use":
        engine.advance(state, SKIP)
    plan = [UsePower(BIRDS["Green Pheasant"]), LayEgg(BIRDS["Willow Tit"])]
    assert enter(state, HintedMoves(state, plan)) == tuple(plan)


def test_enter_uses_a_power_that_the_plan_only_names():
    white = {"grassland": ["Crested Lark"], "food": {"seed": 3}}
    state = make(lay_out(white, round=4), "lay eggs", "skip", "skip")
    assert enter(state, HintedMoves(state)) == (SKIP,)
    assert SKIP not in enter(state, HintedMoves(state, powers=[BIRDS["Crested Lark"]]))


def test_another_player_s_answer_doesn_t_end_the_plan():
    white = {"grassland": ["Crested Lark"], "food": {"seed": 3}}
    black = {"forest": ["Asian Koel", "House Crow", "Large-Billed Crow"]}
    state = lay_out(white, black)
    hinted = HintedMoves(state, powers=[BIRDS["Crested Lark"]])
    make(state, "lay eggs", "skip", "skip")
    assert engine.decider(state) == 1
    make(state, *map(str, enter(state, hinted)))
    assert SKIP not in enter(state, hinted)


@pytest.mark.parametrize("table", ["duet", "standard"])
def test_enter_keeps_what_the_opening_hint_names(table):
    state = new_hotseat(table, 3).game.state
    best = hints(engine.view(state, engine.decider(state)), 1)[0]
    plan = [best.move, *best.later_moves]
    assert set(enter(state, HintedMoves(state, plan))) == set(plan[:5])
