"""Europe's and Oceania's card powers, beyond the outcomes in `cases/expansions_cards.yaml`."""

import pytest

from tests.engine.modes.test_automa import automa_turn
from tests.engine.modes.test_flock import flock
from tests.engine.tabletop import BIRDS, asked, lay_out, make, names, options, refusals
from tests.play.choosing import menu_at, notation, pick
from wingspan_asia import engine
from wingspan_asia.bots.choose import choose_move
from wingspan_asia.text.events import log_lines
from wingspan_asia.text.pending import pending_text
from wingspan_asia.text.recap import recap_lines

ALL = ["asia", "base", "europe", "oceania"]
SPARROW, ORIOLE = "Eurasian Tree Sparrow", "Eurasian Golden Oriole"
DICE = ["fish", "seed/nectar", "fruit/nectar"]


def table(white=None, black=None, **keys):
    return lay_out(white, black, sets=ALL, **keys)


def at_power(bird, **keys):
    """White has the bird in the wetland, and has skipped the row's own cards."""
    state = make(table({"wetland": [bird]}, **keys), "draw cards")
    while engine.question(state).cause in ("action", "trade"):
        make(state, "skip")
    return state


def said(state, lines=log_lines):
    return [line.text for line in lines([seat.name for seat in state.seats], state.log)]


def test_cards_set_aside_are_secret_and_pending():
    state = table({"wetland": ["Eurasian Coot", "Great Crested Grebe"], "hand": ["Rook"]}, mode="standard")
    make(state, "draw cards", "skip", "draw from deck", "draw from deck", "skip")
    assert asked(state) == ("White", "tuck_hand")
    assert engine.view(state, 0).seats[0].aside == state.seats[0].aside
    assert engine.view(state, 1).seats[0].aside == ((engine.FACE_DOWN,) * 2,)
    assert set(engine.birds_in(engine.sample(engine.view(state, 1), 1))) == set(engine.birds_in(state))
    assert [pending_text(state, item) for item in engine.pending(state)] == [
        "White's Great Crested Grebe acts when the turn ends"
    ]


def test_a_pink_power_takes_its_die_after_the_brown_powers_and_is_asked_only_then():
    state = table({"forest": ["Azure Tit"]}, {"forest": [SPARROW]}, feeder=DICE, mode="standard")
    make(state, "gain food")
    while asked(state)[0] == "White":
        make(state, "skip")
    assert asked(state) == ("Black", "take")
    assert not engine.is_before_end_of_turn(state)


def test_the_owner_orders_two_powers_so_that_the_first_can_leave_a_reroll():
    state = table({}, {"forest": [SPARROW, ORIOLE]}, feeder=["fish", "fruit/nectar"])
    make(state, "gain food", "skip")
    assert set(options(state)) == {f"use {SPARROW}", f"use {ORIOLE}", "skip"}
    assert "reroll feeder" in options(make(state, f"use {ORIOLE}", "take fruit"))


def test_the_log_names_the_power_that_goes_on_at_the_turns_end():
    state = table(
        {"wetland": ["Mallard", "Eurasian Coot"], "hand": ["Rook"]},
        {"grassland": ["Snow Bunting"], "hand": ["Twite"]},
        tray=["Smew", "Brant", "Osprey"],
    )
    make(state, "draw cards", "skip", "tuck Rook under Eurasian Coot", "tuck Twite under Snow Bunting")
    make(state, "draw Brant", "draw Smew")
    assert "Snow Bunting: Black draws Smew from the tray." in said(state)
    assert said(state, recap_lines)[-1] == "Snow Bunting: Black drew Smew."


def test_the_automas_pink_icon_wakes_them_before_the_tray_is_refilled():
    white = {"forest": [SPARROW, "European Goldfinch"], "grassland": ["Snow Bunting"], "hand": ["Smew"]}
    state = automa_turn("F", white=white, sets=["asia", "base", "europe"], feeder=["seed", "fish", "rodent"])
    state.tables[0].feeder, state.tables[0].tray[0] = ["seed", "fish"], None
    make(state, "tuck from deck under European Goldfinch", "tuck Smew under Snow Bunting", "take seed")
    assert set(options(state)) == {"draw Rook", "draw Wild Turkey", "draw from deck", "skip"}
    assert asked(make(state, "draw Rook")) == ("White", "action")


def test_in_flock_the_die_comes_from_the_owners_group_and_the_partner_sleeps():
    state = flock(
        seats={"D": {"forest": [SPARROW]}, "E": {"forest": [ORIOLE]}}, sets=["asia", "base", "europe"]
    )
    state.tables[0].feeder, state.tables[1].feeder = ["fish", "rodent"], ["seed", "fruit", "fish"]
    make(state, "gain food", "skip", "take fruit")
    assert (state.seats[4].food["fruit"], state.tables[1].feeder) == (1, ["seed", "fish"])
    assert asked(state) == ("D", "action")


def test_in_flock_a_held_back_tuck_is_answered_when_it_is_made():
    seats = {
        "A": {"forest": ["Great Hornbill"]},
        "B": {"forest": ["European Goldfinch"]},
        "D": {"forest": ["Wild Turkey"], "hand": ["Rook"]},
    }
    state = make(
        flock(seats=seats, sets=["asia", "base", "europe"]), "gain food", "skip", "use Great Hornbill"
    )
    make(state, "draw cards", "skip", "tuck Rook under Wild Turkey")
    assert asked(state) == ("B", "tuck_deck")


