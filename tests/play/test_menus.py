"""The menus lead to every legal move and to no other, and ask no more than they have to."""

import random
from itertools import islice

import pytest

from tests.engine.tabletop import BIRDS, TABLES, deal, lay_out, make
from tests.play.choosing import menu_at, menus_from, new_hotseat, notation, pick, stages
from wingspan_asia import engine
from wingspan_asia.engine.moves import SKIP, KeepCard
from wingspan_asia.play.autofill import fill
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.menus import menu_for
from wingspan_asia.play.menus.keys import thing_with
from wingspan_asia.play.menus.paying import PAY
from wingspan_asia.play.menus.starting_hand import KEEP, starting_hand_menu
from wingspan_asia.play.scene import scene_of
from wingspan_asia.play.things import Button, Die


def out_of_reach(menu, moves):
    left = set(moves)
    for each in menus_from(menu, lambda _, choice: not left.isdisjoint(choice.answers)):
        left.difference_update(move for choice in each.choices for move in choice.moves[:1])
        if not left:
            break
    return left


def check_menu(state, menu):
    keys = [choice.key for choice in menu.choices]
    assert all(keys), menu.prompt
    keys += [refusal.key for refusal in menu.refusals.values() if refusal.key]
    assert len(set(keys)) == len(keys), (menu.prompt, keys)
    assert len({choice.thing for choice in menu.choices}) == len(menu.choices), menu.prompt
    for choice in menu.choices:
        assert bool(choice.moves) != bool(choice.opens)
        assert not (choice.warning and choice.thing == menu.start) or choice.thing == PAY  # after a swap
        after = state.copy()
        for move in choice.moves:
            assert move in after.moves, (menu.prompt, notation(choice))
            engine.advance(after, move)


def check_game(table, pace, seed):
    hotseat = new_hotseat(table, seed)
    hotseat.ask_everything = pace != "brief"
    for stage in islice(stages(hotseat, random.Random(seed)), 300):
        if stage == "ask":
            state, menu = hotseat.game.state, scene_of(hotseat, pace).menu
            assert {move for choice in menu.choices for move in choice.answers} == set(state.moves)
            for each in islice(menus_from(menu), 4):
                check_menu(state, each)
            # The set-up and long lists of payments have tests of their own.
            if engine.topic(state) != "keep_five" and (engine.topic(state) != "pay" or len(state.moves) < 10):
                assert not out_of_reach(menu, state.moves)


@pytest.mark.parametrize(("seed", "pace"), enumerate(["brief", "thorough", "stepwise"]))
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow_after(5)
def test_every_legal_move_can_be_made_and_has_a_key(table, pace, seed):
    check_game(table, pace, seed)


def test_any_five_can_be_kept_at_set_up():
    state = deal("duet", 1)
    menus = menus_from(
        menu_at(state), lambda menu, choice: len(menu.chosen) < 5 and choice.thing not in menu.chosen
    )
    kept = {frozenset(keep.moves) for menu in menus if (keep := menu.choice_of(KEEP))}
    assert len(kept) == 252  # 5 of 10
    assert {len(moves) for moves in kept} == {5}


def test_six_cannot_be_kept():
    menu = pick(menu_at(deal("duet", 1)), *"123678").opens()
    assert (menu.choice_of(KEEP), menu.how) == (None, "That is 1 too many.")
    assert pick(menu, "2").opens().start == KEEP


@pytest.mark.parametrize("table", ["duet", "standard"])
def test_filling_at_set_up_keeps_a_bird_that_can_be_played(table):
    for seed in range(12):
        state = deal(table, seed)
        index = engine.decider(state)
        for move in fill(engine.view(state, index)):
            engine.advance(state, move)
        seat = state.seats[index]
        assert len(seat.hand) + sum(seat.food.values()) == 5
        assert any(engine.can_pay_food(seat, card) for card in seat.hand), seed


def test_filling_at_set_up_keeps_what_is_ticked():
    state = deal("duet", 2)
    seen = engine.view(state, engine.decider(state))
    ticked = [move for move in seen.moves if isinstance(move, KeepCard)][:3]
    kept = fill(seen, ticked)
    assert kept[:3] == ticked
    assert set(starting_hand_menu(seen, engine.question(seen), kept).choice_of(KEEP).moves) == set(kept)


