"""Checks that the engine can run a power, and that the power comes to an end."""

from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import get_args

from wingspan_asia.content.checks.faults import Faults, fault, reference_faults, repeat_faults
from wingspan_asia.content.document import Location
from wingspan_asia.content.steps import (
    VERB_NAMES,
    Activate,
    AtTurnEnd,
    BirdFilter,
    Cache,
    Count,
    CountDouble,
    DiscardLater,
    Draw,
    DrawBonus,
    Gain,
    Hunt,
    If,
    Lay,
    OneOf,
    Pay,
    PlayBird,
    Players,
    PlayOption,
    Power,
    Roll,
    Sift,
    Steal,
    Step,
    Tuck,
    is_single,
    walk,
)
from wingspan_asia.content.terms import Trigger
from wingspan_asia.language import listing

MOST_STEPS = 20
MOST_NESTING = 5


def power_faults(location: Location, power: Power, bonus_cards: Collection[str]) -> Faults:
    if power.color == "pink" and power.trigger is None:
        yield fault((*location, "color"), "trigger_missing", options=listing(get_args(Trigger), "or"))
    if power.color != "pink" and power.trigger is not None:
        yield fault((*location, "trigger"), "trigger_not_pink")
    if len(list(walk(power.do))) > MOST_STEPS:
        yield fault(location, "power_size", most=MOST_STEPS)
    after_gain = {each for step in walk(power.do) for each in step.then if _pays_gain(each, step)}
    for at, step, depth in _located_steps((*location, "do"), power.do):
        if isinstance(step, Pay) and step.up_to == "gained" and step not in after_gain:
            yield fault(at, "pay_gained")
        if depth > MOST_NESTING:
            yield fault(at, "power_depth", most=MOST_NESTING)
        if isinstance(step, Activate) and power.color == "brown":
            yield fault(at, "activate_brown")
        if isinstance(step, PlayOption) and (power.color != "white" or power.do != (step,)):
            yield fault(at, "play_option")
        if isinstance(step, CountDouble) and (power.color != "teal" or len(list(walk(power.do))) > 1):
            yield fault(at, "count_double")
        yield from _step_faults(at, step)
        for kind in _card_tests(step):
            yield from reference_faults(at, kind.counts_for, bonus_cards, "bonus_card")


def _located_steps(
    location: Location, steps: tuple[Step, ...], depth: int = 1
) -> Iterator[tuple[Location, Step, int]]:
    """Every step, nested ones too, with the location of its verb and how deep it is nested."""
    for i, step in enumerate(steps):
        at = (*location, i, VERB_NAMES[type(step)])
        yield at, step, depth
        for key in ("do", "you", "options"):
            yield from _located_steps((*at, key), getattr(step, key, ()), depth + 1)
        yield from _located_steps((*location, i, "then"), step.then, depth + 1)


def _card_tests(step: Step) -> Iterator[BirdFilter]:
    for field in fields(step):
        value = getattr(step, field.name)
        if isinstance(value, BirdFilter | Count):
            yield value if isinstance(value, BirdFilter) else value.among


