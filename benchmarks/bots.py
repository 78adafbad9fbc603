"""The strength and thinking time of the bots, in the games of `simulate` and on seeds that tuning never uses.

python benchmarks/bots.py [MATCH ...] [--table TABLE] [--games N] [--seed N] [--no-errors] [--against PYTHON]

Ctrl+C ends the run, with the figures of the games so far.
"""

import argparse
import json
import subprocess
import time
from pathlib import Path
from statistics import fmean, stdev
from unittest.mock import patch

from wingspan_asia import engine
from wingspan_asia.bots.choose import NORMAL_NOISE, choose_move
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.simulation import games as simulation
from wingspan_asia.simulation.games import Matchup, play_games, seating

TABLES = {
    "duet": Settings(),
    "base": Settings(mode="standard", sets=("base",)),
    "solo": Settings(mode="solo"),
    "expansions": Settings(mode="standard", sets=("base", "europe", "oceania")),
}
MATCHES = {
    "easy-random": ("duet", 200),
    "normal-easy": ("duet", 100),
    "hard-normal": ("duet", 30),
    "hard-hard": ("base", 100),
    "normal-automa": ("solo", 200),
}
OTHER_MATCH = ("duet", 100)
Z = 1.96


class OlderRelease:
    """Another release's bots, in a process of that release's Python."""

    def __init__(self, python):
        script = Path(__file__).with_name("older_bot.py")
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([python, script], stdin=pipe, stdout=pipe, text=True)
        self.game, self.moves = None, []  # what it hasn't been told yet

    def choose(self, level, seen, seed):
        """The move, and the seconds that it took."""
        legal = {str(move): move for move in seen.moves}
        asked = {"new game": self.game, "moves": self.moves, "legal": [*legal], "level": level, "seed": seed}
        print(json.dumps(asked), file=self.process.stdin, flush=True)
        self.game, self.moves = None, []
        if not (answer := self.process.stdout.readline()):
            raise SystemExit("The older release has stopped.")
        move, seconds = json.loads(answer)
        return legal[move], seconds


def wilson(wins, games):
    """The 95% interval of a share, which stays sound near 100%."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    half = Z * (wins * (games - wins) / games + Z**2 / 4) ** 0.5 / (games + Z**2)
    return f"{wins / games:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def interval(values):
    return f"{fmean(values):.1f} ± {Z * stdev(values) / len(values) ** 0.5:.1f}"


def play(content, matchup, seed, older, seconds):
    """One game's totals. `seconds` gets each player's thinking times."""
    order, settings = seating(matchup.players, seed), matchup.settings
    if older:
        names = [f"{matchup.players[player]} {player + 1}" for player in order]
        older.game = {"mode": settings.mode, "sets": settings.sets, "names": names, "seed": seed}
        older.moves = []

    def timed(level, seen, seed):
        player, started = order[engine.decider(seen)], time.process_time()
        if older and player == 1:
            move, taken = older.choose(level, seen, seed)
        else:
            move, taken = choose_move(level, seen, seed), time.process_time() - started
        if older:
            older.moves.append(str(move))
        seconds[player].append(taken)
        return move

    with patch.object(simulation, "choose_move", timed):
        totals = play_games(content, matchup, range(seed, seed + 1))
    if totals.breach:
        raise SystemExit(totals.breach)
    return totals


def measure(content, name, table, seeds, older):
    matchup, seconds, games = Matchup(TABLES[table], tuple(name.split("-"))), ([], []), []
    if older and {"random", "automa"} & set(matchup.players):
        raise SystemExit("--against needs two bots that think.")
    try:
        for seed in seeds:
            games.append(play(content, matchup, seed, older, seconds))
    finally:
        if len(games) > 1:
            report(f"{name}, {table}", matchup, games, seconds)


def report(title, matchup, games, seconds):
    print(f"{title}, {len(games)} games, {sum(map(sum, seconds)) / len(games):.2f} s a game")
    print("  the first wins outright:", wilson(sum(not game.wins[1] for game in games), len(games)))
    print("  scores:", " against ".join(interval([game.points[at] for game in games]) for at in (0, 1)))
    print("  lead:", interval([game.points[0] - game.points[1] for game in games]))
    print("  mean of both:", interval([game.points.total() / 2 for game in games]))
    for level, times in zip(matchup.players, seconds, strict=True):
        if times:
            print(
                f"  {level}: {fmean(times) * 1000:.2f} ms a decision, {max(times):.2f} s at most", flush=True
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "matches", nargs="*", metavar="MATCH", help=f"two players, such as {', '.join(MATCHES)}"
    )
    parser.add_argument("--table", choices=TABLES)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-errors", action="store_true", help="normal makes no errors on purpose")
    parser.add_argument("--against", metavar="PYTHON", help="the second bot is that of this Python's release")
    arguments = parser.parse_args()
    if arguments.no_errors:
        NORMAL_NOISE.update(dict.fromkeys(NORMAL_NOISE, 0))
    content, older = load_content(), arguments.against and OlderRelease(arguments.against)
    for name in arguments.matches or MATCHES:
        table, games = MATCHES.get(name, OTHER_MATCH)
        seeds = range(arguments.seed, arguments.seed + (arguments.games or games))
        measure(content, name, arguments.table or table, seeds, older)


if __name__ == "__main__":
    main()
