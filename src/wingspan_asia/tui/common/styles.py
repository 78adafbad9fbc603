"""The colours, in a dark and a light version."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style

from wingspan_asia.content.terms import Color, CostFood, Habitat


@dataclass(frozen=True, slots=True)
class Palette:
    dark: bool
    page: str
    panel: str
    cursor: str
    ink: str
    muted: str
    faint: str
    accent: str
    good: str
    bad: str
    habitats: dict[Habitat, tuple[str, str]]  # two shades, so that neighbours stand apart
    empty: dict[Habitat, str]  # a free slot on a mat
    foods: dict[CostFood, str]
    powers: dict[Color, str]
    few_colors: bool = False  # the terminal can't tell the habitats' shades apart
    no_color: bool = False  # everything is shown in greys


DARK = Palette(
    dark=True,
    page="#15181c",
    panel="#1f242a",
    cursor="#3b444e",
    ink="#ece8de",
    muted="#a3acb6",
    faint="#4a535d",
    accent="#ffdf6b",
    good="#8fe3a5",
    bad="#ff8f8f",
    habitats={
        "forest": ("#1d4a33", "#26593f"),
        "grassland": ("#584712", "#685518"),
        "wetland": ("#1b4268", "#23507c"),
    },
    empty={"forest": "#172620", "grassland": "#26241a", "wetland": "#17232f"},
    foods={
        "invertebrate": "#7fe0b0",
        "seed": "#f7cb5c",
        "fish": "#86c8ff",
        "fruit": "#ff95a2",
        "rodent": "#d9c7b3",
        "wild": "#ece8de",
    },
    powers={
        "brown": "#eab27c",
        "white": "#ece8de",
        "pink": "#ffa0d8",
        "teal": "#66e0d8",
        "yellow": "#fff07a",
    },
)
LIGHT = Palette(
    dark=False,
    page="#fbf8f1",
    panel="#eee9dd",
    cursor="#d5cdb8",
    ink="#1f2328",
    muted="#565e67",
    faint="#bab4a6",
    accent="#8a4b00",
    good="#17692f",
    bad="#b3261e",
    habitats={
        "forest": ("#c4e3c9", "#d3ecd6"),
        "grassland": ("#f0dfa0", "#f6e9bb"),
        "wetland": ("#c0daf2", "#d2e5f7"),
    },
    empty={"forest": "#eaf2e6", "grassland": "#f8f2dc", "wetland": "#eaf0f3"},
    foods={
        "invertebrate": "#0b6b47",
        "seed": "#7d5400",
        "fish": "#14589c",
        "fruit": "#b0213c",
        "rodent": "#63503c",
        "wild": "#1f2328",
    },
    powers={
        "brown": "#7f4410",
        "white": "#1f2328",
        "pink": "#a81b73",
        "teal": "#00696b",
        "yellow": "#6e6400",
    },
)

# Chips and highlights are dark on bright in both palettes.
ON_BRIGHT = "#15181c"
HIGHLIGHT = "#ffdf6b"

_palette = DARK


def colors() -> Palette:
    return _palette


def use_palette(palette: Palette) -> None:
    global _palette
    _palette = palette


@cache
def style(ink: str | None = None, on: str | None = None, bold: bool = False) -> Style:
    return Style(color=ink, bgcolor=on, bold=bold or None)


def muted() -> Style:
    return style(_palette.muted)


def strong() -> Style:
    return style(_palette.ink, bold=True)


def accent() -> Style:
    return style(_palette.accent, bold=True)


def lit() -> Style:
    return style(ON_BRIGHT, HIGHLIGHT, bold=True)
