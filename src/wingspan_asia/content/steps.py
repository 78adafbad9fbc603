"""The vocabulary of powers: what a line in `birds.yaml` can say. The engine gives each verb its meaning.

Records compare by identity, which keeps the frames that hold them cheap to hash.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, dataclass_transform

from wingspan_asia.content.bounds import (
    Centimetres,
    DiceCount,
    Foods,
    Length,
    OneToFive,
    OneToTwenty,
    Points,
    ZeroToFive,
    ZeroToTwenty,
)
from wingspan_asia.content.terms import BASIC_FOODS, FOODS, Color, CostFood, Food, Habitat, NestType, Trigger

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, kw_only_default=True)
def record(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` writes one, which slows the start
    return dataclass(frozen=True, eq=False, slots=True, kw_only=True, repr=False)(cls)


@record
class BirdFilter:
    """A test on the printed card. Every field that is given must hold."""

    lives_in: Habitat | None = None
    only_in: Habitat | None = None
    several_habitats: bool = False
    eats: tuple[CostFood, ...] = ()  # any one of these symbols
    eats_only: Food | None = None
    cost_size: ZeroToFive | None = None  # so many foods to pay; a choice is one
    nest: tuple[Literal[NestType, "star"], ...] = ()  # any one of these
    wingspan_under: Centimetres | None = None
    wingspan_over: Centimetres | None = None
    points_under: Points | None = None
    points_over: Points | None = None
    egg_limit_under: OneToTwenty | None = None
    beak: Literal["left", "right"] | None = None
    color: Color | None = None  # of its power; a bird without one is white
    predator: bool = False
    flocking: bool = False
    bonus_power: bool = False  # its power draws, scores or copies a bonus card
    counts_for: str | None = None


@record
class BirdSelector(BirdFilter):
    """Some of one player's birds. `this` is the bird whose power is running."""

    which: Literal["any", "this", "other", "beside", "to_left", "adjacent", "in_line"] = "any"
    row: Habitat | Literal["this"] | None = None
    column: bool = False
    min_eggs: ZeroToTwenty = 0
    full: bool = False
    no_eggs: bool = False
    has_tucked: bool = False

    @property
    def goes_by_eggs(self) -> bool:
        return bool(self.min_eggs or self.full or self.no_eggs)


ANY_BIRD = BirdSelector()
THIS_BIRD = BirdSelector(which="this")
OTHER_BIRD_IN_ROW = BirdSelector(which="other", row="this")


@record
class Count:
    """A number read off a mat, divided by `per` and rounded down. Slots and cubes are those of `among`'s row.

    Of several players, the one who has most is counted: it costs them nothing, and you may always take less.
    """

    of: Literal["birds", "eggs", "empty_slots", "cubes"] = "birds"
    whose: Literal["own", "other", "any"] = "own"
    among: BirdSelector = ANY_BIRD
    per: OneToTwenty = 1


Amount = OneToTwenty | Count


@cache
def is_any_food(foods: tuple[Food, ...]) -> bool:
    """The list stands for a wild, like that of a step which names no food. A wild includes nectar."""
    return set(foods) >= set(BASIC_FOODS)


@record
class Step:
    """One verb. `then` runs only if the step did something."""

    then: tuple[Step, ...] = ()


@record
class Gain(Step):
    """Food into your supply. `all` takes every matching die, and `again` only a food gained in this turn.

    With `give_half`, you must take all that is due, and hand the smaller half to other players.
    """

    food: Foods = FOODS
    n: Amount = 1
    source: Literal["supply", "feeder"] = "supply"
    all: bool = False
    may_cache: ZeroToTwenty = 0
    again: bool = False
    give_half: bool = False


@record
class GainEach(Step):
    """One of each food that the feeder shows. A split die may give both of its foods."""


@record
class GainTogether(Step):
    """You choose one of the foods, and every player gains one of it from the supply."""

    food: Foods = FOODS


