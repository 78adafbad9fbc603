"""The edits for things that are only counted: so many birds in a row, eggs on a mat, or cards in a hand."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, Final

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.edits import Edit, Request
from wingspan_asia.checker.editing.vocabulary import habitat_words
from wingspan_asia.content.terms import COLUMNS, HABITATS, Habitat
from wingspan_asia.errors import WingspanError
from wingspan_asia.text.names import the_habitat

_MOST_COUNTED: Final = 30
_NOT_MEANT: Final = 3.0


def counted_edits(request: Request) -> Iterator[Edit]:
    if not request.player.automa and (request.n or 0) <= _MOST_COUNTED:
        # A stand-in's points and nest would count in a finished game.
        for group in (_cards,) if request.state.over else (_birds, _eggs, _cards):
            yield from group(request)


def _edit(request: Request, key: str, change: Any, rank: float, row: Habitat | None, n: int) -> Edit:
    values = {"player": request.player.name, "n": n, "habitat": the_habitat(row) if row else ""}
    about = (habitat_words(row),) if row else ()
    return Edit(key, change, values, about, rank, counts=True, seat=request.seat)


def _birds(request: Request) -> Iterator[Edit]:
    """The birds that are named count towards the number."""
    is_full = request.says("row_full") and len(request.words) > 1
    meant = is_full or request.n is not None or request.says("any")
    for habitat in HABITATS:
        row, filled = request.player.rows[habitat].birds, request.player.rows[habitat].filled
        typed = len(row) + COLUMNS - filled if is_full else request.n
        named = sum(bird.name not in request.draft.stand_ins for bird in row)
        n = len(row) + 1 if typed is None else typed
        if named <= n <= COLUMNS + 1:
            change = partial(_fill_row, seat=request.seat, habitat=habitat, n=n)
            yield _edit(request, "birds", change, -0.1 if meant else _NOT_MEANT, habitat, n)


def _fill_row(draft: PositionDraft, seat: int, habitat: Habitat, n: int) -> None:
    row = draft.row(seat, habitat)
    spare = [entry for entry in row if entry["bird"] in draft.stand_ins]
    for entry in spare[::-1][: max(len(row) - n, 0)]:
        row.remove(entry)
    while len(row) < n and (name := draft.new_stand_in(habitat)):
        row.append({"bird": name})


def _eggs(request: Request) -> Iterator[Edit]:
    player = request.player
    birds = list(player.birds())
    # After one named bird, a count of eggs is sooner about that bird.
    lone = len(birds) == 1 and birds[0].name not in request.draft.stand_ins
    typed = 0 if request.says("none") else request.n
    meant = not lone and (typed is not None or request.says("one_egg"))
    rank = -0.5 if meant else _NOT_MEANT
    for habitat in (None, *HABITATS):
        there = player.rows[habitat].birds if habitat else birds
        now = sum(player.eggs[bird] for bird in there)
        n = now + 1 if typed is None else typed
        room = now + sum(map(player.egg_room, there))
        home = habitat or min(HABITATS[::-1], key=lambda row: player.rows[row].filled)
        change = partial(_spread_eggs, seat=request.seat, rows=(habitat,) if habitat else HABITATS, n=n)
        if n > room:
            change = partial(change, home=home)
            edit = _edit(request, "nests", change, rank + bool(habitat), home, n)
        else:
            key = "row_eggs" if habitat else "mat_eggs"
            edit = _edit(request, key, change, rank + bool(habitat), habitat, n)
        if habitat is None or any(word in habitat_words(habitat) for word in request.words):
            yield edit


def _spread_eggs(
    draft: PositionDraft, seat: int, rows: tuple[Habitat, ...], n: int, home: Habitat | None = None
) -> None:
    """For eggs that find no room, more stand-ins move into `home`."""
    n = draft.spread_eggs(seat, rows, n)
    while n > 0 and home and (name := draft.new_stand_in(home)):
        eggs = min(n, draft.cards.birds[name].egg_limit)
        draft.row(seat, home).append({"bird": name, "eggs": eggs})
        n -= eggs


def hand_size_edit(request: Request, n: int) -> Edit:
    def change(draft: PositionDraft) -> None:
        hand = sorted(draft.player(request.seat).get("hand", ()), key=lambda name: name in draft.stand_ins)
        new = list(islice(draft.spare_birds(), max(n - len(hand), 0)))
        if len(hand) + len(new) < n:
            raise WingspanError("scenario.too_few_cards", n=n, left=len(hand) + len(new))
        draft.stand_ins += new
        draft.player(request.seat)["hand"] = [*hand, *new][:n]

    return _edit(request, "cards", change, 0, None, n)


def _cards(request: Request) -> Iterator[Edit]:
    if request.n is not None:
        yield hand_size_edit(request, request.n)
