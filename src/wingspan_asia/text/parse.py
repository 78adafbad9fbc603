"""Reading a typed move: the engine's notation, or any wording from the catalogue, in any language."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import cache
from itertools import product
from typing import Any, Final, NamedTuple

from wingspan_asia.content.fuzzy import close_matches, similarity
from wingspan_asia.content.names import excerpt, fold
from wingspan_asia.content.records import Content
from wingspan_asia.engine.moves import MOVE_TYPES, Move
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing, tr
from wingspan_asia.text.move_arguments import Slots, alternatives

_LONGEST: Final = 400  # characters, beyond which a text isn't looked at
_PLACES: Final = ("{what}", "{where}")
_CHOICE: Final = re.compile(r"\(([^()]*)\)")
# How alike two spellings are, from 0 to 1, if one is a slip for the other: of a fixed word, of a name.
_SLIP: Final = 0.7
_NEAR: Final = 0.8


class _Wording(NamedTuple):
    move: type[Move]
    words: tuple[str, ...]  # folded words, and the places of the slots
    kinds: tuple[str, ...]  # of `what` and `where`


class _Reading(NamedTuple):
    """A text that has all the fixed words of a wording."""

    wording: _Wording
    typed: tuple[str, ...]  # in each slot
    values: tuple[Any, ...]  # `None` where that means nothing


def parse_move(content: Content, player_names: Sequence[str], text: str) -> Move:
    """The move that the text means, legal or not."""
    text = text.strip()
    if len(text) > _LONGEST:
        text = " ".join(text.split())
    if len(text) > _LONGEST:
        raise WingspanError("parse.too_long", text=excerpt(text))
    slots = Slots(content, player_names)
    # A name may end in a full stop itself, so the text is first tried whole.
    bare = text.rstrip(".!").strip()
    move = _move(slots, text) or _move(slots, bare)
    if move is None:
        raise _refusal(slots, " ".join(bare.split()))
    return move


@cache
def _wordings() -> dict[str, list[_Wording]]:
    """By first word. Within that, the order of `Move` settles what could be read in two ways."""
    found: dict[str, dict[_Wording, None]] = {}
    for move in MOVE_TYPES:
        verb, kinds = move.verb, _slot_kinds(move)
        own = move.notation.format_map(
            dict(zip((field.name for field in fields(move)), _PLACES, strict=False))
        )
        for way in (own, *alternatives(f"moves.command.{verb}"), *alternatives(f"parse.also.{verb}")):
            for spelled in _spelled_out(way):
                words = tuple(map(fold, spelled.split()))
                found.setdefault(words[0], {})[_Wording(move, words, kinds)] = None
    return {first: list(wordings) for first, wordings in found.items()}


def _slot_kinds(move: type[Move]) -> tuple[str, ...]:
    """A slot is of the kind that its field is named after."""
    return tuple("bird" if field.name == "card" else field.name for field in fields(move))


def _spelled_out(way: str) -> Iterator[str]:
    """`lay (an|) egg` is `lay an egg` and `lay egg`."""
    pieces = _CHOICE.split(way)
    return map("".join, product(*(piece.split("|") for piece in pieces)))


def _readings(slots: Slots, text: str) -> Iterator[_Reading]:
    typed = list(re.finditer(r"\S+", text))
    words = [fold(word[0]) for word in typed]
    for wording in _wordings().get(words[0], ()) if words else ():
        for spans in _fit(wording.words, words, 0):
            parts = tuple(
                text[typed[spans[place][0]].start() : typed[spans[place][1] - 1].end()]
                for place in _PLACES[: len(wording.kinds)]
            )
            yield _Reading(wording, parts, tuple(map(slots.read, wording.kinds, parts)))


def _fit(pattern: Sequence[str], words: list[str], at: int) -> Iterator[dict[str, tuple[int, int]]]:
    """Every way to lay a wording over the words from `at` on: a name may hold `in` or `to` itself."""
    if not pattern:
        if at == len(words):
            yield {}
    elif pattern[0] in _PLACES:
        for end in range(at + 1, len(words) + 1):
            for spans in _fit(pattern[1:], words, end):
                yield {pattern[0]: (at, end), **spans}
    elif at < len(words) and pattern[0] == words[at]:
        yield from _fit(pattern[1:], words, at + 1)


def _move(slots: Slots, text: str) -> Move | None:
    moves = [
        reading.wording.move(*reading.values)
        for reading in _readings(slots, text)
        if None not in reading.values
    ]
    # What a move prints as always means that move, even with a bird called Seed.
    return min(moves, key=lambda move: str(move) != text, default=None)


def _refusal(slots: Slots, text: str) -> WingspanError:
    unknown = WingspanError("parse.unknown.move", text=excerpt(text))
    if meant := _mended(slots, text):
        return WingspanError("errors.did_you_mean", cause=unknown, suggestion=f"'{meant}'")
    if faults := [_fault(slots, reading) for reading in _readings(slots, text)]:
        _, kind, typed = max(faults, key=lambda fault: fault[0])
        return slots.refusal(kind, typed)
    verbs = dict.fromkeys(wording.move for word in _first_words(text) for wording in _wordings()[word])
    if not verbs:
        return WingspanError("parse.examples", cause=unknown)
    return WingspanError("parse.forms", cause=unknown, forms=listing(list(map(_form, verbs))[:4], "or"))


def _first_words(text: str) -> list[str]:
    """The text's first word if a move starts with it, or else those that it resembles."""
    first = fold(text.partition(" ")[0])
    return [first] if first in _wordings() else close_matches(first, _wordings(), _SLIP, limit=3)


def _mended(slots: Slots, text: str) -> Move | None:
    """The move that the text would be without one slip in a fixed word."""
    words = text.split()
    for first in _first_words(text):
        fixed = sorted({word for wording in _wordings()[first] for word in wording.words[1:]} - {*_PLACES})
        tries = [[first, *words[1:]]]
        for at, word in enumerate(words[1:], 1):
            for near in close_matches(fold(word), fixed, _SLIP):
                tries.append([first, *words[1:at], near, *words[at + 1 :]])
        for attempt in tries:
            if move := _move(slots, " ".join(attempt)):
                return move
    return None


def _fault(slots: Slots, reading: _Reading) -> tuple[tuple[object, ...], str, str]:
    """How likely it is that this reading was meant, and its first slot that means nothing."""
    at = reading.values.index(None)
    kind, typed = reading.wording.kinds[at], reading.typed[at]
    likeness = similarity(fold(excerpt(typed)), fold(slots.suggest(kind, typed) or ""))
    fixed_words = len(reading.wording.words) - len(reading.values)
    return (
        (likeness >= _NEAR, fixed_words, -reading.values.count(None), likeness, kind == "bird"),
        kind,
        typed,
    )


def _form(move: type[Move]) -> str:
    """`'play BIRD in HABITAT'`, in the user's language."""
    kinds = [tr(f"parse.slot.{kind}") for kind in _slot_kinds(move)]
    return "'" + tr(f"moves.command.{move.verb}", **dict(zip(("what", "where"), kinds, strict=False))) + "'"
