from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.tabletop import BIRDS, CONTENT, lay_out, make, options
from wingspan_asia import engine
from wingspan_asia.checker.run import make_legal_move
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import BASIC_FOODS, FOODS
from wingspan_asia.engine import moves, reasons
from wingspan_asia.engine.payment import Price, _shortfall, payments
from wingspan_asia.position.data import problems, read_position, write_position
from wingspan_asia.text.events import log_lines
from wingspan_asia.text.parse import parse_move_in
from wingspan_asia.text.questions import prompt

OCEANIA = ["asia", "oceania"]
FLOCK = {"mode": "flock", "sets": ["asia", "base", "oceania"], "players": list("ABCDEF")}


def pays(tokens, cost):
    """The rule, tried on every way to share the tokens out."""
    if not cost:
        return not tokens
    for size in (1, 2):
        for part in set(combinations(tokens, size)):
            fits = "nectar" not in part if size == 2 else cost[0] in (*part, "wild") or part == ("nectar",)
            if fits and pays(tuple((Counter(tokens) - Counter(part)).elements()), cost[1:]):
                return True
    return False


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*FOODS, "wild"]), max_size=3),
    st.lists(st.sampled_from([*FOODS, "nectar"]), max_size=6),
)
def test_the_payments_are_those_that_the_rule_allows(cost, held):
    held.sort(key=FOODS.index)
    supply, cost = {food: held.count(food) for food in FOODS}, tuple(cost)
    handfuls = {tokens for size in range(len(held) + 1) for tokens in combinations(held, size)}
    allowed = {tokens for tokens in handfuls if pays(tokens, cost)}
    assert set(payments((cost,), supply)) == allowed
    assert (Price((cost,)).tokens_needed(supply) <= len(held)) == bool(allowed)
    assert (_shortfall((cost,), FOODS, tuple(supply.values())).missing == 0) == bool(allowed)
    if allowed:
        assert Price((cost,)).tokens_needed(supply) == min(map(len, allowed))


@pytest.mark.parametrize(
    ("symbol", "tokens", "matches"),
    [
        ("rodent", ("nectar",), {"rodent"}),
        ("nectar", ("nectar",), set(BASIC_FOODS)),
        ("nectar", ("fish", "fish"), set(BASIC_FOODS)),
        ("wild", ("nectar",), set(BASIC_FOODS)),
        ("wild", ("fish",), {"fish"}),
    ],
)
def test_what_nectar_matches_on_the_map(symbol, tokens, matches):
    assert payments(((symbol,),), dict.fromkeys(FOODS, 2))[tokens] - {"nectar"} == matches


def test_everyone_gets_a_nectar_after_the_starting_choice():
    state = engine.deal(CONTENT, Settings(sets=tuple(OCEANIA)), ["Ada", "Bo"], 1)
    engine.settle(state)
    while state.phase == "setup":
        assert moves.KeepFood("nectar") not in state.moves
        engine.advance(state, state.moves[0])
    assert [seat.food["nectar"] for seat in state.seats] == [1, 1]


def test_a_move_names_a_face_only_where_the_food_leaves_it_open():
    state = make(
        lay_out(sets=OCEANIA, feeder=["seed/nectar", "fruit/nectar", "invertebrate/seed"]), "gain food"
    )
    assert set(options(state)) == {
        "take seed", "take fruit", "take invertebrate from split die", "take seed from split die",
        "take nectar from seed/nectar die", "take nectar from fruit/nectar die", "skip",
    }  # fmt: skip
    assert isinstance(engine.why_not(state, moves.TakeDie("nectar")), reasons.WhichDie)
    for text in ("take seed", "take seed from the nectar/seed die", "pak nectar van de zaad/nectar zijde"):
        after, _ = engine.apply(state, parse_move_in(state, text))
        assert after.tables[0].feeder == ["fruit/nectar", "invertebrate/seed"]


@pytest.mark.parametrize(
    ("before", "short", "face"),
    [
        (["gain food", "skip"], "take rodent", "rodent"),  # which a pink power answers
        (
            ["gain food", "skip", "skip", "give nectar to Black"],
            "take seed",
            "seed/nectar",
        ),  # one of two options
    ],
)
def test_naming_a_face_that_goes_without_saying_changes_nothing(before, short, face):
    white = {"forest": ["Red-Winged Parrot"], "food": {"nectar": 1}, "hand": ["Rook"]}
    black = {"grassland": ["Loggerhead Shrike"]}
    state = make(lay_out(white, black, sets=[*OCEANIA, "base"], feeder=["rodent", "seed/nectar"]), *before)
    listed, spelled_out = options(state)[short], parse_move_in(state, f"{short} from {face} die")
    assert engine.apply(state, spelled_out) == engine.apply(state, listed)
    assert make_legal_move(state, spelled_out)[0] == make_legal_move(state, listed)[0]


def test_a_flocks_feeder_has_two_oceania_dice():
    state = lay_out(**FLOCK)
    rolls = [state.chance.roll("feeder0", state.components.feeder_dice) for _ in range(200)]
    assert max(sum("nectar" in face for face in roll) for roll in rolls) == 2
    assert max(sum(face in ("seed", "fruit") for face in roll) for roll in rolls) == 3
    state = make(lay_out(**FLOCK, feeder=["seed", "seed/nectar"]), "gain food")
    assert set(options(state)) == {"take seed", "take seed from seed/nectar die", "take nectar", "skip"}


