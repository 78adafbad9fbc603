"""Checks that shapes can be drawn, and that portraits name birds, shapes and colours that exist."""

import re
from typing import Any

from wingspan_asia.content.checks.faults import Faults, fault, name_faults
from wingspan_asia.content.document import Location
from wingspan_asia.content.names import Names, excerpt
from wingspan_asia.content.portraits import (
    BLANK,
    PART_BY_LETTER,
    PARTS,
    ROW_LETTERS,
    WIDTH,
    Portrait,
    Portraits,
    PortraitsFile,
    Shape,
    dot_position,
    split_pattern,
)
from wingspan_asia.errors import WingspanError

_LETTERS = (BLANK, *PART_BY_LETTER)


def portrait_faults(file: PortraitsFile, built_in: PortraitsFile, birds: Names[str]) -> Faults:
    known = Portraits(file, built_in)
    yield from name_faults((("colors", name), name) for name in file.colors)
    for name, value in file.colors.items():
        if not re.fullmatch("#?[0-9a-fA-F]{6}", value):
            yield fault(("colors", name), "color_digits", text=excerpt(value))
    yield from name_faults((("shapes", i, "name"), shape.name) for i, shape in enumerate(file.shapes))
    for i, shape in enumerate(file.shapes):
        yield from _shape_faults(("shapes", i), shape, known, Portraits(built_in).shapes.get(shape.name))
    names = [birds.get(portrait.name) or portrait.name for portrait in file.birds]
    yield from name_faults((("birds", i, "name"), name) for i, name in enumerate(names))
    for i, portrait in enumerate(file.birds):
        yield from _unknown(("birds", i, "name"), portrait.name, birds, "bird")
        yield from _bird_faults(("birds", i), portrait, known)


def _shape_faults(location: Location, shape: Shape, known: Portraits, replaced: Shape | None) -> Faults:
    if replaced and replaced.head_on != shape.head_on:
        yield fault((*location, "head_on"), "shape_view", value=str(replaced.head_on).lower())
    if shape.turned is not None:
        yield from _unknown((*location, "turned"), shape.turned, known.shapes, "shape")
        if (turned := known.shapes.get(shape.turned)) and turned.head_on == shape.head_on:
            yield fault((*location, "turned"), "shape_turned")
    for i, row in enumerate(shape.rows):
        if len(row) != WIDTH:
            yield fault((*location, "rows", i), "shape_width", n=len(row), width=WIDTH)
        for letter in row:
            if letter not in _LETTERS:
                yield fault((*location, "rows", i), "shape_letter", text=letter, letters=" ".join(_LETTERS))


def _bird_faults(location: Location, portrait: Portrait, known: Portraits) -> Faults:
    yield from _unknown((*location, "shape"), portrait.shape, known.shapes, "shape")
    for part in PARTS:
        if (value := getattr(portrait, part)) is not None:
            ground, _, mark = split_pattern(value)
            for color in (ground, mark):
                for place, cause in _unknown((*location, part), color, known.colors, "color"):
                    yield place, WingspanError("errors.in_place", place=part, cause=cause)
    for color, places in portrait.dots.items():
        yield from _unknown((*location, "dots", color), color, known.colors, "color")
        for i, dot in enumerate(places):
            if dot_position(dot) is None:
                last = f"{ROW_LETTERS[-1]}{WIDTH}"
                yield fault((*location, "dots", color, i), "dot_place", text=excerpt(dot), last=last)


def _unknown(location: Location, name: str, known: Names[Any], kind: str) -> Faults:
    if name not in known:
        yield location, known.refusal(name, f"errors.unknown.{kind}")
