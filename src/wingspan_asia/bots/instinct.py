"""A move without looking ahead, from rough prices. It finishes the turns of every line that a bot tries."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Final

from wingspan_asia.bots.agenda import Entry, agenda, bill, gain_of, turn_worth
from wingspan_asia.bots.aviary import aviary_of
from wingspan_asia.bots.outlook import bonus_outlook, territory, token_count
from wingspan_asia.bots.yields import Yield, odds_of_prey, priced, prices, yield_of
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Birds, Lay, Pay
from wingspan_asia.content.terms import FOODS, FOODS_ON, HABITATS, Food, Habitat
from wingspan_asia.engine.bonus import progress
from wingspan_asia.engine.flow import open_decision
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.powers.eggs import room
from wingspan_asia.engine.selectors import is_kind
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.turn import ROW_ACTIONS

NEVER: Final = -99.0
# Among foods that no card in hand needs, those that most birds eat come first.
SPARE_FOOD: Final = {"invertebrate": 0.04, "seed": 0.03, "fish": 0.01, "fruit": 0.02, "rodent": 0}


def instinct(state: GameState) -> Move:
    return max(state.moves, key=Instinct(state).appeal)


class Instinct:
    """Reads only what the deciding seat can see."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        decision = open_decision(state)
        self.index, self.topic = decision.asker()
        self.question: Any = decision  # its kind goes with the topic
        self.seat = state.seats[self.index]
        self.aviary = aviary_of(state, self.index)
        self.room = max(self.aviary.capacity - sum(self.seat.eggs.values()), 0)

    def appeal(self, move: Move) -> float:
        """Roughly the points that a move brings over skipping."""
        return _APPEALS[move.verb](self, move)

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
        return {food for face in self.state.table_of(self.index).feeder for food in FOODS_ON[face]}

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
                    row = seat.rows[seat.find(bird)[0]]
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

    def _fits(self, bird: Bird, among: Birds) -> bool:
        return is_kind(bird, among) and (among.row in (None, "this") or bird in self.seat.rows[among.row])

    def reward(self) -> float:
        """What follows from the step that is being asked about, once it is begun."""
        step = getattr(self.question, "step", None)
        if step is None or not step.then or getattr(self.question, "done", None):
            return 0
        full = all(
            isinstance(lay, Lay) and lay.onto.which == "this" and self._is_full(self.question.use.bird)
            for lay in step.then
        )
        return 0 if full else yield_of(step.then).at(self.prices) / (step.n if isinstance(step, Pay) else 1)

    def _is_full(self, bird: Bird) -> bool:
        return bird not in self.seat.eggs or not room(self.seat, bird)

    # The appeal of each verb

    def _action(self, move: Move) -> float:
        if move.verb == "play":
            return self.gain(move.what, move.where) + turn_worth(self.aviary, self.room) + 1
        row = self.aviary.summaries[HABITATS.index(ROW_ACTIONS[move.verb].habitat)].whole
        first = self.agenda[0] if self.agenda else None
        if move.verb == "lay_eggs":
            needed = first is not None and first.prospect.eggs > sum(self.seat.eggs.values())
            return row._replace(eggs=min(row.eggs, self.room)).at(self.prices) + needed
        needed = (first is not None and first.bill.short > 0) if move.verb == "gain_food" else first is None
        return row.at(self.prices) + 1.2 * needed

    def _pay(self, move: Move) -> float:
        fewest = len(self.state.moves[0].what)
        return NEVER if len(move.what) > fewest else -sum(map(self.keepsake, move.what))

    def _place(self, move: Move) -> float:
        state, tokens = self.state, self.seat.tokens
        after = tokens | {move.what}
        land = territory(state.content, after, state.seats[self.index - 1].tokens)
        appeal = 1 + land.largest + 0.4 * land.joinable + 0.05 * land.frontier
        for ahead, goal in enumerate(state.goals[state.round - 1 :]):
            more = token_count(state.content, goal, after) - token_count(state.content, goal, tokens)
            appeal += (-more if goal.fewest else more) * (0.6 if ahead else 1)
        return appeal + 0.9 * state.content.spaces[move.what].bonus

    def _roll_feeder(self, move: Move) -> float:
        if self.topic == "cache_die" and move.verb == "reroll":
            return 0.5
        if self.topic not in ("take", "either"):
            return NEVER
        foods = getattr(self.question.step, "food", FOODS)
        there = self.foods_in_feeder()
        best = max((self.want(food) for food in foods if food not in there), default=0.01)
        return best * (0.8 if move.verb == "reroll" else 0.6)

    def _renew_tray(self, move: Move) -> float:
        return 1.1 * self.prices.cards if self.topic == "draw" and self.aviary.turns > 2 else NEVER

    def _cache(self, move: Move) -> float:
        own = self.topic in ("cache_own", "cache_gained", "either")
        return 1 + self.reward() - own * self.keepsake(move.what)

    def _draw_deck(self, move: Move) -> float:
        if self.topic != "hunt_on":
            return 0.01 + self.prices.cards
        caught = self.state.shown
        odds = odds_of_prey(self.question.step.under - sum(card.wingspan for card in caught))
        return odds * (len(caught) + 1) - len(caught)

    def _tuck(self, move: Move) -> float:
        return 1 + self.reward() - (self.topic != "tuck_tray") * self.holding(move.what)

    def _discard(self, move: Move) -> float:
        if self.topic == "clear_tray":
            return 1 if not self.question.taken and is_kind(move.what, self.question.step.wanted) else -1
        return self.reward() - self.holding(move.what)

    def _discard_food(self, move: Move) -> float:
        if self.topic == "swap_out":
            return (
                max(self.want(food) for food in FOODS if food != move.what) - self.keepsake(move.what) - 0.1
            )
        return self.reward() - self.keepsake(move.what)

    def _discard_egg(self, move: Move) -> float:
        eggs = sum(self.seat.eggs.values())
        needed = self.topic != "pay_eggs" and bool(self.agenda) and eggs <= self.agenda[0].prospect.eggs
        return self.reward() - 1 - needed - self.nesting(move.what, self.seat.eggs[move.what])

    def _use(self, move: Move) -> float:
        steps = self.question.steps if self.topic == "use" else move.what.power.do
        return 0.05 + yield_of(steps).at(self.prices)

    def _keep_bonus(self, move: Move) -> float:
        return bonus_outlook(
            self.state.content, move.what, progress(self.seat, move.what).n, self.aviary.turns
        )

    def _migrate(self, move: Move) -> float:
        if self.topic == "give_bird":
            bird: Bird = move.what
            return self.reward() - bird.points - self.seat.eggs[bird] - 2
        return {"grassland": 0.3, "forest": 0.2}.get(move.where, 0.1)

    def _roll_again(self, move: Move) -> float:
        details = self.question.details(self.state)
        return float(details["percent"] / 100 * (details["caught"] + 1) - details["caught"])


