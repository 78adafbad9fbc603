"""A move without looking ahead, from rough prices. It finishes the turns of every line that a bot tries."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Final

from wingspan_asia.bots.forecasts import bonus_outlook, territory, token_count
from wingspan_asia.bots.hand_plan import Entry, agenda, bill, gain_of, turn_worth
from wingspan_asia.bots.mat_value import aviary_of
from wingspan_asia.bots.yields import Yield, odds_of_prey, priced, prices, yield_of
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import BirdSelector, ClearTray, Gain, Gamble, Hunt, Lay, Pay, Step
from wingspan_asia.content.terms import FOODS, HABITATS, Food, Habitat
from wingspan_asia.engine import GameState, bonus_progress, matches, moves, question
from wingspan_asia.engine.moves import Move

NEVER: Final = -99.0
# Among foods that no card in hand needs, those that most birds eat come first.
SPARE_FOOD: Final = {"invertebrate": 0.04, "seed": 0.03, "fish": 0.01, "fruit": 0.02, "rodent": 0}


def heuristic_move(state: GameState) -> Move:
    return max(state.moves, key=Heuristic(state).appeal)


class Heuristic:
    """Reads only what the deciding seat can see."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        asked = question(state)
        assert asked is not None
        self.question, self.index, self.topic = asked, asked.seat, asked.topic
        self.seat = state.seats[self.index]
        self.aviary = aviary_of(state, self.index)
        self.room = max(self.aviary.capacity - sum(self.seat.eggs.values()), 0)

    def appeal(self, move: Move) -> float:
        """Roughly the points that a move brings over skipping."""
        return _APPEALS[type(move)](self, move)

    # What things are worth here and now

    @cached_property
    def agenda(self) -> list[Entry]:
        return agenda(self.aviary, self.seat, self.seat.hand)

    @cached_property
    def prices(self) -> Yield:
        usual = prices(self.aviary.turns)
        hungry = any(entry.bill.short for entry in self.agenda)
        food = usual.food * (1.2 if hungry else 0.6)
        return priced(min(self.room, 1), food, usual.cards * 1.4 / (1 + 0.4 * len(self.agenda)))

    def want(self, food: Food) -> float:
        """One more token of a food."""
        urge = next((1 / (1 + at) for at, entry in enumerate(self.agenda) if _lacks(entry, food)), 0)
        spare = 0.5 + SPARE_FOOD[food] - 0.05 * min(self.seat.food[food], 4)
        return 0.02 + prices(self.aviary.turns).food * (spare + urge)

    def foods_in_feeder(self) -> set[Food]:
        return self.state.table_of(self.index).foods_in_feeder

    def keepsake(self, food: Food) -> float:
        """The token of a food that would be given up."""
        at = FOODS.index(food)
        needed = next((1 / (1 + n) for n, entry in enumerate(self.agenda) if _takes_last(entry, at, food)), 0)
        spare = 0.6 + SPARE_FOOD[food] - 0.05 * min(self.seat.food[food], 6)
        return 0.01 + prices(self.aviary.turns).food * spare + 1.3 * needed

    def gain(self, card: Bird, habitat: Habitat | None = None) -> float:
        """Playing a card, by default in its best row, against spending the turn and the food otherwise."""
        aviary = self.aviary
        prospect = aviary.place(card, habitat) if habitat else aviary.prospect(card)
        if prospect is None:
            return NEVER
        cost = bill(card, tuple(self.seat.food.values()))
        return gain_of(prospect, cost, turn_worth(aviary, self.room), aviary.turns)

    def holding(self, card: Bird) -> float:
        """Having a card in hand: the less, the more cards there are that would be played before it."""
        gain = self.gain(card)
        ahead = sum(entry.gain > gain for entry in self.agenda)
        playable = 2 * ahead < self.aviary.turns
        return 0.2 * self.prices.cards + 0.001 * gain + playable * max(gain, 0) * 0.5 / (1 + ahead)

    def nesting(self, bird: Bird, eggs: int) -> float:
        """What goals, bonus cards and powers add to the egg that makes so many on a bird."""
        state, seat = self.state, self.seat
        extra = 0.03 * (eggs == 1) + 0.005 * (bird.egg_limit - eggs) - 0.1 * _lays_on_itself(bird)
        if not state.mode.has_map:
            for ahead, goal in enumerate(state.goals[state.round - 1 :]):
                if goal.counts == "egg_sets":
                    row = seat.row_of(bird).birds
                    counts = 1 / (1 + sum(map(seat.eggs.__getitem__, row)))
                else:
                    counts = self._fits(bird, goal.among) and (
                        goal.counts == "eggs" or eggs == goal.among.min_eggs
                    )
                extra += 0.5 * counts / (1 + ahead)
        for card in seat.bonus:
            target = bird.egg_limit if card.among.full else card.among.min_eggs
            if eggs <= target <= bird.egg_limit:
                extra += 0.4 / (1 + target - eggs)
        return extra

    def _fits(self, bird: Bird, among: BirdSelector) -> bool:
        return matches(bird, among) and (
            among.row in (None, "this") or bird in self.seat.rows[among.row].birds
        )

    def reward(self) -> float:
        """What follows from the step that is being asked about, once it is begun."""
        step = self.question.step
        if step is None or not step.then or self.question.done:
            return 0
        full = all(
            isinstance(lay, Lay) and lay.onto.which == "this" and self._is_full(self.question.power)
            for lay in step.then
        )
        return 0 if full else yield_of(step.then).at(self.prices) / (step.n if isinstance(step, Pay) else 1)

    def _is_full(self, bird: Bird | None) -> bool:
        return bird is None or bird not in self.seat.eggs or not self.seat.egg_room(bird)

    # The appeal of each verb

    def _play(self, move: moves.Play) -> float:
        return self.gain(move.card, move.habitat) + turn_worth(self.aviary, self.room) + 1

    def _row_action(self, move: moves.RowAction) -> float:
        row = self.aviary.summaries[HABITATS.index(move.habitat)].whole
        first = self.agenda[0] if self.agenda else None
        if move.habitat == "grassland":
            needed = first is not None and first.prospect.eggs > sum(self.seat.eggs.values())
            return row._replace(eggs=min(row.eggs, self.room)).at(self.prices) + needed
        needed = (first is not None and first.bill.short > 0) if move.habitat == "forest" else first is None
        return row.at(self.prices) + 1.2 * needed

    def _pay(self, move: moves.PayFood) -> float:
        first = self.state.moves[0]
        assert isinstance(first, moves.PayFood)
        return NEVER if len(move.foods) > len(first.foods) else -sum(map(self.keepsake, move.foods))

    def _place(self, move: moves.PlaceToken) -> float:
        state, tokens = self.state, self.seat.tokens
        after = tokens | {move.space}
        land = territory(state.content, after, state.seats[self.index - 1].tokens)
        appeal = 1 + land.largest + 0.4 * land.joinable + 0.05 * land.frontier
        for ahead, goal in enumerate(state.goals[state.round - 1 :]):
            more = token_count(state.content, goal, after) - token_count(state.content, goal, tokens)
            appeal += (-more if goal.fewest else more) * (0.6 if ahead else 1)
        return appeal + 0.9 * state.content.spaces[move.space].bonus

    def _roll_feeder(self, move: moves.RerollFeeder | moves.ResetFeeder) -> float:
        free = isinstance(move, moves.RerollFeeder)
        if self.topic == "cache_die" and free:
            return 0.5
        if self.topic not in ("take", "either"):
            return NEVER
        step = self.question.step
        foods = step.food if isinstance(step, Gain) else FOODS
        there = self.foods_in_feeder()
        best = max((self.want(food) for food in foods if food not in there), default=0.01)
        return best * (0.8 if free else 0.6)

    def _renew_tray(self, move: Move) -> float:
        return 1.1 * self.prices.cards if self.topic == "draw" and self.aviary.turns > 2 else NEVER

    def _cache(self, move: moves.CacheFood | moves.CacheSplitDie) -> float:
        own = self.topic in ("cache_own", "cache_gained", "either")
        return 1 + self.reward() - own * self.keepsake(move.food)

    def _draw_deck(self, move: Move) -> float:
        if self.topic != "hunt_on":
            return 0.01 + self.prices.cards
        asked = self.question
        assert isinstance(asked.step, Hunt)
        return odds_of_prey(asked.step.under - asked.wingspan) * (asked.caught + 1) - asked.caught

    def _tuck(self, move: moves.TuckCard) -> float:
        return 1 + self.reward() - (self.topic != "tuck_tray") * self.holding(move.card)

    def _discard(self, move: moves.DiscardCard) -> float:
        if isinstance(step := self.question.step, ClearTray):
            return 1 if not self.question.caught and matches(move.card, step.wanted) else -1
        return self.reward() - self.holding(move.card)

    def _discard_food(self, move: moves.DiscardFood) -> float:
        if self.topic == "swap_out":
            return (
                max(self.want(food) for food in FOODS if food != move.food) - self.keepsake(move.food) - 0.1
            )
        return self.reward() - self.keepsake(move.food)

    def _discard_egg(self, move: moves.DiscardEgg) -> float:
        eggs = sum(self.seat.eggs.values())
        needed = self.topic != "pay_eggs" and bool(self.agenda) and eggs <= self.agenda[0].prospect.eggs
        return self.reward() - 1 - needed - self.nesting(move.bird, self.seat.eggs[move.bird])

    def _use(self, move: moves.UsePower) -> float:
        steps = self.question.steps if self.topic == "use" else _steps(move.bird)
        return 0.05 + yield_of(steps).at(self.prices)

    def _keep_bonus(self, move: moves.KeepBonusCard) -> float:
        return bonus_outlook(
            self.state.content, move.bonus, bonus_progress(self.seat, move.bonus).n, self.aviary.turns
        )

    def _migrate(self, move: moves.MoveBird) -> float:
        if self.topic == "give_bird":
            return self.reward() - move.bird.points - self.seat.eggs[move.bird] - 2
        return {"grassland": 0.3, "forest": 0.2}.get(move.habitat, 0.1)

    def _roll_again(self, move: Move) -> float:
        asked = self.question
        return round(100 * asked.odds) / 100 * (asked.caught + 1) - asked.caught

    def _reroll_dice(self, move: Move) -> float:
        assert isinstance(self.question.step, Gamble)
        return 1 if self.question.caught < self.question.step.need else -1


