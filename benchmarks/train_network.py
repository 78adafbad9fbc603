"""Trains the bots' network by self-play in `model_game.py`. `tune.py` runs it as its first stage.

It is temporal-difference learning, with Adam. `bots/network.py` has the same network for one seat at a time.
"""

import json
import time

import numpy as np
from model_game import HAND, TURNS, ModelGame, floats

from wingspan_asia.bots.weights import KNOTS, knot_shares
from wingspan_asia.content.terms import HABITATS, TRAY_SLOTS

SEAT_UNITS, CARD_UNITS = 36, 16  # hidden units: for the seat's value, and for a card's in each row
PLACES = (1, 0.6, 0.35, 0.2)  # what the best cards in hand count for, to begin with
GAMES, MINIBATCH = 1024, 256
TRACE, EXPLORE = 0.6, 0.12
FIRST_RATE, LAST_RATE = 0.005, 0.0001
WARM_UP = 500  # steps in which the rate rises, since a fast start switches units off for good
MIX = floats([knot_shares(turns) for turns in range(TURNS + 1)])
SCALE = floats(np.arange(TURNS + 1) ** 0.5)[:, None]  # more turns leave more at stake
IS_ON = floats(SCALE > 0)
# How the weights at the knots make those for each number of turns.
BY_TURNS = {"base": 10 * SCALE * MIX, "seat out": SCALE * MIX, "card out": MIX, "places": IS_ON * MIX}


class Network:
    def __init__(self, model):
        self.model, random = model, model.random
        seats, _ = model.openings(1)
        self.blocks, self.card_blocks, *_ = model.inputs(seats, seats.hand)
        sizes = [sum(block.shape[1] for block in part.values()) for part in (self.blocks, self.card_blocks)]
        rows = len(HABITATS) * CARD_UNITS
        weights = {
            "seat": random.normal(0, 0.12, (sizes[0], SEAT_UNITS + rows)),
            "card": random.normal(0, 0.25, (sizes[1], rows)),
            "bias": np.full(SEAT_UNITS + rows, 0.1),
            "base": 0.36 * np.array(KNOTS)[:, None] ** 0.5,
            "seat out": np.tile(random.normal(0, 0.1, SEAT_UNITS), (len(KNOTS), 1)),
            "card out": np.tile(np.resize([0.4, -0.4], CARD_UNITS), (len(KNOTS), 1)),
            "places": np.tile(PLACES, (len(KNOTS), 1)),
        }
        self.weights = {name: floats(array) for name, array in weights.items()}
        self.moments = {name: np.zeros((2, *array.shape), np.float32) for name, array in weights.items()}
        self.steps = 0

    def inputs(self, seats, cards):
        blocks, card_blocks, *places = self.model.inputs(seats, cards)
        return np.hstack([*blocks.values()]), np.hstack([*card_blocks.values()]), seats.turns, *places

    def forward(self, x, card_x, turns, seat, slot, fits, slots=HAND):
        """The points to come, each card's gain, and a function from the errors to the gradients."""
        weights = self.weights
        out = {name: (mix @ weights[name]).take(turns, 0) for name, mix in BY_TURNS.items()}
        sums = x @ weights["seat"] + weights["bias"]
        hidden = np.maximum(sums[:, :SEAT_UNITS], 0)
        card_hidden = card_x @ weights["card"]
        card_hidden += sums[:, SEAT_UNITS:][seat]
        card_hidden = np.maximum(card_hidden, 0, out=card_hidden).reshape(len(seat), -1, CARD_UNITS)
        card_out = out["card out"].take(seat, 0)
        by_row = np.where(fits, np.einsum("crh,ch->cr", card_hidden, card_out), np.float32(-30))
        best = np.maximum.reduce(by_row.T.copy())
        gains = np.zeros((len(x), slots), np.float32)
        gains[seat, slot] = np.log1p(np.exp(np.minimum(best, 60)))
        top = np.sort(gains, 1)[:, : -len(PLACES) - 1 : -1]
        value = np.einsum("sh,sh->s", hidden, out["seat out"]) + np.einsum("sp,sp->s", top, out["places"])

        def gradients(error):
            error, each, row = error[:, None], np.arange(len(seat)), by_row.argmax(1)
            place = (-gains).argsort(1).argsort(1)[seat, slot]
            share = out["places"][seat, np.minimum(place, len(PLACES) - 1)] * (place < len(PLACES))
            at_gain = error[seat] * (share / (1 + np.exp(-best)))[:, None]
            at_card = np.zeros_like(card_hidden)
            at_card[each, row] = at_gain * card_out * (card_hidden[each, row] > 0)
            at_card = at_card.reshape(len(seat), -1)
            at_sums = np.zeros_like(sums)
            at_sums[:, :SEAT_UNITS] = error * out["seat out"] * (hidden > 0)
            owners, starts = np.unique(seat, return_index=True)
            at_sums[owners, SEAT_UNITS:] = np.add.reduceat(at_card, starts)
            return {
                "seat": x.T @ at_sums,
                "card": card_x.T @ at_card,
                "bias": at_sums.sum(0),
                "base": BY_TURNS["base"][turns].T @ error,
                "seat out": BY_TURNS["seat out"][turns].T @ (error * hidden),
                "card out": BY_TURNS["card out"][turns[seat]].T @ (at_gain * card_hidden[each, row]),
                "places": BY_TURNS["places"][turns].T @ (error * top),
            }

        return value + out["base"][:, 0], gains, gradients

    def final_scores(self, seats):
        return seats.points + seats.eggs + self.forward(*self.inputs(seats, seats.hand))[0]

    def card_gains(self, seats, cards):
        return self.forward(*self.inputs(seats, cards), slots=cards.shape[1])[1]

    def learn(self, seats, finals, rate):
        """One pass over the positions, in random order. It returns the mean squared error."""
        order = self.model.random.permutation(len(seats))
        to_come, squares = floats(finals - seats.points - seats.eggs)[order], 0
        seats = seats[order]
        x, card_x, turns, seat, slot, fits = self.inputs(seats, seats.hand)
        for start in range(0, len(seats), MINIBATCH):
            part = slice(start, start + MINIBATCH)
            its = slice(*np.searchsorted(seat, (part.start, part.stop)))
            value, _, gradients = self.forward(
                x[part], card_x[its], turns[part], seat[its] - start, slot[its], fits[its]
            )
            error = value - to_come[part]
            squares += float(error @ error)
            self.steps += 1
            step = rate * (1 - 0.995**self.steps) ** 0.5 / (1 - 0.9**self.steps)
            step *= min(self.steps / WARM_UP, 1)
            for name, gradient in gradients(error / MINIBATCH).items():
                mean, square = self.moments[name]
                # The small terms keep an idle unit's numbers from getting denormal, which is very slow.
                mean += 0.1 * (gradient + 1e-12 - mean)
                square += 0.005 * (gradient**2 + 1e-12 - square)
                self.weights[name] -= step * mean / np.sqrt(square)
        return squares / len(seats)

    def write(self, path):
        tables = {"bias": self.weights["bias"][None]}
        tables |= {name: mix @ self.weights[name] for name, mix in BY_TURNS.items()}
        for part, blocks in (("seat", self.blocks), ("card", self.card_blocks)):
            ends = np.cumsum([block.shape[1] for block in blocks.values()])
            for name, rows in zip(blocks, np.split(self.weights[part], ends[:-1]), strict=True):
                tables[f"{part}: {name}"] = rows
        lines = (
            f'"{name}": {json.dumps(rows.astype(float).round(3).tolist(), separators=(",", ":"))}'
            for name, rows in tables.items()
        )
        path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _best_of_each(values, game):
    order = np.lexsort((-values, game))
    return order[np.flatnonzero(np.diff(game[order], prepend=-1))]


