"""What each icon means."""

from wingspan_asia.language import tr
from wingspan_asia.text.icons import BEAK_ICONS, EMOJI, NEST_ICONS, shows_emoji, symbol_icon
from wingspan_asia.text.names import food_name, nest_name, symbol_name


def icon_legend() -> list[list[tuple[str, str]]]:
    """Three groups of icons with their meanings. An emoji comes with the letters that can replace it."""
    things = []
    for thing, emoji in EMOJI.items():
        letters = tr(f"words.letters.{thing}")
        meaning = tr(f"words.piece.{thing}") if thing in ("egg", "die") else food_name(thing)
        gap = "  " if thing == "wild" else " "  # its star is one cell wide
        things.append((emoji + gap + letters if shows_emoji() else letters, meaning))
    nests = [(icon, nest_name(nest)) for nest, icon in NEST_ICONS.items()]
    wingspans = [(symbol_icon(size), symbol_name(size)) for size in ("small", "large")]
    beaks = [(icon, tr(f"words.beak.{beak}")) for beak, icon in BEAK_ICONS.items()]
    return [things, nests, wingspans + beaks]
