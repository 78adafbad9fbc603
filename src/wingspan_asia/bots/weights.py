"""The tuned weights of the evaluation. `benchmarks/tune.py` writes their file."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final

import yaml

from wingspan_asia.language import DATA_DIR

WEIGHTS_FILE: Final = DATA_DIR / "bots" / "weights.yaml"
KNOTS: Final = (0, 1, 2, 3, 5, 8, 12, 18, 26)  # turns left at which a weight is given

Weights = Sequence[Sequence[float]]  # by turns left, then by feature


def knot_shares(turns: int) -> list[float]:
    """How much each knot counts with so many turns left."""
    above = next((at for at, knot in enumerate(KNOTS) if knot > turns), len(KNOTS) - 1)
    share = (turns - KNOTS[above - 1]) / (KNOTS[above] - KNOTS[above - 1])
    return [{above - 1: 1 - share, above: share}.get(at, 0) for at in range(len(KNOTS))]


def interpolate(table: Mapping[str, Sequence[float]], features: Sequence[str]) -> Weights:
    """The weights for every number of turns, from those at the knots."""
    blends = [[(at, share) for at, share in enumerate(knot_shares(n)) if share] for n in range(KNOTS[-1] + 1)]
    return [[sum(table[name][at] * share for at, share in mix) for name in features] for mix in blends]


@cache
def tuned_weights(features: tuple[str, ...]) -> Weights:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return interpolate(yaml.load(WEIGHTS_FILE.read_text(encoding="utf-8"), loader), features)
