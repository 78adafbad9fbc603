import json

import pytest

from tests.checker.games import TABLES, random_game
from wingspan_asia import engine
from wingspan_asia.content.loader import load_content
from wingspan_asia.engine import birds_in, bonus_cards_in, is_position
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.data import (
    problems,
    read_leniently,
    read_position,
    write_position,
)

CONTENT = load_content()
FLOCK = {"mode": "flock", "sets": ["asia", "base"]}


def read(**data):
    return read_position(CONTENT, data)


def white(**seat):
    return {"players": {"White": seat, "Black": {}}}


def names(cards):
    return [card and card.name for card in cards]


def read_back(state):
    again = read_position(CONTENT, json.loads(json.dumps(write_position(state))))
    engine.settle(again)
    return again


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow_after(3)
def test_every_turn_start_of_a_random_game_reads_back_equal(table):
    phases = []
    for state in random_game(table, seed=1):
        if is_position(state):
            phases.append(state.phase)
            again = read_back(state)
            assert again == state
            assert again.moves == state.moves
    assert (phases[0], phases[-1]) == ("setup", "over")
    assert phases.count("turn") >= 26


def test_shares_that_are_held_back_and_copied_bonus_cards_read_back():
    seats = {name: {} for name in "ABCDEF"}
    seats["D"] = {
        "owed": [{"bird": "Green Pheasant", "step": 0}],
        "owed_cards": "Rook",
        "owed_food": ["fish"],
    }
    seats["E"] = {"copied": "Winter Feeder", "forest": {"bird": "Willow Tit", "cached": ["fruit", "seed"]}}
    state = read(**FLOCK, players=seats, turn="D")
    engine.settle(state)
    assert names(state.seats[3].owed_cards) == ["Rook"]
    assert read_back(state) == state


def test_the_middle_of_a_turn_is_no_position():
    state = next(state for state in random_game("duet", 0) if state.this_turn.action)
    with pytest.raises(ValueError, match="middle of a turn"):
        write_position(state)


def test_the_defaults():
    state = read()
    (table,) = state.tables
    assert [(seat.name, seat.turns) for seat in state.seats] == [("White", 8), ("Black", 8)]
    assert (state.round, state.first, state.turn, len(state.goals)) == (1, 0, 0, 4)
    assert table.feeder == ["invertebrate", "seed", "fish", "fruit", "rodent"]
    assert (all(table.tray), len(table.deck), len(state.bonus_deck)) == (True, 87, 14)
    assert state.chance.counters == {}


def test_the_first_player_moves_unless_another_is_named():
    assert read(first="Black").turn == 1
    assert read(first="Black", turn="White").turn == 0


@pytest.mark.parametrize(("rest", "deck", "discard"), [("deck", 82, 1), ("discard", 2, 81), ("out", 2, 1)])
def test_where_the_rest_goes(rest, deck, discard):
    seat = white(forest=[{"bird": "Azure Tit", "tucked": 3}])
    state = read(**seat, deck=["Rook", "Smew"], discard="Twite", rest=rest)
    table = state.tables[0]
    assert (len(table.deck), len(table.discard)) == (deck, discard)
    assert names([*table.deck[-2:], table.discard[-1]]) == ["Smew", "Rook", "Twite"]
    cards = [*birds_in(state), *bonus_cards_in(state)]
    assert len(cards) == len(set(cards))


def test_the_seed_decides_the_rest():
    assert read(seed=3) == read(seed="3")
    assert read(seed=3).tables != read(seed=-4).tables


def test_flock_has_six_seats_and_two_tables():
    state = read(**FLOCK, tray="Rook", second_table={"feeder": "fish"})
    assert [seat.table for seat in state.seats] == [0, 0, 0, 1, 1, 1]
    assert names(state.tables[0].tray) == ["Rook", None, None]
    assert state.tables[1].feeder == ["fish"]
    assert [len(table.deck) for table in state.tables] == [133, 133]


def test_a_lone_solo_player_gets_an_automa_with_as_many_turns():
    state = read(mode="solo", players={"Ann": {"turns": 2}})
    assert [(seat.name, seat.turns, bool(seat.automa)) for seat in state.seats] == [
        ("Ann", 2, False),
        ("Automa", 2, True),
    ]


def test_a_standard_goal_takes_solo_off_the_map():
    assert not read(mode="solo", goals=["total-birds"]).mode.has_map


def test_a_set_up_is_dealt_where_it_is_not_given():
    state = read(phase="setup", **white(dealt=["Rook"]))
    assert [(len(seat.held), len(seat.held_bonus)) for seat in state.seats] == [(1, 2), (5, 2)]


def test_the_opening_is_logged():
    log = []
    read_position(CONTENT, {"players": {"A": {"turns": 0}, "B": {"turns": 0}}}, log)
    assert [event.kind for event in log] == ["round_end"]


