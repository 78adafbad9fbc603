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
from wingspan_asia.content.terms import FOODS, Food
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import MOVE_TYPES, Move
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing, tr
from wingspan_asia.text.move_arguments import ArgumentReader, alternatives

_LONGEST: Final = 400  # characters, beyond which a text isn't looked at
_PLACEHOLDERS: Final = ("{what}", "{where}", "{face}")
_CHOICE: Final = re.compile(r"\(([^()]*)\)")
# The similarity, from 0 to 1, at which a text counts as a typo for a fixed word, and for a name.
_WORD_TYPO: Final = 0.7
_NAME_TYPO: Final = 0.8


class _Pattern(NamedTuple):
    """One way to type a move."""

    move: type[Move]
    words: tuple[str, ...]  # folded words, and placeholders
    kinds: tuple[str, ...]  # of its arguments


class _Match(NamedTuple):
    """A text that has all the fixed words of a pattern."""

    pattern: _Pattern
    typed: tuple[str, ...]  # for each argument
    values: tuple[Any, ...]  # `None` where that means nothing


def parse_move(
    content: Content, player_names: Sequence[str], text: str, foods: Sequence[Food] = FOODS
) -> Move:
    """The move that the text means, legal or not. An error proposes no food but `foods`, those in play."""
    text = text.strip()
    if len(text) > _LONGEST:
        text = " ".join(text.split())
    if len(text) > _LONGEST:
        raise WingspanError("parse.too_long", text=excerpt(text))
    reader = ArgumentReader(content, player_names, foods)
    # A name may end in a full stop itself, so the text is first tried whole.
    bare = text.rstrip(".!").strip()
    move = _move(reader, text) or _move(reader, bare)
    if move is None:
        raise _refusal(reader, " ".join(bare.split()))
    return move


def parse_move_in(state: GameState, text: str) -> Move:
    """The same, with the cards, players and foods of a game."""
    return parse_move(state.content, [seat.name for seat in state.seats], text, state.components.foods)


@cache
def _patterns() -> dict[str, list[_Pattern]]:
    """By first word. Within that, the order of `Move` settles what could be read in two ways."""
    found: dict[str, dict[_Pattern, None]] = {}
    for move in MOVE_TYPES:
        verb, kinds = move.verb, _argument_kinds(move)
        own = move.notation.format_map(
            dict(zip((field.name for field in fields(move)), _placeholders(kinds), strict=True))
        )
        for wording in (own, *alternatives(f"moves.{verb}.command"), *alternatives(f"moves.{verb}.also")):
            for spelled in _spelled_out(wording):
                words = tuple(map(fold, spelled.split()))
                found.setdefault(words[0], {})[_Pattern(move, words, kinds)] = None
    return {first: list(patterns) for first, patterns in found.items()}


def _argument_kinds(move: type[Move]) -> tuple[str, ...]:
    """An argument is of the kind that its field is named after."""
    return tuple("bird" if field.name == "card" else field.name for field in fields(move))


def _placeholders(kinds: tuple[str, ...]) -> list[str]:
    return ["{face}" if kind == "face" else _PLACEHOLDERS[at] for at, kind in enumerate(kinds)]


def _spelled_out(wording: str) -> Iterator[str]:
    """`lay (an|) egg` is `lay an egg` and `lay egg`."""
    pieces = _CHOICE.split(wording)
    return map("".join, product(*(piece.split("|") for piece in pieces)))


def _matches(reader: ArgumentReader, text: str) -> Iterator[_Match]:
    typed = list(re.finditer(r"\S+", text))
    words = [fold(word[0]) for word in typed]
    for pattern in _patterns().get(words[0], ()) if words else ():
        for spans in _spans(pattern.words, words, 0):
            parts = tuple(
                text[typed[spans[place][0]].start() : typed[spans[place][1] - 1].end()]
                for place in _placeholders(pattern.kinds)
            )
            yield _Match(pattern, parts, tuple(map(reader.read, pattern.kinds, parts)))


def _spans(pattern: Sequence[str], words: list[str], at: int) -> Iterator[dict[str, tuple[int, int]]]:
    """Every way to lay a pattern over the words from `at` on: a name may hold `in` or `to` itself."""
    if not pattern:
        if at == len(words):
            yield {}
    elif pattern[0] in _PLACEHOLDERS:
        for end in range(at + 1, len(words) + 1):
            for spans in _spans(pattern[1:], words, end):
                yield {pattern[0]: (at, end), **spans}
    elif at < len(words) and pattern[0] == words[at]:
        yield from _spans(pattern[1:], words, at + 1)


def _move(reader: ArgumentReader, text: str) -> Move | None:
    moves = [
        match.pattern.move(*match.values) for match in _matches(reader, text) if None not in match.values
    ]
    # What a move prints as always means that move, even with a bird called Seed.
    return min(moves, key=lambda move: str(move) != text, default=None)


def _refusal(reader: ArgumentReader, text: str) -> WingspanError:
    unknown = WingspanError("parse.unknown.move", text=excerpt(text))
    if meant := _without_typo(reader, text):
        return WingspanError("errors.did_you_mean", cause=unknown, suggestion=f"'{meant}'")
    if faults := [_first_unknown(reader, match) for match in _matches(reader, text)]:
        _, kind, typed = max(faults, key=lambda fault: fault[0])
        return reader.refusal(kind, typed)
    move_types = dict.fromkeys(pattern.move for word in _first_words(text) for pattern in _patterns()[word])
    if not move_types:
        return WingspanError("parse.examples", cause=unknown)
    return WingspanError("parse.forms", cause=unknown, forms=listing(list(map(_form, move_types))[:4], "or"))


def _first_words(text: str) -> list[str]:
    """The text's first word if a move starts with it, or else those that it resembles."""
    first = fold(text.partition(" ")[0])
    return [first] if first in _patterns() else close_matches(first, _patterns(), _WORD_TYPO, limit=3)


def _without_typo(reader: ArgumentReader, text: str) -> Move | None:
    """The move that the text would be without one typo in a fixed word."""
    words = text.split()
    for first in _first_words(text):
        fixed = sorted(
            {word for pattern in _patterns()[first] for word in pattern.words[1:]} - {*_PLACEHOLDERS}
        )
        attempts = [[first, *words[1:]]]
        for at, word in enumerate(words[1:], 1):
            for near in close_matches(fold(word), fixed, _WORD_TYPO):
                attempts.append([first, *words[1:at], near, *words[at + 1 :]])
        for attempt in attempts:
            if move := _move(reader, " ".join(attempt)):
                return move
    return None


def _first_unknown(reader: ArgumentReader, match: _Match) -> tuple[tuple[object, ...], str, str]:
    """How likely it is that this match was meant, and its first argument that means nothing."""
    at = match.values.index(None)
    kind, typed = match.pattern.kinds[at], match.typed[at]
    likeness = similarity(fold(excerpt(typed)), fold(reader.suggest(kind, typed) or ""))
    fixed_words = len(match.pattern.words) - len(match.values)
    return (
        (likeness >= _NAME_TYPO, fixed_words, -match.values.count(None), likeness, kind == "bird"),
        kind,
        typed,
    )


def _form(move: type[Move]) -> str:
    """`'play BIRD in HABITAT'`, in the user's language."""
    kinds = _argument_kinds(move)
    places = zip(_placeholders(kinds), kinds, strict=True)
    words = {place.strip("{}"): tr(f"parse.argument.{kind}") for place, kind in places}
    return "'" + tr(f"moves.{move.verb}.command", **words) + "'"
