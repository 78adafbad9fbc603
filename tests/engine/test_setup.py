from dataclasses import replace

import pytest

from tests.engine.tabletop import BOTH, CONTENT, TABLES, asked, deal, make, names, options
from wingspan_asia import engine
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import BASIC_FOODS
from wingspan_asia.engine import cards_in_play, why_no_game


def finish_setup(state):
    while state.phase == "setup":
        engine.advance(state, state.moves[0])
    return state


@pytest.mark.parametrize(
    ("sets", "birds", "bonus_cards", "historian"),
    [(("asia",), 90, 14, False), (("base",), 180, 26, True), (BOTH, 270, 36, False)],
)
def test_the_cards_of_each_set(sets, birds, bonus_cards, historian):
    deck, bonus = cards_in_play(CONTENT, sets)
    assert (len(deck), len(bonus), "Historian" in names(bonus)) == (birds, bonus_cards, historian)


def test_a_duet_deal():
    state = deal("duet", 0)
    (table,) = state.tables
    assert (len(table.deck), len(table.tray), len(table.feeder), len(state.bonus_deck)) == (77, 3, 5, 10)
    assert [(len(seat.held), len(seat.held_bonus)) for seat in state.seats] == [(5, 2), (5, 2)]


@pytest.mark.parametrize("birds", range(6))
def test_five_things_are_kept_in_any_mix_and_one_bonus_card(birds):
    state = deal("duet", 0)
    seat = state.seats[0]
    cards = names(seat.held)
    make(
        state, *(f"keep {card}" for card in cards[:birds]), *(f"keep {food}" for food in BASIC_FOODS[birds:])
    )
    assert asked(state) == ("A", "keep_bonus")
    finish_setup(state)
    assert names(seat.hand) == cards[:birds]
    assert list(seat.food.values()) == [0] * birds + [1] * (5 - birds)
    assert set(cards[birds:]) <= set(names(state.tables[0].discard))
    assert (len(seat.bonus), len(state.bonus_discard), seat.turns) == (1, 2, 8)


def test_a_food_is_kept_once_and_nothing_is_skipped():
    assert not {"keep seed", "skip"} & set(options(make(deal("duet", 0), "keep seed")))


@pytest.mark.parametrize(("table", "faces"), [("duet", 12), ("standard", 16), ("solo", 10)])
def test_the_goals_are_one_face_each_of_four_tiles(table, faces):
    seen = set()
    for seed in range(40):
        state = deal(table, seed)
        tiles = CONTENT.duet_tiles + CONTENT.standard_tiles
        assert sum(bool(set(tile) & set(state.goals)) for tile in tiles) == len(state.goals) == 4
        seen |= {goal.id for goal in state.goals}
    assert len(seen) == faces
    assert ("inner" in seen) == (table == "duet")


@pytest.mark.parametrize(("table", "firsts"), [("duet", {0, 1}), ("solo", {0})])
def test_who_may_start(table, firsts):
    assert {finish_setup(deal(table, seed)).first for seed in range(10)} == firsts


@pytest.mark.parametrize(
    ("settings", "seats", "code"),
    [
        (Settings(), 3, "seat-count"),
        (Settings(mode="standard"), 6, "seat-count"),
        (Settings(mode="flock", sets=BOTH), 4, "seat-count"),
        (Settings(mode="flock"), 6, "sets-missing"),
        (Settings(sets=()), 2, "too-few-birds"),
    ],
)
def test_an_impossible_table(settings, seats, code):
    assert why_no_game(CONTENT, settings, seats).code == code


def test_solo_needs_four_tiles_besides_the_one_left_out():
    content = replace(CONTENT.for_sets(()), duet_tiles=CONTENT.duet_tiles[2:])
    assert why_no_game(content, *TABLES["duet"]) is None
    assert why_no_game(content, *TABLES["solo"]).code == "too-few-goals"
