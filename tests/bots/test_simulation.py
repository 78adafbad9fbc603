import multiprocessing

import pytest

from tests.engine.tabletop import CONTENT
from wingspan_asia.bots import simulation
from wingspan_asia.bots.simulation import Match, Tally, play_games, seating, simulate
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.settings import Settings
from wingspan_asia.language import DATA_DIR

RANDOM = Match(Settings(), ("random", "random"))


def test_everybody_gets_every_seat_but_the_automa_sits_last():
    assert [seating(("easy", "hard", "random"), seed) for seed in range(3)] == [
        [0, 1, 2],
        [1, 2, 0],
        [2, 0, 1],
    ]
    assert {tuple(seating(("automa", "easy"), seed)) for seed in range(4)} == {(1, 0)}


def test_a_game_depends_on_its_seed_alone():
    apart = Tally()
    for seed in (-1, 0, 1):
        apart.add(play_games(CONTENT, RANDOM, range(seed, seed + 1)))
    assert apart == play_games(CONTENT, RANDOM, range(-1, 2)) != play_games(CONTENT, RANDOM, range(3))


def test_spawned_processes_give_the_same_totals_with_replaced_data(monkeypatch):
    goals = (DATA_DIR / "goal_tiles.yaml").read_text(encoding="utf-8").replace("[2, 3, 4, 5]", "[9, 9, 9, 9]")
    content = content_from_texts({"goal_tiles.yaml": goals})
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    monkeypatch.setattr(simulation, "RANDOM_GAMES_IN_BATCH", 2)
    *_, total = simulate(content, RANDOM, range(5), jobs=2)
    assert total == play_games(content, RANDOM, range(5)) != play_games(CONTENT, RANDOM, range(5))


def test_the_mean_and_its_margin():
    tally = Tally(games=2)
    tally.points[0], tally.squares[0] = 10 + 20, 10**2 + 20**2
    assert (tally.mean(0), tally.margin(0)) == pytest.approx((15, 1.96 * 5))
