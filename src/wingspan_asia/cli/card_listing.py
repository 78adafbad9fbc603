"""Cards as `cards` prints them."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from typing import Any

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.errors import printable
from wingspan_asia.language import languages, listing, speaking, tr
from wingspan_asia.text.cards import bird_facts, bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name, color_name, set_name
from wingspan_asia.text.powers import power_text

_WIDEST = 100


def as_text(cards: Sequence[Bird | BonusCard]) -> str:
    width = min(max(shutil.get_terminal_size().columns, 40), _WIDEST) - 1
    blocks = []
    for card in cards:
        title, *lines = map(printable, _bird_lines(card) if isinstance(card, Bird) else _bonus_lines(card))
        body = [textwrap.fill(line, width, initial_indent="  ", subsequent_indent="  ") for line in lines]
        blocks.append("\n".join([title, *body]))
    return "\n\n".join(blocks)


def _title(card: Bird | BonusCard) -> str:
    """Scenario files and moves print the English name, so it is shown beside a translated one."""
    return card.name if card_name(card) == card.name else f"{card_name(card)} ({card.name})"


def _bird_lines(bird: Bird) -> list[str]:
    title = [_title(bird), tr("cards.points", n=bird.points), bird.scientific, set_name(bird.set)]
    power = power_text(bird)
    if bird.power:
        power = tr("cli.cards.power", color=color_name(bird.power.color), text=power)
    return [" · ".join(filter(None, title)), *bird_facts(bird), power]


def _bonus_lines(card: BonusCard) -> list[str]:
    title = [_title(card), tr("cli.cards.bonus_card"), listing([set_name(name) for name in card.sets])]
    return [" · ".join(title), bonus_text(card), bonus_points_text(card)]


def as_json_text(cards: Sequence[Bird | BonusCard]) -> str:
    birds = [_bird_data(card) for card in cards if isinstance(card, Bird)]
    bonus_cards = [_bonus_data(card) for card in cards if isinstance(card, BonusCard)]
    return json.dumps({"birds": birds, "bonus_cards": bonus_cards}, indent=1)


def _names(card: Bird | BonusCard) -> dict[str, str]:
    names = {"name": card.name}
    for code in languages():
        with speaking(code):
            names[f"name_{code}"] = card_name(card)
    del names["name_en"]
    return names


def _bird_data(bird: Bird) -> dict[str, Any]:
    printed = "scientific set points habitats cost cost_is_choice nest egg_limit wingspan beak"
    return {
        **_names(bird),
        **{key: getattr(bird, key) for key in printed.split()},
        "color": bird.power and bird.power.color,
        "predator": bird.predator,
        "flocking": bird.flocking,
        "text": power_text(bird),
    }


def _bonus_data(card: BonusCard) -> dict[str, Any]:
    return {**_names(card), "sets": card.sets, "text": bonus_text(card), "points": bonus_points_text(card)}
