"""The players' colours on screen."""

from collections.abc import Sequence

from rich.style import Style

from wingspan_asia.text import palettes, styles
from wingspan_asia.text.player_colors import PLAYER_COLORS, colors_for

_BLACK, _WHITE = "#000000", "#ffffff"

_seats: Sequence[str] = ()


def use_seats(names: Sequence[str], colors: Sequence[str] = ()) -> None:
    """Say whose table is in front, with the colours from its `GameRecord`."""
    global _seats
    _seats = colors_for(names, colors)


def color_style(color: str) -> Style:
    """For a chip in one of `PLAYER_COLORS`."""
    palette, shades = styles.colors(), palettes.PLAYER_SHADES[color]
    chip = shades.of_16 if palette.few_colors else shades.chip
    if not palette.dark:
        chip = palettes.CHIPS_ON_LIGHT.get(color, chip)
    if palette.few_colors and color == "yellow":  # the only yellow is the highlight's
        return styles.style(chip, _BLACK, True)
    return styles.style(_WHITE if chip in palettes.WITH_WHITE_LETTERS else palettes.ON_BRIGHT, chip, True)


def seat_style(seat: int) -> Style:
    """For a chip with the player's name, and for their tokens."""
    style = color_style(_color_of(seat))
    # With so few shades, a dark chip may have the same one as a habitat.
    is_dark = styles.colors().few_colors and _color_of(seat) in ("black", "yellow")
    return style + Style(underline=True) if is_dark else style


def seat_ink(seat: int) -> Style:
    """For lines and cubes in the player's colour, on the page or on a mat."""
    return color_ink(_color_of(seat))


def color_ink(color: str) -> Style:
    palette, shades = styles.colors(), palettes.PLAYER_SHADES[color]
    if palette.few_colors and palette.dark and color != "black":
        return styles.style(shades.of_16)
    return styles.style(shades.line_on_dark if palette.dark else shades.line_on_light)


def _color_of(seat: int) -> str:
    if styles.colors().no_color:  # all colours would turn into much the same grey
        return ("white", "black")[seat % 2]
    return _seats[seat] if 0 <= seat < len(_seats) else PLAYER_COLORS[seat % len(PLAYER_COLORS)]
