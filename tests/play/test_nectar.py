import pytest

from tests.engine.tabletop import lay_out, make
from tests.play.choosing import menu_at, notation, pick, scene_at
from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.ranking import rank
from wingspan_asia.play.previews import describe
from wingspan_asia.play.previews.mats import gain_text
from wingspan_asia.play.things import RowLabel
from wingspan_asia.text.icons import use_emoji

OCEANIA = ["asia", "oceania"]
FEEDER = ["seed/nectar", "fruit/nectar", "invertebrate/seed", "fish"]


def preview(state, thing):
    scene = scene_at(state)
    return [remark.text for remark in describe(scene, scene.menu, thing, 200)]


def test_each_half_of_each_die_has_its_key():
    menu = menu_at(make(lay_out(sets=OCEANIA, feeder=FEEDER), "gain food"))
    assert {choice.key: notation(choice)[0] for choice in menu.choices} == {
        "2": "take seed",
        "3": "take fish",
        "4": "take fruit",
        "6": "take nectar from seed/nectar die",
        "7": "take invertebrate from split die",
        "8": "take seed from split die",
        "9": "take nectar from fruit/nectar die",
        "0": "skip",
    }


@pytest.mark.parametrize(("turns", "paid"), [(5, ("seed",)), (1, ("nectar",))])
def test_a_payment_keeps_nectar_for_another_card_unless_it_would_spoil(turns, paid):
    white = {"turns": turns, "hand": ["Zebra Dove", "Eurasian Kestrel"], "food": ["seed", "nectar"]}
    bill = pick(menu_at(lay_out(white, mode="standard", sets=OCEANIA)), "1").opens()
    assert bill.payment.foods == paid
    assert {*paid, *pick(bill, "6").opens().payment.foods} == {"seed", "nectar"}


def test_a_cached_seed_pays_without_interrupting_the_token():
    white = {"forest": [{"bird": "Coal Tit", "cached": ["seed"]}], "food": ["seed"], "hand": ["Zebra Dove"]}
    choice = pick(menu_at(lay_out(white, sets=["asia", "europe"])), "1", "D5")
    assert notation(choice) == ["play Zebra Dove in grassland", "pay seed", "place D5"]


@pytest.mark.parametrize(("turns", "warns"), [(2, False), (1, True)])
def test_a_row_tells_its_standing_and_the_last_turn_warns(turns, warns):
    white = {"turns": turns, "food": {"nectar": 2}, "nectar": {"forest": 1}, "forest": ["Smew"]}
    state = lay_out(white, {"nectar": {"forest": 3}}, sets=OCEANIA)
    use_emoji(True)
    said = preview(state, RowLabel(0, "forest"))
    assert {"🌸 spent 1 to 3: 2 points", "a food rerolls first"} <= set(said)
    assert ("last turn to spend 2 🌸" in said) == warns
    assert gain_text(state.seats[0].rows["forest"]) == "2🎲↻"


def test_a_game_without_oceania_says_nothing_of_nectar():
    said = preview(lay_out({"turns": 1, "forest": ["Smew"]}), RowLabel(0, "forest"))
    assert said == ["1 die", "a card buys 1 more"]


@pytest.mark.parametrize(("turns", "taken"), [(5, "take nectar"), (1, "take fruit")])
def test_a_bot_takes_nectar_unless_it_would_spoil(turns, taken):
    state = make(lay_out({"turns": turns}, sets=OCEANIA, feeder=["fruit/nectar", "rodent"]), "gain food")
    assert str(heuristic_move(state)) == taken


def test_a_bot_spends_its_last_nectar_where_that_wins_the_row():
    white = {"turns": 1, "food": ["nectar"], "nectar": {"forest": 3, "grassland": 3, "wetland": 2}}
    black = {"turns": 0, "nectar": {"wetland": 2}}
    state = lay_out(white, black, sets=OCEANIA, round=4, mode="standard")
    assert str(next(iter(rank(engine.view(state, 0), 0)))) == "draw cards"
    assert str(heuristic_move(make(state, "draw cards", "draw from deck"))) == "discard nectar"
