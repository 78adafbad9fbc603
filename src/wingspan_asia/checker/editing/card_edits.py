"""Entries that name a card, with its details; and details alone, for the bird at the cursor."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Final, TypeVar

from wingspan_asia.checker.draft import ANY_CARD, PositionDraft
from wingspan_asia.checker.editing.details import PILES, Details, read_details
from wingspan_asia.checker.editing.edits import Change, Edit, Request
from wingspan_asia.checker.editing.places import bird_at, holder_of, owner_of, tray_things
from wingspan_asia.checker.editing.vocabulary import card_words, is_number, keywords
from wingspan_asia.checker.word_matching import cost
from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.content.terms import HABITATS, TRAY_SLOTS, Food, Habitat
from wingspan_asia.errors import WingspanError
from wingspan_asia.play.things import NEW_BONUS_CARD, NEW_HAND_CARD, Deck, RowLabel, Slot
from wingspan_asia.text.names import card_name, the_habitat

C = TypeVar("C", bound=Card)

# What puts a card further down the suggestions. A word's first letters cost 1, and letters inside it 4.
_SET_IS_OFF: Final = 0.9
_OTHER_ROW: Final = 0.8
_LIES_ELSEWHERE: Final = 0.7
_OTHER_KIND: Final = 2.0
_OTHER_READING: Final = 0.05
_SHORTER_NAME: Final = 0.3  # for each word that is read as a detail


def card_edits(request: Request) -> Iterator[Edit]:
    content, typed = request.draft.cards, request.typed
    lying = set(request.draft.named())
    if typed[0] in keywords("remove"):
        cards = [
            card for card in (*content.birds.values(), *content.bonus_cards.values()) if card.name in lying
        ]
        yield from (removal(card, fit) for card, fit in _named(cards, typed[1:]))
        return
    if bird := bird_at(request.state, request.cursor):
        yield from _for_the_bird_at_hand(request, bird)
    for name, rest in _splits(typed):
        with suppress(WingspanError):
            details = read_details(rest, request.state.components.foods)
            later = _SHORTER_NAME * sum(not is_number(word) for word in rest)
            for bird, fit in _named(list(content.birds.values()), name):
                is_played = details.place not in PILES and (details.is_for_the_mat or not _pile_at(request))
                for at, each in enumerate(details.readings(bird) if is_played else [details]):
                    rank = fit + later + _OTHER_READING * at
                    yield from _bird_edits(request, bird, each, rank, bird.name in lying)
        if not rest or (len(rest) == 1 and rest[0] in keywords("deck")):
            for card, fit in _named(list(content.bonus_cards.values()), name):
                yield bonus_edit(request, card, fit, on_deck=bool(rest))


def why_no_card(request: Request) -> WingspanError | None:
    """What is wrong with the details after a name, or with those for the bird at the cursor."""
    birds = list(request.draft.cards.birds.values())
    rests = [rest for name, rest in _splits(request.typed) if any(_named(birds, name))]
    if is_number(request.typed[0]) and bird_at(request.state, request.cursor):
        rests.append(request.typed)
    try:
        read_details(rests[0] if rests else (), request.state.components.foods)
    except WingspanError as error:
        return error
    return None


def every_card(request: Request) -> list[Edit]:
    """All that could go where the cursor is, to choose from by name."""
    content, lying = request.draft.cards, set(request.draft.named())
    if request.cursor == NEW_BONUS_CARD:
        edits = [
            bonus_edit(request, card, 0) for card in content.bonus_cards.values() if card.name not in lying
        ]
    else:
        birds = (bird for bird in content.birds.values() if bird.name not in lying)
        edits = [edit for bird in birds for edit in _bird_edits(request, bird, Details(), 0, False)]
    return sorted(edits, key=lambda edit: (edit.rank, edit.values["card"]))


def removal(card: Card, rank: float = 0) -> Edit:
    return Edit(
        "remove", lambda draft: draft.take_out(card), {"card": card_name(card)}, rank=rank, whole=True
    )


def _splits(typed: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """As a name and the rest, the longest name first."""
    longest = len(list(takewhile(lambda word: not is_number(word), typed)))
    return ((typed[:n], typed[n:]) for n in range(longest, 0, -1))


def _named(cards: Sequence[C], name: Sequence[str]) -> Iterator[tuple[C, float]]:
    return ((card, fit) for card in cards if (fit := cost(name, card_words(card))) is not None)


def _for_the_bird_at_hand(request: Request, bird: Bird) -> Iterator[Edit]:
    """On the slot after it, `2 fish` is sooner the player's supply, and a few letters the next bird."""
    with suppress(WingspanError):
        details = read_details(request.typed, request.state.components.foods)
        if details.is_for_the_mat and not details.place:
            edit = details_edit(request, bird, details)
            is_plain = is_number(request.typed[0]) and details.counts.keys() <= {"eggs", "cached", "tucked"}
            is_meant = request.cursor == bird and is_number(request.typed[0])
            said = any(map(request.says, ("cached", "full", "spent", "unspent", "sideways", "upright")))
            edit.rank = -1 if is_plain or is_meant or said else 2 * _OTHER_KIND
            yield edit


