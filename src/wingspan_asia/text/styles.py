"""The styles of the palette in use."""

from functools import cache

from rich.style import Style

from wingspan_asia.content.terms import Color, Habitat
from wingspan_asia.text.palettes import DARK, HIGHLIGHT, ON_BRIGHT, Palette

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
    """On a light page, the usual yellow would be too close to the grassland's."""
    return style(ON_BRIGHT, HIGHLIGHT if _palette.dark else "#ffaf00", bold=True)


def bold() -> Style:
    return style(bold=True)


def faint() -> Style:
    return style(_palette.faint)


def tone(name: str) -> Style:
    """For a `Remark`."""
    if name in ("good", "bad", "muted"):
        return style(getattr(_palette, name))
    return accent() if name == "accent" else strong() if name == "strong" else style()


def cursor() -> Style:
    return style(on=_palette.cursor)


def panel() -> Style:
    return style(on=_palette.panel)


def power(color: Color | None) -> Style:
    return style(_palette.powers[color]) if color else muted()


def bright_cursor() -> Style:
    """For a thing too small for a pointer, among others that may be lit."""
    return _underlined(ON_BRIGHT, "#7ff5ff")


def key_on_lit() -> Style:
    return style(HIGHLIGHT, ON_BRIGHT, bold=True)


def glow() -> Style:
    return style(on=_palette.lacking[1])


def die() -> Style:
    return style(on=_palette.die)


def lacking(blocks: bool) -> Style:
    return _underlined(_palette.ink, _palette.lacking[0 if blocks else 1])


def habitat(name: Habitat, column: int = 0) -> Style:
    is_bright = _palette.few_colors and not _palette.no_color and name != "wetland"  # in most terminals
    return style("#000000" if is_bright else _palette.ink, _palette.habitats[name][column % 2])


def quiet() -> Style:
    """For a letter that only backs up a colour."""
    return style(None if _palette.few_colors else "#8a948c" if _palette.dark else "#6c6c6c")


def bird_paper(name: Habitat, column: int) -> Style:
    """Few colours would leave a power's text unreadable on its habitat's."""
    return style(on=_palette.page if _palette.few_colors else _palette.habitats[name][1 - column % 2])


@cache
def _underlined(ink: str, on: str) -> Style:
    return Style(color=ink, bgcolor=on, bold=True, underline=True)