@record
class Cache(Step):
    """Food onto a bird; `own` is your own supply. With `each`, up to `n` on every such bird."""

    food: Foods = FOODS
    n: Amount = 1
    source: Literal["supply", "feeder", "own"] = "supply"
    onto: BirdSelector = THIS_BIRD
    each: bool = False
    spendable: bool = False  # this food on this bird pays like food in your supply


@record
class Uncache(Step):
    """One cached food from this bird into your supply."""

    food: Food


@record
class Swap(Step):
    """One of your food for one of another type."""


@record
class Steal(Step):
    """One food from each neighbour, or from one `chosen` player. They may take any food from `repay`."""

    food: Foods = FOODS
    whose: Literal["neighbors", "chosen"] = "neighbors"
    cache: bool = False
    repay: Literal["supply", "feeder"] = "supply"


@record
class GiveFood(Step):
    """A food from your supply to another player."""

    food: Foods = FOODS


@record
class ResetFeeder(Step):
    """Roll all five dice into the feeder. If it then lacks the food that `then` takes, that is the end."""


@record
class RemoveDie(Step):
    """Take a die out of the feeder, without its food."""


@record
class Lay(Step):
    """Eggs. With `each`, `n` on every such bird; with `spread`, no two on the same bird.

    With `eggless_row`, they all go into one row that has no egg yet.
    """

    n: Amount = 1
    onto: BirdSelector = ANY_BIRD
    each: bool = False
    spread: bool = False
    over_limit: ZeroToFive = 0
    eggless_row: bool = False


@record
class LayGroup(Step):
    """An egg on each bird of one adjoining group that shares a nest type."""


@record
class Draw(Step):
    """Cards into your hand; `any` is tray or deck. One that fails `keep_if` is discarded.

    From the tray, a step may want `only` one kind, and let you reset or refill the tray first.
    """

    n: Amount = 1
    source: Literal["any", "deck", "tray", "middle"] = "any"
    keep_if: BirdFilter | None = None
    only: BirdFilter | None = None
    may_reset: bool = False


@record
class Sift(Step):
    """Draw cards and share them out: so many to keep, to tuck and to give away.

    With `set_aside`, they can't be used until the turn ends, and are shared out then.
    """

    n: Amount
    source: Literal["any", "deck", "discards"] = "any"
    keep: ZeroToFive = 0
    only: BirdFilter | None = None  # the kind that may be kept
    may_tuck: bool = False  # a card to keep may be tucked instead
    set_aside: bool = False
    tuck: ZeroToFive = 0
    give: ZeroToFive = 0
    rest: Literal["discard", "keep"] = "discard"


@record
class Draft(Step):
    """Draw a card for each player and one more. Each picks one, and you keep the last."""


@record
class Tuck(Step):
    """Cards under a bird. With `must`, it is a cost.

    With `each`, one under every such bird; with `spread`, no two under the same bird.
    """

    n: Amount = 1
    source: Literal["hand", "deck", "tray"] = "hand"
    under: BirdSelector = THIS_BIRD
    only: BirdFilter | None = None
    must: bool = False
    each: bool = False
    spread: bool = False
    smallest: bool = False  # of the tray's cards, by wingspan
    for_each: bool = False  # `then` gives its `n` for each card


@record
class Give(Step):
    """A card from your hand to another player."""


@record
class ResetTray(Step):
    """Discard the tray's cards and deal three new ones."""


@record
class ClearTray(Step):
    """Discard any tray cards and refill. It did something if one of them was of the `wanted` kind."""

    wanted: BirdFilter


@record
class Pay(Step):
    """Discard exactly `n` things, or none. `any` is food, eggs and cards in any mix.

    In place of `n`: `up_to` so many, `all` the eggs of one bird, or an egg from `each` bird that has one.
    """

    what: Literal["food", "egg", "card", "any"]
    food: Foods = FOODS
    n: OneToFive = 1
    among: BirdSelector = ANY_BIRD  # where the eggs may come from
    up_to: OneToTwenty | Literal["any", "gained"] | None = None  # `gained` by the step that this follows
    all: bool = False
    each: bool = False
    for_each: bool = False  # `then` gives its `n` for each thing paid
    spent_in: Habitat | None = None  # the row for its nectar, wherever the bird is

    @property
    def kinds(self) -> tuple[str, ...]:
        """What may be discarded."""
        return ("food", "egg", "card") if self.what == "any" else (self.what,)


