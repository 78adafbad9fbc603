"""Tunes the bots' evaluation by self-play, and writes the two files in `data/bots/`.

    uv run --with numpy python benchmarks/tune.py [network | weights]

It starts from nothing. First the network learns in a quick model of the game: see `train_network.py`.
Then real games fit the weights of the features, each batch played with those from the batches before it.
A fit is temporal-difference learning by least squares: the value after a turn is drawn towards the values
after the turns that followed, and at last towards the final score.
"""

import argparse
import time
from random import Random

import numpy as np
from train_network import train

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.features import ESTIMATES, FEATURES
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.network import NETWORK_FILE
from wingspan_asia.bots.opening import openings, seat_after
from wingspan_asia.bots.rollouts import quick_best_move, rollout
from wingspan_asia.bots.weights import KNOTS, WEIGHTS_FILE, interpolate, knot_shares
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import deal, score

FIRST_SEED = 1_000_000  # benchmarks and tests stay below it
TABLES = (Settings(), Settings(mode="standard", sets=("base",)))
TURNS = KNOTS[-1]
PRIOR = np.array([float(name in ESTIMATES) for name in FEATURES])
TRACE = 0.6  # the lambda of TD(lambda)
# The chance of a move at random, so that the weights also fit the states that good play avoids.
EXPLORE_OPENING, EXPLORE_ACTION, EXPLORE_DETAIL = 0.3, 0.08, 0.01
RIDGE, SMOOTHING = 60.0, 600.0


class Trajectory:
    """One seat's game. Row T holds the score and the features with T turns left."""

    def __init__(self):
        self.reached = np.zeros((TURNS + 1, 1 + len(FEATURES)), np.float32)
        self.intended = self.reached.copy()  # where the best move would have led
        self.final = 0

    def record(self, evaluator, reached, intended=None):
        for rows, state in ((self.reached, reached), (self.intended, intended or reached)):
            points, (features, _) = evaluator.points(state), evaluator.features(state)
            rows[state.turns_left(evaluator.seat)] = points, *features
            if state.over:
                rows[0] = score(state, evaluator.seat).total, *[0] * len(features)


def play_turn(state, weights, trajectory, random):
    evaluator = Evaluator(state, state.turn, weights)
    best = quick_best_move(state, evaluator, random.getrandbits(32))[0]
    start, explored = state.copy(), False
    may_explore = state.turns_left(state.turn) > 1
    first = True
    while first or not (state.over or state.at_turn_start):
        if engine.decider(state) != evaluator.seat:
            move = heuristic_move(state)
        elif may_explore and random.random() < (EXPLORE_ACTION if first else EXPLORE_DETAIL):
            move, explored = random.choice(state.moves), True
        elif first:
            move = best
        else:
            move = heuristic_move(state)
        engine.advance(state, move)
        first = False
    trajectory.record(evaluator, state, rollout(start, best) if explored else None)


def play(content, seed, weights):
    random = Random(seed)
    state = deal(content, TABLES[seed % len(TABLES)], ["A", "B"], seed)
    engine.settle(state)
    trajectories = [Trajectory() for _ in state.seats]
    for seat, trajectory in enumerate(trajectories):
        evaluator = Evaluator(state, seat, weights)
        options = openings(state, evaluator)
        chosen = random.choice(options[:15]) if random.random() < EXPLORE_OPENING else options[0]
        kept = state.copy()
        kept.seats[seat] = seat_after(state.seats[seat], chosen.moves)
        trajectory.record(evaluator, kept)
        for move in chosen.moves:
            if state.phase == "setup" and move in state.moves:
                engine.advance(state, move)
    while not state.over:
        play_turn(state, weights, trajectories[state.turn], random)
    for seat, trajectory in enumerate(trajectories):
        trajectory.final = score(state, seat).total
    return trajectories


def fit(trajectories):
    """The weights at the knots, by feature."""
    reached, intended = (
        np.stack([getattr(one, rows) for one in trajectories], 1) for rows in ("reached", "intended")
    )
    finals = np.array([trajectory.final for trajectory in trajectories], np.float32)
    # The fewer turns are left, the less there is to correct, and with none there is nothing.
    scale = (np.array(KNOTS) / 12) ** 0.5
    mix = scale * np.array([knot_shares(turns) for turns in range(TURNS + 1)])
    features = reached[:, :, 1:]
    size = len(KNOTS) * len(FEATURES)
    steps = np.diff(np.eye(len(KNOTS)), axis=0)
    # Weights are held close to the prior, and to those of the next knot. The two constants are free.
    penalty = np.diag([0.0001 if name in ("constant", "map") else 1.0 for name in FEATURES])
    normal = np.kron(RIDGE * np.eye(len(KNOTS)) + SMOOTHING * steps.T @ steps, penalty)
    for share, rows in zip(mix, features, strict=True):
        rows = rows.astype(float)
        normal += np.kron(np.outer(share, share), rows.T @ rows)
    inverse = np.linalg.inv(normal)
    knots = np.zeros((len(KNOTS), len(FEATURES)))
    for sweep in range(25):
        weights = (PRIOR + mix @ knots).astype(np.float32)
        target, sums = finals, np.zeros_like(knots)
        for turns in range(TURNS + 1):
            rest = target - reached[turns, :, 0] - features[turns] @ PRIOR
            sums += np.outer(mix[turns], rest @ features[turns])
            value, best = (
                rows[turns, :, 0] + rows[turns, :, 1:] @ weights[turns] for rows in (reached, intended)
            )
            target = best + (TRACE if sweep else 1) * (target - value)
        knots = (inverse @ sums.reshape(size)).reshape(knots.shape)
    return {
        name: [round(float(weight), 3) + 0 for weight in PRIOR[at] + scale * knots[:, at]]
        for at, name in enumerate(FEATURES)
    }


def write(table, path):
    lines = [
        "# Written by benchmarks/tune.py. The points to expect from one unit of each feature",
        f"# in bots/features.py, with {', '.join(map(str, KNOTS))} turns left.",
        *(f"{name}: {weights}" for name, weights in table.items()),
    ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def tune_weights(content, sizes):
    seed, trajectories = FIRST_SEED, []
    table = {name: [prior] * len(KNOTS) for name, prior in zip(FEATURES, PRIOR, strict=True)}
    for games in sizes:
        weights = interpolate(table, FEATURES)
        batch = [trajectory for at in range(games) for trajectory in play(content, seed + at, weights)]
        seed, trajectories = seed + games, trajectories + batch
        table = fit(trajectories)
        write(table, WEIGHTS_FILE)
        mean = np.mean([trajectory.final for trajectory in batch])
        print(f"{games} games, mean score {mean:.1f}, {time.process_time():.0f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("stage", nargs="?", choices=("network", "weights"), help="only this one")
    parser.add_argument("--model-batches", type=int, default=80)
    parser.add_argument("--batches", default="200,250", help="the real games in each batch")
    arguments = parser.parse_args()
    if arguments.stage != "weights":
        train(load_content(), FIRST_SEED, arguments.model_batches, NETWORK_FILE)
    if arguments.stage != "network":
        tune_weights(load_content(), map(int, arguments.batches.split(",")))


if __name__ == "__main__":
    main()
