"""Tunes the weights of the bots' evaluation by self-play, and writes `data/bots/weights.yaml`.

    uv run --with numpy python benchmarks/tune.py

It starts from nothing. The first games are played by instinct, and each later batch with the weights that
were fitted to the batches before it. A fit is temporal-difference learning by least squares: the value after
a turn is drawn towards the values after the turns that followed, and in the end towards the final score.
"""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np

from wingspan_asia import engine
from wingspan_asia.bots.evaluation import FEATURES, Evaluator
from wingspan_asia.bots.forecasts import turns_until
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.opening import openings
from wingspan_asia.bots.ranking import decider
from wingspan_asia.bots.rollouts import line, plan
from wingspan_asia.bots.weights import KNOTS, WEIGHTS_FILE, blend, spread
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import deal, score

FIRST_SEED = 1_000_000  # benchmarks and tests stay below it
TABLES = (Settings(), Settings(mode="standard", sets=("base",)))
TURNS = KNOTS[-1]
UNTUNED = [[]] * (TURNS + 1)
TRACE = 0.7  # the lambda of TD(lambda)
# The chance of a move at random, so that the weights also fit the states that good play avoids.
ODD_OPENING, ODD_ACTION, ODD_DETAIL = 0.5, 0.12, 0.02
SECOND_THOUGHT = 0.2  # the share of the small decisions for which a bot looks ahead
RIDGE, SMOOTHING = 3.0, 25.0


class Diary:
    """One seat's game. Row T holds the score and the features with T turns left."""

    def __init__(self):
        self.reached = np.zeros((TURNS + 1, 1 + len(FEATURES)), np.float32)
        self.intended = self.reached.copy()  # where the best move would have led
        self.final = 0

    def note(self, evaluator, reached, intended=None):
        for rows, state in ((self.reached, reached), (self.intended, intended or reached)):
            points, features, _ = evaluator.describe(state)
            rows[turns_until(state, evaluator.seat)] = points, *features
            if state.over:
                rows[0] = score(state, evaluator.seat).total, *[0] * len(features)


def play_turn(state, weights, diary, luck):
    evaluator = Evaluator(state, state.turn, weights or UNTUNED)
    best = plan(state, evaluator, luck.getrandbits(32))[0] if weights else heuristic_move(state)
    start, odd = state.copy(), False
    may_stray = turns_until(state, state.turn) > 1
    first = True
    while first or not (state.over or state.at_turn_start):
        if decider(state) != evaluator.seat:
            move = heuristic_move(state)
        elif may_stray and luck.random() < (ODD_ACTION if first else ODD_DETAIL):
            move, odd = luck.choice(state.moves), True
        elif first:
            move = best
        elif weights and luck.random() < SECOND_THOUGHT:
            # It knows the cards that it has drawn since the turn began.
            move, _ = plan(state, Evaluator(state, evaluator.seat, weights), luck.getrandbits(32))
        else:
            move = heuristic_move(state)
        engine.advance(state, move)
        first = False
    diary.note(evaluator, state, line(start, best) if odd else None)


def play(content, seed, weights):
    luck = Random(seed)
    state = deal(content, TABLES[seed % len(TABLES)], ["A", "B"], seed)
    engine.settle(state)
    diaries = [Diary() for _ in state.seats]
    for seat, diary in enumerate(diaries):
        evaluator = Evaluator(state, seat, weights or UNTUNED)
        options = openings(state, evaluator)
        if not weights:
            chosen = luck.choice(options)
        else:
            chosen = luck.choice(options[:30]) if luck.random() < ODD_OPENING else options[0]
        diary.note(evaluator, chosen.kept)
        for move in chosen.moves:
            if state.phase == "setup" and move in state.moves:
                engine.advance(state, move)
    while not state.over:
        play_turn(state, weights, diaries[state.turn], luck)
    for seat, diary in enumerate(diaries):
        diary.final = score(state, seat).total
    return diaries


def fit(diaries):
    """The weights at the knots, by feature."""
    reached, intended = (
        np.stack([getattr(one, rows) for one in diaries], 1) for rows in ("reached", "intended")
    )
    finals = np.array([diary.final for diary in diaries], np.float32)
    mix = np.array([blend(turns) for turns in range(TURNS + 1)])
    features = reached[:, :, 1:]
    size = len(KNOTS) * len(FEATURES)
    steps = np.diff(np.eye(len(KNOTS)), axis=0)
    # Weights are held small, and close to those of the next knot. The first two features are constants.
    restraint = np.diag([0.001, 0.001] + [1.0] * (len(FEATURES) - 2))
    normal = np.kron(RIDGE * np.eye(len(KNOTS)) + SMOOTHING * steps.T @ steps, restraint)
    for share, rows in zip(mix, features, strict=True):
        rows = rows.astype(float)
        normal += np.kron(np.outer(share, share), rows.T @ rows)
    inverse = np.linalg.inv(normal)
    knots = np.zeros((len(KNOTS), len(FEATURES)))
    for sweep in range(25):
        weights = (mix @ knots).astype(np.float32)
        target, sums = finals, np.zeros_like(knots)
        for turns in range(TURNS + 1):
            sums += np.outer(mix[turns], (target - reached[turns, :, 0]).astype(float) @ features[turns])
            value, best = (
                rows[turns, :, 0] + rows[turns, :, 1:] @ weights[turns] for rows in (reached, intended)
            )
            target = best + (TRACE if sweep else 1) * (target - value)
        knots = (inverse @ sums.reshape(size)).reshape(knots.shape)
    return {
        name: [round(float(weight), 3) + 0 for weight in knots[:, at]] for at, name in enumerate(FEATURES)
    }


def write(table, path):
    lines = [
        "# Written by benchmarks/tune.py. The points to expect from one unit of each feature",
        f"# in bots/evaluator.py, with {', '.join(map(str, KNOTS))} turns left.",
        *(f"{name}: {weights}" for name, weights in table.items()),
    ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--batches", default="500,300,600,800,800", help="the games in each batch")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    content, seed, weights, batches = load_content(), FIRST_SEED, None, []
    for games in map(int, arguments.batches.split(",")):
        batches.append([diary for at in range(games) for diary in play(content, seed + at, weights)])
        seed += games
        # The older games were played worse.
        table = fit([diary for batch in batches[len(batches) // 3 :] for diary in batch])
        write(table, arguments.out)
        weights = spread(table, FEATURES)
        mean = np.mean([diary.final for diary in batches[-1]])
        print(f"{games} games, mean score {mean:.1f}, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