def details_edit(request: Request, bird: Bird, details: Details) -> Edit:
    """For a bird that lies on a mat."""
    state, foods = request.state, request.state.components.foods
    seat = holder_of(state, bird) or 0
    habitat = state.seats[seat].row_of(bird).habitat

    def change(draft: PositionDraft) -> None:
        details.write(draft.put(bird, seat, habitat), bird, foods)

    values = {"card": card_name(bird), "details": details.words(bird, foods)}
    return Edit("details", change, values, whole=True, card=bird)


def bonus_edit(request: Request, card: BonusCard, fit: float, on_deck: bool = False) -> Edit:
    is_meant = request.cursor == NEW_BONUS_CARD or isinstance(request.cursor, BonusCard)
    rank = fit + _SET_IS_OFF * (not set(card.sets) & set(request.draft.sets))
    rank += -_OTHER_KIND if is_meant else _OTHER_KIND * (request.cursor is not None) / 2
    rank += _LIES_ELSEWHERE * (owner_of(request.state, card) is not None)
    key, change = (
        ("bonus_deck", _adding(card, "bonus_deck"))
        if on_deck
        else ("bonus", _adding(card, "bonus", request.seat))
    )
    values = {"card": card_name(card), "player": request.player.name}
    return Edit(key, change, values, rank=rank, whole=True, card=card, seat=request.seat)


def _adding(card: Bird | BonusCard, key: str, seat: int | None = None, table: int = 0) -> Change:
    """To a seat's cards, or on top of a pile."""

    def change(draft: PositionDraft) -> None:
        draft.pick_up(card)
        if seat is None:
            draft.table(table).setdefault(key, []).insert(0, card.name)
        elif key == "face_up":
            draft.player(seat).setdefault("automa", {}).setdefault(key, []).append(card.name)
        else:
            draft.player(seat).setdefault(key, []).append(card.name)

    return change