@record
class Trade(Pay):
    """A row's trade that can be paid in two ways. It is no verb: only a mat has it."""

    what: Literal["any"] = "any"
    either: tuple[str, ...]

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.either


@record
class DiscardLater(Step):
    """Discard a card when the turn ends."""


@record
class Roll(Step):
    """Roll dice for one of the foods. With more `tries`, a miss loses what the earlier ones caught."""

    dice: DiceCount | Count | Literal["outside"]
    food: Foods = FOODS
    catch: Literal["cache", "gain", "either", "nothing"] = "cache"
    per_die: bool = False  # one food for each die that shows it
    tries: OneToFive = 1


@record
class Gamble(Step):
    """Roll all five dice with rerolls, for `need` of one food. The feeder is rolled again afterwards."""

    food: Food
    need: DiceCount
    rerolls: ZeroToFive


@record
class Hunt(Step):
    """Turn over deck cards, and tuck them if their wingspans add up to less than `under`.

    With `only` in place of that, one card is turned over and has to be of that kind.
    """

    under: Centimetres | None = None
    only: BirdFilter | None = None
    tries: OneToFive = 1


@record
class HuntFood(Step):
    """Turn over deck cards and discard them. Cache the food once for each time that their costs show it."""

    n: OneToTwenty
    food: Food


@record
class DrawBonus(Step):
    """Draw bonus cards and keep some. From the `discards`, you choose among all of them."""

    n: Amount = 2
    keep: OneToFive = 1
    source: Literal["deck", "discards"] = "deck"
    more_for_food: bool = False  # with those in view, pay any food for as many more


@record
class DiscardBonus(Step):
    """Discard exactly `n` of your bonus cards, or none. With `must`, there is no declining."""

    n: OneToFive = 1
    must: bool = False


@record
class ScoreBonus(Step):
    """Cache a food for each point that one of your bonus cards is worth now."""

    food: Foods = FOODS
    replace: bool = False


@record
class CopyBonus(Step):
    """Score a neighbour's bonus card on your own birds."""

    whose: Literal["left", "right"]


@record
class CountDouble(Step):
    """This bird is two for a goal that counts birds, and places two duet tokens. It is never asked about."""


@record
class PlayBird(Step):
    """One more bird. `ignore` lets you leave out one of that food or one egg."""

    habitat: Habitat | Literal["this", "any"]
    ignore: Food | None = None
    egg_discount: ZeroToFive | Literal["all"] = 0


@record
class PlayOption(Step):
    """Another way to play this bird. It is a whole white power, and is chosen as the bird is played."""


@record
class Sideways(PlayOption):
    """It fills two slots, for the eggs of the first."""

    habitat: Habitat | None = None


@record
class Cover(PlayOption):
    """For free, on top of one of your birds, which becomes a tucked card."""

    habitat: Habitat | None = None


@record
class Replace(PlayOption):
    """For no eggs, in the place of one of your birds, which is discarded."""

    habitat: Habitat | None = None


@record
class PayCards(PlayOption):
    """Each `food` in its cost may be a card from your hand, which is tucked under it."""

    food: Food


@record
class Migrate(Step):
    """Move this bird, if it is the last of its row: to another of your rows, or to a neighbour's mat."""

    to: Literal["habitat", "left", "right"] = "habitat"


@record
class CopyPower(Step):
    """Use another bird's power as if this bird had it."""

    color: Color = "brown"
    whose: Literal["own", "left", "right", "neighbors"] = "own"
    among: BirdSelector = ANY_BIRD