def silences(state, *moves):
    state.silences = []
    return {(each.bird.name, each.cause) for each in make(state, *moves).silences}


def test_why_the_new_pink_powers_stay_silent():
    finch = {"forest": ["European Goldfinch"]}
    state = table({"grassland": ["Australasian Pipit"], "turns": 0}, finch | {"turns": 0}, round=4)
    assert silences(state, "tuck from deck under Australasian Pipit") == {("European Goldfinch", "round_end")}
    state = table(
        {"forest": ["European Goldfinch", "Great Hornbill"]}, {"forest": ["Smew"], "hand": ["Rook"]}
    )
    moves = "gain food", "skip", "use Great Hornbill", "tuck Rook under Smew"
    assert ("European Goldfinch", "own_turn") in silences(state, *moves)
    state = at_power("Osprey", black={"forest": [SPARROW]})
    assert (SPARROW, "food_not_action") in silences(state, "use Osprey", "gain fish")


@pytest.mark.parametrize("bird", ["Audouin's Gull", "Rufous Night-Heron", "Double-Crested Cormorant"])
def test_a_tuck_that_wakes_a_rival_is_never_made_unasked(bird):
    def obvious(black):
        state = make(table({"wetland": [bird], "food": {"fish": 1}}, black), "draw cards")
        while engine.question(state).cause in ("action", "trade"):
            make(state, "skip")
        return engine.obvious(make(state, "discard fish") if "discard fish" in options(state) else state)

    assert obvious({})
    assert obvious({"forest": ["European Goldfinch"]}) is None


@pytest.mark.parametrize(
    ("bird", "deck", "line", "recap"),
    [
        ("Grey Butcherbird", ["Emu"], "catches Emu (flightless)", "caught"),
        ("Wedge-Tailed Eagle", ["Smew"], "turns over Smew, but 62 cm is not over 65.", "missed a catch"),
        ("Rufous Night-Heron", ["Rook"], "turns over Rook, which is not its prey.", "missed a catch"),
        (
            "Little Penguin",
            ["Osprey", "Rook", "Twite", "Brant", "Emu"],
            "and Emu and caches 1 fish",
            "cached",
        ),
    ],
)
def test_a_hunt_in_the_log(bird, deck, line, recap):
    state = make(at_power(bird, deck=deck), f"use {bird}")
    assert line in " ".join(said(state))
    assert recap in " ".join(said(state, recap_lines))
    assert "discarded" not in " ".join(said(state, recap_lines))


def test_flightless_prey_fits_a_sum_that_has_no_room_left():
    state = table({"grassland": ["Eurasian Eagle-Owl"]}, deck=["Mallard", "Willow Tit", "Emu"])  # 89 + 20
    make(state, "lay eggs", "skip", "use Eurasian Eagle-Owl", "draw from deck", "draw from deck")
    assert len(state.seats[0].tucked[BIRDS["Eurasian Eagle-Owl"]]) == 3


def test_the_tray_is_reset_or_refilled_only_once():
    state = at_power("Musk Duck", tray=["Rook", "Twite", "Smew"], deck=["Brant", "Osprey", "Azure Tit"])
    assert refusals(state)["refill tray"] == "no-gap"
    assert set(options(make(state, "renew tray"))) == {"draw Brant", "skip"}


def test_a_draw_from_the_discards_is_luck_and_leaves_the_deck_alone():
    before = at_power("Australian Ibis", discard=["Rook", "Twite", "Smew", "Brant"])
    after = make(before.copy(), "use Australian Ibis")
    assert engine.revealed(before, after)
    assert after.tables[0].deck == before.tables[0].deck
    assert len(after.tables[0].discard) == len(after.seats[0].held) == 2


@pytest.mark.parametrize(("other", "merged"), [("Brant", True), ("Australian Ibis", False)])
def test_a_search_tells_tucked_cards_apart_where_they_can_come_back(other, merged):
    state = table(
        {"forest": ["Wild Turkey", "Common Chaffinch"], "wetland": [other], "hand": ["Rook", "Twite"]}
    )
    make(state, "gain food", "skip", "skip")
    prints = engine.Fingerprints()
    one, two = (
        prints.of(
            make(state.copy(), f"tuck {first} under Wild Turkey", f"tuck {second} under Common Chaffinch")
        )
        for first, second in (("Rook", "Twite"), ("Twite", "Rook"))
    )
    assert (one == two) == merged


def test_the_menus_offer_keeping_or_tucking_and_the_free_reset():
    state = make(at_power("Grey Teal", deck=["Smew", "Rook", "Brant"]), "use Grey Teal")
    assert notation(pick(menu_at(state), "Smew", "Tuck Smew")) == ["tuck Smew under Grey Teal"]
    assert notation(pick(menu_at(state), "Brant", "Keep Brant")) == ["keep Brant"]
    assert names(menu_at(state).offered) == ["Smew", "Brant", "Rook"]
    menu = menu_at(at_power("Musk Duck", tray=["Rook", None, "Brant"]))
    assert [notation(pick(menu, key)) for key in "r03"] == [["renew tray"], ["skip"], ["draw Brant"]]


@pytest.mark.parametrize(
    ("tray", "move"),
    [
        (["Rook", "Twite", "Smew"], "renew tray"),
        (["Rook", "Twite", "Brant"], "draw Brant"),
        (["Rook", None, "Brant"], "refill tray"),
    ],
)
def test_a_bot_resets_the_tray_only_if_nothing_fits(tray, move):
    assert str(choose_move("normal", engine.view(at_power("Musk Duck", tray=tray), 0), 0)) == move
