"""Finding things by name, however people spell them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from wingspan_asia.content.fuzzy import close_matches
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing

T = TypeVar("T")

_APOSTROPHES = "'`´‘’‚‛ʼʻ′"
_MOST_QUOTED = 60  # characters of a user's text that an error repeats
_MOST_LISTED = 16  # names that an error offers when none is close


def fold(text: str) -> str:
    """The text without case, accents, apostrophes, hyphens and spaces: `Pallas’s Gull` → `pallassgull`."""
    return "".join(map(_fold_character, text))


# One character at a time: normalising a long run of accents in one go takes quadratic time.
@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    return "".join(
        part
        for part in unicodedata.normalize("NFKD", character).casefold()
        if not (part.isspace() or part in _APOSTROPHES or unicodedata.category(part) in ("Mn", "Pd", "Pc"))
    )


def excerpt(text: str) -> str:
    """A user's text, cut to a length that an error can quote."""
    return text if len(text) <= _MOST_QUOTED else text[: _MOST_QUOTED - 1] + "…"


def _plural(word: str) -> str:
    if word.endswith(("s", "x", "sh", "ch")):
        return word + "es"
    return (re.sub("(?<=[^aeiou])y$", "ie", word) if word.endswith("y") else word) + "s"


class Names(Generic[T]):
    """A lookup table that ignores what `fold` removes, and also finds a name by its English plural.

    If two names are the same after `fold`, the first one wins. `unlisted` ones are found, not proposed.
    """

    def __init__(
        self, names: Mapping[str, T] | Iterable[tuple[str, T]], unlisted: Iterable[tuple[str, T]] = ()
    ) -> None:
        self._entries: dict[str, tuple[str, T]] = {}
        for name, value in names.items() if isinstance(names, Mapping) else names:
            self._entries.setdefault(fold(name), (name, value))
        values = {fold(name): value for name, value in unlisted}
        values |= {key: value for key, (_, value) in self._entries.items()}
        self._values = {_plural(key): value for key, value in values.items()} | values

    @staticmethod
    def of(words: Iterable[str]) -> "Names[str]":
        """Words that stand for themselves, so that a lookup gives the proper spelling."""
        return Names((word, word) for word in words)

    def __contains__(self, text: str) -> bool:
        return fold(text) in self._values

    def get(self, text: str) -> T | None:
        return self._values.get(text if text in self._values else fold(text))

    def find(self, text: str, key: str = "errors.unknown.value") -> T:
        """The value, or else the error of `refusal`."""
        try:
            return self._values[fold(text)]
        except KeyError:
            raise self.refusal(text, key) from None

    def suggest(self, text: str) -> str | None:
        """The name that was probably meant: a near miss, or else one that contains the text."""
        typed = fold(excerpt(text))
        holding = [key for key in self._entries if len(typed) > 2 and typed in key]
        close = (
            close_matches(typed, self._entries, 0.8) or holding or close_matches(typed, self._entries, 0.6)
        )
        return self._entries[close[0]][0] if close else None

    def refusal(self, text: str, key: str = "errors.unknown.value") -> WingspanError:
        """The error for an unknown name, with what to type instead. The text of `key` quotes `{text}`."""
        cause = WingspanError(key, text=excerpt(text))
        if suggestion := self.suggest(text):
            return WingspanError("errors.did_you_mean", cause=cause, suggestion=suggestion)
        if 0 < len(self._entries) <= _MOST_LISTED:
            options = listing([name for name, _ in self._entries.values()], "or")
            return WingspanError("errors.choose_from", cause=cause, options=options)
        return cause
