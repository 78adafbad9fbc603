"""The goals of Europe and Oceania, the birds that count double, and the rounds after one without a goal."""

from collections import Counter

import pytest

from tests.engine.tabletop import CONTENT, asked, events, lay_out, make, names, options
from wingspan_asia import engine
from wingspan_asia.content.settings import Settings
from wingspan_asia.errors import WingspanError
from wingspan_asia.play.new_game import settings_for, start_game
from wingspan_asia.text.points import explain_goal, outline

ALL = ("asia", "base", "europe", "oceania")
USUAL = ["total-birds", "birds-forest", "birds-wetland"]
MAT = {
    "forest": [
        {"bird": "Hooded Warbler", "eggs": 1},  # 7 points, two invertebrates, beak right, no power
        {"bird": "Blue Rock-Thrush", "tucked": 2},  # 0, invertebrate or seed or fruit, right, brown
        "Kea",  # 5, fruit and nectar, left, white
        "Barred Owl",  # 3, rodent, forward, brown
    ],
    "grassland": [
        {"bird": "Rook", "eggs": 1, "tucked": 1},  # 1, wild, left, brown
        "Barn Owl",  # 5, two rodents, forward, brown
        {"bird": "Twite", "cached": {"seed": 2}},  # 2, two seeds, left, teal
    ],
    "wetland": [
        {"bird": "Little Grebe", "eggs": 2},  # 4, two invertebrates and a fish, both ways, brown
        "Willet",  # 4, invertebrate or fish, right, brown
    ],
    "hand": ["Eurasian Green Woodpecker", "Smew"],
    "food": {"fish": 2, "fruit": 1},
    "used": ["play", "eggs", "play"],
}
DOUBLING = [
    "Cetti's Warbler",  # 4, invertebrate and seed, left, teal
    {"bird": "Greylag Goose", "eggs": 1, "tucked": 1},  # 7, three seeds, left, teal
]
# Goal → its count for MAT, and with DOUBLING in the wetland too.
COUNTS = {
    "birds-one-row": (4, 6),
    "filled-columns": (2, 3),
    "no-eggs": (6, 8),
    "over-4-points": (3, 5),
    "with-tucked": (2, 4),
    "food-cost": (15, 20),
    "cards-in-hand": (2, 2),
    "food-in-supply": (3, 3),
    "brown-powers": (6, 6),
    "white-powers": (2, 2),
    "play-cubes": (2, 2),
    "up-to-3-points": (4, 4),
    "beak-left": (4, 8),
    "beak-right": (4, 4),
    "cost-fruit-seed": (4, 8),
    "cost-invertebrate": (6, 7),
    "cost-rodent-fish": (5, 5),
    "no-goal": (0, 0),
}


def standard(white=None, black=None, **keys):
    return lay_out(white, black, **{"mode": "standard", "sets": list(ALL)} | keys)


def dealt_goals(seeds=40, **settings):
    found = set()
    for seed in range(seeds):
        state = engine.empty_game(CONTENT, Settings(**settings), "AB", seed)
        engine.draw_goals(state)
        found |= {goal.id for goal in state.goals}
    return found


def test_every_goal_of_an_expansion_is_tested():
    assert set(COUNTS) == set(CONTENT.goals) - set(CONTENT.for_sets([]).goals)


@pytest.mark.parametrize("goal", COUNTS)
def test_what_a_goal_counts(goal):
    states = [standard(MAT | {"wetland": MAT["wetland"] + more}, goals=[goal]) for more in ([], DOUBLING)]
    assert [state.mode.standings(state, 1)[0] for state in states] == [[n, 0] for n in COUNTS[goal]]
    shown = explain_goal(states[1], 1, 0)
    assert shown.value == COUNTS[goal][1]
    assert not shown.parts or sum(part.value for part in shown.parts) == shown.value
    assert "goal_tiles.yaml" not in shown.details[0]


def test_a_sideways_bird_is_one_bird_in_two_columns():
    mat = {"forest": ["Smew", "Barred Owl"], "grassland": ["Rook", "Twite"]}
    mat["wetland"] = [{"bird": "Grey Heron", "sideways": True}]
    state = standard(mat, goals=["filled-columns", "birds-wetland"])
    assert [state.mode.goal_count(state, 0, round_) for round_ in (1, 2)] == [2, 1]
    assert [text for _, text in outline(explain_goal(state, 1, 0))][-4:] == [
        "Column 2: 1", "Barred Owl", "Twite", "Grey Heron",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("bird", "row"),
    [("Cetti's Warbler", "wetland"), ("Greylag Goose", "wetland"), ("Eurasian Green Woodpecker", "forest")],
)
@pytest.mark.parametrize(("goal", "count"), [("total-birds", 2), ("eggs-{}", 1)])
def test_a_bird_counts_double_unasked_but_its_eggs_do_not(bird, row, goal, count):
    white = {"turns": 0, row: [{"bird": bird, "eggs": 1}]}
    state = standard(white, {"turns": 0}, goals=[goal.format(row)])
    assert (state.round, events(state, "goal")[0].counts) == (2, (count, 0))


def test_a_bird_that_a_teal_power_plays_counts_double_unasked():
    white = {"turns": 0, "used": ["play", "food", "eggs", "cards"], "grassland": ["Yellowhammer", "Ruff"]}
    white |= {"hand": ["Greylag Goose", "Rook"], "food": {"seed": 3}}
    state = standard(white, {"turns": 0}, goals=["total-birds"])
    make(state, "use Yellowhammer", "play Greylag Goose in wetland")
    assert set(options(state)) == {"tuck Rook under Ruff", "skip"}
    assert events(make(state, "skip"), "goal")[0].counts == (4, 0)


