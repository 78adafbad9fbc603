"""What a power gives and takes in a typical use. No bird is known by name.

A verb may have a written estimate here. One that has none is measured by running it: see `trials.py`.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import comb
from statistics import fmean
from typing import Final

from wingspan_asia.bots.trials import measure_step
from wingspan_asia.bots.yields import MIDGAME_PRICES, Yield, total
from wingspan_asia.content import steps as verbs
from wingspan_asia.content.records import Bird, Content
from wingspan_asia.content.steps import Amount, BirdFilter, BirdSelector, Step
from wingspan_asia.content.terms import DICE, TRAY_SLOTS, CardSet, Food
from wingspan_asia.engine import cards_in_play, matches, odds_of_rolling

USUAL_DICE: Final = 3  # in the feeder
USUAL_SPARE_FOOD: Final = 3
USUAL_CUBES: Final = 1.6  # in one row at the end of a round
PLAYABLE_BIRD_ODDS: Final = 0.3  # of having a bird to play when a power offers an extra play for a payment
USUAL_WINGSPAN: Final = 48  # half of all birds are smaller

Estimate = tuple[Yield, float]  # what a step brings if it works, without its `then`, and the chance of that

_FIXED_ESTIMATES: Final[dict[type[Step], Estimate]] = {
    verbs.Uncache: (Yield(food=0.1), 1),
    verbs.Swap: (Yield(food=0.3), 1),
    verbs.Steal: (Yield(food=1, gifts=0.2), 0.5),
    verbs.GainEach: (Yield(food=3.3), 1),
    verbs.GainTogether: (Yield(food=1.1, gifts=0.7), 1),
    verbs.RemoveDie: (Yield(), 1),
    verbs.ResetFeeder: (Yield(), 1),
    verbs.LayGroup: (Yield(eggs=2), 1),
    verbs.Draft: (Yield(cards=2.2, gifts=1), 1),
    verbs.Give: (Yield(cards_spent=1, gifts=0.7), 1),
    verbs.ResetTray: (Yield(), 1),
    verbs.AtTurnEnd: (Yield(), 1),
    verbs.ClearTray: (Yield(), 0.6),
    verbs.DiscardLater: (Yield(cards_spent=0.8), 1),
    verbs.ScoreBonus: (Yield(points=2.5), 1),
    verbs.CopyBonus: (Yield(points=2.5), 1),
    verbs.CountDouble: (Yield(points=0.4), 1),
    verbs.PlayBird: (Yield(points=1.8), 1),
    verbs.Sideways: (Yield(points=0.3), 1),
    verbs.Cover: (Yield(points=0.5), 1),
    verbs.Replace: (Yield(points=-3), 0.4),
    verbs.PayCards: (Yield(points=0.8), 1),
    verbs.Migrate: (Yield(gifts=2), 0.05),  # the bird is gone after one use
    verbs.CopyPower: (Yield(points=0.4, eggs=0.2, food=0.3), 1),
    verbs.RepeatPower: (Yield(points=0.4, eggs=0.2, food=0.3), 1),
    verbs.Activate: (Yield(points=0.6), 1),
    verbs.If: (Yield(), 0.5),
}


class PowerYields:
    """The yields of powers in games with certain card sets. Each is worked out once."""

    def __init__(self, content: Content, sets: tuple[CardSet, ...]) -> None:
        self.content, self.sets = content, sets
        self.components = content.components.for_sets(sets)
        self._known: dict[tuple[Step, ...], Yield] = {}

    def of_bird(self, bird: Bird) -> Yield:
        return self.of_steps(bird.power.do if bird.power else ())

    def of_steps(self, steps: tuple[Step, ...]) -> Yield:
        if (found := self._known.get(steps)) is None:
            found = self._known[steps] = total(map(self._of_step, steps))
        return found

    def _of_step(self, step: Step) -> Yield:
        if (estimate := self._estimate(step)) is None:
            return measure_step(self.content, self.sets, step)
        own, chance = estimate
        if isinstance(step, verbs.Pay) and any(isinstance(then, verbs.PlayBird) for then in step.then):
            chance *= PLAYABLE_BIRD_ODDS
        return total((own, self.of_steps(step.then).times(_usual_rewards(step, own)))).times(chance)

    def _estimate(self, step: Step) -> Estimate | None:
        match step:
            case verbs.Gain() | verbs.Cache():
                return self._food(step)
            case verbs.Steal(whose="chosen"):
                loot = Yield(points=1, gifts=0.1) if step.cache else Yield(food=1.1, gifts=0.1)
                return loot, self._odds_of_having(step.food)
            case verbs.GiveFood():
                return Yield(food_spent=1, gifts=0.9), self._odds_of_having(step.food)
            case verbs.Roll(catch="nothing"):
                return Yield(), self._luck(step)[1]
            case verbs.Lay(onto=onto):
                eggs = _usual(step.n) * (_usual_birds(onto) if step.each else 1)
                if step.eggless_row:
                    return Yield(eggs=min(eggs, 2)), 0.7
                return Yield(eggs=eggs), 0.8 if onto.which == "this" or onto.nest or onto.column else 1
            case verbs.Draw(only=BirdFilter() as kind):
                seen = TRAY_SLOTS + 2 if step.may_reset else 2
                return Yield(cards=0.85 * _usual(step.n)), 1 - (1 - self._share(kind)) ** seen
            case verbs.Draw():
                return Yield(cards=_usual(step.n) * (1 if step.source == "any" else 0.85)), 1
            case verbs.Sift():
                drawn = _usual(step.n)
                kept = drawn - step.tuck - step.give if step.rest == "keep" else min(step.keep, drawn)
                cards, chance = kept * (0.9 + 0.1 * drawn), 1 - (1 - self._share(step.only)) ** drawn
                if step.may_tuck:
                    return Yield(points=step.tuck + 0.7 * kept, cards=0.4 * cards, gifts=step.give), chance
                return Yield(points=step.tuck, cards=cards, gifts=step.give), chance
            case verbs.Tuck(each=True) if step.source != "hand":
                return Yield(points=_usual_birds(step.under)), 1
            case verbs.Tuck(source="hand"):
                cards = 0.6 + 0.4 * _usual(step.n)
                return Yield(points=cards, cards_spent=cards), 1
            case verbs.Tuck():
                return Yield(points=_usual(step.n)), 0.85 if step.only else 1
            case verbs.Pay(what="food"):
                return Yield(food_spent=_usually_paid(step)), self._odds_of_having(step.food)
            case verbs.Pay():
                n = _usually_paid(step)
                return Yield(eggs_spent=n) if step.what == "egg" else Yield(cards_spent=n), 1
            case verbs.DrawBonus(keep=0):  # one more to choose from
                return Yield(points=0.6), 1
            case verbs.DrawBonus():
                return Yield(points=step.keep * (2.3 if step.n == step.keep else 3)), 1
            case verbs.DiscardBonus():  # the worst ones go
                return Yield(points=-step.n * (1.7 if step.must else 2.5)), 1
            case verbs.Roll() | verbs.Gamble() | verbs.Hunt():
                return self._luck(step)
            case verbs.HuntFood():
                per_card = fmean(bird.cost.count(step.food) for bird in self._birds)
                chance = 1 - (1 - self._share(BirdFilter(eats=(step.food,)))) ** step.n
                return Yield(points=step.n * per_card / (chance or 1)), chance
            case verbs.Players():
                share = self.of_steps(step.do)
                own = Yield() if step.who == "others" else self.of_steps(step.you or step.do)
                gifts = Yield(gifts=max(share.at(MIDGAME_PRICES), 0.2))
                return total((own, gifts)), 0.6 if step.who == "fewest" else 1
            case verbs.OneOf():
                options = [self.of_steps((option,)) for option in step.options]
                return total(options).times(1.1 / len(options)), 1
            case verbs.Migrate(to="habitat"):
                return Yield(points=0.1), 1
        return _FIXED_ESTIMATES.get(type(step))

    def _food(self, step: verbs.Gain | verbs.Cache) -> Estimate:
        n = _usual(step.n)
        chance = (
            odds_of_rolling(self.components.faces, step.food, USUAL_DICE) if step.source == "feeder" else 1
        )
        if isinstance(step, verbs.Cache):
            n *= min(_usual_birds(step.onto), 2.5) if step.each else 1
            if step.source == "own":
                n = n if step.each else min(n, USUAL_SPARE_FOOD)
                return Yield(points=n, food_spent=n), self._odds_of_having(step.food)
            return Yield(points=n), chance
        # A choice of food is worth more than one kind.
        n *= (1.3 if step.all else 1) * (0.7 + 0.4 * self._kinds(step.food) / len(self.components.foods))
        return Yield(points=0.45 * n, food=0.7 * n) if step.may_cache else Yield(food=n), chance

    def _luck(self, step: verbs.Roll | verbs.Gamble | verbs.Hunt) -> Estimate:
        faces = self.components.faces
        if isinstance(step, verbs.Hunt):
            chance = odds_of_prey(step.under) if step.under else self._share(step.only)
            return Yield(points=1.35 if step.tries > 1 else 1), chance
        if isinstance(step, verbs.Gamble):
            hit = odds_of_rolling(faces, (step.food,), step.rerolls + 1)
            ways = (comb(DICE, n) * hit**n * (1 - hit) ** (DICE - n) for n in range(step.need, DICE + 1))
            return Yield(), sum(ways)
        dice = DICE - USUAL_DICE if step.dice == "outside" else _usual(step.dice)
        hit = odds_of_rolling(faces, step.food, dice)
        if step.catch == "cache":
            return Yield(points=max(n * hit ** (n - 1) for n in range(1, step.tries + 1))), hit
        return Yield(food=0.9) if step.catch == "gain" else Yield(points=0.6, food=0.5), hit

    @cached_property
    def _birds(self) -> Sequence[Bird]:
        return cards_in_play(self.content, self.sets)[0]

    def _share(self, kind: BirdFilter | None) -> float:
        """How many of the cards are of a kind, from 0 to 1."""
        return fmean(matches(bird, kind) for bird in self._birds) if kind else 1

    def _odds_of_having(self, foods: tuple[Food, ...]) -> float:
        """A rough chance that a player can spare one of these foods."""
        return min(0.3 + 0.2 * self._kinds(foods), 1)

    def _kinds(self, foods: tuple[Food, ...]) -> int:
        """How many of these foods are in play."""
        return sum(food in self.components.foods for food in foods)


power_yields: Final = lru_cache(maxsize=16)(PowerYields)


def odds_of_prey(under: int) -> float:
    """A rough chance that a card's wingspan is under a limit."""
    return under**2 / (under**2 + USUAL_WINGSPAN**2)


