"""What the guides say happens, happens."""

import pytest

from tests.tutorial.following import (
    game_at,
    guides,
    index_of,
    lesson_named,
    lessons,
    script,
    script_of_version_1,
)
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.engine import score, winners
from wingspan_asia.engine.traits import play_option
from wingspan_asia.language import ENGLISH, messages, speaking
from wingspan_asia.tutorial.guides import GuideText

WHITE, BLACK = 0, 1


def during(first, last=None):
    """The events from one step of the quick start up to and including another."""
    steps = script().quick_start.steps
    start, end = steps[index_of(first)].at, steps[index_of(last or first) + 1].at
    history = game_at(script().quick_start).history
    return [event for played in history[start:end] for event in played.events]


def plain(value):
    return list(value) if isinstance(value, tuple) else getattr(value, "name", value)


def found(events, kind, key):
    return [(event.seat, plain(getattr(event, key))) for event in events if event.kind == kind]


def lesson(name):
    return game_at(lesson_named(name))


def totals(game):
    return [score(game.state, seat).total for seat in (WHITE, BLACK)]


def test_the_six_quick_start_birds_are_shared_out_and_hands_are_open():
    game = game_at(script().quick_start, 0)
    hands = [seat.hand for seat in game.state.seats]
    six = {bird for bird in load_content().birds.values() if bird.quick_start and bird.set == "asia"}
    assert {*hands[0], *hands[1]} == six
    assert [(len(seat.hand), sum(seat.food.values())) for seat in game.state.seats] == [(3, 2), (3, 2)]
    assert game.hands == "open"


def test_each_player_has_five_turns_and_all_four_actions_are_taken():
    seats = game_at(script().quick_start).state.seats
    assert [seat.turns for seat in seats] == [3, 3]
    assert {*seats[0].action_cubes, *seats[1].action_cubes} == {"play", "food", "eggs", "cards"}


def test_a_second_bird_costs_an_egg_and_food():
    events = during("egg_cost", "any_food")
    assert found(events, "play", "column") == [(WHITE, 2)]
    assert found(events, "discard_egg", "bird") == [(WHITE, "Willow Tit")]
    assert found(events, "pay", "foods") == [(WHITE, ["rodent"])]


def test_two_fish_stand_in_for_an_invertebrate():
    assert found(during("by_space", "any_bird"), "pay", "foods") == [(WHITE, ["seed", "fish", "fish"])]


def test_an_egg_is_traded_for_a_second_card():
    events = during("draw_cards", "second_card")
    assert found(events, "discard_egg", "bird") == [(BLACK, "Rock Pigeon")]
    assert found(events, "draw", "source") == [(BLACK, "tray"), (BLACK, "deck")]


def test_brown_powers_work_from_right_to_left():
    events = during("two_dice", "right_to_left")
    powers = [bird for seat, bird in found(events, "power", "bird") if seat == WHITE]
    assert powers == ["Olive-Backed Sunbird", "Willow Tit"]
    assert found(events, "gain", "food")[-2:] == [(WHITE, "rodent"), (BLACK, "fish")]
    assert found(events, "cache", "food") == [(WHITE, "fruit")]


def test_the_pigeon_gives_the_other_player_an_egg():
    laid = found(during("pigeon_power"), "lay", "bird")
    assert laid == [(BLACK, "Rock Pigeon"), (BLACK, "Rock Pigeon"), (WHITE, "Willow Tit")]


def test_the_feeder_is_rerolled_and_shows_no_invertebrate():
    reroll, feeder = during("reroll")
    assert reroll.kind == "reroll"
    assert sorted(feeder.faces) == ["fish", "fish", "fruit", "fruit", "rodent"]


def test_tokens_match_by_food_size_nest_and_beak():
    symbols = [symbol for _, symbol in found(during("play_tit", "any_bird"), "place", "symbol")]
    assert symbols == ["fruit", "large", "cavity", "beak_right", "ground"]


def test_each_kind_of_map_bonus_is_taken():
    assert found(during("map_bonus", "bonus_die"), "gain", "source") == [(WHITE, "feeder")]
    assert found(during("join", "tray"), "draw", "card") == [(BLACK, "Rook")]
    assert found(during("by_space", "any_bird"), "lay", "bird") == [(WHITE, "Red Junglefowl")]


def test_a_token_goes_to_the_reset_space_and_is_spent_later():
    events = during("play_rook", "reset_tray")
    kinds = [(event.kind, event.seat) for event in events if "reset" in event.kind]
    assert kinds == [("place_reset", BLACK), ("reset_tray", BLACK)]


def test_the_goal_and_the_bonus_cards_stand_as_the_guide_says():
    game = game_at(script().quick_start)
    state = game.state
    assert state.goals[0].id == "edge"
    assert list(state.mode.standings(state, 1)[0]) == [3, 2]
    assert score(game_at(script().quick_start, index_of("bonus_card")).state, WHITE).bonus == 3
    assert totals(game) == [15, 11]
    # Black draws level with the next turn: 2 for the Egret and 3 for the bonus card, less an egg.
    assert "play Little Egret in wetland" in moves_of_black(game)


def moves_of_black(game):
    while game.state.turn == WHITE:
        game.play(game.state.moves[-1])
    return [str(move) for move in game.state.moves]


