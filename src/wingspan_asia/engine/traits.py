"""What can be told about a power's steps without running them."""

from functools import cache

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import (
    AtTurnEnd,
    Cache,
    CopyPower,
    CountDouble,
    DiscardBonus,
    DiscardLater,
    Draft,
    Draw,
    Gain,
    GainEach,
    GainTogether,
    Gamble,
    Hunt,
    Lay,
    Players,
    PlayOption,
    RemoveDie,
    ResetFeeder,
    ResetTray,
    Sift,
    Steal,
    Step,
    Tuck,
    walk,
)
from wingspan_asia.content.terms import Food


def steps_of(bird: Bird) -> tuple[Step, ...]:
    return bird.power.do if bird.power else ()


@cache
def play_option(bird: Bird) -> PlayOption | None:
    """The other way in which its power lets a bird be played."""
    return next((step for step in steps_of(bird) if isinstance(step, PlayOption)), None)


@cache
def white_copy(bird: Bird) -> CopyPower | None:
    """The first step of a white power, if it copies another and so may copy a way of playing."""
    step = steps_of(bird)[0] if bird.color == "white" else None
    return step if isinstance(step, CopyPower) and step.color == "white" else None


@cache
def has_play_options(bird: Bird) -> bool:
    """There may be more than the usual way to play it."""
    return bool(play_option(bird) or white_copy(bird))


@cache
def counts_double(bird: Bird) -> bool:
    return any(isinstance(step, CountDouble) for step in steps_of(bird))


@cache
def is_free(steps: tuple[Step, ...]) -> bool:
    """Beginning these steps binds the player to no cost and gives nobody else anything."""
    return not any(
        isinstance(step, Players | Steal | Draft | Gamble | DiscardLater | ResetFeeder | ResetTray)
        or (isinstance(step, Gain) and step.give_half)
        or isinstance(step, GainTogether | RemoveDie)
        or (isinstance(step, Tuck | DiscardBonus) and step.must)
        or (isinstance(step, Sift) and step.give)
        for step in walk(steps)
    )


def picks_from_table(step: Step) -> bool:
    """The step lets a player choose from the feeder or the tray."""
    if isinstance(step, Gain | Cache):
        return step.source == "feeder"
    if isinstance(step, GainEach):
        return True
    if isinstance(step, ResetFeeder):
        return any(map(picks_from_table, step.then))
    return isinstance(step, Draw | Sift) and step.source not in ("deck", "discards")


def steps_at_once(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Every step, nested ones too, but none that waits for the turn's end."""
    later = {each for step in walk(steps) if isinstance(step, AtTurnEnd) for each in walk(step.then)}
    return tuple(step for step in walk(steps) if step not in later)


@cache
def tucks_unasked(steps: tuple[Step, ...]) -> bool:
    """Beginning these steps may tuck a card without a question at which to stop."""
    return any(isinstance(step, Hunt) or (isinstance(step, Sift) and step.tuck) for step in walk(steps))


def draws_from_discards(bird: Bird) -> bool:
    return any(isinstance(step, Sift) and step.source == "discards" for step in walk(steps_of(bird)))


@cache
def tucks_owed(bird: Bird) -> int:
    """How many cards a bird's power takes from the hand as a cost."""
    return sum(
        step.n
        for step in walk(steps_of(bird))
        if isinstance(step, Tuck) and step.must and step.source == "hand" and isinstance(step.n, int)
    )


@cache
def over_limit(bird: Bird) -> int:
    """How far a bird's power may go over an egg limit."""
    return max((step.over_limit for step in walk(steps_of(bird)) if isinstance(step, Lay)), default=0)


@cache
def spendable_foods(bird: Bird) -> tuple[Food, ...]:
    """The foods that pay like supply when they are cached on this bird."""
    steps = walk(steps_of(bird))
    return tuple(food for step in steps if isinstance(step, Cache) and step.spendable for food in step.food)
