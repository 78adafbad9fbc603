"""Texts that come in several widths, so that the fullest one that fits can be shown.

In the catalogue, such a text lists its wordings from the fullest to the barest, parted by `|`.
"""

from collections.abc import Iterable
from itertools import product

from rich.cells import cell_len

from wingspan_asia.language import tr
from wingspan_asia.text.names import fit

Wordings = list[str]  # the best first


def wordings_of(key: str, /, **values: object) -> Wordings:
    return tr(key, **values).split(" | ")


def narrowing(wordings: Iterable[str]) -> Wordings:
    """Leave out each wording that is no narrower than a better one. That keeps nested lists short."""
    kept: Wordings = []
    for text in wordings:
        if not kept or cell_len(text) < cell_len(kept[-1]):
            kept.append(text)
    return kept


def combine(key: str, /, **parts: Wordings) -> Wordings:
    """The wordings of `key` with each choice for its placeholders, the least shortened first."""
    choices = sorted(product(*map(enumerate, parts.values())), key=lambda choice: sum(i for i, _ in choice))
    filled = [
        wordings_of(key, **{name: text for name, (_, text) in zip(parts, choice, strict=True)})
        for choice in choices
    ]
    return narrowing(text for same_template in zip(*filled, strict=False) for text in same_template)


def best_fitting(wordings: Wordings, cells: int) -> str:
    return next((text for text in wordings if cell_len(text) <= cells), None) or fit(wordings[-1], cells)
