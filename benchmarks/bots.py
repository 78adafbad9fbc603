"""The strength and thinking time of the bots, in the games of `simulate` and on seeds that tuning never uses.

python benchmarks/bots.py [MATCH ...] [--games N] [--seed N] [--no-errors]
"""

import argparse
import time
from collections import defaultdict
from statistics import fmean, stdev
from unittest.mock import patch

from wingspan_asia.bots.choose import NORMAL_NOISE, choose_move
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.simulation import games as simulation
from wingspan_asia.simulation.games import Matchup, play_games

DUET, BASE, SOLO = Settings(), Settings(mode="standard", sets=("base",)), Settings(mode="solo")
MATCHES = {
    "easy-random": (DUET, 200),
    "normal-random": (DUET, 200),
    "normal-easy": (DUET, 200),
    "hard-normal": (DUET, 60),
    "hard-hard": (BASE, 30),
    "normal-automa": (SOLO, 100),
}
Z = 1.96


def wilson(wins, games):
    """The 95% interval of a share, which stays sound near 100%."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    half = Z * (wins * (games - wins) / games + Z**2 / 4) ** 0.5 / (games + Z**2)
    return f"{wins / games:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def interval(values):
    return f"{fmean(values):.1f} ± {Z * stdev(values) / len(values) ** 0.5:.1f}"


def measure(content, name, settings, seeds):
    matchup = Matchup(settings, tuple(name.split("-")))
    seconds = defaultdict(list)

    def timed(level, seen, seed):
        started = time.process_time()
        move = choose_move(level, seen, seed)
        seconds[level].append(time.process_time() - started)
        return move

    started = time.process_time()
    with patch.object(simulation, "choose_move", timed):
        games = [play_games(content, matchup, range(seed, seed + 1)) for seed in seeds]
    print(f"{name}, {len(games)} games, {(time.process_time() - started) / len(games):.2f} s a game")
    print("  the first wins outright:", wilson(sum(not game.wins[1] for game in games), len(games)))
    print("  scores:", " against ".join(interval([game.points[at] for game in games]) for at in (0, 1)))
    print("  lead:", interval([game.points[0] - game.points[1] for game in games]))
    print("  mean of both:", interval([game.points.total() / 2 for game in games]))
    for level, times in seconds.items():
        print(f"  {level}: {fmean(times) * 1000:.1f} ms a decision, {max(times):.2f} s at most", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-errors", action="store_true", help="normal makes no errors on purpose")
    arguments = parser.parse_args()
    if arguments.no_errors:
        NORMAL_NOISE.update(dict.fromkeys(NORMAL_NOISE, 0))
    content = load_content()
    for name in arguments.matches or MATCHES:
        settings, games = MATCHES[name]
        measure(content, name, settings, range(arguments.seed, arguments.seed + (arguments.games or games)))


if __name__ == "__main__":
    main()
