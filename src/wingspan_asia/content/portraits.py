"""What `portraits.yaml` holds: named colours, shapes drawn in letters, and each bird's colours."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, NamedTuple

from wingspan_asia.content.bounds import Length
from wingspan_asia.content.names import Names
from wingspan_asia.content.steps import record

WIDTH, HEIGHT = 18, 12
BLANK = "."
ROW_LETTERS = "ABCDEFGHIJKL"
# Whether the dot in this row and column has a pattern's second colour.
PATTERNS: dict[str, Callable[[int, int], bool]] = {
    "streaked": lambda row, column: (column + row // 2 * 2) % 4 == 0,
    "barred": lambda row, column: row % 2 == 0,
    "spotted": lambda row, column: (column + row * 2) % 4 == 0,
    "scaled": lambda row, column: (column + row) % 2 == 0,
}


class Part(NamedTuple):
    letter: str | None  # in a shape's rows; a group of parts has none
    like: str | None  # the part whose colour it takes when it has none of its own


def _part(letter: str | None, like: str | None = None) -> Any:
    return field(default=None, metadata={"part": Part(letter, like)})


@record
class Shape:
    name: str
    head_on: bool = False  # or else it faces right
    turned: str | None = None  # the shape for a bird whose beak needs the other view
    rows: Annotated[tuple[str, ...], Length(HEIGHT, HEIGHT, "rows")]


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Portrait:
    """A part's value is a colour, or two with a pattern between them: `cream streaked brown`."""

    name: str
    shape: str
    body: str | None = _part(None)
    head: str | None = _part(None, "body")
    crown: str | None = _part("c", "head")
    forehead: str | None = _part("o", "crown")
    nape: str | None = _part("n", "crown")
    eyebrow: str | None = _part("s", "crown")
    face: str | None = _part("f", "head")
    stripe: str | None = _part("x", "face")
    ring: str | None = _part("i", "stripe")
    moustache: str | None = _part("g", "face")
    throat: str | None = _part("t", "face")
    neck: str | None = _part("N", "head")
    collar: str | None = _part("k", "neck")
    breast: str | None = _part("b", "body")
    band: str | None = _part("j", "breast")
    belly: str | None = _part("u", "breast")
    flank: str | None = _part("F", "belly")
    vent: str | None = _part("v", "belly")
    back: str | None = _part("m", "body")
    rump: str | None = _part("r", "back")
    wing: str | None = _part("w", "back")
    shoulder: str | None = _part("d", "wing")
    bar: str | None = _part("a", "wing")
    wingtip: str | None = _part("p", "wing")
    tail: str | None = _part("T", "wing")
    tail_tip: str | None = _part("z", "tail")
    bill: str | None = _part("B")
    bill_tip: str | None = _part("y", "bill")
    legs: str | None = _part("l")
    eye: str | None = _part("e")
    crest: str | None = _part("C")
    streamer: str | None = _part("L")
    perch: str | None = _part("=")
    water: str | None = _part("~")
    dots: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # colour → places such as C12

    def __getstate__(self) -> dict[str, Any]:
        """Only the parts that are given go into the cache, which then loads in half the time."""
        return {key: value for key, value in vars(self).items() if value is not None}


PARTS: dict[str, Part] = {each.name: each.metadata["part"] for each in fields(Portrait) if each.metadata}
PART_BY_LETTER = {part.letter: name for name, part in PARTS.items() if part.letter}


@record
class PortraitsFile:
    colors: Mapping[str, str] = field(default_factory=dict)  # name → six hex digits
    shapes: Annotated[tuple[Shape, ...], Length(0, 2000)] = ()
    birds: Annotated[tuple[Portrait, ...], Length(0, 2000, "birds")] = ()


class Portraits:
    """The entries of several files by name. Of two with one name, that of the earlier file counts."""

    def __init__(self, *files: PortraitsFile) -> None:
        self.colors = Names(entry for file in files for entry in file.colors.items())
        self.shapes = Names((shape.name, shape) for file in files for shape in file.shapes)
        self.birds = Names((bird.name, bird) for file in files for bird in file.birds)


def split_pattern(value: str) -> tuple[str, str | None, str]:
    """The ground colour, the pattern and the pattern's colour. Without a pattern, both colours are one."""
    words = value.split()
    for i, word in enumerate(words[1:-1], 1):
        if word.lower() in PATTERNS:
            return " ".join(words[:i]), word.lower(), " ".join(words[i + 1 :])
    return value, None, value


def dot_position(place: str) -> tuple[int, int] | None:
    """`C12` is row 2 and column 11, counted from 0."""
    match = re.fullmatch(f"([{ROW_LETTERS}])([1-9][0-9]?)", place.upper())
    return (ROW_LETTERS.index(match[1]), int(match[2]) - 1) if match and int(match[2]) <= WIDTH else None
