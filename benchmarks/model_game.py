"""A rough model of one seat's game, of which numpy plays thousands at once. It is for training the network.

Cards, costs and mats are the real ones, but a power is only its typical yield. Goals, bonus cards and the map
are extra points on a card, and the rival only takes cards from the tray.
"""

from itertools import product

import numpy as np

from wingspan_asia import engine
from wingspan_asia.bots import network_inputs as inputs
from wingspan_asia.bots.mat_value import late_points
from wingspan_asia.bots.network import USUAL_EXTRA
from wingspan_asia.bots.power_yields import power_yields
from wingspan_asia.content.terms import BASIC_FOODS, COLUMNS, HABITATS, ROUNDS, TRAY_SLOTS, TURNS_IN_ROUND
from wingspan_asia.engine import FACE_DOWN, Row

TURNS = sum(TURNS_IN_ROUND)
HAND = 8  # further cards are lost
MOST_FOOD = 4  # of a kind, that a payment can draw on
SET_SHARES = {"base": 0.4, "asia": 0.4, "europe": 0.1, "oceania": 0.1}
MAT_SHARES = {"base": 0.85, "oceania": 0.15}
EXTRA_SHARES = {-1: 0.18, 0: 0.42, 1: 0.2, 2: 0.15, 4: 0.05}  # a card's points from bonus cards and goals
IN_FEEDER = np.array([0.72, 0.72, 0.48, 0.48, 0.48])  # the odds that a food is to be had
FROM_POWER = np.full(len(BASIC_FOODS), 0.25)
PREFERENCE = np.array([0.04, 0.03, 0.01, 0.02, 0])
RIVAL_TAKES = np.array([0.4, 0.25, 0.15])  # the odds that a tray card is taken in a turn, the best first
GIFT = 0.04  # the odds of a food from a rival's power, and of a card
OPENINGS = 20  # to choose from
FOREST, GRASSLAND, WETLAND = range(len(HABITATS))


def floats(values):
    return np.array(values, np.float32)


class Seats:
    """Arrays whose first axis runs over games, or over the moves that are tried in them."""

    def __init__(self, **arrays):
        vars(self).update(arrays)

    def __len__(self):
        return len(self.eggs)

    def __getitem__(self, at):
        return Seats(**{name: array.take(at, 0) for name, array in vars(self).items()})

    def __add__(self, other):
        return Seats(**{name: np.concatenate([a, getattr(other, name)]) for name, a in vars(self).items()})


