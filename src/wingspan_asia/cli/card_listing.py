"""Cards as `cards` prints them."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Any

from wingspan_asia.cli import streams
from wingspan_asia.content.records import Bird, BonusCard, Card, Content
from wingspan_asia.errors import printable
from wingspan_asia.language import languages, listing, speaking, tr
from wingspan_asia.text.card_notes import notes_of
from wingspan_asia.text.cards import bird_facts, bonus_points_text, bonus_text
from wingspan_asia.text.names import card_name, color_name, set_name
from wingspan_asia.text.powers import power_text

_NARROWEST, _WIDEST = 40, 100
_MOST_PORTRAITS = 4  # more would scroll the first ones away
_INDENT = "  "


def print_cards(cards: Sequence[Bird | BonusCard], content: Content) -> None:
    width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST) - 1
    portraits = _portraits([card for card in cards if isinstance(card, Bird)], content)
    blocks = (
        _with_portrait(card, portraits[card], width) if card in portraits else _lines(card, width)
        for card in cards
    )
    print("\n\n".join("\n".join(block) for block in blocks))


def _portraits(birds: Sequence[Bird], content: Content) -> dict[Card, list[str]]:
    """Each bird's picture as lines with the terminal's colour codes, if pictures are to be shown."""
    if not (0 < len(birds) <= _MOST_PORTRAITS and streams.prints_to_terminal()):
        return {}
    from rich.console import Console

    from wingspan_asia.text.half_blocks import portrait_lines, shows_pictures

    console = Console()
    if not shows_pictures(console):
        return {}
    pictures: dict[Card, list[str]] = {}
    for bird in birds:
        with console.capture() as capture:
            console.print(*portrait_lines(content, bird, console), sep="\n", soft_wrap=True)
        pictures[bird] = capture.get().splitlines()
    return pictures


def _with_portrait(card: Bird | BonusCard, picture: list[str], width: int) -> list[str]:
    """The text goes beside the picture, or under it in a narrow terminal."""
    from wingspan_asia.content.portraits import WIDTH

    beside = width - WIDTH >= _NARROWEST
    room = width - WIDTH if beside else width
    title, *body = _lines(card, room)
    text = [*_wrapped(title, room), *body]
    if not beside:
        return [*picture, *text]
    return [(left or " " * WIDTH) + right for left, right in zip_longest(picture, text, fillvalue="")]


def _lines(card: Bird | BonusCard, width: int) -> list[str]:
    title, *body = map(printable, _bird_lines(card) if isinstance(card, Bird) else _bonus_lines(card))
    notes = (_wrapped(f"- {note.question} {note.answer}", width, hang=2) for note in notes_of(card))
    return [title, *chain(*(_wrapped(text, width) for text in body), *notes)]


def _wrapped(text: str, width: int, hang: int = 0) -> list[str]:
    return textwrap.fill(text, width, initial_indent=_INDENT, subsequent_indent=_INDENT + " " * hang).split(
        "\n"
    )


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
        "notes": _notes_data(bird),
    }


def _bonus_data(card: BonusCard) -> dict[str, Any]:
    return {
        **_names(card),
        "sets": card.sets,
        "text": bonus_text(card),
        "points": bonus_points_text(card),
        "notes": _notes_data(card),
    }


def _notes_data(card: Card) -> list[dict[str, str | None]]:
    keys = ("id", "question", "answer", "verdict", "rule")
    return [{key: getattr(note, key) for key in keys} for note in notes_of(card)]