def _step_faults(at: Location, step: Step) -> Faults:
    yield from repeat_faults(at, step, "food")
    yield from _count_faults(at, step)
    match step:
        case Players() if any(isinstance(inner, Players) for inner in walk(step.do + step.you)):
            yield fault(at, "players_in_players")
        case Players(who="fewest", row=None):
            yield fault(at, "fewest_row")
        case Players(who="chosen", first="choice"):
            yield fault(at, "chosen_first")
        case OneOf():
            for i, option in enumerate(step.options):
                if not isinstance(option, Gain | Cache | Lay | Draw | Tuck | Pay):
                    yield fault((*at, "options", i), "option")
                elif isinstance(option, Draw) and option.may_reset:
                    yield fault((*at, "options", i), "option_reset")
                elif any(_begin_alike(earlier, option) for earlier in step.options[:i]):
                    yield fault((*at, "options", i), "options_alike")
        case Cache(spendable=True) if len(step.food) > 1 or step.onto.which != "this":
            yield fault(at, "spendable")
        case Gain(again=True, source="feeder"):
            yield fault(at, "gain_again")
        case Gain(give_half=True) if step.may_cache or step.again:
            yield fault(at, "give_half")
        case Steal(whose="neighbors") if len(step.food) > 1:
            yield fault(at, "steal_food")
        case Roll(per_die=True) if len(step.food) > 1 or step.tries > 1 or step.catch != "cache":
            yield fault(at, "roll_per_die")
        case Roll() if step.tries > 1 and step.catch != "cache":
            yield fault(at, "roll_tries")
        case PlayBird() if step.ignore and step.egg_discount:
            yield fault(at, "two_discounts")
        case DrawBonus(source="discards") if step.more_for_food or step.n != DrawBonus().n:
            yield fault(at, "bonus_discards")
        case DrawBonus(n=int(n), more_for_food=False) if step.keep > n:
            yield fault(at, "bonus_keep")
        case If(then=()):
            yield fault(at, "if_then")
        case If(holds=None) if step.whose != "own":
            yield fault(at, "if_whose")
        case Pay() if (step.n > 1) + bool(step.up_to) + step.all + step.each > 1:
            yield fault(at, "pay_amount")
        case Pay() if (step.all or step.each) and step.what != "egg":
            yield fault(at, "pay_eggs")
        case Pay() if step.spent_in and (step.what != "food" or step.food != ("nectar",) or step.up_to):
            yield fault(at, "spent_in")
        case Lay(eggless_row=True) if step.onto.row:
            yield fault(at, "eggless_row")
        case AtTurnEnd() if not step.then or any(isinstance(each, DiscardLater) for each in walk(step.then)):
            yield fault(at, "turn_end_then")
        case Draw() if (step.only or step.may_reset) and step.source != "tray":
            yield fault(at, "needs_tray", keys="only" if step.only else "may_reset")
        case Tuck(smallest=True) if step.source != "tray":
            yield fault(at, "needs_tray", keys="smallest")
        case Tuck(each=True) if step.n != 1 or step.spread:
            yield fault(at, "tuck_each")
        case Hunt() if (step.under is None) == (step.only is None) or (step.only and step.tries > 1):
            yield fault(at, "hunt")
        case Sift() if (step.only or step.may_tuck) and (not step.keep or step.rest == "keep"):
            yield fault(at, "sift_keep")
        case Sift(n=int(n)) if step.keep + step.tuck + step.give > n:
            yield fault(at, "sift")


def _pays_gain(step: Step, before: Step) -> bool:
    if not (isinstance(step, Pay) and isinstance(before, Gain)) or before.may_cache or before.give_half:
        return False
    return step.what == "food" and step.food == before.food and len(step.food) == 1


def _begin_alike(one: Step, other: Step) -> bool:
    """One move could begin either option, and it would matter which."""
    if type(one) is not type(other) or (is_single(one) and is_single(other)):
        return False
    if isinstance(one, Pay) and isinstance(other, Pay) and not one.what == other.what == "food":
        return one.what == other.what or "any" in (one.what, other.what)
    if isinstance(one, Gain) and isinstance(other, Gain) and one.source != other.source:
        return False
    if isinstance(one, Gain | Cache | Pay) and isinstance(other, Gain | Cache | Pay):
        return not set(one.food).isdisjoint(other.food)
    return True


def _count_faults(at: Location, step: Step) -> Faults:
    numbered = step.then and all(isinstance(getattr(each, "n", None), int) for each in step.then)
    if isinstance(step, Pay | Tuck) and step.for_each and not numbered:
        yield fault(at, "for_each")
    for count in (getattr(step, field.name) for field in fields(step)):
        if not isinstance(count, Count):
            continue
        among = count.among
        given = {each.name for each in fields(among) if getattr(among, each.name) != each.default}
        if count.of in ("empty_slots", "cubes") and given - {"row"}:
            yield fault(at, "count_row")
        elif count.whose != "own" and (given & {"which", "column"} or among.row == "this"):
            yield fault(at, "count_whose")