def _lacks(entry: Entry, food: Food) -> bool:
    if entry.card.cost_is_choice:
        return bool(entry.bill.lacking) and food in entry.card.cost
    return food in entry.bill.lacking


def _takes_last(entry: Entry, at: int, food: Food) -> bool:
    return not entry.bill.left[at] and (food in entry.card.cost or "wild" in entry.card.cost)


def _lays_on_itself(bird: Bird) -> bool:
    return bird.power is not None and bird.power.color != "white" and yield_of(bird.power.do).eggs > 0


def _fixed(appeal: float) -> Callable[[Instinct, Move], float]:
    return lambda mind, move: appeal


# Among equals the first move wins, and the engine offers the usual one first.
_APPEALS: Final[dict[str, Callable[[Instinct, Move], float]]] = {
    **dict.fromkeys(("play", *ROW_ACTIONS), Instinct._action),
    **dict.fromkeys(("gain", "take", "take_split", "keep_food"), lambda mind, move: mind.want(move.what)),
    **dict.fromkeys(("draw", "keep"), lambda mind, move: 0.11 + mind.holding(move.what)),
    **dict.fromkeys(("cache", "cache_split"), Instinct._cache),
    **dict.fromkeys(("reroll", "reset_feeder"), Instinct._roll_feeder),
    **dict.fromkeys(("score", "copy_bonus"), lambda mind, move: progress(mind.seat, move.what).points + 0.1),
    **dict.fromkeys(("ignore_egg", "ignore_food", "tuck_deck", "group", "end_turn"), _fixed(1)),
    **dict.fromkeys(("skip", "pay_in_full", "place_reset"), _fixed(0)),
    "refill": _fixed(0.1),
    "pay": Instinct._pay,
    "place": Instinct._place,
    "reset_tray": Instinct._renew_tray,
    "uncache": lambda mind, move: mind.want(move.what) - 1,
    "lay": lambda mind, move: 1 + mind.nesting(move.what, mind.seat.eggs[move.what] + 1),
    "draw_deck": Instinct._draw_deck,
    "tuck": Instinct._tuck,
    "discard": Instinct._discard,
    "discard_food": Instinct._discard_food,
    "discard_egg": Instinct._discard_egg,
    "give": lambda mind, move: mind.reward() - mind.holding(move.what) - 0.4,
    "use": Instinct._use,
    "copy": lambda mind, move: yield_of(move.what.power.do).at(mind.prices),
    "keep_bonus": Instinct._keep_bonus,
    "migrate": Instinct._migrate,
    "roll_again": Instinct._roll_again,
    "reroll_dice": lambda mind, move: 1 if mind.question.hits() < mind.question.step.need else -1,
    "start_with": lambda mind, move: 1 + (move.what == mind.seat.name),
}