def test_this_rounds_cubes_count_for_no_later_goal():
    state = standard({"used": ["play"]}, goals=["total-birds", "play-cubes"])
    assert state.mode.goal_count(state, 0, 2) == 0


def goose_played():
    state = lay_out({"hand": ["Greylag Goose"], "food": {"seed": 3}}, sets=["asia", "europe"])
    return make(state, "play Greylag Goose in wetland")


def test_the_second_token_has_the_same_spaces_but_one_and_may_be_left():
    state = goose_played()
    first = set(options(state))
    make(state, "place C3")
    assert set(options(state)) == first - {"place C3"} | {"skip"}
    make(state, "place E1")
    assert (state.seats[0].tokens, asked(state)) == ({"C3", "E1"}, ("Black", "action"))


def test_both_tokens_may_go_to_the_reset_space():
    assert make(goose_played(), "place reset", "place reset").seats[0].reset == 2


@pytest.mark.parametrize(
    ("at", "turns"), [(0, [8, 8, 7, 6]), (1, [8, 7, 7, 6]), (2, [8, 7, 6, 6]), (3, [8, 7, 6, 5])]
)
@pytest.mark.parametrize(("mode", "seats"), [("standard", 2), ("flock", 7)])
def test_the_rounds_after_no_goal_are_one_turn_longer(at, turns, mode, seats):
    goals = [*USUAL[:at], "no-goal", *USUAL[at:]]
    state = standard(mode=mode, goals=goals, players={name: {} for name in "ABCDEFG"[:seats]})
    assert state.turns_left(0) == sum(turns)
    while not state.over:
        make(state, "lay eggs" if "lay eggs" in options(state) else "skip")
    taken = Counter((event.round, event.seat) for event in events(state, "turn"))
    assert taken == {(round_, seat): n for round_, n in enumerate(turns, 1) for seat in range(seats)}


@pytest.mark.parametrize("scoring", ["green", "blue"])
def test_no_goal_scores_nothing(scoring):
    state = standard(MAT | {"turns": 0, "grassland": []}, {"turns": 0}, goals=["no-goal"], scoring=scoring)
    assert [(seat.goal_points[0], seat.turns) for seat in state.seats] == [(0, 8), (0, 8)]


def test_a_position_has_the_turns_that_its_goals_give_and_never_no_goal_by_chance():
    assert standard(round=3, goals=["no-goal"]).seats[1].turns == 7
    assert {standard(round=4, sets=["asia", "oceania"], seed=seed).seats[1].turns for seed in range(25)} == {
        5
    }


def test_a_tile_is_dealt_only_with_its_set_and_never_with_the_map():
    europe = set(list(COUNTS)[:10])
    assert dealt_goals(mode="standard", sets=("asia", "europe")) & set(COUNTS) == europe
    assert not dealt_goals(mode="standard", sets=("asia", "base")) & set(COUNTS)
    assert not dealt_goals(mode="duet", sets=ALL) & set(COUNTS)
    assert dealt_goals(150, mode="solo", solo_goals="standard", sets=ALL) >= set(COUNTS) - {"no-goal"}
    assert "no-goal" not in dealt_goals(mode="solo", solo_goals="standard", sets=("asia", "oceania"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"sets": ["asia"], "goals": ["no-eggs"]}, "in the set europe"),
        ({"mode": "solo", "goals": ["no-goal"]}, "other face"),
        ({"mode": "solo", "sets": ["asia"], "raoutoma": True}, "needs Oceania"),
        ({"mode": "solo", "automubon": True, "raoutoma": True}, "can't join Automubon"),
    ],
)
def test_what_cannot_be_played_is_refused(keys, words):
    with pytest.raises(WingspanError, match=words):
        standard(**keys)


def test_the_automa_has_a_base_count_for_each_goal_that_is_scored():
    assert set(COUNTS) - set(CONTENT.automa.goals) == {"no-goal"}
    state = standard(mode="solo", goals=["filled-columns", "no-eggs", "food-cost", "play-cubes"])
    assert [state.mode.goal_count(state, 1, round_) for round_ in (1, 2, 3, 4)] == [0, 3, 14, 0]


@pytest.mark.parametrize(
    ("bonus", "tray", "kept", "discarded"),
    [
        ("Autwitcher", ["Blue Jay", "Barred Owl", "Smew"], ["Smew", "Blue Jay"], ["Barred Owl"]),
        ("RASPB Life Fellow", ["Osprey", "Wild Turkey", "Anhinga"], ["Anhinga"], ["Osprey"]),
    ],
)
def test_with_europes_cards_the_automa_keeps_the_highest(bonus, tray, kept, discarded):
    automa = {"automa": {"bonus": bonus, "deck": ["C"]}}
    state = standard(mode="solo", turn="Automa", tray=tray, players={"White": {}, "Automa": automa})
    assert (names(state.seats[1].automa.face_up), names(state.tables[0].discard)) == (kept, discarded)


@pytest.mark.parametrize(("sets", "cards"), [(("asia", "oceania"), 2), (("asia", "europe"), 4)])
def test_the_automa_draws_europes_bonus_cards_only_with_europe(sets, cards):
    games = (engine.empty_game(CONTENT, Settings(mode="solo", sets=sets), "AB", seed) for seed in range(30))
    assert len({game.seats[1].automa.bonus for game in games}) == cards


@pytest.mark.parametrize("raoutoma", [False, True])
def test_raoutoma_joins_the_deck_when_asked_for(raoutoma):
    settings = settings_for("solo", ["asia", "oceania"], "green", raoutoma=raoutoma)
    state = start_game(CONTENT, settings, seed=1).state.copy()
    while state.phase == "setup":
        engine.advance(state, state.moves[0])
    assert [card.name for card in state.seats[1].automa.deck if card.only] == ["raoutoma"] * raoutoma
