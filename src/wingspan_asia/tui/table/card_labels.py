"""Small pieces of styled text that several panes share."""

import re
from collections.abc import Mapping

from rich.style import Style
from rich.text import Text

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import FOODS_ON, HABITATS, Face, Food
from wingspan_asia.engine import Seat
from wingspan_asia.language import tr
from wingspan_asia.text.cards import cost_text
from wingspan_asia.text.names import face_short, food_short, habitat_name
from wingspan_asia.text.powers import power_summary
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import cell, right, text

COST_WIDTH = 19


def power_style(bird: Bird) -> Style:
    return styles.style(styles.colors().powers[bird.power.color]) if bird.power else styles.muted()


def brief(bird: Bird) -> Text:
    return text((power_summary(bird), power_style(bird)))


def points(n: int) -> str:
    return tr("screen.points", n=n)


def cost(bird: Bird) -> Text:
    words = cost_text(bird, short=True)
    if len(words) > COST_WIDTH:
        words = "/".join(map(food_short, bird.cost)) if bird.cost_is_choice else words.replace(" + ", "+")
    line = text((words, styles.muted()))
    for food in set(bird.cost):
        line.highlight_regex(re.escape(food_short(food)) + r"\w*", styles.style(styles.colors().foods[food]))
    return line


def habitats(bird: Bird) -> Text:
    shades = styles.colors().habitats
    return text(
        *(
            (habitat_name(habitat)[0].upper(), styles.style(styles.colors().ink, shades[habitat][1], True))
            if habitat in bird.habitats
            else " "
            for habitat in HABITATS
        )
    )


def card_summary(bird: Bird) -> Text:
    """What a player wants to know of a card at a glance, in columns."""
    return text(
        right(3, points(bird.points)),
        " ",
        habitats(bird),
        " ",
        cell(COST_WIDTH, cost(bird)),
        " ",
        brief(bird),
    )


def eggs_text(seat: Seat, bird: Bird, room: int = 12) -> Text:
    eggs = seat.eggs[bird]
    if max(eggs, bird.egg_limit) > room:
        return text(f"●{eggs}/{bird.egg_limit}")
    return text("●" * eggs, ("○" * (bird.egg_limit - eggs), styles.muted()))


def food_word(food: Food) -> Text:
    return text((food_short(food), styles.style(styles.colors().foods[food])))


def supply(food: Mapping[Food, int]) -> Text:
    held = [text(f"{n} ", food_word(kind)) for kind, n in food.items() if n]
    return text((", ", styles.muted())).join(held) if held else text((tr("words.no_food"), styles.muted()))


def die(face: Face, pad: str = " ") -> Text:
    """The split face has the colours of both its foods."""
    name, foods = face_short(face), FOODS_ON[face]
    ink = styles.ON_BRIGHT if styles.colors().dark else "#ffffff"
    first, second = (styles.style(ink, styles.colors().foods[food], True) for food in (foods[0], foods[-1]))
    at = name.find("/") + 1 or len(name)
    return text((pad + name[:at], first), (name[at:] + pad, second))
