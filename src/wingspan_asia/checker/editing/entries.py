"""From the typed line to the edits that it spells out. Every word has to count, or the line is refused."""

import re
from collections.abc import Iterator
from functools import partial, reduce
from itertools import chain
from typing import Final

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.card_edits import card_edits, why_no_card
from wingspan_asia.checker.editing.counts import counts_at
from wingspan_asia.checker.editing.edits import Edit, Request, joined
from wingspan_asia.checker.editing.goal_edits import goal_edits
from wingspan_asia.checker.editing.places import bird_at, is_spent_nectar
from wingspan_asia.checker.editing.stand_ins import counted_edits
from wingspan_asia.checker.editing.table_edits import table_edits, tokens_edit
from wingspan_asia.checker.editing.vocabulary import is_number, keywords
from wingspan_asia.checker.word_matching import cost, split
from wingspan_asia.content.names import excerpt, fold
from wingspan_asia.content.records import Space
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.play.things import Player, RoundGoal, RowLabel, Supply
from wingspan_asia.position.names import AUTOMA_NAME, why_not_name
from wingspan_asia.position.values import MOST_COUNT
from wingspan_asia.text.names import card_name
from wingspan_asia.text.other_sets import why_not_in_play
from wingspan_asia.text.search import search_cards

MOST_EDITS: Final = 40
_MOST_WORDS: Final = 16
_NAMED_SEAT: Final = 2.5  # so that a "black stork" is a bird before it is Black's stork
_HALF_A_KEYWORD: Final = 1.5  # so that a few letters are a name before they are a setting
_SPACE: Final = re.compile(r"[a-z][0-9]")


def is_question(line: str) -> bool:
    words = [word for word in split(line) if not is_number(word)]
    opens_one = len(words) > 2 and words[0] in keywords("question")
    return not is_renaming(line) and ("?" in line or opens_one)


def is_renaming(line: str) -> bool:
    first, space, _ = line.lstrip().partition(" ")
    return bool(space) and fold(first) in keywords("name")


def edits_for(request: Request, entry: str, first_count: int = 0) -> list[Edit]:
    """The likeliest first. Raises a `WingspanError` with the cause if there is none."""
    if is_renaming(entry):
        return [_renaming(request, entry.strip().partition(" ")[2].strip())]
    words = _words(request, entry)
    is_food = isinstance(request.cursor, Supply) or is_spent_nectar(request.state, request.cursor)
    if is_food and re.fullmatch("[0-9]{3,}", entry.strip()):
        words = list(entry.strip())  # nobody has a hundred of one food
    if re.search(r"(?<!\w)[-+−]\s*[0-9]|[0-9][.:][0-9]", entry) or any(
        int(word) > MOST_COUNT for word in words if is_number(word)
    ):
        raise WingspanError("editor.refused.whole_number", n=MOST_COUNT)
    if words and all(map(is_number, words)):
        return [_numbers(request, list(map(int, words)), first_count)]
    if tokens := _tokens(request, entry):
        return [tokens]
    words = [*(word for word in words[:-1] if word not in keywords("filler")), *words[-1:]]
    readings = list(_readings(request, words)) if 0 < len(words) <= _MOST_WORDS else []
    scored = sorted((item for each in readings for item in _fitting(*each)), key=lambda item: item[0])
    best: dict[str, Edit] = {}
    for _, edit in scored[:MOST_EDITS]:
        best.setdefault(edit.label, edit)
    if isinstance(request.cursor, Player) and not request.player.automa and _is_a_name(words, scored):
        return [_renaming(request, entry.strip()), *best.values()]
    if not best:
        raise _why_nothing([each for _, each in readings], entry)
    return list(best.values())


def _words(request: Request, entry: str) -> list[str]:
    """A number needs no space before it, but a player's name keeps its digits."""
    parts = (
        [word] if _seat_named(request, word) is not None else re.findall("[0-9]+|[^0-9]+", word)
        for word in split(entry)
    )
    return [part for each in parts for part in each]


def _is_a_name(words: list[str], scored: list[tuple[float, Edit]]) -> bool:
    """On a player, words are a new name unless they spell a setting out."""
    settings = (edit for _, edit in scored if not edit.whole and edit.key != "go_to")
    return not any(map(is_number, words)) and not any(cost(words, edit.vocabulary) == 0 for edit in settings)


def _numbers(request: Request, numbers: list[int], first: int) -> Edit:
    """They fill the counts of the thing under the cursor, from the marked one on."""
    counts = counts_at(request)[first:]
    if len(numbers) > len(counts):
        raise WingspanError("editor.refused.number", n=numbers[len(counts)])
    given = list(zip(counts, numbers, strict=False))
    edit = reduce(joined, (count.edit(n) for count, n in given))
    if given[1:]:
        words = ", ".join(f"{count.label} {n}" for count, n in given)
        edit.key, edit.values = "details", {"card": _subject(request), "details": words}
    foods = request.state.components.foods[first + len(numbers) :]
    if isinstance(request.cursor, Supply):
        edit.then = Supply(request.seat, foods[0]) if foods else "next"
    elif isinstance(request.cursor, RowLabel):
        rows = HABITATS[first + len(numbers) :]
        edit.then = RowLabel(request.seat, rows[0]) if rows else "next"
    elif isinstance(request.cursor, RoundGoal) and len(numbers) == len(counts):
        edit.then = "next"
    return edit


