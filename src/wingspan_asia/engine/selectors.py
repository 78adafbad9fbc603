"""Which birds, and how many, the card data means."""

from collections.abc import Sequence
from functools import cache

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import (
    ANY_BIRD,
    THIS_BIRD,
    Amount,
    BirdFilter,
    BirdSelector,
    CopyBonus,
    Count,
    DrawBonus,
    ScoreBonus,
    walk,
)
from wingspan_asia.content.terms import COLUMNS, ROW_ACTION, Color, Nest
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.events import MatCounted
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.seat import FACE_DOWN, Seat
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import steps_of


@cache
def matches(bird: Bird, kind: BirdFilter) -> bool:
    """The printed card passes the test."""
    return (
        (kind.lives_in is None or kind.lives_in in bird.habitats)
        and (kind.only_in is None or bird.habitats == (kind.only_in,))
        and (not kind.several_habitats or len(bird.habitats) > 1)
        and (not kind.eats or any(food in bird.cost for food in kind.eats))
        and (kind.eats_only is None or set(bird.cost) == {kind.eats_only})
        and (kind.cost_size is None or bird.cost_size == kind.cost_size)
        and (not kind.nest or any(has_nest(bird, nest) for nest in kind.nest))
        and (kind.wingspan_under is None or bird.wingspan is None or bird.wingspan < kind.wingspan_under)
        and (kind.wingspan_over is None or bird.wingspan is None or bird.wingspan > kind.wingspan_over)
        and (kind.points_under is None or bird.points < kind.points_under)
        and (kind.points_over is None or bird.points > kind.points_over)
        and (kind.egg_limit_under is None or bird.egg_limit < kind.egg_limit_under)
        and (kind.beak is None or bird.beak in (kind.beak, "both"))
        and (kind.color is None or color_of(bird) == kind.color)
        and (not kind.predator or bird.predator)
        and (not kind.flocking or bird.flocking)
        and (not kind.bonus_power or _has_bonus_power(bird))
        and (kind.counts_for is None or kind.counts_for in bird.counts_for)
    )


def has_nest(bird: Bird, nest: Nest) -> bool:
    """A star nest counts as every type of nest."""
    return bird.nest == nest or (bird.nest == "star" and nest != "none")


def color_of(bird: Bird) -> Color:
    """For goals and bonus cards, a bird without a power is white."""
    return bird.color or "white"


def _has_bonus_power(bird: Bird) -> bool:
    return any(isinstance(step, DrawBonus | ScoreBonus | CopyBonus) for step in walk(steps_of(bird)))


def select(seat: Seat, among: BirdSelector, this: Bird = FACE_DOWN) -> list[Bird]:
    """The birds on a mat that a selector means, seen from the bird `this`."""
    if among is ANY_BIRD:
        return list(seat.birds())
    if among is THIS_BIRD:
        return [this] if this in seat.eggs else []
    if not (birds := _by_position(seat, among, this)):
        return []
    eggs = seat.eggs
    return [
        bird
        for bird in birds
        if matches(bird, among)
        and eggs[bird] >= among.min_eggs
        and not (among.full and not 0 < bird.egg_limit <= eggs[bird])
        and not (among.no_eggs and eggs[bird])
        and not (among.has_tucked and not seat.tucked.get(bird))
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
    if which in ("beside", "adjacent"):
        near = row.birds[max(at - 1, 0) : at] + row.birds[at + 1 : at + 2]
        if which == "adjacent":
            near = [*near, *_in_column(seat, this, reach=1)]
    elif which == "to_left":
        near = row.birds[:at]
    elif which == "in_line":
        near = [*row.birds, *_in_column(seat, this)]
    elif among.column:
        return [bird for bird in _in_column(seat, this) if bird in birds]
    if which in ("adjacent", "in_line"):
        return [bird for bird in birds if bird in near and bird is not this]
    return [bird for bird in near if bird in birds]


def _in_column(seat: Seat, this: Bird, reach: int = 2) -> list[Bird]:
    """The birds up to `reach` rows above and below a bird, and itself. A sideways bird is in two columns."""
    rows, own = list(seat.rows.values()), seat.row_of(this)
    at = rows.index(own)
    return list(
        dict.fromkeys(
            bird
            for row in rows[max(at - reach, 0) : at + reach + 1]
            for bird, level in zip(row.slots, own.slots, strict=False)
            if level is this
        )
    )


def amount(state: GameState, activation: Activation, n: Amount) -> int:
    if isinstance(n, int):
        return n
    if n.whose == "own":
        return count_on(state.seats[activation.seat], n, activation.bird) // n.per
    return most_counted(state, activation, n).n // n.per


def most_counted(state: GameState, activation: Activation, count: Count) -> MatCounted:
    """Of the players whom a power may count, the one who has most, and how much that is."""
    seats = state.clockwise(activation.seat)
    if count.whose == "other":
        seats = seats[1:]
    counts = {seat: state.mode.count(state, activation, seat, count) for seat in seats}
    most = max(counts, key=counts.__getitem__)
    player = state.seats[most]
    rule: RuleId | None = "house-automa-cubes" if player.automa else None
    return MatCounted(activation.seat, player.name, count.of, counts[most], rule)


def preview_counts(state: GameState, seat: int, bird: Bird) -> list[MatCounted]:
    """What a bird's power would find on the players' mats if it were used now."""
    activation = Activation(seat, "power", bird, (bird,))
    counts = (getattr(step, "n", None) for step in walk(steps_of(bird)))
    return [most_counted(state, activation, n) for n in counts if isinstance(n, Count) and n.whose != "own"]


def count_on(seat: Seat, count: Count, this: Bird = FACE_DOWN) -> int:
    """What one mat has of the thing that is counted."""
    if count.of in ("birds", "eggs"):
        birds = select(seat, count.among, this)
        return len(birds) if count.of == "birds" else sum(seat.eggs[bird] for bird in birds)
    where = count.among.row
    rows = [
        row
        for row in seat.rows.values()
        if where in (None, row.habitat) or (where == "this" and this in row.birds)
    ]
    if count.of == "empty_slots":
        return sum(COLUMNS - row.filled for row in rows)
    return sum(seat.action_cubes.count(ROW_ACTION[row.habitat]) for row in rows)
