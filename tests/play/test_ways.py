"""The menus for a bird that can be played in several ways, and what the bots make of those ways."""

import pytest

from tests.engine.tabletop import BIRDS, lay_out, make
from tests.play.choosing import menu_at, notation, pick, scene_at
from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.play.previews import describe, highlights_for

ALL = ["asia", "base", "europe", "oceania"]
TIT = {"bird": "Azure Tit", "eggs": 2, "cached": {"seed": 1}}
KITE = {"hand": ["Red Kite"], "forest": [TIT], "grassland": ["Rook"]}


def table(white, mode="standard", **keys):
    return lay_out(white, sets=ALL, mode=mode, **keys)


def labels(menu):
    return [choice.label for choice in menu.choices]


def test_sideways_is_a_choice_after_the_card():
    menu = menu_at(table({"hand": ["Grey Heron"], "food": {"fish": 2}}))
    assert labels(pick(menu, "1").opens()) == ["As usual", "Sideways"]
    assert notation(pick(menu, "1", "Sideways")) == ["play Grey Heron in wetland", "sideways"]


def test_the_bird_to_cover_is_picked_on_the_mat_and_tells_what_is_lost():
    scene = scene_at(table(KITE))
    birds = pick(scene.menu, "1").opens()
    assert (labels(birds), birds.start) == (["Azure Tit", "Rook"], BIRDS["Rook"])
    assert notation(pick(birds, "Rook")) == ["play Red Kite in grassland"]
    told = [remark.text for remark in describe(scene, birds, BIRDS["Azure Tit"], 79)]
    assert told[1] == "you lose 2 points, 2 eggs and 1 seed"


def test_a_play_that_covers_at_once_warns_where_each_question_is_asked():
    rows = pick(menu_at(table(KITE), "stepwise"), "1").opens()
    assert "on top of Rook" in pick(rows, "Grassland").warning


def test_each_way_lights_its_spaces_and_the_card_lights_them_all():
    scene = scene_at(table(KITE | {"food": {"rodent": 1, "fish": 1}}, "duet"))
    ways = pick(scene.menu, "1").opens()
    usual, on_top = (highlights_for(scene, ways, choice.thing).things for choice in ways.choices)
    assert "rodent" in {space.symbol for space in usual} - {space.symbol for space in on_top}
    assert highlights_for(scene, scene.menu, BIRDS["Red Kite"]).things == usual | on_top


def test_cards_for_rodents_are_picked_in_the_hand():
    state = table({"hand": ["Northern Goshawk", "Rook", "Twite", "Smew"], "food": {"rodent": 1}})
    first = pick(menu_at(state), "1").opens()
    assert labels(first) == ["Rook", "Twite", "Smew"]
    play, twite = "play Northern Goshawk in forest", "tuck Twite under Northern Goshawk"
    assert notation(pick(first, "Twite", "0")) == [play, twite, "skip"]
    assert notation(pick(first, "Twite", "Rook")) == [play, twite, "tuck Rook under Northern Goshawk"]


def test_an_egg_discount_shows_in_the_payment():
    state = table({"hand": ["Grey Warbler", "Spotted Dove"], "food": {"seed": 2}})
    make(state, "play Grey Warbler in forest", "pay seed")
    assert notation(pick(menu_at(state), "1")) == ["play Spotted Dove in forest"]


@pytest.mark.parametrize(("food", "pays"), [({"seed": 1}, True), ({}, False)])
def test_nobody_is_led_to_pay_for_a_bird_that_cannot_be_played(food, pays):
    white = {"forest": [{"bird": "Goldcrest", "eggs": 1}], "food": food, "turns": 3}
    state = make(table(white | {"hand": ["Mallard", "Eurasian Nutcracker"]}, round=4), "gain food")
    while engine.question(state).cause != "power":
        make(state, "skip")
    assert bool(pick(menu_at(state), "Mallard").warning) != pays
    assert str(heuristic_move(state)) == ("discard Mallard" if pays else "skip")


def test_a_bot_covers_the_bird_that_it_misses_least():
    forest = [{"bird": "Indian Peafowl", "eggs": 3}, "Goldcrest", "Golden Pheasant"]
    state = make(table({"hand": ["Red Kite"], "forest": forest}), "play Red Kite in forest")
    assert str(heuristic_move(state)) == "cover Goldcrest"
    assert engine.is_affordable(table(KITE), 0, BIRDS["Red Kite"])
