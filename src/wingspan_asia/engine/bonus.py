"""What a bonus card counts, and what that pays."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import Final, Literal, NamedTuple

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.terms import HABITATS, NEST_TYPES, Food, Habitat
from wingspan_asia.engine.seat import FACE_DOWN_BONUS, Seat
from wingspan_asia.engine.selectors import color_of, has_nest, matches, select


class BonusProgress(NamedTuple):
    n: int
    points: int
    birds: Sequence[Bird]  # those on the mat that are behind the count


class Combination(NamedTuple):
    """A column or a set of birds that count together for a bonus card."""

    number: int  # of their column or their set, from 1
    birds: Sequence[Bird]
    n: int  # what it adds to the card's count


COMBINATION_COUNTS: Final = ("color_columns", "nest_sets", "nest_pairs")


def bonus_progress(seat: Seat, card: BonusCard) -> BonusProgress:
    birds: Sequence[Bird] = ()
    if card.counts == "hand":
        n = len(seat.hand)
    elif card.counts == "food":
        n = sum(seat.food.values())
    elif card.counts == "cached":
        caches = counted_caches(seat, card)
        birds, n = list(caches), sum(map(len, caches.values()))
    elif card.counts in COMBINATION_COUNTS:
        found = counted_combinations(seat, card)
        birds = list(dict.fromkeys(bird for each in found for bird in each.birds))
        n = sum(each.n for each in found)
    else:
        birds = _counted_birds(seat, card)
        n = len(birds)
    return BonusProgress(n, bonus_points(card, n), birds)


@lru_cache(maxsize=1024)
def bonus_points(card: BonusCard, n: int) -> int:
    return n * card.each + max((points for least, points in card.tiers.items() if n >= least), default=0)


def next_tier(card: BonusCard, n: int) -> int | None:
    """The count at which the first tier above `n` begins."""
    return min((least for least in card.tiers if least > n), default=None)


def counted_caches(seat: Seat, card: BonusCard) -> dict[Bird, list[Food]]:
    """For a card that counts cached food: the birds that hold any of it, with that food."""
    return {
        bird: foods
        for bird in seat.birds()
        if (foods := [food for food in seat.cached.get(bird, ()) if food in card.food])
    }


def counted_combinations(seat: Seat, card: BonusCard) -> list[Combination]:
    """For a card that counts one of the `COMBINATION_COUNTS`: those that add to its count."""
    if card.counts == "nest_sets":
        return [Combination(at, birds, 1) for at, birds in enumerate(_nest_sets(seat.birds()), 1)]
    found = []
    for at, column in enumerate(seat.columns(), 1):
        if card.counts == "color_columns":
            found.append(Combination(at, column, int(len(set(map(color_of, column))) == len(HABITATS))))
        else:
            alike = max(([bird for bird in column if has_nest(bird, nest)] for nest in NEST_TYPES), key=len)
            found.append(Combination(at, alike, comb(len(alike), 2)))
    return [each for each in found if each.n]


def _nest_sets(birds: Sequence[Bird]) -> list[list[Bird]]:
    """A star stands in only for a type that has run out, which makes the most sets."""
    *types, stars = ([bird for bird in birds if bird.nest == nest] for nest in (*NEST_TYPES, "star"))
    sets = []
    while types.count([]) <= len(stars):
        sets.append([(left or stars).pop(0) for left in types])
    return sets


def depends_on_birds_only(card: BonusCard) -> bool:
    """The card's count depends on which birds are where, and not on eggs, food or other cards."""
    among = card.among
    return card.counts not in ("hand", "food", "cached") and not (among.goes_by_eggs or among.has_tucked)


@lru_cache(maxsize=8192)
def counts_for(bird: Bird, card: BonusCard, habitat: Habitat | None = None) -> Literal["yes", "maybe", "no"]:
    """Whether playing a bird, in a given row or any of its own, adds to a bonus card's count.

    It is "maybe" where that depends on more than the printed card, such as its eggs, row or neighbours.
    """
    among, habitats = card.among, (habitat,) if habitat else bird.habitats
    if (
        card is FACE_DOWN_BONUS
        or card.counts in ("hand", "food")
        or not matches(bird, among)
        or among.row not in (None, *habitats)
        or (card.counts in ("nest_types", "nest_sets", "nest_pairs") and bird.nest == "none")
        or bird.egg_limit < max(among.min_eggs, among.full)
    ):
        return "no"
    in_row = among.row is None or habitats == (among.row,)
    return "yes" if card.counts == "birds" and depends_on_birds_only(card) and in_row else "maybe"


def _counted_birds(seat: Seat, card: BonusCard) -> Sequence[Bird]:
    if card.counts == "shortest_row":
        return min((row.birds for row in seat.rows.values()), key=len)
    if card.counts == "colors":
        rows = ({color_of(bird): bird for bird in row.birds} for row in seat.rows.values())
        return list(max(rows, key=len).values())
    birds = select(seat, card.among)
    if card.counts == "wingspan_run":
        runs = (birds[start:end] for start, end in combinations(range(len(birds) + 1), 2))
        return max(filter(_wingspans_in_order, runs), key=len, default=[])
    if card.counts == "run":
        return max(_longest_run(birds, 1), _longest_run(birds, -1), key=len)
    if card.counts == "nest_types":
        # Each star is a type of its own: whichever is missing, or the fifth.
        types = {bird if bird.nest == "star" else bird.nest: bird for bird in birds if bird.nest != "none"}
        return list(types.values())
    return birds


def _wingspans_in_order(birds: list[Bird]) -> bool:
    """Equals are allowed, so a flightless bird can always take its neighbour's wingspan."""
    wingspans = [bird.wingspan for bird in birds if bird.wingspan is not None]
    return sorted(wingspans) in (wingspans, wingspans[::-1])


def _longest_run(birds: list[Bird], direction: int) -> list[Bird]:
    longest: list[Bird] = []
    run: list[Bird] = []
    for bird in birds:
        run = [*run, bird] if run and (bird.points - run[-1].points) * direction > 0 else [bird]
        longest = max(longest, run, key=len)
    return longest