def test_the_keys_of_the_tray_stay_put_between_draws():
    tray = ["Rook", "Twite", "Brambling"]
    hotseat = Hotseat(GameRecord.from_state(lay_out({"wetland": ["Smew", "Black Stork"]}, tray=tray)))
    hotseat.show_hand()
    hotseat.play(*pick(scene_of(hotseat).menu, "d").moves)
    first = scene_of(hotseat).menu
    hotseat.play(*first.choice_of(BIRDS["Rook"]).moves)
    keys = [{choice.thing: choice.key for choice in menu.choices} for menu in (first, scene_of(hotseat).menu)]
    assert keys[1] == {thing: key for thing, key in keys[0].items() if thing != BIRDS["Rook"]}


def test_no_space_has_a_key_that_reads_as_a_player_s_token():
    state = lay_out({"hand": ["American Crow"], "food": {"fish": 1, "seed": 1, "fruit": 1, "rodent": 1}})
    state.seats[0].name = "Anna"
    keys = [choice.key for choice in pick(menu_at(state), "1").opens().choices]
    assert "C" in keys
    assert not {"A", "B"} & set(keys)


def at_zebra_dove():
    white = {"grassland": ["Zebra Dove"], "food": {"seed": 1}}
    state = make(lay_out(white), "lay eggs")
    while engine.topic(state) != "use":
        engine.advance(state, SKIP if engine.topic(state) != "lay" else state.moves[0])
    return state


def test_a_power_with_a_cost_is_asked_about_once():
    menu = menu_at(at_zebra_dove())
    assert [notation(choice) for choice in menu.choices] == [["use Zebra Dove", "discard seed"], ["skip"]]
    assert menu.start == Button(SKIP)


@pytest.mark.parametrize("pace", ["thorough", "stepwise"])
def test_at_a_slower_pace_the_cost_is_a_question_of_its_own(pace):
    menu = menu_at(at_zebra_dove(), pace)
    assert [notation(choice) for choice in menu.choices] == [["use Zebra Dove"], ["skip"]]


@pytest.mark.parametrize(
    ("bird", "row", "action"),
    [("Green Pheasant", "grassland", "lay eggs"), ("Himalayan Monal", "forest", "gain food")],
)
def test_a_shared_power_that_lays_is_asked_about_once(bird, row, action):
    state = make(lay_out({row: [bird], "wetland": ["Smew"]}, {"forest": ["Azure Tit"]}), action)
    while engine.topic(state) != "use":
        engine.advance(state, SKIP)
    menu = menu_at(state)
    check_menu(state, menu)
    assert [(moves[0], moves[-1]) for moves in map(notation, menu.choices)] == [
        (f"use {bird}", f"lay egg on {bird}"),
        (f"use {bird}", "lay egg on Smew"),
        (f"use {bird}", "skip"),
        ("skip", "skip"),
    ]
    assert menu.prompt.endswith("Then lay an egg on a bird.")


def test_the_deck_s_key_begins_the_draw_action():
    state = lay_out({})
    assert notation(pick(menu_at(state), "t")) == ["draw cards", "draw from deck"]
    assert menu_at(state).start == pick(menu_at(state), "f").thing
    assert not thing_with(menu_at(state, "stepwise"), "t")


def test_the_reroll_key_begins_the_food_action_only_where_the_feeder_may_be_rerolled():
    menu = menu_at(lay_out({}, feeder=["fish", "fish"]))
    assert notation(pick(menu, "r")) == ["gain food", "reroll feeder"]
    menu = menu_at(lay_out({}, feeder=["fish", "seed"]))
    assert thing_with(menu, "r") in menu.refusals


def test_a_food_s_key_takes_it_from_the_split_die_if_no_other_shows_it():
    menu = menu_at(make(lay_out({}, feeder=["invertebrate/seed", "invertebrate", "fish"]), "gain food"))
    assert thing_with(menu, "2") == thing_with(menu, "7") == Die("invertebrate/seed", "seed")
    assert thing_with(menu, "1") == Die("invertebrate", "invertebrate")
    assert thing_with(menu, "4") in menu.refusals


def test_no_shortcut_passes_over_a_trade_that_comes_before_the_gain():
    white = {"wetland": ["Smew"], "food": {"seed": 1}}
    state = lay_out(white, mode="standard", sets=["asia", "oceania"])
    assert engine.topic(make(state, "draw cards")) != "draw"
    assert not thing_with(menu_at(state), "t")


@pytest.mark.parametrize(
    ("white", "warns"),
    [
        ({}, True),
        ({"forest": [{"bird": "Azure Tit", "eggs": 4}]}, True),
        ({"forest": [{"bird": "Azure Tit", "eggs": 3}]}, False),
        ({"grassland": [{"bird": "Rook", "eggs": 3}], "food": {"seed": 1}}, False),  # it can still cache
    ],
)
def test_laying_eggs_warns_if_the_turn_would_do_nothing(white, warns):
    warning = pick(menu_at(lay_out(white)), "e").warning
    assert warning == "No bird has room for an egg, so this turn would do nothing." * warns


