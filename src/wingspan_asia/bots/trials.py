"""Measuring what a move or a step brings by running it, for those that have no written estimate.

This is why a new verb or move needs no change to the bots. Trials use no estimates themselves, and all their
seeds are fixed, so the same trial always gives the same result.
"""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean
from typing import Final

from wingspan_asia import engine
from wingspan_asia.bots.yields import MIDGAME_PRICES, Yield, total
from wingspan_asia.content.records import Bird, Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import Power, Step
from wingspan_asia.content.terms import HABITATS, TRAY_SLOTS, CardSet
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import SKIP, Move

POSITIONS: Final = 24  # in which a step is run
SAMPLES: Final = 16  # in which a move is tried, if luck has a say
SAMPLES_WITHIN_A_STEP: Final = 2
TRIAL_DECISIONS: Final = 40  # after so many, a trial is cut short


class MoveTrials:
    """Tries the moves of the open question on sampled states, which fit what the deciding seat can see."""

    def __init__(self, state: GameState, samples: int = SAMPLES, first_seed: int = 0) -> None:
        self.seat = engine.decider(state)
        self._view = engine.view(state, self.seat)
        self._seeds = range(first_seed, first_seed + samples)
        self._samples: dict[int, GameState] = {}
        self._outcomes: dict[Move, Yield] = {}

    def value(self, move: Move, prices: Yield) -> float:
        """The points that a move brings, less those of skipping where that is allowed."""
        skipped = self.outcome(SKIP).at(prices) if SKIP in self._view.moves else 0
        return self.outcome(move).at(prices) - skipped

    def outcome(self, move: Move) -> Yield:
        """What a move brings on average by the end of its power, or of the turn if it is part of no power."""
        if move not in self._outcomes:
            self._outcomes[move] = _mean(list(self._try(move)))
        return self._outcomes[move]

    def _try(self, move: Move) -> Iterator[Yield]:
        for seed in self._seeds:
            if seed not in self._samples:
                self._samples[seed] = engine.sample(self._view, seed)
            start = self._samples[seed]
            end = _follow_through(start, move)
            yield _change(start, end, self.seat)
            if not engine.revealed(start, end):
                return


def _follow_through(start: GameState, move: Move) -> GameState:
    """The state after a move and the questions that it leads to, each given its first answer."""
    state, power = start.copy(), _power_in_use(start)
    engine.advance(state, move)
    for _ in range(TRIAL_DECISIONS):
        if state.over or state.at_turn_start or state.phase != start.phase:
            break
        # A question of no power, such as how to pay for a bird, may still be part of this one.
        if power and _power_in_use(state) not in (power, None):
            break
        engine.advance(state, state.moves[0])
    return state


def _power_in_use(state: GameState) -> Bird | None:
    question = engine.question(state)
    return question.power if question else None


def measure_step(content: Content, sets: tuple[CardSet, ...], step: Step) -> Yield:
    """What a step and its `then` bring on average, as a bird's brown power in the middle of a game."""
    bird = Bird(
        name="?",
        points=3,
        habitats=HABITATS,
        cost=(),
        nest="star",
        egg_limit=4,
        wingspan=50,
        beak="both",
        power=Power(color="brown", do=(step,)),
    )
    changes = []
    for seed in range(POSITIONS):
        start = _midgame_position(content, sets, bird, seed)
        state = start.copy()
        engine.use_power_alone(state, bird)
        for decision in range(TRIAL_DECISIONS):
            if state.at_turn_start:
                break
            # These seeds are no position's own, so a choice can't foresee its dice.
            trials = MoveTrials(state, SAMPLES_WITHIN_A_STEP, POSITIONS * (1 + seed) + decision)
            engine.advance(state, max(state.moves, key=lambda move: trials.value(move, MIDGAME_PRICES)))
        changes.append(_change(start, state, start.turn))
    return _mean(changes)


def _midgame_position(content: Content, sets: tuple[CardSet, ...], bird: Bird, seed: int) -> GameState:
    """The start of a turn of the bird's owner, in a game of two who have some of everything."""
    state = engine.empty_game(content, Settings(mode="standard", sets=sets), ["A", "B"], seed)
    birds, bonus_cards = engine.cards_in_play(content, sets)
    deck = iter(state.chance.shuffled("deal", birds))
    bonus_deck = state.chance.shuffled("bonus", bonus_cards)
    table = state.tables[0]
    table.tray = [next(deck, None) for _ in range(TRAY_SLOTS)]
    table.feeder = list(state.roll("feeder", 2 + seed % 3))
    for seat in state.seats:
        seat.turns, seat.bonus = 4, (bonus_deck.pop(),)
        seat.food = {food: state.chance.below("food", 3) for food in seat.food}
        seat.hand = [*islice(deck, 3)]
        for card in islice(deck, 6):
            row = min((seat.rows[habitat] for habitat in card.habitats), key=lambda row: row.filled)
            if len(row.birds) < 3:
                seat.put_bird(card, row.habitat)
                seat.eggs[card] = state.chance.below("eggs", card.egg_limit // 2 + 1)
    state.seats[0].put_bird(bird, HABITATS[seed % len(HABITATS)])
    state.seats[0].eggs[bird] = 1
    table.deck, state.bonus_deck = list(deck), tuple(bonus_deck)
    state.phase, state.round = "turn", 2
    engine.draw_goals(state)
    engine.open_position(state)
    engine.settle(state)
    return state


def _change(before: GameState, after: GameState, seat: int) -> Yield:
    """What a seat has gained and spent between two states, and what the others have on average."""
    rivals = before.clockwise(seat)[1:]
    gifts = fmean(_own_change(before, after, rival).at(MIDGAME_PRICES) for rival in rivals)
    return _own_change(before, after, seat)._replace(gifts=gifts)


def _own_change(before: GameState, after: GameState, seat: int) -> Yield:
    old, new = _holdings(before, seat), _holdings(after, seat)
    points, eggs, food, cards = (now - then for then, now in zip(old, new, strict=True))
    return Yield(
        points, max(eggs, 0), max(food, 0), max(cards, 0), max(-eggs, 0), max(-food, 0), max(-cards, 0)
    )


def _holdings(state: GameState, seat: int) -> tuple[int, int, int, int]:
    """Points, eggs, food and cards. Goals are left out, since a round may end during a trial."""
    score, player = engine.score(state, seat), state.seats[seat]
    return score.total - score.eggs - score.goals, score.eggs, sum(player.food.values()), len(player.hand)


def _mean(yields: list[Yield]) -> Yield:
    return Yield(*(amount / len(yields) for amount in total(yields)))
