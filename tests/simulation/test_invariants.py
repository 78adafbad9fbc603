"""Each invariant catches a fault that is planted in a sound game."""

import pytest

from tests.engine.tabletop import BIRDS, CONTENT, TABLES
from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.rollouts import EndlessTurnError
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import deal
from wingspan_asia.engine.moves import Play
from wingspan_asia.simulation import invariants
from wingspan_asia.simulation.games import Matchup, play_games
from wingspan_asia.simulation.invariants import BreachError, InvariantChecker


@pytest.fixture
def checker():
    """At the start of a duet game's second round."""
    state = deal(CONTENT, Settings(), ["A", "B"], 0)
    checker = InvariantChecker(state)
    engine.settle(state)
    while state.round < 2:
        engine.advance(state, heuristic_move(state))
    checker.check()
    return checker


def a_bird(state):
    return next(bird for bird in state.seats[0].birds() if bird.egg_limit)


def share_a_space(state):
    mine, theirs = (seat.tokens for seat in state.seats)
    state.seats[0].tokens = mine - {min(mine)} | {min(theirs)}


def misplace(state):
    card = next(card for card in state.tables[0].deck if "forest" not in card.habitats)
    state.tables[0].deck.remove(card)
    state.seats[0].put_bird(card, "forest")


def turn_sideways(state):
    row = min(state.seats[0].rows.values(), key=lambda row: row.filled)
    card = next(
        card for card in state.tables[0].deck if row.habitat in card.habitats and card.color == "brown"
    )
    state.tables[0].deck.remove(card)
    state.seats[0].put_bird(card, row.habitat, sideways=True)


FAULTS = [
    ("lost", lambda state: state.tables[0].deck.pop()),
    ("doubled", lambda state: state.seats[0].hand.append(state.tables[0].tray[0])),
    ("lost doubled", lambda state: state.tables[0].deck.__setitem__(0, state.tables[0].tray[0])),
    ("lost", lambda state: setattr(state.seats[0], "bonus", ())),
    ("doubled", lambda state: setattr(state, "bonus_deck", state.bonus_deck + state.seats[1].bonus)),
    ("table", lambda state: state.tables[0].feeder.clear()),
    ("negative", lambda state: state.seats[1].food.update(seed=-1)),
    ("negative", lambda state: state.seats[0].eggs.update({a_bird(state): -1})),
    ("misplaced", misplace),
    ("slots", turn_sideways),
    ("no_bird", lambda state: state.seats[0].cached.update({state.tables[0].deck[0]: ("seed",)})),
    ("eggs", lambda state: state.seats[0].eggs.update({a_bird(state): a_bird(state).egg_limit + 1})),
    ("shared_space", share_a_space),
    ("tokens", lambda state: setattr(state.seats[0], "tokens", frozenset())),
    ("tokens", lambda state: setattr(state.seats[0], "reset", state.seats[0].reset + 1)),
    ("turns", lambda state: setattr(state.seats[1], "turns", 8)),
    ("turns", lambda state: setattr(state, "round", 3)),
    ("nectar", lambda state: state.seats[0].add_nectar("forest")),
    ("faces", lambda state: state.tables[0].feeder.__setitem__(0, "seed/nectar")),
    ("no_answer", lambda state: setattr(state, "moves", [])),
    ("refused", lambda state: state.moves.append(Play(state.tables[0].deck[0], "forest"))),
]


@pytest.mark.parametrize(("keys", "plant"), FAULTS)
def test_a_planted_fault_is_caught(checker, keys, plant):
    plant(checker.state)
    with pytest.raises(BreachError) as caught:
        checker.check()
    assert caught.value.key.removeprefix("simulation.breach.") in keys.split()
    assert str(caught.value)


def test_nectar_that_outlasts_a_round_is_caught(checker):
    checker.state.seats[0].food["nectar"] = 1
    checker.state.log.append(engine.events.RoundStarted(0, 2, 7))
    with pytest.raises(BreachError, match="A kept nectar"):
        checker.check()


def test_a_game_without_end_is_caught(checker, monkeypatch):
    monkeypatch.setattr(invariants, "MOST_DECISIONS", 1)
    with pytest.raises(EndlessTurnError, match="doesn't end"):
        checker.check()


def test_a_pink_power_allows_so_many_eggs_too_many_and_no_more():
    state = deal(CONTENT, Settings(), ["A", "B"], 0)
    seat, host = state.seats[0], BIRDS["Zebra Dove"]
    for bird in (BIRDS["Asian Koel"], host):
        seat.put_bird(bird, bird.habitats[0])
    seat.eggs[host] = host.egg_limit + 3
    InvariantChecker(state)._check_mat(seat)
    seat.eggs[host] += 1
    with pytest.raises(BreachError, match="Zebra Dove"):
        InvariantChecker(state)._check_mat(seat)


def test_another_players_pink_power_allows_no_egg_too_many():
    state = deal(CONTENT, Settings(), ["A", "B"], 0)
    host = BIRDS["Zebra Dove"]
    for seat, bird in zip(state.seats, (host, BIRDS["Asian Koel"]), strict=True):
        seat.put_bird(bird, bird.habitats[0])
    state.seats[0].eggs[host] = host.egg_limit + 1
    with pytest.raises(BreachError, match="Zebra Dove"):
        InvariantChecker(state)._check_mat(state.seats[0])


@pytest.mark.parametrize("table", TABLES)
def test_sound_games_breach_nothing(table):
    settings, seats = TABLES[table]
    players = ("random", "automa") if table == "solo" else ("random",) * seats
    totals = play_games(CONTENT, Matchup(settings, players, verify=True), range(3))
    assert (totals.games, totals.breach) == (3, None)
