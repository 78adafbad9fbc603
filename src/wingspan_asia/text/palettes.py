"""The colours, in a dark and a light version, and for terminals that have fewer."""

from dataclasses import dataclass, replace
from typing import Final, NamedTuple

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
    die: str
    lacking: tuple[str, str]  # behind food that is missing, and behind food that two others can replace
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
        "nectar": "#f5a8f0",
        "wild": "#ece8de",
    },
    powers={
        "brown": "#eab27c",
        "white": "#ece8de",
        "pink": "#ffa0d8",
        "teal": "#66e0d8",
        "yellow": "#fff07a",
    },
    die="#5f4b32",
    lacking=("#a3262b", "#875f00"),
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
        "nectar": "#8f1d8a",
        "wild": "#1f2328",
    },
    powers={
        "brown": "#7f4410",
        "white": "#1f2328",
        "pink": "#a81b73",
        "teal": "#00696b",
        "yellow": "#6e6400",
    },
    die="#e0cba6",
    lacking=("#ff9e9e", "#ffd787"),
)


def _plain(forest: str, grassland: str, wetland: str) -> dict[Habitat, tuple[str, str]]:
    return {"forest": (forest, forest), "grassland": (grassland, grassland), "wetland": (wetland, wetland)}


def palette_for(light: bool, color_system: str | None, no_color: bool) -> Palette:
    """With fewer colours, the shades that matter are ones that the terminal has, so that none merge."""
    palette = LIGHT if light else DARK
    if no_color:
        return replace(palette, few_colors=True, no_color=True)
    if color_system in ("standard", "windows"):
        page, ink = ("#ffffff", "#000000") if light else ("#000000", "#ffffff")
        shades = ("#55ff55", "#aaaaaa", "#55ffff") if light else ("#00aa00", "#aa5500", "#0000aa")
        return replace(
            palette,
            few_colors=True,
            page=page,
            panel=page,
            ink=ink,
            cursor="#aaaaaa" if light else "#555555",
            muted="#555555" if light else "#aaaaaa",
            accent="#aa00aa" if light else "#ffff55",
            good="#00aa00" if light else "#55ff55",
            bad="#aa0000" if light else "#ff5555",
            habitats=_plain(*shades),
            empty=dict.fromkeys(palette.empty, page),
            powers=_POWERS_OF_16[light],
            die=page,
            lacking=("#ff5555" if light else "#aa0000", "#ffff55" if light else "#aa5500"),
        )
    if color_system == "256":
        shades = ("#afd7af", "#ffffaf", "#afd7ff") if light else ("#005f00", "#5f5f00", "#005f87")
        page, panel, cursor = (
            ("#ffffff", "#eeeeee", "#c6c6c6") if light else ("#121212", "#262626", "#4e4e4e")
        )
        empty = dict.fromkeys(palette.empty, "#eeeeee" if light else "#1c1c1c")
        die = "#d7d7af" if light else "#3a3a3a"
        palette = palette if light else replace(palette, ink="#eeeeee", muted="#b2b2b2")
        return replace(
            palette, page=page, panel=panel, cursor=cursor, habitats=_plain(*shades), empty=empty, die=die
        )
    return palette


_POWERS_OF_16: dict[bool, dict[Color, str]] = {
    False: {
        "brown": "#aaaaaa",
        "white": "#ffffff",
        "pink": "#ff55ff",
        "teal": "#55ffff",
        "yellow": "#ffff55",
    },
    True: {"brown": "#aa5500", "white": "#000000", "pink": "#aa00aa", "teal": "#00aaaa", "yellow": "#555555"},
}

# Chips and highlights are dark on bright in both palettes.
ON_BRIGHT = "#15181c"
HIGHLIGHT = "#ffdf6b"


class Shades(NamedTuple):
    chip: str
    line_on_dark: str
    line_on_light: str
    of_16: str  # exactly a standard colour, since the nearest one to most chips is grey


# The chips are brighter than the habitats, and none is the highlight's warm yellow.
PLAYER_SHADES: Final = {
    "white": Shades("#f2f2f2", "#f2f2f2", "#808080", "#ffffff"),
    "purple": Shades("#dd94e6", "#dd94e6", "#8700af", "#aa00aa"),
    "orange": Shades("#ff8700", "#ff8700", "#d75f00", "#aa5500"),
    "blue": Shades("#5fd7ff", "#5fd7ff", "#005fd7", "#55ffff"),
    "green": Shades("#5fd75f", "#5fd75f", "#008700", "#55ff55"),
    "red": Shades("#d70000", "#ff5f5f", "#d70000", "#aa0000"),
    "pink": Shades("#ff5faf", "#ff5faf", "#d70087", "#ff55ff"),
    "black": Shades("#585858", "#949494", "#121212", "#555555"),
    "yellow": Shades("#d7ff00", "#d7ff00", "#878700", "#ffff55"),
}
# White would vanish on a light page, and black needn't be grey there.
CHIPS_ON_LIGHT: Final = {"white": "#c6c6c6", "black": "#121212"}
WITH_WHITE_LETTERS: Final = {"#d70000", "#585858", "#121212", "#aa00aa", "#aa5500", "#aa0000", "#555555"}
