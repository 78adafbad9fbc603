"""Texts that come in several widths, so that the most telling one that fits can be shown.

In the catalogue, such a text lists its wordings from the fullest to the barest. Before each stands `|` if it
only says the same in fewer words, `||` if it leaves out a detail, and `|||` if it no longer gives the gist.
Each further bar makes it more of a last resort.
"""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from rich.cells import cell_len

from wingspan_asia.language import tr

# What a reader loses, on one scale, so that a text made of several parts gives up the least.
LOSS_OF_DETAIL: Final = 12
LOSS_OF_WORD: Final = 25  # two letters stand for a food
LOSS_OF_TIMING: Final = 70
LOSS_OF_GIST: Final = 100

MOST_CELLS: Final = 80  # a wider place has room for the whole text


class Wording(NamedTuple):
    loss: int
    text: str


Wordings = list[Wording]  # the best first, and each narrower than the one before


def exactly(text: object) -> Wordings:
    return [Wording(0, str(text))]


def worse(wordings: Wordings, loss: int) -> Wordings:
    return [Wording(wording.loss + loss, wording.text) for wording in wordings]


def narrowing(wordings: Iterable[Wording]) -> Wordings:
    """Leave out each wording that is no narrower than a better one. That keeps nested lists short."""
    kept: dict[int, Wording] = {}
    narrowest = math.inf
    for loss, cells, text in sorted((loss, cell_len(text), text) for loss, text in wordings):
        if cells < narrowest:
            kept[cells], narrowest = Wording(loss, text), cells
    return [wording for cells, wording in kept.items() if cells <= max(MOST_CELLS, narrowest)]


def wordings_of(key: str, /, n: int = 1, **parts: Wordings) -> Wordings:
    """The wordings of `key`, with each choice of wordings for its placeholders."""
    message = tr(key, n=n, **{name: f"{{{name}}}" for name in parts})
    used = tuple((name, tuple(part)) for name, part in parts.items() if f"{{{name}}}" in message)
    return list(_filled_in(message, used))


@lru_cache(maxsize=4096)  # the same few phrases make up most powers
def _filled_in(message: str, used: tuple[tuple[str, tuple[Wording, ...]], ...]) -> Wordings:
    found, parts = [], dict(used)
    for loss, template in _templates(message):
        names = [name for name in parts if f"{{{name}}}" in template]
        for choice in product(*(parts[name] for name in names)):
            text = template.format_map({name: part.text for name, part in zip(names, choice, strict=True)})
            found.append(Wording(loss + sum(part.loss for part in choice), " ".join(text.split())))
    return narrowing(found)


def _templates(message: str) -> Iterator[Wording]:
    first, *rest = re.split(r"(\|+)", message)
    yield Wording(0, first)
    loss = 0
    for place, (bars, template) in enumerate(zip(rest[::2], rest[1::2], strict=True), 1):
        # Each cut costs more than the last, so all parts of a text are shortened alike.
        loss += {"|": place, "||": LOSS_OF_DETAIL}.get(bars, LOSS_OF_GIST * (len(bars) - 2))
        yield Wording(loss, template)


def best_fitting(wordings: Iterable[Wording], cells: int) -> str:
    """Empty if none fits."""
    return next((wording.text for wording in wordings if cell_len(wording.text) <= cells), "")
