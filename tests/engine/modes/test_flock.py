"""Seats A to C are one group, and D to F or G the other."""

import pytest

from tests.engine.tabletop import asked, deal, events, lay_out, make, names, options
from wingspan_asia import engine
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.data import plain, read_position, write_position
from wingspan_asia.text.events import log_lines

KOEL = {"forest": ["Asian Koel", "Black Stork"]}
SIX = "AD BE CF DA EB FC "
SEVEN = "AD BE CF DG EA FB GC "
SEVEN_EVEN = "AD BE CF GD EA FB GC "  # D and G are of one group, and the second pointer goes first


def flock(size=6, seats=None, **keys):
    return lay_out(
        mode="flock", players={name: (seats or {}).get(name, {}) for name in "ABCDEFG"[:size]}, **keys
    )


def order_of_turns(state):
    round_, order = state.round, ""
    while state.round == round_ and not state.over:
        order += state.seats[state.turn].name
        make(state, "lay eggs")
    return order


def food(state):
    return "".join(str(sum(seat.food.values())) for seat in state.seats)


@pytest.mark.parametrize(
    ("size", "round_", "order"),
    [
        (6, 1, SIX * 4),
        (6, 2, SIX * 3 + "AD BE CF"),
        (6, 3, SIX * 3),
        (6, 4, SIX * 2 + "AD BE CF"),
        (7, 1, SEVEN * 4),
        (7, 2, SEVEN_EVEN * 3 + "AD BE CF G"),
        (7, 3, SEVEN * 3),
        (7, 4, SEVEN_EVEN * 2 + "AD BE CF G"),
    ],
)
def test_the_order_of_turns(size, round_, order):
    assert order_of_turns(flock(size, round=round_)) == order.replace(" ", "")


def test_the_start_passes_clockwise_and_the_dial_with_it():
    state = flock(7)
    order_of_turns(state)
    assert order_of_turns(state) == ("BE CF GD EA FB GC AD " * 3 + "BE CF GD A").replace(" ", "")


def test_each_group_has_half_of_the_birds():
    state = deal("flock", 0)
    assert [seat.table for seat in state.seats] == [0, 0, 0, 1, 1, 1, 1]
    assert [len(table.deck) for table in state.tables] == [135 - 3 - 15, 135 - 3 - 20]


def test_a_group_shuffles_its_own_discards():
    state = flock(discard=["Rook"], second_table={"deck": ["Smew"], "discard": ["Twite"]}, rest="out")
    assert names(make(state, "draw cards", "draw from deck").seats[0].hand) == ["Rook"]


def test_the_tray_refills_between_two_active_players_of_one_group():
    state = flock(7, turn="D", second_table={"tray": ["Rook", "Smew", "Twite"], "deck": ["Brant"]})
    make(state, *["lay eggs"] * 5, "draw cards", "draw Rook", "draw cards")
    assert asked(state) == ("G", "draw")
    assert "draw Brant" in options(state)


def with_expansions(seats, **keys):
    return flock(seats=seats, sets=["asia", "base", "europe", "oceania"], **keys)


def test_a_robbed_player_takes_a_die_of_their_own_group():
    seats = {"A": {"forest": ["Little Owl"]}, "E": {"food": {"rodent": 1}}}
    state = with_expansions(seats, feeder=["fish", "rodent"], second_table={"feeder": ["fruit", "seed"]})
    make(state, "gain food", "skip", "steal rodent from E", "take fruit")
    assert [table.feeder for table in state.tables] == [["fish", "rodent"], ["seed"]]


def test_the_other_active_player_is_robbed_only_after_their_turn():
    state = owl_robs_partner()
    assert (food(state), asked(state)) == ("000100", ("D", "action"))
    assert "Little Owl: A will steal 1 rodent from D once that player's turn is done." in told(state)
    state = read_position(state.content, plain(write_position(state)))
    engine.settle(state)
    make(state, "draw cards", "skip")
    assert (food(state), list(state.seats[0].cached.values())) == ("000000", [("rodent",)])
    make(state, "take fruit")
    assert (food(state), asked(state)) == ("000100", ("B", "action"))
    assert [table.feeder for table in state.tables] == [["fish", "rodent"], ["seed"]]


def test_food_that_the_other_active_player_spends_first_is_not_stolen():
    state = make(owl_robs_partner(), "play Rook in grassland")
    assert (food(state), state.seats[0].cached, asked(state)) == ("000000", {}, ("B", "action"))


def test_an_active_player_who_has_had_their_turn_is_robbed_at_once():
    state = with_expansions({"A": {"food": {"rodent": 1}}, "D": {"grassland": ["Little Owl"]}})
    make(state, "lay eggs", "skip", "lay eggs", "skip", "steal rodent from A")
    assert (food(state), asked(state)) == ("000000", ("A", "take"))


@pytest.mark.parametrize("theft", [{"bird": "Rook", "food": "rodent"}, {"food": "fish"}, {}])
def test_a_held_back_theft_has_to_fit_its_power(theft):
    with pytest.raises(WingspanError, match="a theft needs"):
        with_expansions({"D": {"owed": [{"bird": "Little Owl", "thief": "Little Owl"} | theft]}})


