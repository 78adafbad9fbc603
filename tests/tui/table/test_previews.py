"""The figures beside each option. They are worked out here by hand, from the cards, the mat and the map."""

import pytest

from tests.engine.tabletop import CONTENT, lay_out, make, options
from wingspan_asia import engine
from wingspan_asia.tui.table.panes.card import card_in_game
from wingspan_asia.tui.table.panes.mats import paint_mat
from wingspan_asia.tui.table.panes.tray_and_feeder import paint_dial
from wingspan_asia.tui.table.previews import preview
from wingspan_asia.tui.table.scene import Scene

# None has a brown power.
FOREST = ["Small Minivet", "Smew", "Brambling", "Asian Koel", "Asian Emerald Dove"]
# Azure Tit eats an invertebrate and a seed, nests in a cavity and is small. A4 is the forest's seed.
TIT_SPACES = ("A2", "A3", "A4", "B2", "B4", "B6")


def shown(state, move):
    seat = engine.decider(state)
    note, spaces = preview(engine.view(state, seat), seat, options(state)[move])
    return note.plain, spaces


def with_eggs(bird, eggs):
    return {"bird": bird, "eggs": eggs}


@pytest.mark.parametrize(
    ("birds", "note"),
    enumerate(["1 die", "1 die", "2 dice", "2 dice", "3 dice", "3 dice"]),
)
def test_the_forest_gives_more_dice_and_a_trade_by_its_birds(birds, note):
    state = lay_out({"forest": FOREST[:birds]}, feeder=["fish", "fruit"])
    assert shown(state, "gain food")[0] == f"{note} (fish fruit)" + " · a trade" * (birds % 2)


def test_brown_powers_are_named_from_right_to_left():
    state = lay_out({"forest": ["Azure Tit", "Brambling", "Willow Tit"]})
    assert shown(state, "gain food")[0].endswith("then Willow Tit, Azure Tit")


@pytest.mark.parametrize(
    ("eggs", "note"), [(2, "2 eggs"), (3, "2 eggs, room for 1"), (4, "2 eggs, but no room")]
)
def test_laying_eggs_says_when_room_is_short(eggs, note):
    state = lay_out({"forest": [with_eggs("Azure Tit", eggs), "Asian Koel"]})
    assert shown(state, "lay eggs")[0] == note


@pytest.mark.parametrize(("birds", "eggs"), enumerate(["", "1 egg", "1 egg", "2 eggs", "2 eggs"]))
def test_a_bird_costs_eggs_by_its_column(birds, eggs):
    white = {"hand": ["Azure Tit"], "food": {"invertebrate": 1, "seed": 1}, "forest": FOREST[:birds]}
    state = lay_out({**white, "grassland": [with_eggs("Twite", 2)]})
    note, spaces = shown(state, "play Azure Tit in forest")
    assert note == " · ".join(filter(None, ["forest", eggs, "token on 6 spaces"]))
    assert spaces == TIT_SPACES
    forest = paint_mat(Scene(state, 0), 0, 90, 3).lines[2].plain
    assert forest.partition("costs")[2].partition("▏")[0].strip() == eggs


def test_a_play_says_when_two_foods_stand_in_for_one():
    state = lay_out({"hand": ["Azure Tit"], "food": {"invertebrate": 1, "fish": 2}})
    assert shown(state, "play Azure Tit in forest") == (
        "forest · two for one · token on 6 spaces",
        TIT_SPACES,
    )


def test_taken_spaces_are_out_of_reach():
    state = lay_out({"hand": ["Azure Tit"], "food": {"invertebrate": 1, "seed": 1}}, {"tokens": ["A2", "B4"]})
    assert shown(state, "play Azure Tit in forest")[0] == "forest · token on A3 A4 B2 B6"


def test_each_payment_reaches_the_space_of_its_own_food():
    state = lay_out({"hand": ["Willow Tit"], "food": {"seed": 1, "fruit": 1, "fish": 2}})
    make(state, "play Willow Tit in forest")
    assert shown(state, "pay seed")[0] == "token on A2 A3 A4 B6"
    assert shown(state, "pay fruit")[0] == "token on A2 A3 B1 B6"
    assert shown(state, "pay fish + fish")[0] == "two for one · token on 7 spaces"


def after_small_minivet(**food):
    """It lets Azure Tit be played without its invertebrate."""
    white = {"hand": ["Small Minivet", "Azure Tit"], "food": {"invertebrate": 1, **food}}
    state = lay_out({**white, "grassland": [with_eggs("Twite", 1)]})
    make(state, "play Small Minivet in forest")
    return make(state, *(["pay invertebrate"] if engine.topic(state) == "pay" else []), "place A1")


def test_a_waived_food_needs_no_pair_and_reaches_no_space():
    note, _ = shown(after_small_minivet(seed=1), "play Azure Tit in forest")
    assert note == "forest · 1 egg · token on A2 A3 A4 B6"


def test_two_for_one_counts_beside_a_waived_food():
    state = make(after_small_minivet(seed=1, fish=2), "play Azure Tit in forest", "ignore invertebrate")
    assert shown(state, "pay seed")[0] == "token on A2 A3 A4 B6"
    assert shown(state, "pay fish + fish")[0] == "two for one · token on A2 A3 A4 B6"


def test_a_space_tells_of_its_bonus_its_group_and_the_goals():
    white = {"hand": ["Azure Tit"], "food": {"invertebrate": 1, "seed": 1}, "tokens": ["A1"]}
    state = lay_out(white, goals=["forest", "fewest-bonus", "wetland", "rows"])
    make(state, "play Azure Tit in forest")
    assert shown(state, "place A2")[0] == "take a die · group of 2 · hurts goal 2 · helps goal 1"
    assert shown(state, "place B6")[0] == "helps goals 1, 4"


@pytest.mark.parametrize(
    ("bird", "bonus", "counts"),
    [
        ("Azure Tit", "Nest Box Builder", True),
        ("Twite", "Nest Box Builder", False),
        ("Azure Tit", "Forester", True),
        ("Smew", "Forester", False),
        ("Azure Tit", "Oologist", False),  # only once it has an egg
        ("Azure Tit", "Forest Ranger", False),  # only beside the right birds
    ],
)
def test_a_card_names_the_bonus_cards_that_it_is_sure_to_count_for(bird, bonus, counts):
    lines = card_in_game(lay_out({"hand": [bird], "bonus": [bonus]}), CONTENT.birds[bird], 0)
    assert any(bonus in line.plain for line in lines) == counts


def test_a_dealt_bonus_card_counts_the_birds_that_are_kept():
    state = engine.deal(CONTENT, lay_out().mode.settings, ["White", "Black"], 1)
    seat = state.seats[0]
    seat.hand = [CONTENT.birds[name] for name in ("Azure Tit", "Smew", "Twite")]
    move = engine.moves.KeepBonusCard(CONTENT.bonus_cards["Nest Box Builder"])
    assert preview(state, 0, move).note.plain == "counts 2 of the birds that you keep"


def test_the_dial_names_the_active_pair_and_the_next():
    state = lay_out(mode="flock", players={name: {} for name in ("Ada", "Bo", "Cy", "Dev", "Eun", "Fay")})
    for dial in (0, 1):
        state.dial = dial
        *_, now, following = (
            line.plain.replace("▸", "").split() for line in paint_dial(Scene(state, 0), 60).lines
        )
        assert (now[1:], following[1:]) == (["Ada", "Dev"], ["Bo", "Eun"])