def _usual_birds(among: BirdSelector) -> float:
    """How many birds a selector finds in the middle of a game."""
    if among.which == "this":
        return 1
    nearby = among.column or among.which in ("beside", "to_left")
    birds = 1.5 if nearby else 2.5 if among.row or among.which in ("adjacent", "in_line") else 7
    narrowed = among.nest or among.predator or among.wingspan_under or among.wingspan_over
    return birds * (0.35 if narrowed else 1) * (0.6 if among.min_eggs else 1)


def _usually_paid(step: verbs.Pay) -> float:
    if step.up_to:
        return min(2, step.up_to) if isinstance(step.up_to, int) else 2
    return 2.5 if step.all or step.each else step.n


def _usual_rewards(step: Step, own: Yield) -> float:
    """How many times a step earns its `then`."""
    if isinstance(step, verbs.Pay | verbs.Tuck) and step.for_each:
        return _usually_paid(step) if isinstance(step, verbs.Pay) else own.points
    return 1


def _usual(n: Amount) -> float:
    if isinstance(n, int):
        return n
    if n.of in ("empty_slots", "cubes"):
        return (USUAL_CUBES if n.of == "cubes" else 2) * (1 if n.among.row else 3) / n.per
    return _usual_birds(n.among) * (1.5 if n.of == "eggs" else 1) / n.per