def play(model, network):
    """Of a batch: the positions after each turn, the final scores to learn for them, and the scores."""
    options, game = model.openings(GAMES)
    tray, taken = np.zeros((GAMES, TRAY_SLOTS), int), np.zeros(len(game), int)
    steps = []
    for turns in range(TURNS, -1, -1):
        values = network.final_scores(options)
        best = _best_of_each(values, game)
        explores = model.random.random(GAMES) < (3 * EXPLORE if turns == TURNS else EXPLORE)
        # It tries close moves more often than bad ones.
        chosen = _best_of_each(values + explores[game] * model.random.gumbel(0, 2.5, len(game)), game)
        steps.append((options[chosen], values[chosen], values[best]))
        if turns:
            seats = options[chosen]
            tray *= np.arange(TRAY_SLOTS) >= taken[chosen, None]
            tray, good = model.begin_turn(seats, tray, network.card_gains)
            options, game, taken = model.moves(seats, tray, good)
    _, scores, target = steps.pop()
    positions, targets = [], []
    for seats, value, best_value in reversed(steps):
        positions.append(seats)
        targets.append(target)
        target = best_value + TRACE * (target - value)
    return sum(positions[1:], positions[0]), np.concatenate(targets), scores


def train(content, seed, batches, path):
    model = ModelGame(content, np.random.default_rng(seed))
    network, earlier, scores = Network(model), None, []
    for batch in range(batches):
        positions, targets, finals = play(model, network)
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - batch / batches) ** 1.5
        if earlier:
            network.learn(*earlier, rate)
        error, earlier = network.learn(positions, targets, rate), (positions, targets)
        scores.append(finals.mean())
        if (batch + 1) % 10 == 0:
            print(
                f"{(batch + 1) * GAMES} model games, mean score {np.mean(scores[-10:]):.1f}, "
                f"error {error**0.5:.2f}, {time.process_time():.0f} s",
                flush=True,
            )
    network.write(path)
