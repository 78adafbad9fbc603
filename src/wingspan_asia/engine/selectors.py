"""Which birds, and how many, the card data means."""

from collections.abc import Sequence
from functools import cache

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import (
    Amount,
    BirdFilter,
    BirdSelector,
    CopyBonus,
    DrawBonus,
    ScoreBonus,
    walk,
)
from wingspan_asia.content.terms import Nest
from wingspan_asia.engine.seat import FACE_DOWN, Seat
from wingspan_asia.engine.traits import steps_of


@cache
def matches(bird: Bird, kind: BirdFilter) -> bool:
    """The printed card passes the test."""
    return (
        (kind.lives_in is None or kind.lives_in in bird.habitats)
        and (kind.only_in is None or bird.habitats == (kind.only_in,))
        and (not kind.eats or any(food in bird.cost for food in kind.eats))
        and (kind.eats_only is None or set(bird.cost) == {kind.eats_only})
        and (kind.nest is None or has_nest(bird, kind.nest))
        and (kind.wingspan_under is None or bird.wingspan is None or bird.wingspan < kind.wingspan_under)
        and (kind.wingspan_over is None or bird.wingspan is None or bird.wingspan > kind.wingspan_over)
        and (kind.points_under is None or bird.points < kind.points_under)
        and (kind.egg_limit_under is None or bird.egg_limit < kind.egg_limit_under)
        and (not kind.predator or bird.predator)
        and (not kind.flocking or bird.flocking)
        and (not kind.bonus_power or _has_bonus_power(bird))
        and (kind.counts_for is None or kind.counts_for in bird.counts_for)
    )


def has_nest(bird: Bird, nest: Nest) -> bool:
    """A star nest counts as every type of nest."""
    return bird.nest == nest or (bird.nest == "star" and nest != "none")


def _has_bonus_power(bird: Bird) -> bool:
    return any(isinstance(step, DrawBonus | ScoreBonus | CopyBonus) for step in walk(steps_of(bird)))


def select(seat: Seat, among: BirdSelector, this: Bird = FACE_DOWN) -> list[Bird]:
    """The birds on a mat that a selector means, seen from the bird `this`."""
    eggs = seat.eggs
    return [
        bird
        for bird in _by_position(seat, among, this)
        if matches(bird, among)
        and eggs[bird] >= among.min_eggs
        and not (among.full and not 0 < bird.egg_limit <= eggs[bird])
    ]


def _by_position(seat: Seat, among: BirdSelector, this: Bird) -> Sequence[Bird]:
    which = among.which
    if which == "this":
        return (this,) if this in seat.eggs else ()
    birds = seat.birds() if among.row is None or among.row == "this" else seat.rows[among.row].birds
    if which == "other":
        birds = tuple(bird for bird in birds if bird is not this)
    if among.row != "this" and not among.column and which in ("any", "other"):
        return birds
    if this not in seat.eggs:
        return ()
    row = seat.row_of(this)
    at = row.birds.index(this)
    near: Sequence[Bird] = row.birds
    if which == "beside":
        near = row.birds[max(at - 1, 0) : at] + row.birds[at + 1 : at + 2]
    elif which == "to_left":
        near = row.birds[:at]
    elif among.column:
        columns = row.columns_of(this)
        slots = (other.slots[columns.start : columns.stop] for other in seat.rows.values())
        near = list(dict.fromkeys(bird for birds_there in slots for bird in birds_there))
    return [bird for bird in near if bird in birds]


def amount(seat: Seat, n: Amount, this: Bird) -> int:
    if isinstance(n, int):
        return n
    birds = select(seat, n.among, this)
    return (len(birds) if n.of == "birds" else sum(seat.eggs[bird] for bird in birds)) // n.per