def _steps(bird: Bird) -> tuple[Step, ...]:
    return bird.power.do if bird.power else ()


def _lacks(entry: Entry, food: Food) -> bool:
    if entry.card.cost_is_choice:
        return bool(entry.bill.lacking) and food in entry.card.cost
    return food in entry.bill.lacking


def _takes_last(entry: Entry, at: int, food: Food) -> bool:
    return not entry.bill.left[at] and (food in entry.card.cost or "wild" in entry.card.cost)


def _lays_on_itself(bird: Bird) -> bool:
    return bird.power is not None and bird.power.color != "white" and yield_of(bird.power.do).eggs > 0


def _fixed(appeal: float) -> Callable[[Heuristic, Move], float]:
    return lambda mind, move: appeal


# Among equals the first move wins, and the engine offers the usual one first.
_APPEALS: Final[dict[type[Move], Callable[[Heuristic, Any], float]]] = {
    moves.Play: Heuristic._play,
    **dict.fromkeys(map(type, moves.ROW_ACTIONS), Heuristic._row_action),
    **dict.fromkeys(
        (moves.GainFood, moves.TakeDie, moves.TakeSplitDie, moves.KeepFood),
        lambda mind, move: mind.want(move.food),
    ),
    **dict.fromkeys((moves.DrawFromTray, moves.KeepCard), lambda mind, move: 0.11 + mind.holding(move.card)),
    **dict.fromkeys((moves.CacheFood, moves.CacheSplitDie), Heuristic._cache),
    **dict.fromkeys((moves.RerollFeeder, moves.ResetFeeder), Heuristic._roll_feeder),
    **dict.fromkeys(
        (moves.ScoreBonusCard, moves.CopyBonusCard),
        lambda mind, move: bonus_progress(mind.seat, move.bonus).points + 0.1,
    ),
    **dict.fromkeys(
        (moves.IgnoreEgg, moves.IgnoreFood, moves.TuckFromDeck, moves.ChooseGroup, moves.EndTurn), _fixed(1)
    ),
    **dict.fromkeys((moves.Skip, moves.PayInFull, moves.PlaceOnReset), _fixed(0)),
    moves.RefillTray: _fixed(0.1),
    moves.PayFood: Heuristic._pay,
    moves.PlaceToken: Heuristic._place,
    moves.ResetTray: Heuristic._renew_tray,
    moves.UncacheFood: lambda mind, move: mind.want(move.food) - 1,
    moves.LayEgg: lambda mind, move: 1 + mind.nesting(move.bird, mind.seat.eggs[move.bird] + 1),
    moves.DrawFromDeck: Heuristic._draw_deck,
    moves.TuckCard: Heuristic._tuck,
    moves.DiscardCard: Heuristic._discard,
    moves.DiscardFood: Heuristic._discard_food,
    moves.DiscardEgg: Heuristic._discard_egg,
    moves.GiveCard: lambda mind, move: mind.reward() - mind.holding(move.card) - 0.4,
    moves.UsePower: Heuristic._use,
    moves.PickPower: lambda mind, move: yield_of(_steps(move.bird)).at(mind.prices),
    moves.KeepBonusCard: Heuristic._keep_bonus,
    moves.MoveBird: Heuristic._migrate,
    moves.RollAgain: Heuristic._roll_again,
    moves.RerollDice: Heuristic._reroll_dice,
    moves.StartWith: lambda mind, move: 1 + (move.player == mind.seat.name),
}
