"""What a bonus card counts, and what that pays."""

from collections.abc import Sequence
from typing import NamedTuple

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.state import Seat


class Progress(NamedTuple):
    n: int
    points: int
    birds: Sequence[Bird]  # those on the mat that are behind the count


def progress(seat: Seat, card: BonusCard) -> Progress:
    birds: Sequence[Bird] = ()
    if card.counts == "hand":
        n = len(seat.hand)
    elif card.counts == "food":
        n = sum(seat.food.values())
    elif card.counts == "cached":
        birds = [bird for bird in seat.birds() if set(card.food) & set(seat.cached.get(bird, ()))]
        n = sum(food in card.food for bird in birds for food in seat.cached[bird])
    else:
        birds = _counted_birds(seat, card)
        n = len(birds)
    return Progress(n, points_for(card, n), birds)


def points_for(card: BonusCard, n: int) -> int:
    return n * card.each + max((points for least, points in card.tiers.items() if n >= least), default=0)


def _counted_birds(seat: Seat, card: BonusCard) -> Sequence[Bird]:
    if card.counts == "shortest_row":
        return min(seat.rows.values(), key=len)
    birds = select(seat, card.among)
    if card.counts == "run":
        return max(_longest_run(birds, 1), _longest_run(birds, -1), key=len)
    if card.counts == "nest_types":
        # Each star is a type of its own: whichever is missing, or the fifth.
        types = {bird if bird.nest == "star" else bird.nest: bird for bird in birds if bird.nest != "none"}
        return list(types.values())
    return birds


def _longest_run(birds: list[Bird], direction: int) -> list[Bird]:
    longest: list[Bird] = []
    run: list[Bird] = []
    for bird in birds:
        run = [*run, bird] if run and (bird.points - run[-1].points) * direction > 0 else [bird]
        longest = max(longest, run, key=len)
    return longest