@record
class RepeatPower(Step):
    """One of your birds uses its brown power again, on itself."""

    among: BirdSelector = OTHER_BIRD_IN_ROW


@record
class Activate(Step):
    """Use the brown powers of these birds of yours, in any order."""

    among: BirdSelector


@record
class Players(Step):
    """Several players each `do` something. `you` replaces the owner's share."""

    do: Annotated[tuple[Step, ...], Length(1, 10, "steps")]
    who: Literal["all", "others", "fewest", "chosen"] = "all"  # `chosen` is you and one other
    row: Habitat | None = None  # where `fewest` counts birds
    first: Literal["you", "choice"] = "you"
    you: tuple[Step, ...] = ()


@record
class If(Step):
    """`then`, provided that every condition given holds."""

    all_actions: bool = False
    eggs_under: Points | None = None
    holds: Food | None = None
    whose: Literal["own", "left", "right", "neighbors"] = "own"  # the supply that `holds` is about
    laid_on_this: bool = False
    took_from_feeder: Food | None = None  # before or after, in this turn


@record
class AtTurnEnd(Step):
    """`then`, when the present turn ends, whoever's it is."""


@record
class OneOf(Step):
    """One of several gains, caches, layings, draws, tucks or payments. The first pick decides which."""

    options: Annotated[tuple[Step, ...], Length(2, 5, "options")]


VERBS: dict[str, type[Step]] = {
    "gain": Gain,
    "gain_each": GainEach,
    "gain_together": GainTogether,
    "cache": Cache,
    "uncache": Uncache,
    "swap": Swap,
    "steal": Steal,
    "give_food": GiveFood,
    "reset_feeder": ResetFeeder,
    "remove_die": RemoveDie,
    "lay": Lay,
    "lay_group": LayGroup,
    "draw": Draw,
    "sift": Sift,
    "draft": Draft,
    "tuck": Tuck,
    "give": Give,
    "reset_tray": ResetTray,
    "clear_tray": ClearTray,
    "pay": Pay,
    "discard_later": DiscardLater,
    "roll": Roll,
    "gamble": Gamble,
    "hunt": Hunt,
    "hunt_food": HuntFood,
    "draw_bonus": DrawBonus,
    "discard_bonus": DiscardBonus,
    "score_bonus": ScoreBonus,
    "copy_bonus": CopyBonus,
    "count_double": CountDouble,
    "play_bird": PlayBird,
    "sideways": Sideways,
    "cover": Cover,
    "replace": Replace,
    "pay_cards": PayCards,
    "migrate": Migrate,
    "copy_power": CopyPower,
    "repeat_power": RepeatPower,
    "activate": Activate,
    "players": Players,
    "if": If,
    "at_turn_end": AtTurnEnd,
    "one_of": OneOf,
}
VERB_NAMES = {step_type: name for name, step_type in VERBS.items()}


@record
class Power:
    color: Color
    do: Annotated[tuple[Step, ...], Length(1, 10, "steps")]
    trigger: Trigger | None = None  # pink powers only


@cache
def multiplied(step: Any, times: int) -> Any:
    """A step with `for_each` that did so many things, as one whose `then` has plain numbers.

    Cached, because equal frames must hold the same step.
    """
    return replace(step, for_each=False, then=tuple(replace(each, n=each.n * times) for each in step.then))


def is_single(step: Step) -> bool:
    """One pick does all of it."""
    repeats = (
        getattr(step, "each", False) or getattr(step, "all", False) or getattr(step, "eggless_row", False)
    )
    return isinstance(step, Gain | Cache | Lay | Draw | Tuck) and step.n == 1 and not (repeats or step.then)


def walk(steps: tuple[Step, ...]) -> Iterator[Step]:
    """Every step, nested ones too, in the order of the card."""
    for step in steps:
        yield step
        if isinstance(step, Players):
            yield from walk(step.do + step.you)
        elif isinstance(step, OneOf):
            yield from walk(step.options)
        yield from walk(step.then)
