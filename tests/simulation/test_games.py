import multiprocessing

import pytest

from tests.engine.tabletop import CONTENT
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.settings import Settings
from wingspan_asia.language import DATA_DIR
from wingspan_asia.simulation import games
from wingspan_asia.simulation.games import Matchup, play_games, seating, simulate
from wingspan_asia.simulation.totals import Totals

RANDOM = Matchup(Settings(), ("random", "random"))


def test_everybody_gets_every_seat_but_the_automa_sits_last():
    assert [seating(("easy", "hard", "random"), seed) for seed in range(3)] == [
        [0, 1, 2],
        [1, 2, 0],
        [2, 0, 1],
    ]
    assert {tuple(seating(("automa", "easy"), seed)) for seed in range(4)} == {(1, 0)}


def test_a_game_depends_on_its_seed_alone():
    apart = Totals()
    for seed in (-1, 0, 1):
        apart.add(play_games(CONTENT, RANDOM, range(seed, seed + 1)))
    assert apart == play_games(CONTENT, RANDOM, range(-1, 2)) != play_games(CONTENT, RANDOM, range(3))


def test_spawned_processes_give_the_same_totals_with_replaced_data(monkeypatch):
    goals = (DATA_DIR / "goal_tiles.yaml").read_text(encoding="utf-8").replace("[2, 3, 4, 5]", "[9, 9, 9, 9]")
    content = content_from_texts({"goal_tiles.yaml": goals})
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    monkeypatch.setattr(games, "RANDOM_GAMES_IN_BATCH", 2)
    *_, total = simulate(content, RANDOM, range(5), jobs=2)
    assert total == play_games(content, RANDOM, range(5)) != play_games(CONTENT, RANDOM, range(5))


def test_the_mean_and_its_margin():
    totals = Totals(games=2)
    totals.points[0], totals.squares[0] = 10 + 20, 10**2 + 20**2
    assert (totals.mean(0), totals.margin(0)) == pytest.approx((15, 1.96 * 5))