@pytest.mark.parametrize(
    ("bird", "food", "warns"),
    [("Zebra Dove", {}, True), ("Zebra Dove", {"seed": 1}, False), ("Sri Lanka Frogmouth", {}, False)],
)
def test_a_power_warns_if_only_the_others_can_gain_from_it(bird, food, warns):
    habitat = BIRDS[bird].habitats[0]
    state = lay_out(
        {habitat: [bird], "food": food}, {"food": {"seed": 1}, "forest": ["Azure Tit"], "hand": ["Rook"]}
    )
    make(state, "gain food" if habitat == "forest" else "lay eggs")
    while engine.topic(state) != "use":
        make(state, "skip")
    use = menu_at(state, "thorough").choices[0]
    assert use.warning == "Only the others can gain from this power now." * warns


def test_filling_lays_where_a_later_power_rewards_it():
    white = {
        "grassland": [{"bird": "Grandala", "eggs": 1}],
        "forest": ["Azure Tit", "Willow Tit", "Brambling"],
    }
    state = make(lay_out(white), "lay eggs")
    assert "lay egg on Grandala" in map(str, fill(engine.view(state, 0)))


def test_caching_own_food_counts_what_there_is_and_birds_keep_their_keys():
    birds = ["Sri Lanka Blue-Magpie", "Azure Tit", "Willow Tit", "Smew", "Asian Koel"]
    first = lay_out({"turns": 0, "forest": birds, "food": {"seed": 2, "fruit": 1}}, {"turns": 0})
    menu = menu_at(first)
    assert menu.prompt.endswith("cache 3 food of your own. Which?")
    keys = {choice.thing: choice.key for choice in pick(menu, "2").opens().choices}
    second = make(first.copy(), "cache seed on Azure Tit")
    menu = menu_for(engine.view(second, 0), first_pick=engine.view(first, 0))
    assert {(choice.thing, choice.key) for choice in pick(menu, "4").opens().choices} < set(keys.items())


def test_taking_nothing_for_an_action_warns_only_before_the_first_pick():
    state = make(lay_out({"forest": ["Azure Tit"]}), "lay eggs")
    assert pick(menu_at(state), "0").warning == "You would get nothing at all for this turn."
    engine.advance(state, state.moves[0])
    assert pick(menu_at(state), "0").warning == ""


def test_a_bonus_card_that_would_be_shown_for_nothing_warns_and_is_not_the_default():
    white = {
        "hand": ["Great Indian Bustard"],
        "food": dict.fromkeys(["invertebrate", "seed", "rodent", "fruit", "fish"], 1),
        "bonus": ["Forester", "Nest Box Builder"],
        "forest": ["Azure Tit", "Willow Tit", "Smew"],
        "wetland": ["Mandarin Duck"],
    }
    state = lay_out(white, mode="standard")
    while engine.topic(state) != "score_bonus":
        engine.advance(state, state.moves[0])
    menu = menu_at(state)
    warnings = {choice.thing.name: choice.warning for choice in menu.choices if choice.moves != (SKIP,)}
    assert warnings == {
        "Forester": "This shows Forester to everyone, and it scores nothing now.",
        "Nest Box Builder": "",
    }
    assert menu.start.name == "Nest Box Builder"


def test_a_second_token_has_a_menu_of_its_own_that_starts_beside_the_first():
    white = {"hand": ["Greylag Goose"], "food": {"seed": 3}, "tokens": ["D2"]}
    state = lay_out(white, sets=["asia", "europe"], goals=["forest", "grassland", "nests", "edge"])
    first = pick(menu_at(state), "1", "C3")
    assert notation(first) == ["play Greylag Goose in wetland", "place C3"]
    menu = menu_at(make(state, *notation(first)))
    assert "second" in menu.prompt
    assert menu.start.id in state.content.spaces["D2"].links
    assert notation(pick(menu, "Done")) == ["skip"]


def test_the_bonus_card_that_is_drawn_shows_while_more_can_be_bought():
    white = {"hand": ["Kea"], "food": {"fruit": 1, "nectar": 1, "fish": 1}}
    state = lay_out(white, mode="standard", sets=["asia", "oceania"], bonus_deck=["Anatomist"])
    menu = menu_at(make(state, "play Kea in forest", "pay fruit + nectar", "use Kea"))
    assert [card.name for card in menu.offered] == ["Anatomist"]
    assert "one more bonus card" in menu.prompt
