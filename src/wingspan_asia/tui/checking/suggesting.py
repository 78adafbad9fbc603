"""From the editor's line to the edits that it may mean, the likeliest first."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Final

from wingspan_asia.content.names import fold
from wingspan_asia.engine.state import GameState
from wingspan_asia.scenario.names import why_not_name
from wingspan_asia.scenario.reading import AUTOMA_NAME
from wingspan_asia.text.names import card_name
from wingspan_asia.text.search import search_cards
from wingspan_asia.tui.checking.card_edits import card_edits
from wingspan_asia.tui.checking.draft import Draft
from wingspan_asia.tui.checking.edits import Edit, Request
from wingspan_asia.tui.checking.matching import Words, cost, keywords, spoken, telling, word_cost
from wingspan_asia.tui.checking.table_edits import table_edits

MOST_EDITS: Final = 60
_MOST_WORDS: Final = 12
_NAMED_SEAT: Final = 0.3  # so that a "black stork" is a bird before it is Black's stork


def edits_for(draft: Draft, state: GameState, line: str) -> list[Edit]:
    words = telling(line)
    if not words or len(words) > _MOST_WORDS:
        return []
    if is_renaming(line):
        return list(_renaming(draft, line.strip().partition(" ")[2].strip()))
    found = _ranked(draft, state, words)
    if not found and words[-1] in keywords("idle"):
        return edits_for(draft, state, f"{line} ")
    return found or _near_misses(draft, state, words)


def _ranked(draft: Draft, state: GameState, words: list[str]) -> list[Edit]:
    scored = [
        (extra + fit + edit.rank, edit)
        for extra, request in _readings(draft, state, words)
        for edit in chain(card_edits(request), table_edits(request))
        if (fit := _fit(request, edit)) is not None
    ]
    scored.sort(key=lambda item: item[0])
    best: dict[str, Edit] = {}
    for _, edit in scored:
        best.setdefault(edit.label, edit)
        if len(best) == MOST_EDITS:
            break
    return list(best.values())


def _fit(request: Request, edit: Edit) -> float | None:
    if edit.whole:
        return 0
    numbers = len(request.typed) - len(request.words)
    return cost(request.words, *edit.vocabularies) if numbers <= edit.counts else None


def _readings(draft: Draft, state: GameState, words: list[str]) -> Iterator[tuple[float, Request]]:
    """About the present player, or about one whom a word names."""
    yield 0, Request(draft, state, draft.seat, words)
    for seat in range(len(state.seats)):
        for at, word in enumerate(words):
            fit = word_cost(word, *_seat_words(state, seat))
            if fit is not None and fit < 2 and (len(word) > 1 or not fit) and (len(words) > 1 or not fit):
                yield fit + _NAMED_SEAT, Request(draft, state, seat, words[:at] + words[at + 1 :], True)


def _seat_words(state: GameState, seat: int) -> list[Words]:
    """The first seat is the one who asks, and the second is the other player."""
    name = state.seats[seat].name
    return [spoken(f"{name} {name}s"), *map(keywords, ("me", "them")[seat : seat + 1])]


def is_renaming(line: str) -> bool:
    first, space, _ = line.partition(" ")
    return bool(space) and fold(first) in keywords("name")


def _renaming(draft: Draft, name: str) -> Iterator[Edit]:
    others = [each for at, each in enumerate(draft.names) if at != draft.seat]
    if not why_not_name(draft.content, name, [*others, AUTOMA_NAME]):
        change = partial(Draft.rename, seat=draft.seat, name=name)
        yield Edit("name", change, {"player": draft.names[draft.seat], "name": name})


def _near_misses(draft: Draft, state: GameState, words: list[str]) -> list[Edit]:
    """Read the line again with a misspelled name mended."""
    cards = [*draft.content.birds.values(), *draft.content.bonus_cards.values()]
    for start, end in dict.fromkeys([(0, len(words)), (0, len(words) - 1), (1, len(words))]):
        found = search_cards(cards, " ".join(words[start:end])) if start < end else None
        if found and found.near:
            mended = ([*words[:start], fold(card_name(card)), *words[end:]] for card in found.cards[:3])
            if edits := [edit for line in mended for edit in _ranked(draft, state, line)]:
                return sorted(edits, key=lambda edit: edit.rank)
    return []