class ModelGame:
    """Cards are numbers, and 0 is no card."""

    def __init__(self, content, random):
        self.random = random
        content = content.with_all_sets()
        self._tabulate_cards(content)
        mats = [content.components.for_sets((name,)).mat for name in MAT_SHARES]
        fills = [(FACE_DOWN,) * n for n in range(COLUMNS + 1)]
        rows = [[[Row(mat, habitat, slots) for slots in fills] for habitat in HABITATS] for mat in mats]

        def by_row(value):
            return np.array([[[value(row) for row in fill] for fill in mat] for mat in rows])

        self.gain, self.trades = by_row(lambda row: row.gain), by_row(lambda row: row.trades)
        self.egg_cost = by_row(lambda row: 99 if row.is_full else row.egg_cost)
        self.slot_inputs = floats(by_row(inputs.slot_inputs))
        self.ramps = {
            name: floats([inputs.ramps(n, steps) for n in range(steps[-1] + 1)])
            for name, steps in inputs.COUNT_STEPS.items()
        }

    def _tabulate_cards(self, content):
        cards, odds = [(FACE_DOWN, power_yields(content, ("base",)), 0)], [0.0]
        for name, share in SET_SHARES.items():
            birds = [bird for bird in engine.cards_in_play(content, (name,))[0] if "nectar" not in bird.cost]
            for bird, (extra, extra_share) in product(birds, EXTRA_SHARES.items()):
                cards.append((bird, power_yields(content, (name,)), extra))
                odds.append(share * extra_share / len(birds))
        self.deck = np.cumsum(odds) / sum(odds)
        self.points = floats(
            [
                [bird.points + extra + late_points(yields, bird, ends) for bird, yields, extra in cards]
                for ends in range(ROUNDS + 1)
            ]
        )
        self.round_ends = np.searchsorted(np.cumsum([0, *TURNS_IN_ROUND[::-1]]), range(TURNS + 1))
        self.brown, self.white, self.pink = (
            floats([inputs.power_inputs(yields, bird, color) for bird, yields, _ in cards])
            for color in ("brown", "white", "pink")
        )
        self.card_inputs = floats([inputs.card_inputs(yields, bird) for bird, yields, _ in cards])
        birds = [bird for bird, _, _ in cards]
        self.egg_limit = np.array([bird.egg_limit for bird in birds])
        self.habitats = np.array([[habitat in bird.habitats for habitat in HABITATS] for bird in birds])
        self.eats = np.array([[engine.costs(bird)[0].count(food) for food in BASIC_FOODS] for bird in birds])
        self._tabulate_payments(birds)

    def _tabulate_payments(self, birds):
        """The engine's answer for each cost and each supply."""
        examples = {engine.costs(bird): bird for bird in birds}
        self.cost = np.array([list(examples).index(engine.costs(bird)) for bird in birds])
        counts = list(product(range(MOST_FOOD + 1), repeat=len(BASIC_FOODS)))
        supplies = [dict(zip(BASIC_FOODS, row, strict=True)) for row in counts]
        found = [engine.shortfall(bird, supply) for bird in examples.values() for supply in supplies]
        left = np.array([[*short.left.values()] for short in found], np.int8)
        self.paid = np.tile(np.array(counts, np.int8), (len(examples), 1)) - left
        kinds = [(short.missing, short.used, len(short.lacking)) for short in found]
        kinds, self.shortfall = np.unique(kinds, axis=0, return_inverse=True)
        self.missing, self.food_inputs = kinds[:, 0], floats([inputs.food_inputs(*kind) for kind in kinds])

    def _payment(self, cards, food):
        """The index into `paid` and `shortfall`."""
        places = (MOST_FOOD + 1) ** np.arange(len(BASIC_FOODS), -1, -1)
        return self.cost[cards] * places[0] + np.minimum(food, MOST_FOOD) @ places[1:]

    def draw(self, *shape):
        return np.searchsorted(self.deck, 1 - self.random.random(shape)).clip(1, len(self.deck) - 1)

    def inputs(self, seats, cards):
        """For the network: the seats' blocks by name, and for each of `cards` its place and its inputs."""
        counts = {
            "turns": seats.turns,
            "map": seats.map,
            "eggs": seats.eggs,
            "room": seats.capacity - seats.eggs,
            "food": seats.food.sum(1),
            "kinds": np.count_nonzero(seats.food, 1),
            "cards": np.count_nonzero(seats.hand, 1),
            "new cards": seats.new,
        }
        blocks = {name: self.ramps[name].take(n, 0, mode="clip") for name, n in counts.items()}
        for row, habitat in enumerate(HABITATS):
            blocks[f"{habitat} slots"] = self.slot_inputs[seats.mat, row, seats.filled[:, row]]
            blocks[f"{habitat} brown"] = seats.brown[:, row]
        blocks["pink"] = seats.pink
        seat, slot = np.nonzero(cards)
        card = cards[seat, slot]
        card_blocks = {
            "points": inputs.POINTS_SCALE * self.points[self.round_ends[seats.turns[seat]], card, None],
            "card": self.card_inputs.take(card, 0),
            "food": self.food_inputs.take(self.shortfall[self._payment(card, seats.food.take(seat, 0))], 0),
        }
        fits = self.habitats.take(card, 0) & (seats.filled < COLUMNS).take(seat, 0)
        return blocks, card_blocks, seat, slot, fits

    def openings(self, n):
        """`OPENINGS` random ways to start, for each of `n` games."""
        random, game = self.random, np.repeat(np.arange(n), OPENINGS)
        dealt = len(BASIC_FOODS)

        def zeros(*shape, dtype=int):
            return np.zeros((n, *shape), dtype)

        seats = Seats(
            turns=zeros() + TURNS,
            map=random.integers(2, size=n),
            mat=random.choice(len(MAT_SHARES), n, p=list(MAT_SHARES.values())),
            birds=zeros(len(HABITATS), COLUMNS, dtype=np.int16),
            filled=zeros(len(HABITATS)),
            brown=zeros(len(HABITATS), self.brown.shape[1], dtype=np.float32),
            pink=zeros(self.pink.shape[1], dtype=np.float32),
            food=zeros(len(BASIC_FOODS)),
            hand=self.draw(n, HAND),
            points=zeros(dtype=np.float32),
            **{name: zeros() for name in ("eggs", "capacity", "new")},
        )[game]
        seats.hand *= (random.random(seats.hand.shape) < 0.45) & (np.arange(HAND) < dealt)
        wanted = self.eats[seats.hand].sum(1) + 1.2 * random.random(seats.food.shape)
        kept = dealt - np.count_nonzero(seats.hand, 1)
        seats.food += (-wanted).argsort(1).argsort(1) < kept[:, None]
        return seats, game

    def begin_turn(self, seats, tray, card_gains):
        """Turn up the new cards, and sort the hand and the tray with the best card first."""
        n = len(seats)
        seats.new += self.random.random(n) < GIFT
        seats.food += self.random.random(seats.food.shape) < GIFT / len(BASIC_FOODS)
        empty = seats.hand == 0
        seats.hand += self.draw(n, HAND) * (empty & (empty.cumsum(1) <= seats.new[:, None]))
        seats.new[:] = 0
        tray = np.where(
            (tray == 0) | (self.random.random(tray.shape) < RIVAL_TAKES), self.draw(*tray.shape), tray
        )
        gains = card_gains(seats, np.hstack([seats.hand, tray]))
        order = np.where(seats.hand, -gains[:, :HAND], 1).argsort(1, kind="stable")
        seats.hand = np.take_along_axis(seats.hand, order, 1)
        order = (-gains[:, HAND:]).argsort(1, kind="stable")
        good = (gains[:, HAND:] >= gains[:, HAND:].mean(1, keepdims=True)).sum(1)
        return np.take_along_axis(tray, order, 1), good

    def moves(self, seats, tray, good):
        """Where each move leads, the game that it is of, and how many cards it takes from the tray."""
        luck = self.random.random((len(seats), COLUMNS + 1))
        (played, game, flows), (acted, other_game, other_flows, from_tray) = (
            self._plays(seats, luck),
            self._row_actions(seats, luck),
        )
        after, game = played + acted, np.concatenate([game, other_game])
        flows, from_tray = np.hstack([flows, other_flows]), np.concatenate([np.ones(len(played)), from_tray])
        self._use(after, flows, after.pink, luck[game, -1], True)
        dice, food_in, food_out, cards_in, cards_out = flows
        self._move_food(after, game, len(seats), dice, food_in, food_out)
        taken = self._move_cards(after, tray[game], good[game] * (from_tray > 0), cards_in, cards_out)
        after.turns -= 1
        return after, game, taken

    def _plays(self, seats, luck):
        egg_cost = self.egg_cost[seats.mat[:, None], range(len(HABITATS)), seats.filled]
        payment = self._payment(seats.hand, seats.food[:, None])
        paid_for = self.missing[self.shortfall[payment]] == 0
        has_eggs = egg_cost <= seats.eggs[:, None]
        game, slot, row = np.nonzero(self.habitats[seats.hand] & paid_for[:, :, None] & has_eggs[:, None])
        after, card, each = seats[game], seats.hand[game, slot], np.arange(len(game))
        after.food -= self.paid[payment[game, slot]]
        after.eggs -= egg_cost[game, row]
        after.points += self.points[self.round_ends[after.turns], card] + floats(USUAL_EXTRA)[after.map]
        after.birds[each, row, after.filled[each, row]] = card
        after.filled[each, row] += 1
        after.brown[each, row] += self.brown[card]
        after.pink += self.pink[card]
        after.capacity += self.egg_limit[card]
        later = np.hstack([after.hand[:, 1:], np.zeros((len(game), 1), int)])
        after.hand = np.where(np.arange(HAND) < slot[:, None], after.hand, later)
        flows = np.zeros((5, len(game)), int)
        self._use(after, flows, self.white[card], luck[game, 0], True)
        return after, game, flows

    def _row_actions(self, seats, luck):
        """Each row plainly, with its trade, without the powers that cost something, or from the deck only."""
        rows = np.arange(len(HABITATS))
        to_trade = np.stack([np.count_nonzero(seats.hand, 1), seats.food.sum(1), seats.eggs], 1)
        trades = np.minimum(self.trades[seats.mat[:, None], rows, seats.filled], to_trade)
        always = np.ones(trades.shape, bool)
        ways = [always, trades > 0, seats.brown[:, :, 4:].any(2), always & (rows == WETLAND)]
        game, row, way = np.nonzero(np.stack(ways, 2))
        after, traded = seats[game], trades[game, row] * (way == 1)
        gain = self.gain[after.mat, row, seats.filled[game, row]] + traded
        forest, grassland, wetland = (row == at for at in rows)
        after.eggs = np.minimum(after.eggs + gain * grassland - traded * wetland, after.capacity)
        flows = np.stack([gain * forest, 0 * gain, traded * grassland, gain * wetland, traded * forest])
        birds = seats.birds[game, row]
        for column in reversed(range(COLUMNS)):
            if birds[:, column].any():
                self._use(after, flows, self.brown.take(birds[:, column], 0), luck[game, column], way != 2)
        return after, game, flows, way != 3

    def _use(self, seats, flows, power, luck, pays):
        """`flows` has the dice, and the food and cards that were gained and spent, in this turn so far."""
        # `luck` is from 0 to 1, so this rounds each typical amount up or down at random.
        eggs, food, cards, eggs_spent, food_spent, cards_spent = (power[:, 1:].T + luck).astype(int)
        dice, food_in, food_out, cards_in, cards_out = flows
        can_pay = (
            (eggs_spent <= seats.eggs)
            & (food_spent <= np.einsum("ij->i", seats.food) + dice + food_in - food_out)
            & (
                cards_spent
                <= np.count_nonzero(seats.hand, 1) + cards_in - cards_out + cards * (cards > cards_spent)
            )
        )
        used = can_pay & (pays | (power[:, 4] + power[:, 5] + power[:, 6] == 0))
        seats.points += used * power[:, 0]
        seats.eggs = np.minimum(seats.eggs + used * (eggs - eggs_spent), seats.capacity)
        flows[1:] += used * np.stack([food, food_spent, cards, cards_spent])

    def _move_food(self, seats, game, games, dice, gained, spent):
        """A seat takes what its two best cards lack, if that is to be had, and spends what they don't eat."""
        first = self.eats.take(seats.hand[:, 0], 0)
        both = first + self.eats.take(seats.hand[:, 1], 0)
        for counts, odds in ((dice, IN_FEEDER), (gained, FROM_POWER)):
            for nth in range(counts.max()):
                luck = self.random.random((games, len(odds))) / odds
                there = (luck < 1) | (luck == luck.min(1, keepdims=True))
                at = np.flatnonzero(counts > nth)
                food = seats.food[at]
                need = (food < first[at]) + 0.5 * (food < both[at]) + PREFERENCE - 0.05 * food
                seats.food[at, (need + 9 * there[game[at]]).argmax(1)] += 1
        for nth in range(spent.max()):
            at = np.flatnonzero(spent > nth)
            food = seats.food[at]
            seats.food[at, (food - first[at] - 0.5 * both[at] + 99 * (food > 0)).argmax(1)] -= 1

    def _move_cards(self, seats, tray, good, gained, spent):
        """A seat spends its worst cards first, then new ones. It draws up to `good` cards from the tray."""
        held = np.count_nonzero(seats.hand, 1)
        new_spent = np.clip(spent - np.maximum(held - 1, 0), 0, gained)
        held, gained = held - (spent - new_spent), gained - new_spent
        taken = np.minimum(np.minimum(good, gained), HAND - held)
        seats.hand *= np.arange(HAND) < held[:, None]
        for nth in range(TRAY_SLOTS):
            at = np.flatnonzero(taken > nth)
            seats.hand[at, held[at] + nth] = tray[at, nth]
        seats.new = gained - taken
        return taken