def test_nectar_spoils_but_not_on_a_row_or_a_bird():
    white = {"turns": 0, "food": {"nectar": 2, "fish": 1}, "nectar": {"forest": 1}}
    state = lay_out(white | {"forest": [{"bird": "Smew", "cached": ["nectar"]}]}, {"turns": 0}, sets=OCEANIA)
    seat = state.seats[0]
    assert (seat.food["nectar"], seat.food["fish"], seat.nectar) == (0, 1, (1, 0, 0))
    assert seat.cached[BIRDS["Smew"]] == ("nectar",)
    assert "White loses 2 nectar, which spoils." in [
        line.text for line in log_lines(["White", "Black"], state.log)
    ]


@pytest.mark.parametrize(
    ("keys", "spent", "points"),
    [
        ({}, [2, 1], [5, 2]),
        ({}, [1, 0], [5, 0]),
        ({}, [1, 1], [3, 3]),
        ({"mode": "standard"}, [4, 2, 2, 1], [5, 1, 1, 0]),
        ({"mode": "standard"}, [2, 2, 2], [2, 2, 2]),
        (FLOCK, [3, 3, 2, 2, 1, 0], [5, 5, 2, 2, 0, 0]),
    ],
)
def test_the_points_for_a_row(keys, spent, points):
    players = {f"P{at}": {"nectar": {"wetland": n}} for at, n in enumerate(spent)}
    state = lay_out(**{"sets": OCEANIA} | keys | {"players": players})
    scores = [engine.score(state, seat) for seat in range(len(spent))]
    assert [score.nectar for score in scores] == [score.total for score in scores] == points


@pytest.mark.parametrize(("difficulty", "n"), [("eaglet", 3), ("eagle", 4), ("eagle_eyed", 5)])
def test_the_automa_starts_with_nectar_only_with_oceania(difficulty, n):
    solo = {"mode": "solo", "players": ["White"], "difficulty": difficulty}
    assert lay_out(**solo, sets=OCEANIA).seats[1].nectar == (n, n, n)
    assert lay_out(**solo).seats[1].nectar == (0, 0, 0)


def test_the_automas_nectar_moves_at_the_rounds_end_and_not_below_zero():
    """Card E shows remove, pink, pink, and card A nothing, add, add."""
    for forest, left in ((4, 3), (0, 0)):
        automa = {"turns": 0, "nectar": {"forest": forest}, "automa": {"deck": ["E", "A"]}}
        state = lay_out(mode="solo", sets=OCEANIA, players={"White": {"turns": 0}, "Automa": automa})
        assert state.seats[1].nectar == (left, 1, 1)


def test_the_automas_food_key_reads_a_nectar_face_as_its_other_food():
    card = next(card for card in CONTENT.automa.cards if card.rounds[1].action == "gain_food")
    for faces in permutations(["seed/nectar", "fruit/nectar"]):
        players = {"White": {}, "Automa": {"automa": {"deck": [card.name]}}}
        state = lay_out(mode="solo", sets=OCEANIA, players=players, turn="Automa", feeder=list(faces))
        assert state.tables[0].feeder == [f"{max('seed', 'fruit', key=card.rounds[1].food_key.index)}/nectar"]


def test_spent_nectar_is_part_of_a_position_with_oceania_only():
    players = {"White": {"nectar": {"grassland": 2}}, "Automa": {"nectar": {}}}
    state = lay_out(mode="solo", sets=OCEANIA, players=players)
    assert [seat.nectar for seat in read_position(CONTENT, write_position(state)).seats] == [
        (0, 2, 0),
        (0, 0, 0),
    ]
    assert (
        "without nectar"
        in problems(CONTENT, {"players": {"White": {"nectar": {"forest": 1}}, "Black": {}}})[0]
    )


@pytest.mark.parametrize(
    ("row", "action", "asked"),
    [
        ({"forest": ["Smew"]}, ["gain food"], "pay a food to roll all five dice first?"),
        ({"wetland": ["Smew"]}, ["draw cards"], "pay a food for three new cards in the tray first?"),
        ({}, ["draw cards", "skip"], "trade an egg or 1 nectar for one more card?"),
        ({}, ["lay eggs"], "trade a food or a card for one more egg?"),
    ],
)
def test_the_oceania_mats_questions(row, action, asked):
    state = make(lay_out(row | {"food": {"nectar": 1}}, sets=OCEANIA), *action)
    assert prompt(state, engine.question(state)) == f"White, {asked}"
    assert engine.obvious(state) is None  # even an egg without a nest is a way to spend nectar


@pytest.mark.parametrize(("bonus", "is_asked"), [([], False), (["Winter Feeder"], True)])
def test_the_supply_pays_before_a_cache_unless_something_counts_it(bonus, is_asked):
    white = {"forest": [{"bird": "Coal Tit", "cached": ["seed"]}], "food": ["seed"], "hand": ["Zebra Dove"]}
    state = lay_out(white | {"bonus": bonus}, mode="standard", sets=["asia", "europe"])
    make(state, "play Zebra Dove in grassland", "pay seed")
    assert prompt(state, engine.question(state)) == "White, pay that seed from Coal Tit and keep your own?"
    assert (engine.obvious(state) is None) == is_asked


def test_a_copiers_seed_pays_in_that_turn_only():
    myna = BIRDS["Common Myna"]
    state = lay_out({"grassland": ["Crested Lark", myna.name]}, sets=["asia", "europe"])
    state.seats[1].put_bird(BIRDS["Coal Tit"], "grassland")
    make(state, "lay eggs", "skip", "copy Coal Tit", "cache seed on Common Myna")
    assert "discard seed" in options(state)
    assert myna not in make(state.copy(), "discard seed").seats[0].cached
    white = make(state, "skip").seats[0]
    assert (white.cached[myna], white.food_to_spend()["seed"]) == (("seed",), 0)
