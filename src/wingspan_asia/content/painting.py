"""Paints a bird's portrait as a grid of coloured dots."""

from collections.abc import Mapping
from functools import cache
from math import dist, hypot
from typing import TypeVar

from wingspan_asia.content.portraits import (
    HEIGHT,
    PART_BY_LETTER,
    PARTS,
    PATTERNS,
    WIDTH,
    Portrait,
    Portraits,
    Shape,
    dot_position,
    split_pattern,
)
from wingspan_asia.content.records import Bird

T = TypeVar("T")

Rgb = tuple[int, int, int]
Grid = tuple[tuple[T, ...], ...]  # rows of dots, from the top left
Position = tuple[int, int]  # row and column

# A picture brings its own backdrop, so it suits a dark and a light page alike. All three are among a
# terminal's 256 colours.
BACKDROPS: tuple[Rgb, ...] = ((175, 215, 215), (135, 175, 175), (95, 135, 135))
_CLEAR_CONTRAST = 150  # beyond this, more doesn't help
_DARK = 75  # a brightness, of 255, below which black doesn't show
_BOLD_MARK = 100  # how far a mark's brightness is from the bird's usual one
_BEHIND_EYE = 3  # columns of the head that a long bill must not push out of a narrow picture

_PLAIN, _PLAIN_HEAD_ON = "plain", "plain head-on"
# A part that is left out, and is neither here nor like another part, isn't drawn.
_DEFAULT_COLORS = {"body": "brown", "bill": "charcoal", "legs": "umber", "perch": "bark", "water": "water"}
_SCENERY = ("perch", "water")
# Left out, these take a shade of the part that they are like, or a bird of one colour would be a blot.
_SHADED = ("wing", "wingtip")


def paint(bird: Bird, portraits: Portraits) -> Grid[Rgb]:
    """The bird facing the way that its beak counts on the map. Without an entry, it is a plain one."""
    shape, dots = _drawing(bird, portraits)
    return _grid(bird, dots, _backdrop(dots, shape))


def silhouette(bird: Bird, portraits: Portraits) -> Grid[bool]:
    """The bird in one ink, without scenery. Its eyes, bold wing bars and a head-on bill are left open."""
    shape, dots = _drawing(bird, portraits)
    parts = {(row, column): PART_BY_LETTER.get(shape.rows[row][column]) for row, column in dots}
    body = {place: _brightness(dots[place]) for place in dots if parts[place] not in _SCENERY}
    usual = sorted(body.values())[len(body) // 2] if body else 0

    def is_open(place: Position) -> bool:
        bold = parts[place] == "bar" and abs(body[place] - usual) > _BOLD_MARK
        bill = parts[place] in ("bill", "bill_tip") and shape.head_on
        inside = all(beside in body for beside in _neighbours(place))  # the outline stays whole
        return inside and (parts[place] == "eye" or bold or bill)

    return _grid(bird, {place: not is_open(place) for place in body}, False)


def columns_around_head(bird: Bird, portraits: Portraits, width: int) -> slice:
    """The part of the picture to show where all of it doesn't fit: the eye, and the bill as far as it can."""
    shape, dots = _drawing(bird, portraits)

    def columns_of(*parts: str) -> list[int]:
        return [column for row, column in dots if PART_BY_LETTER.get(shape.rows[row][column]) in parts]

    bill = columns_of("bill", "bill_tip")
    eyes = columns_of("eye") or bill or [WIDTH // 2]
    if shape.head_on:
        start = (min(eyes) + max(eyes) + 1 - width) // 2
    else:
        start = min(max(eyes + bill) + 1 - width, min(eyes) - _BEHIND_EYE)
    start = max(min(start, WIDTH - width), 0)
    start = WIDTH - width - start if bird.beak == "left" else start
    return slice(start, start + width)


def _drawing(bird: Bird, portraits: Portraits) -> tuple[Shape, dict[Position, Rgb]]:
    portrait = portraits.birds.get(bird.name) or Portrait(name=bird.name, shape=_PLAIN, breast="buff")
    own_shape = portraits.shapes.find(portrait.shape)
    shape = _facing(own_shape, bird.beak in ("forward", "both"), portraits)
    dots = _shape_dots(shape, portrait, portraits)
    if shape is own_shape:  # on another shape, the single dots would land anywhere
        for color, places in portrait.dots.items():
            dots |= dict.fromkeys(filter(None, map(dot_position, places)), _rgb(color, portraits))
    return shape, dots


def _grid(bird: Bird, dots: Mapping[Position, T], blank: T) -> Grid[T]:
    columns = range(WIDTH)[:: -1 if bird.beak == "left" else 1]
    return tuple(tuple(dots.get((row, column), blank) for column in columns) for row in range(HEIGHT))


def _neighbours(place: Position) -> tuple[Position, ...]:
    row, column = place
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def _facing(shape: Shape, head_on: bool, portraits: Portraits) -> Shape:
    if shape.head_on == head_on:
        return shape
    turned = portraits.shapes.find(shape.turned or shape.name)
    return (
        turned if turned.head_on == head_on else portraits.shapes.find(_PLAIN_HEAD_ON if head_on else _PLAIN)
    )


def _shape_dots(shape: Shape, portrait: Portrait, portraits: Portraits) -> dict[Position, Rgb]:
    @cache
    def plumage(value: str) -> tuple[Rgb, str | None, Rgb]:
        ground, pattern, mark = split_pattern(value)
        return _rgb(ground, portraits), pattern, _rgb(mark, portraits)

    def color(part: str, position: Position) -> Rgb | None:
        if value := getattr(portrait, part) or _DEFAULT_COLORS.get(part):
            ground, pattern, mark = plumage(value)
            return mark if pattern and PATTERNS[pattern](*position) else ground
        if part == "eye":
            around = color("ring", position)
            return _rgb("gray" if around and _brightness(around) < _DARK else "black", portraits)
        like = PARTS[part].like
        inherited = color(like, position) if like else None
        return _shade(inherited) if inherited and part in _SHADED else inherited

    return {
        (row, column): rgb
        for row, letters in enumerate(shape.rows)
        for column, letter in enumerate(letters)
        if letter in PART_BY_LETTER and (rgb := color(PART_BY_LETTER[letter], (row, column)))
    }


def _rgb(color: str, portraits: Portraits) -> Rgb:
    red, green, blue = bytes.fromhex(portraits.colors.find(color).removeprefix("#"))
    return red, green, blue


def _brightness(rgb: Rgb) -> float:
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]


@cache
def _contrast(one: Rgb, other: Rgb) -> float:
    """An outline is seen more by its brightness than by its hue."""
    return hypot(1.2 * (_brightness(one) - _brightness(other)), 0.5 * dist(one, other))


def _shade(rgb: Rgb) -> Rgb:
    """A little darker, or lighter where it is nearly black."""
    red, green, blue = (value + 18 if max(rgb) < _DARK else max(value - 22, 0) for value in rgb)
    return red, green, blue


def _backdrop(dots: Mapping[Position, Rgb], shape: Shape) -> Rgb:
    """The one against which the outline stands out best: pale behind a crow, deep behind an egret."""
    outline = [
        rgb
        for (row, column), rgb in dots.items()
        if PART_BY_LETTER.get(shape.rows[row][column]) not in _SCENERY
        for beside in _neighbours((row, column))
        if beside not in dots and beside[0] in range(HEIGHT) and beside[1] in range(WIDTH)
    ]
    return min(
        BACKDROPS,
        key=lambda backdrop: sum(max(_CLEAR_CONTRAST - _contrast(backdrop, rgb), 0) ** 2 for rgb in outline),
    )
