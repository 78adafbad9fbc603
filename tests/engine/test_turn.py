import pytest

from tests.engine.tabletop import asked, deal, events, lay_out, make, options
from wingspan_asia import engine

ANYWHERE = ["House Crow", "Gray Wagtail", "Indian Peafowl", "California Condor", "Eastern Kingbird"]


@pytest.mark.parametrize("birds", range(6))
@pytest.mark.parametrize(
    ("action", "row", "gains"),
    [
        ("gain food", "forest", (1, 1, 2, 2, 3, 3)),
        ("lay eggs", "grassland", (2, 2, 3, 3, 4, 4)),
        ("draw cards", "wetland", (1, 1, 2, 2, 3, 3)),
    ],
)
def test_a_rows_gain_and_trade(action, row, gains, birds):
    other = "wetland" if row == "forest" else "forest"
    white = {
        row: ANYWHERE[:birds],
        other: [{"bird": "Smew", "eggs": 1}],
        "hand": ["Rook"],
        "food": {"fish": 1},
    }
    state = make(lay_out(white), action)
    assert engine.question(state).left == gains[birds]
    make(state, "skip")
    assert (engine.question(state).cause == "trade") == (birds in (1, 3, 5))


@pytest.mark.parametrize(("column", "eggs"), enumerate((0, 1, 1, 2, 2)))
def test_a_columns_eggs(column, eggs):
    white = {"forest": ANYWHERE[:column], "wetland": [{"bird": "Smew", "eggs": 4}], "hand": ["Black Vulture"]}
    state = make(lay_out(white), "play Black Vulture in forest")
    assert sum(state.seats[0].eggs.values()) == 4 - eggs


def test_gain_then_trade_then_pink_then_brown_from_the_right():
    white = {"grassland": ["Scaled Quail", "Bobolink", "Spotted Towhee"], "food": {"fish": 1}}
    state = make(lay_out(white, {"forest": ["Asian Koel", "Black Stork"]}), "lay eggs")
    order = []
    while not state.at_turn_start:
        question = engine.question(state)
        order.append(question.power.name if question.power else question.cause)
        make(state, "skip")
    assert order == ["action", "trade", "Asian Koel", "Spotted Towhee", "Scaled Quail"]


def test_the_token_and_its_bonus_come_before_the_white_power():
    state = lay_out({"hand": ["Carolina Wren"], "food": {"fruit": 1}})
    assert asked(make(state, "play Carolina Wren in forest", "place A2")) == ("White", "take")
    assert asked(make(state, "skip")) == ("White", "draw")


def test_a_pink_power_waits_until_the_power_that_woke_it_is_done():
    white = {"forest": ["Azure Tit", "Sri Lanka Frogmouth"], "hand": ["Rook"]}
    state = lay_out(white, {"forest": ["Black Vulture"]}, rolls=["invertebrate"])
    make(state, "gain food", "skip", "use Sri Lanka Frogmouth", "cache invertebrate on Sri Lanka Frogmouth")
    assert asked(state) == ("White", "cost_card")
    assert asked(make(state, "skip")) == ("Black", "take")
    assert asked(make(state, "skip")) == ("White", "gain")


def test_a_pink_power_answers_once_until_its_owners_turn():
    players = {"White": {}, "Black": {}, "Red": {"forest": ["Asian Koel", "Black Stork"]}}
    state = make(lay_out(mode="standard", players=players), "lay eggs", "lay egg on Black Stork", "lay eggs")
    assert asked(state) == ("Red", "action")
    assert asked(make(state, "draw cards", "skip", "lay eggs")) == ("Red", "lay")


def test_the_end_of_a_turn_is_asked_only_while_a_reset_token_could_be_used():
    assert asked(make(lay_out(), "lay eggs")) == ("Black", "action")
    state = make(lay_out({"reset": 1}), "lay eggs")
    assert set(options(state)) == {"end turn", "reset tray", "reset feeder"}
    assert asked(make(state, "reset feeder")) == ("Black", "action")


def test_teal_powers_then_the_goal_then_yellow_powers_and_the_first_player_first():
    white = {"forest": ["Common Tailorbird", "Brambling"], "turns": 0}
    black = {"grassland": ["Indian Vulture", "Twite"], "turns": 0}
    state = lay_out(white, black, round=4, first="Black")
    order = []
    while not state.over:
        order.append((engine.question(state).power.name, len(events(state, "goal"))))
        make(state, "skip")
    assert order == [("Twite", 0), ("Brambling", 0), ("Indian Vulture", 1), ("Common Tailorbird", 1)]


def test_the_rounds_have_eight_seven_six_and_five_turns_each():
    state = deal("duet", 2)
    state.log = []
    while state.moves:
        engine.advance(state, state.moves[-1])
    for round_, turns in enumerate((8, 7, 6, 5), 1):
        seats = [event.seat for event in events(state, "turn") if event.round == round_]
        assert seats in ([0, 1] * turns, [1, 0] * turns)


def test_the_actions_used_start_afresh_each_round():
    state = lay_out({"turns": 0, "used": ["play", "food"]}, {"turns": 0})
    assert (state.round, state.seats[0].action_cubes) == (2, ())


def test_an_egg_laid_at_the_rounds_end_is_not_one_of_the_next_turn():
    white = {
        "grassland": ["Grandala", "Black-Naped Oriole"],
        "used": ["play", "food", "eggs", "cards"],
        "turns": 0,
    }
    state = lay_out(white, {"turns": 0, "tokens": ["A1"]}, goals=["forest"])
    make(state, "use Black-Naped Oriole", "skip", "lay egg on Grandala", "skip", "lay eggs", "skip")
    assert asked(state) == ("Black", "action")


def test_a_power_used_alone_takes_the_turn_and_nothing_else_happens():
    state = lay_out({"forest": ["Carolina Chickadee", "Mountain Chickadee"]})
    bird, _ = state.seats[0].birds()
    engine.use_power_alone(state, bird)
    make(state, "cache seed on Carolina Chickadee")
    assert (state.seats[0].cached, state.turn, state.at_turn_start) == ({bird: ("seed",)}, 1, True)