def test_luck_is_fixed_while_guided_and_free_afterwards():
    one, other = (game_at(script().quick_start, seed=seed) for seed in (1, 2))
    assert one.history == other.history
    assert one.state.chance.rolls == ()
    assert one.state.tables[0].deck[-1] != other.state.tables[0].deck[-1]
    fresh = {script().quick_start.new_game(load_content()).state.chance.seed for _ in range(3)}
    assert len(fresh) > 1


@pytest.mark.parametrize(
    ("name", "bird", "eggs"),
    [
        ("brown", "Crested Lark", 1),
        ("white", "Asian Emerald Dove", 4),
        ("pink", "Asian Koel", 1),
        ("teal", "Black Stork", 2),
        ("yellow", "Common Tailorbird", 4),
    ],
)
def test_a_lesson_shows_a_power_of_its_colour(name, bird, eggs):
    events = list(lesson(name).events())
    at = max(at for at, event in enumerate(events) if event.kind == "power")
    assert events[at].bird.name == bird
    assert load_content().birds[bird].power.color == name
    assert len(found(events[at:], "lay", "bird")) == eggs


def test_the_yellow_power_decides_its_game():
    game = lesson("yellow")
    assert totals(game) == [24, 28]
    assert list(winners(game.state)) == [BLACK]


def test_the_loser_of_the_goal_starts_the_next_round():
    state = lesson("round_end").state
    assert [seat.goal_points[0] for seat in state.seats] == [0, 2]
    assert (state.round, state.first) == (2, WHITE)


def test_the_scoring_lesson_scores_in_all_seven_ways():
    state = lesson("scoring").state
    assert state.over
    assert tuple(score(state, WHITE)) == (11, 3, 6, 10, 2, 3, 3, 0)


def test_one_token_joins_two_groups():
    guide = lesson_named("group")
    assert [score(game_at(guide, index).state, WHITE).map for index in (0, None)] == [2, 5]


def test_nectar_is_spent_by_row_and_the_rest_spoils():
    state = lesson("nectar").state
    assert [[seat.nectar_in(habitat) for habitat in HABITATS] for seat in state.seats] == [
        [1, 2, 0],
        [4, 1, 2],
    ]
    assert [score(state, seat).nectar for seat in (WHITE, BLACK)] == [2 + 5, 5 + 2 + 5]
    assert (state.round, state.seats[WHITE].food["nectar"]) == (2, 0)


def test_the_three_new_ways_to_play_end_as_their_lesson_says():
    state = lesson("ways").state
    white, black = state.seats
    assert (white.rows["wetland"].filled, white.rows["wetland"].gain) == (2, 2)
    tucked = {bird.name: len(cards) for seat in (white, black) for bird, cards in seat.tucked.items()}
    assert tucked == {"Montagu's Harrier": 2, "Eurasian Sparrowhawk": 1}
    assert score(state, WHITE).map == 3
    europe = [bird for bird in state.content.birds.values() if bird.set == "europe"]
    assert sum(play_option(bird) is not None for bird in europe) == 12


def test_every_move_has_its_own_why_and_the_catalogue_has_no_words_to_spare():
    old = script_of_version_1()
    steps = [step for guide in (*guides(), old.quick_start, *lessons(old)) for step in guide.steps]
    used = {step.say.key for step in steps} | {step.why.key for step in steps if step.move or step.find}
    assert used == {f"tutorial.{key}" for key in messages(ENGLISH, "tutorial") if ".steps." in key}


@pytest.mark.parametrize(("code", "in_version_1"), [("en", 1579), ("nl", 1566)])
def test_the_quick_start_takes_no_more_words_than_in_version_1(code, in_version_1):
    texts = messages(code, "tutorial")
    keys = {step.say.key.removeprefix("tutorial.") for step in script().quick_start.steps}
    assert sum(len(texts[key].split()) for key in keys) <= in_version_1


@pytest.mark.parametrize(
    ("code", "pieces"),
    [
        ("en", ["action cube", "first-player token", "food token", "duet token", "bird tray", "score pad"]),
        ("nl", ["actiesteen", "startspelerfiche", "voedselfiche", "duetfiche", "vogelhouder", "scoreblok"]),
    ],
)
def test_the_pieces_in_the_box_are_named(code, pieces):
    said = " ".join(
        messages(code, "tutorial")[step.say.key.removeprefix("tutorial.")]
        for step in script().quick_start.steps
    )
    assert [piece for piece in pieces if piece not in said] == []


def test_the_script_of_version_1_makes_the_same_moves_and_hides_nothing():
    old = script_of_version_1()
    for guide in (old.quick_start, *lessons(old)):
        same = next(new for new in guides() if new.id == guide.id)
        assert list(map(str, guide.moves)) == list(map(str, same.moves))
        assert not guide.hidden_at(0)
        assert not any(step.is_task for step in guide.steps)


def test_the_players_are_named_in_the_language_of_the_game():
    with speaking("nl"):
        assert [seat.name for seat in game_at(script().quick_start, 0).state.seats] == ["Wit", "Zwart"]


def test_own_words_stay_text():
    words = GuideText("", {"nl": "{first}\n{0} {nope} \x1b[b]"})
    assert words.text(first="Ann") == "Ann {0} {nope} \\x1b[b]"