@pytest.mark.parametrize(
    ("bird", "most"),
    [
        ("Black Stork", 5),
        ("Azure Tit", 6),
        ("Common Tailorbird", 5),
        ("Great Hornbill", 2),
        ("Violet Cuckoo", 0),
    ],
)
def test_eggs_go_as_far_as_some_pink_power_allows(bird, most):
    assert problems(CONTENT, white(forest=[{"bird": bird, "eggs": most}])) == []
    (problem,) = problems(CONTENT, white(forest=[{"bird": bird, "eggs": most + 1}]))
    assert f"can't hold {most + 1}" in problem


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (white(hand=["Rook"]) | {"deck": ["rook"]}, "Rook is in the position twice"),
        (white(bonus=["Winter Feeder"]) | {"bonus_deck": "Winter Feeder"}, "in the position twice"),
        (white(forest=["Rook"]), "Rook can't live in the forest"),
        ({"players": {"A": {"tokens": "A1"}, "B": {"tokens": "a1"}}}, "A1 has two tokens"),
        (white(tokens=["G1"]), "no space 'G1'"),
        (white(hand=["Zebra Dvoe"]), "no bird 'Zebra Dvoe'; did you mean Zebra Dove?"),
        (white(hand=["House Wren"]), "add it with 'sets: [asia, base]'"),
        (white(bonus="Historian") | {"sets": ["asia", "base"]}, "left out when sets are mixed"),
        (white(food={"seed": -1}), "the least is 0"),
        (white(food={"seed": 1000}), "the most is 999"),
        (white(food={"seed": 1.5}), "expected a whole number"),
        (white(food={"seed": True}), "expected a whole number"),
        (white(food={"seed": 1, "Seeds": 1}), "given twice"),
        (white(food=3), "say which food"),
        (white(hands=[]), "unknown key 'hands'; did you mean hand?"),
        (white(hand=[], Hand=[]), "given twice"),
        (white(used=["fly"]), "unknown value 'fly'"),
        (white(forest=[{"eggs": 1}]), "'bird' is missing"),
        (white(forest=[{"bird": "Smew", "spent": True}]), "only a pink power"),
        (white(forest=[{"bird": "Smew", "tucked": 90}]), "which number 89"),
        (
            white(forest=["Smew", "Azure Tit", "Brambling", "Willow Tit", "Black Stork", "Common Iora"]),
            "at most 5 birds",
        ),
        (white(tokens="A1") | {"mode": "standard"}, "no duet map"),
        (white(dealt="Rook"), "phase: setup"),
        (white(automa={}), "last seat of a solo game"),
        ({"mode": "solo", "players": {"A": {}, "B": {"hand": "Rook"}}}, "B is the Automa"),
        ({"goals": ["total-birds"]}, "is a standard goal"),
        ({"goals": ["total"] * 5}, "at most 4 goals"),
        ({"round": 5}, "the most is 4"),
        ({"round": 0}, "the least is 1"),
        ({"turn": "Whte"}, "did you mean White?"),
        ({"feeder": []}, "can't be empty"),
        ({"feeder": ["fish"] * 6}, "at most 5 dice"),
        ({"tray": [None] * 4}, "at most 3 cards"),
        ({"second_table": {}}, "mode: flock"),
        ({"players": {"A": {}, "B": {}, "C": {}}}, "3"),
        ({"mode": "flock"}, "sets"),
        ({"players": {"Rook": {}, "B": {}}}, "a bird's name"),
    ],
)
def test_what_is_inconsistent_is_named(data, message):
    with pytest.raises(WingspanError) as caught:
        read_position(CONTENT, data)
    assert message in str(caught.value)
    assert problems(CONTENT, data)[0] == str(caught.value)


def test_all_problems_are_named_at_once():
    data = white(forest=["Rook", {"bird": "Smew", "eggs": 9}], hand=["Smew"], tokens=["A1", "A1"]) | {
        "round": 9
    }
    assert [problem.split(":")[0] for problem in problems(CONTENT, data)] == [
        "round",
        "White > tokens",
        "White > forest",
        "White > forest > bird",
    ]


def test_what_is_faulty_is_left_out_of_a_lenient_reading_and_the_rest_is_laid_out():
    forest = [{"bird": "Smew", "eggs": 1000}, "Azure Tit", "Brambling", "Willow Tit", "Black Stork", "Twite"]
    state, errors = read_leniently(CONTENT, white(forest=forest, hand="Rook") | {"round": 9, "seed": 4})
    seat = state.seats[0]
    assert [error.location[-1] for error in errors] == ["round", "forest"]
    assert (state.round, state.chance.seed, seat.rows["forest"].filled) == (1, 4, 5)
    assert (sum(seat.eggs.values()), seat.hand) == (0, [CONTENT.birds["Rook"]])


def test_used_names_an_action_once_for_each_cube():
    state = read_position(CONTENT, {"players": {"White": {"used": ["eggs", "food", "eggs"]}, "Black": {}}})
    assert state.seats[0].action_cubes == ("eggs", "food", "eggs")
    assert write_position(state)["players"]["White"]["used"] == ["eggs", "food", "eggs"]
