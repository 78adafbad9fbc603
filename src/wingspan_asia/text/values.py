"""The engine's plain values in words. Reasons, questions, events and pending items name theirs alike."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

from rich.cells import cell_len

from wingspan_asia.errors import printable
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import (
    card_name,
    color_name,
    face_name,
    food_name,
    foods_text,
    nest_name,
    set_name,
    short_name,
    symbol_name,
    the_habitat,
)

Namer = Callable[[Any], str]

_ONE_CARD: Final = ("bird", "card", "power", "copied", "model", "old")
_SEVERAL_CARDS: Final = ("birds", "cards")
_WORDERS: Final[dict[str, Namer]] = {
    "habitat": the_habitat,
    "region": the_habitat,
    "habitats": lambda habitats: listing([the_habitat(habitat) for habitat in habitats], "or"),
    "food": food_name,
    "foods": foods_text,
    "face": face_name,
    "faces": lambda faces: listing([face_name(face) for face in faces]),
    "symbol": symbol_name,
    "nest": nest_name,
    "beak": lambda beak: tr(f"words.beak.{beak}"),
    "color": color_name,
    "sets": lambda sets: listing([set_name(card_set) for card_set in sets]),
    "player": printable,
}


def cards_text(cards: Iterable[Any], name: Namer = card_name) -> str:
    return listing([name(card) for card in cards])


def power_name(values: Mapping[str, Any], name: Namer = card_name) -> str:
    """The bird whose power is running, with the one that it copies."""
    if values.get("copied"):
        return tr("questions.copying", power=name(values["power"]), copied=name(values["copied"]))
    return name(values["power"])


def worded(values: Mapping[str, Any], name: Namer = card_name) -> dict[str, Any]:
    """The values for a text's placeholders. Numbers stay numbers, for the plurals."""
    words = dict(values)
    for key, value in values.items():
        if key in _ONE_CARD:
            words[key] = name(value)
        elif key in _SEVERAL_CARDS:
            words[key] = cards_text(value, name)
        elif key in _WORDERS:
            words[key] = _WORDERS[key](value)
    return words


def within(cells: int | None, write: Callable[[Namer], str]) -> str:
    """A text with the birds' full names, or with their short ones if it is wider than `cells`."""
    text = write(card_name)
    return text if cells is None or cell_len(text) <= cells else write(short_name)
