"""The speed and memory of `simulate`, on random two-player standard games with the base cards.

python benchmarks/engine.py speed --peer PYTHON   beside wingspan-rl 1.0.0, installed for that interpreter
python benchmarks/engine.py speed --older PYTHON  beside another release of ours; the two options combine
python benchmarks/engine.py jobs                  two processes against one; needs two idle cores
python benchmarks/engine.py memory                the peak at 1,000 and at 10,000 games (Unix only)
"""

import argparse
import contextlib
import io
import json
import os
import subprocess
import sys
import time
from statistics import fmean, stdev

SIMULATE = ["simulate", "--mode", "standard", "--sets", "base", "--json"]
WARM_UP = 50  # games, so that neither side is timed while it loads its cards


def our_games(seed, games):
    from wingspan_asia.cli.app import run

    with contextlib.redirect_stdout(io.StringIO()):
        assert run([*SIMULATE, "--seed", str(seed), "--games", str(games)]) == 0


def peer_games(seed, games):
    from random import Random

    from wingspan import cards, state
    from wingspan.agents.base import random_agent
    from wingspan.engine import Engine

    catalogue = cards.load_all()
    for number in range(seed, seed + games):
        luck = Random(number)
        Engine.play_one_game(
            state.new_game(luck, *catalogue),
            [random_agent(luck), random_agent(luck)],
            split_setup_bonus=True,
            split_setup_food=True,
            verbose_turn_log=False,
        )


def rate(arguments):
    """One side's games per second of CPU time. It runs in a process of its own."""
    play = peer_games if arguments.side == "peer" else our_games
    play(0, WARM_UP)
    started = time.process_time()
    play(arguments.seed, arguments.games)
    print(arguments.games / (time.process_time() - started))


def summary(values, digits=0):
    error = stdev(values) / len(values) ** 0.5
    return f"{fmean(values):.{digits}f} ± {error:.{digits}f} (standard error of {len(values)} runs)"


def speed(arguments):
    sides = {"ours": (sys.executable, 1000), "older": (arguments.older, 1000), "peer": (arguments.peer, 400)}
    sides = {side: (python, games) for side, (python, games) in sides.items() if python}
    rates = {side: [] for side in sides}
    # Turn and turn about, so that a busy spell of the machine slows all sides.
    for run in range(1, arguments.runs + 1):
        for side, (python, games) in sides.items():
            command = [python, __file__, "rate", side, str(run * 1000), str(games)]
            rates[side].append(float(subprocess.check_output(command)))
    for side, values in rates.items():
        print(f"{side}: {summary(values)} games a second")
    for side in list(sides)[1:]:
        ratios = [ours / theirs for ours, theirs in zip(rates["ours"], rates[side], strict=True)]
        print(f"ours over {side}:", summary(ratios, 2))


def command_line(games, jobs=1):
    return [sys.executable, "-m", "wingspan_asia", *SIMULATE, "--games", str(games), "--jobs", str(jobs)]


def jobs(arguments):
    ratios = []
    for _ in range(arguments.runs):
        one, two = (json.loads(subprocess.check_output(command_line(3000, n))) for n in (1, 2))
        ratios.append(one.pop("seconds") / two.pop("seconds"))
        assert one == two, "the results differ"
    print("the same results; speed-up:", summary(ratios, 2))


def memory(arguments):
    peaks = []
    for games in (1000, 10_000):
        with subprocess.Popen(command_line(games), stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        peaks.append(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
        print(f"{games} games: {peaks[-1]:.1f} MB")
    print(f"growth: {peaks[1] / peaks[0] - 1:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    parsers = {job: commands.add_parser(job.__name__) for job in (speed, jobs, memory, rate)}
    for job, subparser in parsers.items():
        subparser.set_defaults(job=job)
    for side in ("--older", "--peer"):
        parsers[speed].add_argument(side, metavar="PYTHON")
    for job in (speed, jobs):
        parsers[job].add_argument("--runs", type=int, default=5)
    for name, kind in {"side": str, "seed": int, "games": int}.items():
        parsers[rate].add_argument(name, type=kind)
    arguments = parser.parse_args()
    arguments.job(arguments)


if __name__ == "__main__":
    main()
