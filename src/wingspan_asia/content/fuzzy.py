"""Finding what a misspelt word was meant to be. RapidFuzz is imported only when there is one."""

from collections.abc import Iterable, Sequence


def similarity(one: str, other: str) -> float:
    """From 0 to 1: the share of the two texts' letters that they have in common, in the same order."""
    from rapidfuzz.distance import Indel

    return Indel.normalized_similarity(one, other)


def close_matches(typed: str, choices: Iterable[str], least: float, limit: int = 1) -> list[str]:
    """The choices whose `similarity` is at least `least`, the closest first."""
    from rapidfuzz import fuzz, process
    from rapidfuzz.distance import OSA

    found = process.extract(typed, list(choices), scorer=fuzz.ratio, score_cutoff=100 * least, limit=None)
    # Of equally similar ones, first the one that takes the fewest slips, such as two letters swapped.
    found.sort(key=lambda match: (-match[1], OSA.distance(typed, match[0])))
    return [choice for choice, _, _ in found[:limit]]


def nearest_spellings(typed: str, choices: Sequence[str], most_slips: int) -> list[str]:
    """The choices that take the fewest slips: a letter added, dropped or changed, or two swapped."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(typed, choices, scorer=OSA.distance, score_cutoff=most_slips, limit=None)
    return [choice for choice, slips, _ in found if slips == found[0][1]]
