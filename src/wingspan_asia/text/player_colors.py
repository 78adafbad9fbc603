"""Which colour each player has."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from wingspan_asia.content.names import fold
from wingspan_asia.language import languages, messages

# In the order in which they are handed out.
PLAYER_COLORS: Final = ("white", "purple", "orange", "blue", "green", "red", "pink", "black", "yellow")


def colors_for(names: Sequence[str], chosen: Sequence[str] = ()) -> tuple[str, ...]:
    """A different colour for each player: the chosen one, else the one they are named after, else a free one.

    Anything in `chosen` that is no colour means no choice.
    """
    given: dict[int, str] = {}
    named = [color_named(name) for name in names]
    for wishes in (chosen[: len(names)], named):
        for seat, color in enumerate(wishes):
            if color in PLAYER_COLORS and color not in given.values():
                given.setdefault(seat, color)
    free = (color for color in PLAYER_COLORS if color not in given.values())
    return tuple(given.get(seat) or next(free) for seat in range(len(names)))


def color_named(name: str) -> str:
    """The colour that this name is in any language, or an empty string."""
    return _colors_by_word().get(fold(name), "")


@cache
def _colors_by_word() -> dict[str, str]:
    return {
        fold(str(messages(code, "lobby").get(f"color.{color}", color))): color
        for code in languages()
        for color in PLAYER_COLORS
    }
