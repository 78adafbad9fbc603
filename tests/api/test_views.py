"""What a program sees of cards and of the table, and the bots that it can ask."""

import dataclasses
import json
import pickle
from random import Random

import pytest

import wingspan_asia as wa
from tests.saves.playing import TABLES
from wingspan_asia import engine
from wingspan_asia.api.games import record_of
from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.content.loader import load_content

ALL_SETS = ["asia", "base", "europe", "oceania"]
GAME = wa.new_game(["Ada", "Bo"], seed=7)
POSITION = """
sets: [asia, europe, oceania]
round: 2
goals: [total, wetland]
feeder: [fish, seed/nectar]
tray: [Brambling, Twite, Kea]
players:
  Ada:
    hand: [Smew]
    bonus: [Avian Theriogenologist]
    food: {fish: 2, nectar: 1}
    wetland:
      - {bird: Grey Heron, sideways: true, eggs: 1}
      - {bird: Eurasian Coot, cached: {fish: 1}, tucked: 2}
    nectar: {wetland: 1}
    tokens: [D1, D2]
  Bo: {hand: [Rook, Grandala], bonus: [Winter Feeder], grassland: [Zebra Dove], tokens: [E1]}
"""


def names(cards):
    return [card.name for card in cards]


def after(game, *moves):
    for move in moves:
        game = wa.apply(game, move)
    return game


def positions(mode, every):
    game, luck, made = wa.new_game(TABLES[mode], seed=3, mode=mode, sets=ALL_SETS), Random(1), 0
    while asked := wa.question(game):
        if made % every == 0:
            yield game
        game, made = wa.apply(game, luck.choice(asked.moves)), made + 1
    yield game


@pytest.mark.parametrize(
    ("sets", "n"), [(None, 90), (["base"], 180), (["Europe"], 81), (ALL_SETS, 446), ([], 0)]
)
def test_cards_are_the_birds_of_the_sets(sets, n):
    assert len(set(names(wa.cards(sets)))) == len(wa.cards(sets)) == n


def test_cards_have_the_facts_that_the_command_prints(cli):
    printed = json.loads(cli("cards", "--json", "--sets", "asia,oceania").out)
    for kind, cards in (("birds", wa.cards), ("bonus_cards", wa.bonus_cards)):
        facts = json.loads(json.dumps([dataclasses.asdict(card) for card in cards(["asia", "oceania"])]))
        by_name = {card["name"]: card for card in printed[kind]}
        assert len(facts) == len(by_name)
        assert all(card.items() <= by_name[card["name"]].items() for card in facts)


def test_an_unknown_set_player_or_level_gets_a_suggestion():
    for call, meant in (
        (lambda: wa.cards(["oceana"]), "oceania"),
        (lambda: wa.view(GAME, "Adda"), "Ada"),
        (lambda: wa.bot_move(GAME, "normall"), "normal"),
    ):
        with pytest.raises(wa.WingspanError, match=meant):
            call()


def test_the_dealt_cards_are_in_hand_until_the_player_has_chosen():
    seen = wa.view(GAME, "Ada")
    assert (len(seen.hand), len(seen.bonus_cards), seen.turn) == (5, 2, None)
    assert {f"keep {card}" for card in seen.hand} < set(wa.question(GAME).moves)
    bird, bonus = seen.hand[0], seen.bonus_cards[1]
    game = after(GAME, f"keep {bird}")
    assert (wa.view(game, "Ada").hand, wa.view(game, "Ada").drawn) == (seen.hand, seen.hand[1:])
    game = after(game, "keep fish", "keep seed", "keep fruit", "keep rodent")
    assert (wa.view(game, "Ada").hand, wa.view(game, "Ada").bonus_cards) == ((bird,), seen.bonus_cards)
    seen = wa.view(after(game, f"keep {bonus}"), "Ada")
    assert (seen.hand, seen.bonus_cards, seen.drawn, seen.drawn_bonus_cards) == ((bird,), (bonus,), (), ())
    assert seen.food == ("seed", "fish", "fruit", "rodent")


def test_a_view_shows_the_table():
    (scenario,) = parse_scenarios(load_content(), POSITION)
    engine.settle(scenario.start)
    seen = wa.view(wa.Game(dataclasses.replace(record_of(GAME), state=scenario.start)), "Ada")
    assert (seen.player, seen.turn, seen.round) == ("Ada", "Ada", 2)
    assert (names(seen.hand), names(seen.bonus_cards)) == (["Smew"], ["Avian Theriogenologist"])
    assert (seen.food, seen.feeder) == (("fish", "fish", "nectar"), ("fish", "seed/nectar"))
    assert names(seen.tray) == ["Brambling", "Twite", "Kea"]
    heron, coot = seen.mat.wetland.birds
    assert (heron.name, heron.column, heron.sideways, heron.eggs) == ("Grey Heron", 1, True, 1)
    assert (coot.column, coot.sideways, coot.cached, coot.tucked) == (3, False, ("fish",), 2)
    assert (seen.mat.wetland.gain, seen.mat.wetland.egg_cost, seen.mat.wetland.nectar) == (2, 2, 1)
    other = seen.mats[1]
    assert (other.player, other.hand_size, other.bonus_card_count) == ("Bo", 2, 1)
    assert names(other.birds) == ["Zebra Dove"]
    assert {space.id: space.owner for space in seen.map if space.owner} == {
        "D1": "Ada",
        "D2": "Ada",
        "E1": "Bo",
    }
    assert [goal.scored for goal in seen.goals] == [True, False, False, False]
    assert (seen.goals[1].counts, seen.goals[1].points) == ((2, 1), (3, 0))


@pytest.mark.parametrize("mode", TABLES)
def test_a_view_is_frozen_and_the_same_whatever_is_hidden(mode):
    for at, game in enumerate(positions(mode, every=37)):
        record = record_of(game)
        for seat, player in list(enumerate(game.players))[:2]:
            seen = wa.view(game, player)
            assert hash(pickle.loads(pickle.dumps(seen))) == hash(seen)
            assert "?" not in names((*seen.hand, *seen.bonus_cards, *seen.drawn, *seen.aside, *seen.tray))
            if not game.over:
                other = engine.sample(engine.view(record.state, seat), at)
                assert wa.view(wa.Game(dataclasses.replace(record, state=other)), player) == seen
    assert (bool(seen.map), len(seen.tables)) == (mode in ("duet", "solo"), 1 + (mode == "flock"))
    assert sum(goal.points[seat] for goal in seen.goals) == wa.score(game, player).goals
    assert (seen.mats[-1].automa is not None) == (mode == "solo")


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_a_bot_s_move_is_legal_and_repeats(level):
    game = GAME
    for _ in range(2 if level == "hard" else 20):
        move = wa.bot_move(game, level, seed=-4)
        assert move in wa.question(game).moves
        assert level == "hard" or move == wa.bot_move(pickle.loads(pickle.dumps(game)), level, seed=-4)
        game = wa.apply(game, move)


def test_one_seed_serves_a_whole_game():
    game, picked = GAME, set()
    while asked := wa.question(game):
        move = wa.bot_move(game, "random", seed=1)
        if len(asked.moves) == 3:
            picked.add(asked.moves.index(move))
        game = wa.apply(game, move)
    assert picked == {0, 1, 2}
    with pytest.raises(wa.WingspanError, match="the game is over"):
        wa.bot_move(game, "easy")
