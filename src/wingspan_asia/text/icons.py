"""The icons for food, eggs, dice, nests, wingspans and beaks, and the letters that can stand in for emoji.

Each emoji is two cells wide without a variation selector, so terminals agree on its width.
"""

from collections.abc import Iterable
from typing import Final, Literal

from wingspan_asia.content.terms import FOODS_ON, Beak, CostFood, Face, Nest, Symbol
from wingspan_asia.language import tr

Piece = Literal["egg", "die"]

EMOJI: Final[dict[CostFood | Piece, str]] = {
    "invertebrate": "🐛",
    "seed": "🌾",
    "fish": "🐟",
    "fruit": "🍒",
    "rodent": "🐁",
    "nectar": "🌸",
    "wild": "✶",
    "egg": "🥚",
    "die": "🎲",
}
# These are three cells wide, and need no emoji.
NEST_ICONS: Final[dict[Nest, str]] = {
    "bowl": "\\_/",
    "cavity": "(o)",
    "ground": ".:.",
    "platform": "===",
    "star": "(*)",
    "none": " - ",
}
BEAK_ICONS: Final[dict[Beak, str]] = {"left": "◄°)", "right": "(°►", "forward": "°v°", "both": "◄°►"}
FLIGHTLESS_ICON: Final = "*cm"
_SYMBOL_ICONS: Final[dict[str, str]] = {
    **{str(nest): icon for nest, icon in NEST_ICONS.items()},
    **{f"beak_{beak}": icon for beak, icon in BEAK_ICONS.items()},
    "small": "<50",
    "large": "50+",
}

_emoji = False


def use_emoji(on: bool) -> None:
    global _emoji
    _emoji = on


def shows_emoji() -> bool:
    return _emoji


def icon(thing: CostFood | Piece) -> str:
    """At most two cells: the emoji, or the letters that replace it."""
    return EMOJI[thing] if _emoji else tr(f"words.letters.{thing}")


def icon_or_word(thing: CostFood | Piece) -> str:
    """For running text, where a short word fits."""
    if _emoji:
        return EMOJI[thing]
    return tr(f"words.piece.{thing}" if thing in ("egg", "die") else f"words.food_short.{thing}")


def food_icons(foods: Iterable[CostFood], joiner: str = "") -> str:
    return joiner.join(map(icon, foods))


def face_icon(face: Face) -> str:
    return food_icons(FOODS_ON[face])


def dice_text(faces: Iterable[Face]) -> str:
    return " ".join(f"[{face_icon(face)}]" for face in faces)


def symbol_icon(symbol: Symbol) -> str:
    """At most three cells."""
    return _SYMBOL_ICONS.get(symbol) or icon(symbol)  # type: ignore[arg-type]