def _subject(request: Request) -> str:
    if isinstance(request.cursor, RoundGoal):
        return tr("editor.at.goal.place", n=request.cursor.round)
    if isinstance(request.cursor, RowLabel):
        return tr("editor.at.nectar.place", player=request.player.name)
    bird = bird_at(request.state, request.cursor)
    return card_name(bird) if bird else request.player.name


def _tokens(request: Request, entry: str) -> Edit | None:
    """`b1 a2 f2`, after a player or `remove` if need be."""
    first, _, rest = entry.strip().partition(" ")
    seat, removes = _seat_named(request, fold(first)), fold(first) in keywords("remove")
    typed = fold(rest if removes or seat is not None else entry)
    if re.fullmatch(f"({_SPACE.pattern})+[a-z]", typed) and isinstance(request.cursor, Space):
        raise WingspanError("editor.refused.how_many", word=typed[-1])
    if not typed or _SPACE.sub("", typed):
        return None
    spaces, ids = (
        request.state.content.spaces,
        [each.upper() for each in dict.fromkeys(_SPACE.findall(typed))],
    )
    if not request.state.mode.has_map:
        raise WingspanError("editor.refused.no_map")
    if unknown := [each for each in ids if each not in spaces]:
        raise WingspanError("editor.refused.space", space=unknown[0])
    edit = tokens_edit(request if seat is None else request._replace(seat=seat), ids, not removes)
    if isinstance(request.cursor, Space):
        edit.then = "next" if ids[1:] and not removes else spaces[ids[-1]]
    return edit


def _seat_named(request: Request, word: str) -> int | None:
    """`my` is the first player and `their` the second."""
    names = [fold(seat.name) for seat in request.state.seats]
    by_name = (at for at, name in enumerate(names) if word in (name, f"{name}s"))
    by_pronoun = (at for at, key in enumerate(("me", "them")) if word in keywords(key))
    return next(chain(by_name, by_pronoun), None)


def _readings(request: Request, words: list[str]) -> Iterator[tuple[float, Request]]:
    """About the present player, or about one whom a word names."""
    yield 0, request._replace(typed=words)
    for at, word in enumerate(words):
        if (seat := _seat_named(request, word)) is not None:
            cursor = request.cursor if seat == request.seat else None
            rest = [*words[:at], *words[at + 1 :]]
            extra = 0 if word in (*keywords("me"), *keywords("them")) or not rest else _NAMED_SEAT
            yield extra, request._replace(seat=seat, typed=rest, cursor=cursor, named=True)
            return


def _fitting(extra: float, request: Request) -> Iterator[tuple[float, Edit]]:
    if not request.typed:
        yield 0.5, Edit("go_to", lambda _: None, {"card": request.player.name}, seat=request.seat)
        return
    numbers = len(request.typed) - len(request.words)
    for edit in chain(card_edits(request), table_edits(request), goal_edits(request), counted_edits(request)):
        if edit.whole:
            yield extra + edit.rank, edit
        elif (
            numbers <= edit.counts
            and request.words
            and (fit := cost(request.words, edit.vocabulary)) is not None
        ):
            is_half = fit >= len(request.words) and not is_number(request.typed[0])
            yield extra + fit + edit.rank + _HALF_A_KEYWORD * is_half, edit


def _renaming(request: Request, name: str) -> Edit:
    draft, seat = request.draft, request.seat
    others = [each for at, each in enumerate(draft.names) if at != seat]
    if request.player.automa:
        raise WingspanError("editor.refused.automa_name")
    if error := why_not_name(request.state.content, name, [*others, AUTOMA_NAME]):
        raise error
    change = partial(PositionDraft.rename, seat=seat, name=name)
    values = {"player": draft.names[seat], "name": name}
    return Edit("name", change, values, then="next" if isinstance(request.cursor, Player) else None)


def _why_nothing(readings: list[Request], entry: str) -> WingspanError:
    words = readings[-1].words if readings else []
    names = (" ".join(words[:n]) for n in range(len(words), 0, -1))  # details may follow a name
    if error := next(filter(None, (why_not_in_play(readings[0].draft.cards, name) for name in names)), None):
        name = tr(f"words.set.{error.values['set']}")
        return WingspanError(
            "editor.refused.other_set", card=error.values["card"], set=name, word=name.lower()
        )
    if readings and not readings[0].state.components.nectar_points and "nectar" in readings[0].words:
        return WingspanError("editor.refused.no_nectar")
    for request in reversed(readings):
        if request.typed and (error := why_no_card(request)):
            return error
    if readings:
        content = readings[0].draft.cards
        found = search_cards(
            [*content.birds.values(), *content.bonus_cards.values()], " ".join(readings[-1].words)
        )
        if found.near:
            return WingspanError("editor.refused.near", entry=excerpt(entry), card=card_name(found.cards[0]))
    return WingspanError("editor.refused.nothing", entry=excerpt(entry))
