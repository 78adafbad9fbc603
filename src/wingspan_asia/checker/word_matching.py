"""How well typed words fit a thing's words: any order, any language, and the first letters are enough."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from wingspan_asia.content.names import fold

# A thing's folded words, each with what a match on it costs. The cheapest suggestion comes first.
WordCosts = Mapping[str, float]

_BEGINNING: Final = 1.0
_INSIDE: Final = 3.0  # Dutch names are compounds: a "mees" is found in "azuurmees"
_FOREIGN: Final = 1.5
_WORD: Final = re.compile(r"[0-9]+|[^\s0-9\-.,:;?!+()][^\s\-.,:;?!+()]*")


def split(text: str) -> list[str]:
    return [word for word in map(fold, _WORD.findall(text)) if word]


def word_costs(own: str, others: Iterable[str] = ()) -> WordCosts:
    """The words of a text in the user's language, and of the same in other languages."""
    return {word: _FOREIGN for other in others for word in split(other)} | dict.fromkeys(split(own), 0.0)


def _word_cost(typed: str, words: WordCosts) -> float | None:
    costs = [
        extra + (_BEGINNING * (word != typed) if word.startswith(typed) else _INSIDE)
        for word, extra in words.items()
        if word.startswith(typed) or (len(typed) > 2 and typed in word)
    ]
    return min(costs, default=None)


def cost(typed: Sequence[str], words: WordCosts) -> float | None:
    """`None` unless each typed word fits."""
    total = 0.0
    for word in typed:
        found = _word_cost(word, words)
        if found is None:
            return None
        total += found
    return total
