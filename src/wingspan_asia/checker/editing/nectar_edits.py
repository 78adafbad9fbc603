"""The edits for the nectar that a seat has spent in each row."""

from collections.abc import Iterator
from functools import reduce

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.edits import Edit, Request, joined
from wingspan_asia.checker.editing.vocabulary import habitat_words, is_number, keywords
from wingspan_asia.checker.typed_moves import face_words
from wingspan_asia.checker.word_matching import cost
from wingspan_asia.content.terms import HABITATS, Habitat
from wingspan_asia.language import listing
from wingspan_asia.play.things import RowLabel, Slot
from wingspan_asia.text.names import the_habitat

# `2 nectar spent` can also be read as a cache on a used pink bird. This rank puts spent nectar above that.
_RANK_IF_SPENT = -2.0


def spent_nectar_edit(request: Request, habitat: Habitat, n: int) -> Edit:
    def change(draft: PositionDraft) -> None:
        now = dict(zip(HABITATS, request.player.nectar, strict=True))  # the Automa starts with some
        player = draft.player(request.seat)
        player["nectar"] = {**player.get("nectar", now), habitat: n}

    values = {"player": request.player.name, "n": n, "habitat": the_habitat(habitat)}
    about = (face_words("nectar"), habitat_words(habitat))
    return Edit("nectar", change, values, about, counts=True, seat=request.seat)


def spent_nectar_edits(request: Request) -> Iterator[Edit]:
    """`2 nectar forest`, or `nectar 2 0 1` for all rows. Plain `2 nectar` is the supply's."""
    words, cursor = request.words, request.cursor
    if not request.state.components.nectar_points or not words:
        return
    numbers = [int(word) for word in request.typed if is_number(word)]
    if len(numbers) == len(HABITATS):
        edits = [spent_nectar_edit(request, *each) for each in zip(HABITATS, numbers, strict=True)]
        if (fit := cost(words, {**face_words("nectar"), **keywords("nectar")})) is not None:
            edit = reduce(joined, edits)
            edit.key, edit.rank = "nectar_rows", fit + _RANK_IF_SPENT * (not fit)
            edit.values = {"player": request.player.name, "counts": listing(list(map(str, numbers)))}
            yield edit
        return
    if not any(cost([word], face_words("nectar")) is not None for word in words):
        return
    is_said = request.says("nectar")
    for habitat in HABITATS:
        if is_said or any(cost([word], habitat_words(habitat)) is not None for word in words):
            n = request.player.nectar[HABITATS.index(habitat)] + 1 if request.n is None else request.n
            edit = spent_nectar_edit(request, habitat, n)
            is_here = isinstance(cursor, Slot | RowLabel) and cursor.habitat == habitat
            edit.rank = _RANK_IF_SPENT * is_said + 0.1 * (not is_here)
            yield edit
