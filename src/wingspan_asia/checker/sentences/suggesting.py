"""From the editor's line to the edits that it may mean, the likeliest first."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Final

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.sentences.asking import question_edits
from wingspan_asia.checker.sentences.card_edits import card_edits
from wingspan_asia.checker.sentences.edits import Edit, Request
from wingspan_asia.checker.sentences.matching import (
    WordCosts,
    cost,
    is_number,
    keywords,
    spoken,
    telling,
    word_cost,
)
from wingspan_asia.checker.sentences.stand_ins import counted_edits
from wingspan_asia.checker.sentences.table_edits import table_edits
from wingspan_asia.content.names import fold
from wingspan_asia.engine import GameState
from wingspan_asia.position.names import AUTOMA_NAME, why_not_name
from wingspan_asia.text.names import card_name
from wingspan_asia.text.search import search_cards

MOST_EDITS: Final = 60
_MOST_WORDS: Final = 12
_MOST_NEAR: Final = 6  # readings to weigh for a line that nothing fits
_NAMED_SEAT: Final = 0.3  # so that a "black stork" is a bird before it is Black's stork


def edits_for(draft: PositionDraft, state: GameState, line: str) -> list[Edit]:
    words = telling(line)
    if is_renaming(line):
        return list(_renaming(draft, line.strip().partition(" ")[2].strip()))
    found = _ranked(draft, state, words)
    if not found and words and words[-1] in keywords("idle") and line[-1].isalpha():
        return edits_for(draft, state, f"{line} ")
    if found and found[0].whole:
        return found
    # `2 fish and a rook` is two things, though a rook could have two fish cached.
    found = [*_joined(draft, state, line, "and"), *found] or _joined(draft, state, line, "with")
    return found or _near_misses(draft, state, words)


def nearest_edits(draft: PositionDraft, state: GameState, line: str) -> list[Edit]:
    """For a line that nothing fits: what fits with a word left out, or else fits a single word."""
    words = telling(line)[:_MOST_WORDS]
    shorter = ([*words[:at], *words[at + 1 :]] for at in reversed(range(len(words))))
    alone = ([word] for word in words if not is_number(word))
    for lines in (shorter, alone):
        found = (edit for each in islice(lines, _MOST_NEAR) for edit in _ranked(draft, state, each)[:2])
        if edits := {edit.label: edit for edit in found}:
            return list(edits.values())
    return []


def _joined(draft: PositionDraft, state: GameState, line: str, joiner: str) -> list[Edit]:
    """The line as two entries, of which the second may be two again."""
    words = line.split(" ")[: 4 * _MOST_WORDS]
    cuts = (at for at, word in enumerate(words) if fold(word) in keywords(joiner))
    at = next((at for at in cuts if telling(" ".join(words[:at]) + " ")), None)
    if at is None or not (firsts := edits_for(draft, state, " ".join(words[:at]) + " ")):
        return []
    first = firsts[0]
    between = first.applied(draft)

    def both(second: Edit) -> Edit:
        def change(draft: PositionDraft) -> None:
            first.change(draft)
            second.change(draft)

        values = {"first": first.label, "second": second.label}
        seat = first.seat if second.seat is None else second.seat
        return Edit("both", change, values, card=second.card, seat=seat, asks=first.asks or second.asks)

    return [both(second) for second in edits_for(between, between.state(), " ".join(words[at + 1 :]))[:5]]


def _ranked(draft: PositionDraft, state: GameState, words: list[str]) -> list[Edit]:
    if not 0 < len(words) <= _MOST_WORDS:
        return []
    scored = [
        (extra + fit + edit.rank, edit)
        for extra, request in _readings(draft, state, words)
        for edit in chain(
            card_edits(request), question_edits(request), table_edits(request), counted_edits(request)
        )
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


def _readings(draft: PositionDraft, state: GameState, words: list[str]) -> Iterator[tuple[float, Request]]:
    """About the present player, or about one whom a word names."""
    yield 0, Request(draft, state, draft.seat, words)
    for seat in range(len(state.seats)):
        for at, word in enumerate(words):
            fit = word_cost(word, *_seat_words(state, seat))
            if fit is not None and fit < 2 and (len(word) > 1 or not fit) and (len(words) > 1 or not fit):
                # `I have a rook in my forest` names the player twice.
                rest = [
                    each for each in words[at + 1 :] if word_cost(each, *_seat_words(state, seat)[1:]) != 0
                ]
                yield fit + _NAMED_SEAT, Request(draft, state, seat, words[:at] + rest, True)


def _seat_words(state: GameState, seat: int) -> list[WordCosts]:
    """The first seat is the one who asks, and the second is the other player."""
    name = state.seats[seat].name
    return [spoken(f"{name} {name}s"), *map(keywords, ("me", "them")[seat : seat + 1])]


def is_renaming(line: str) -> bool:
    first, space, _ = line.partition(" ")
    return bool(space) and fold(first) in keywords("name")


def _renaming(draft: PositionDraft, name: str) -> Iterator[Edit]:
    others = [each for at, each in enumerate(draft.names) if at != draft.seat]
    if not why_not_name(draft.content, name, [*others, AUTOMA_NAME]):
        change = partial(PositionDraft.rename, seat=draft.seat, name=name)
        yield Edit("name", change, {"player": draft.names[draft.seat], "name": name})


def _near_misses(draft: PositionDraft, state: GameState, words: list[str]) -> list[Edit]:
    """Read the line again with a misspelled name mended."""
    cards = [*draft.content.birds.values(), *draft.content.bonus_cards.values()]
    for start, end in dict.fromkeys([(0, len(words)), (0, len(words) - 1), (1, len(words))]):
        found = search_cards(cards, " ".join(words[start:end])) if start < end else None
        if found and found.near:
            mended = ([*words[:start], fold(card_name(card)), *words[end:]] for card in found.cards[:3])
            if edits := [edit for line in mended for edit in _ranked(draft, state, line)]:
                return sorted(edits, key=lambda edit: edit.rank)
    return []
