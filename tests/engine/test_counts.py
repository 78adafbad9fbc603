"""What is asked and told about the powers that count, or take any number. `cases/` has their outcomes."""

from tests.engine.tabletop import BIRDS, events, lay_out, make, refusals
from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move

SETS = ["asia", "base", "europe", "oceania"]


def at_rounds_end(white, **keys):
    return lay_out({"turns": 0} | white, {"turns": 0}, sets=SETS, **keys)


def test_the_log_and_the_preview_name_the_player_who_has_most():
    players = {
        "White": {"turns": 0, "forest": ["Dunnock"]},
        "Black": {"turns": 0, "used": ["eggs"]},
        "Red": {"turns": 0, "used": ["eggs", "eggs", "food"]},
    }
    state = lay_out(sets=SETS, mode="standard", players=players)
    (before,) = engine.preview_counts(state, 0, BIRDS["Dunnock"])
    make(state, "lay egg on Dunnock", "lay egg on Dunnock")
    assert (before.player, before.n) == ("Red", 2)
    assert events(state, "count") == [before]


def test_the_eggless_row_is_asked_only_if_there_are_several():
    state = at_rounds_end({"grassland": ["Black Redstart"], "wetland": ["Smew", "Brant"]})
    assert engine.obvious(state) is None
    assert str(heuristic_move(state)) in ("lay egg on Smew", "lay egg on Brant")

    state = at_rounds_end(
        {"grassland": [{"bird": "Black Redstart", "eggs": 1}], "wetland": ["Smew", "Brant"]}
    )
    assert str(engine.obvious(state)) == "lay egg on Smew"
    assert refusals(state) == {"lay egg on Black Redstart": "row-has-eggs"}


def test_nobody_is_asked_for_more_seeds_than_there_is_room_for_eggs():
    white = {"forest": [{"bird": "Peaceful Dove", "eggs": 2}], "food": {"seed": 4}, "turns": 1}
    state = make(lay_out(white, sets=SETS, round=4), "gain food", "skip")
    while engine.question(state).cause != "power":
        make(state, "skip")
    for _ in range(2):
        assert engine.obvious(state) is None
        assert str(heuristic_move(state)) == "discard seed"
        make(state, "discard seed")
    assert str(engine.obvious(state)) == "skip"


def test_a_bot_pays_the_fullest_nest_for_twice_as_many_cards():
    wetland = [{"bird": "Atlantic Puffin", "eggs": 1}, {"bird": "Smew", "eggs": 3}]
    white = {"hand": ["Blyth's Hornbill"], "food": {"fruit": 3}, "wetland": wetland}
    state = make(lay_out(white, sets=SETS, mode="standard"), "play Blyth's Hornbill in forest")
    assert str(heuristic_move(state)) == "discard egg from Smew"