def _bird_edits(request: Request, bird: Bird, details: Details, fit: float, lies: bool) -> Iterator[Edit]:
    state, holder = request.state, holder_of(request.state, bird)
    rank = fit + _SET_IS_OFF * (bird.set not in request.draft.sets)
    pile = details.place if details.place in PILES else None
    if not details.place and not details.is_for_the_mat:
        pile = _pile_at(request)
    if (
        holder is not None
        and not pile
        and not details.place
        and (holder == request.seat or not request.named)
    ):
        # `stork full` is about the stork that is there, and `stork 2` sooner about the next one.
        is_meant = (
            request.cursor in (bird, None)
            or bool(details.marks)
            or bool(request.words[1:] and details.counts)
        )
        edit = Edit("go_to", lambda _: None, {"card": card_name(bird)}, whole=True, card=bird, then=bird)
        if details.is_for_the_mat:
            edit = details_edit(request, bird, details)
        edit.rank = rank + (-_LIES_ELSEWHERE if is_meant else _LIES_ELSEWHERE)
        yield edit
        if holder == request.seat:
            return
    if not pile and request.player.automa and (details.place or details.is_for_the_mat):
        return
    edit = _to_pile(request, bird, pile, details.slot) if pile else _to_mat(request, bird, details)
    edit.values |= {"card": card_name(bird), "player": state.seats[request.seat].name}
    is_moved = bool(details.place) and holder == request.seat
    edit.rank += rank + (-_LIES_ELSEWHERE if is_moved else (_LIES_ELSEWHERE + 0.1) * lies)
    edit.whole, edit.card, edit.seat = True, bird, request.seat
    yield edit


def _pile_at(request: Request) -> str | None:
    cursor = request.cursor
    if cursor == NEW_HAND_CARD or cursor in request.player.hand:
        return "hand"
    if cursor in tray_things(request.state, request.seat):
        return "tray"
    return "deck" if cursor == Deck() else None


def _to_pile(request: Request, bird: Bird, pile: str, slot: int | None) -> Edit:
    table = request.player.table
    if pile != "tray":
        return Edit(pile, _adding(bird, pile, request.seat if pile == "hand" else None, table))
    things, given = tray_things(request.state, request.seat), request.draft.tables()[table].get("tray", [])
    is_there = request.cursor is not None and request.cursor in things
    if slot is None:
        free = (at for at, name in enumerate(given) if name in (ANY_CARD, None))
        slot = next((at for at, thing in enumerate(things) if thing == request.cursor), next(free, 0))

    def change(draft: PositionDraft) -> None:
        if not 0 <= slot < TRAY_SLOTS:
            raise WingspanError("editor.refused.tray_slot", n=TRAY_SLOTS)
        draft.pick_up(bird)
        draft.tray(table)[slot] = bird.name

    edit = Edit("tray", change, {"n": slot + 1})
    if is_there:
        edit.then = next((thing for thing in things[slot + 1 :] if thing != bird), "next")
    return edit


def _to_mat(request: Request, bird: Bird, details: Details) -> Edit:
    """Into the cursor's row if the bird lives there, in the place of a bird that the cursor is on."""
    seat, player, cursor, foods = request.seat, request.player, request.cursor, request.state.components.foods
    if player.automa:
        return Edit("face_up", _adding(bird, "face_up", seat))
    old = cursor if isinstance(cursor, Bird) and cursor in player.eggs and cursor != bird else None
    here = cursor.habitat if isinstance(cursor, Slot | RowLabel) else old and player.row_of(old).habitat
    said = [habitat for habitat in HABITATS if habitat == details.place]
    habitat: Habitat = min(said or bird.habitats, key=lambda each: (each != here, player.rows[each].is_full))
    old = old if habitat == here else None
    words = details.words(bird, foods)
    values = {
        "habitat": the_habitat(habitat),
        "details": f": {words}" * bool(words),
        "old": card_name(old or ""),
    }
    change = partial(_place, bird=bird, seat=seat, habitat=habitat, details=details, old=old, foods=foods)
    rank = _OTHER_ROW * (here is not None and habitat != here)
    return Edit(
        "replace" if old else "put", change, values, rank=rank, then=bird if old else Slot(seat, habitat)
    )


def _place(
    draft: PositionDraft,
    bird: Bird,
    seat: int,
    habitat: Habitat,
    details: Details,
    old: Bird | None,
    foods: Sequence[Food],
) -> None:
    entry = draft.put(bird, seat, habitat)
    details.write(entry, bird, foods)
    if old:
        row = draft.row(seat, habitat)
        row.remove(entry)
        row[[each["bird"] for each in row].index(old.name)] = entry