def owl_robs_partner():
    seats = {"A": {"grassland": ["Little Owl"]}, "D": {"food": {"rodent": 1}, "hand": ["Rook"]}}
    state = with_expansions(seats, feeder=["fish", "rodent"], second_table={"feeder": ["fruit", "seed"]})
    return make(state, "lay eggs", "skip", "steal rodent from D")


def told(state):
    return [line.text for line in log_lines(list("ABCDEF"), state.log)]


@pytest.mark.parametrize(
    ("bird", "moves"),
    [("Bluethroat", ["gain seed", *["skip"] * 4]), ("Emu", ["take seed", "give seed to D"])],
)
def test_food_for_the_other_active_player_waits_even_in_a_saved_position(bird, moves):
    state = with_expansions({"A": {"grassland": [bird]}}, feeder=["seed", "seed", "fish"])
    make(state, "lay eggs", "skip", *moves)
    assert food(state) == "100000"
    state = read_position(state.content, plain(write_position(state)))
    engine.settle(state)
    assert food(make(state, "lay eggs", "gain seed")) == "100100"


def test_the_other_active_player_gets_a_share_after_their_own_turn():
    state = flock(seats={"A": {"forest": ["Red Crossbill"]}, "D": {"hand": ["Zebra Dove"]}})
    make(state, "gain food", "skip", "use Red Crossbill", *["gain seed"] * 5)
    assert (food(state), asked(state)) == ("111011", ("D", "action"))
    assert "play Zebra Dove in grassland" not in options(state)
    assert food(make(state, "lay eggs", "gain seed")) == "111111"
    assert asked(state) == ("B", "action")


def test_an_active_player_whose_turn_is_done_gets_it_at_once():
    state = flock(seats={"D": {"forest": ["Red Crossbill"]}})
    make(state, "lay eggs", "gain food", "skip", "use Red Crossbill", *["gain seed"] * 6)
    assert food(state) == "111111"


def test_a_gift_is_held_back_too():
    state = flock(seats={"A": {"forest": ["Satyr Tragopan"], "hand": ["Rook"]}})
    make(state, "gain food", "skip", "skip", "give Rook to D", "skip")
    assert state.seats[3].hand == []
    assert names(make(state, "lay eggs").seats[3].hand) == ["Rook"]


def test_each_group_picks_its_own_dice_and_the_other_active_player_first():
    seats = {"B": {"forest": ["Anna's Hummingbird"]}}
    state = flock(seats=seats, turn="B", second_table={"feeder": ["fish", "fish", "fish", "seed", "fruit"]})
    make(state, "gain food", "skip", "start with C")
    order = ""
    for die in ("invertebrate", "rodent", "fruit", "fish", "fish", "fish"):
        order += asked(state)[0]
        make(state, f"take {die}")
    assert order == "CABEFD"
    assert [table.feeder for table in state.tables] == [["seed", "fish"], ["seed", "fruit"]]
    assert food(state) == "111101"
    assert food(make(state, "lay eggs")) == "111111"


def test_with_no_active_player_in_the_other_group_its_next_first_player_picks_first():
    state = flock(7, {"D": {"forest": ["Anna's Hummingbird"]}}, first="A")
    make(state, "lay eggs", "draw cards", "skip", *["lay eggs"] * 4, "gain food", "skip", "start with D")
    order = ""
    while not state.at_turn_start:
        order += asked(state)[0]
        make(state, "skip")
    assert order == "DEFGBCA"


def test_an_oystercatcher_gives_the_other_group_one_card_each():
    state = flock(seats={"A": {"hand": ["American Oystercatcher"], "food": {"invertebrate": 2}}})
    make(state, "play American Oystercatcher in wetland", *["draw from deck"] * 4)
    while not state.at_turn_start:
        engine.advance(state, state.moves[0])
    assert [len(seat.hand) for seat in state.seats] == [2, 1, 1, 0, 1, 1]
    assert len(make(state, "lay eggs").seats[3].hand) == 1


def test_left_and_right_ignore_the_groups():
    state = flock(seats={"A": {"forest": ["Spotted Dove"]}})
    make(state, "gain food", "skip", "move Spotted Dove to wetland")
    assert names(state.seats[5].birds()) == ["Spotted Dove"]


def test_a_pink_power_sleeps_while_its_owner_is_active():
    assert asked(make(flock(seats={"D": KOEL}), "lay eggs")) == ("D", "action")
    assert asked(make(flock(seats={"A": KOEL}), "draw cards", "skip", "lay eggs")) == ("B", "action")


def test_a_pink_power_answers_either_group_and_is_renewed_when_its_owner_is_active():
    state = make(flock(seats={"E": KOEL}), "lay eggs", "lay egg on Black Stork")
    make(state, "lay eggs", "lay eggs", "draw cards", "skip")  # D, B, E
    assert len(events(state, "lay")) == 1
    assert asked(make(state, "lay eggs")) == ("E", "lay")


def test_a_position_with_one_turn_each_starts_with_the_first_pair():
    assert order_of_turns(flock(seats={name: {"turns": 1} for name in "ABCDEF"})) == "ADBECF"
