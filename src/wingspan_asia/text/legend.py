"""What each icon means."""

from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import BASIC_FOODS, FOODS
from wingspan_asia.language import tr
from wingspan_asia.text.icons import BEAK_ICONS, EMOJI, FLIGHTLESS_ICON, NEST_ICONS, shows_emoji, symbol_icon
from wingspan_asia.text.names import food_name, nest_name, symbol_name


def icon_legend(content: Content | None) -> list[list[tuple[str, str]]]:
    """Three groups of icons with their meanings. An emoji comes with the letters that can replace it.

    An expansion's icons are left out unless `content` has a use for them.
    """
    absent = set(FOODS) - set(content.foods() if content else BASIC_FOODS)
    things = []
    for thing, emoji in EMOJI.items():
        if thing in absent:
            continue
        letters = tr(f"words.letters.{thing}")
        meaning = tr(f"words.piece.{thing}") if thing in ("egg", "die") else food_name(thing)
        gap = "  " if thing == "wild" else " "  # its star is one cell wide
        things.append((emoji + gap + letters if shows_emoji() else letters, meaning))
    nests = [(icon, nest_name(nest)) for nest, icon in NEST_ICONS.items()]
    wingspans = [(symbol_icon(size), symbol_name(size)) for size in ("small", "large")]
    if content and any(bird.wingspan is None for bird in content.birds.values()):
        wingspans.append((FLIGHTLESS_ICON, tr("cards.flightless")))
    beaks = [(icon, tr(f"words.beak.{beak}")) for beak, icon in BEAK_ICONS.items()]
    return [things, nests, wingspans + beaks]
