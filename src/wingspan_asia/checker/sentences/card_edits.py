"""The edits about cards: where a bird or bonus card lies, and what lies on a bird."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Final

from wingspan_asia.checker.draft import ANY_CARD, PositionDraft
from wingspan_asia.checker.sentences.edits import Change, Edit, Request
from wingspan_asia.checker.sentences.matching import (
    WordCosts,
    card_words,
    cost,
    face_words,
    habitat_words,
    keywords,
    word_cost,
)
from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.terms import HABITATS, TRAY_SLOTS, Habitat
from wingspan_asia.engine import costs
from wingspan_asia.engine.moves import Play
from wingspan_asia.text.names import (
    card_name,
    food_count,
    the_habitat,
)

_SET_IS_OFF: Final = 0.9
_LESS_USUAL: Final = 2.0
_BROWSING: Final = ("put", "hand", "tray", "deck", "eggs", "cached", "tucked", "spent")
_MOST_BIRDS: Final = 15  # whose names fit the whole line; more letters find the others


def card_edits(request: Request) -> Iterator[Edit]:
    if request.player.automa:
        request = request._replace(seat=0)
    content, words = request.draft.content, request.words
    lying = set(request.draft.named())
    # A word such as `hand` with no name yet lists the birds that could go there.
    browsing = len(words) == 1 and any(words[0] in place for place in (*map(keywords, _BROWSING), *_rows()))
    fits = {bird: cost(words, card_words(bird)) for bird in content.birds.values() if words}
    whole = sorted(
        (bird for bird in fits if fits[bird] is not None),
        key=lambda bird: (fits[bird] or 0) - (bird.name in lying),
    )
    partly = [
        bird
        for bird in fits
        if fits[bird] is None and any(word_cost(word, card_words(bird)) is not None for word in words)
    ]
    named = whole[:_MOST_BIRDS] + partly
    others = [bird for bird in fits if browsing and bird.name not in lying]
    if browsing and words[0] in keywords("spent"):
        others = [bird for bird in others if bird.color == "pink"]
    for bird in dict.fromkeys(named + others[:_MOST_BIRDS]):
        yield from _Placing(request, bird).edits(bird.name in lying)
    recent = {name: at for at, name in enumerate(request.draft.touched)}
    for name in sorted(lying & content.birds.keys(), key=lambda name: (-recent.get(name, -1), name)):
        if content.birds[name] not in named:
            yield from _Placing(request, content.birds[name]).unnamed_edits()
    for card in content.bonus_cards.values():
        yield from _bonus_edits(request, card, card.name in lying)


def _rows() -> Iterator[WordCosts]:
    return map(habitat_words, HABITATS)


def _adding(card: Bird | BonusCard, key: str, seat: int | None = None, table: int = 0) -> Change:
    """To a seat's cards, or on top of a pile."""

    def change(draft: PositionDraft) -> None:
        draft.pick_up(card)
        if seat is None:
            draft.table(table).setdefault(key, []).insert(0, card.name)
        else:
            draft.player(seat).setdefault(key, []).append(card.name)

    return change


def _bonus_edits(request: Request, card: BonusCard, lies: bool) -> Iterator[Edit]:
    values = {"card": card_name(card), "player": request.player.name}
    off = _SET_IS_OFF * (not set(card.sets) & set(request.draft.sets))
    edit = partial(Edit, values=values, about=(card_words(card),), card=card)
    if card not in request.player.bonus:
        yield edit("bonus", _adding(card, "bonus", request.seat), rank=off + 0.1, seat=request.seat)
    if lies:
        yield edit("remove", lambda draft: draft.take_out(card), rank=0.5)
    if any(word_cost(word, card_words(card)) is not None for word in request.words):
        yield edit("bonus_deck", _adding(card, "bonus_deck"), rank=off + 2 * _LESS_USUAL)


class _Placing:
    """One bird's edits. What goes on a bird puts it on a mat too, if it isn't there yet."""

    def __init__(self, request: Request, bird: Bird) -> None:
        self.request, self.bird = request, bird
        seats = request.state.seats
        self.holder = next((at for at, seat in enumerate(seats) if bird in seat.eggs), None)
        self.seat = request.seat if self.holder is None else self.holder
        self.home = None if self.holder is None else seats[self.holder].row_of(bird).habitat
        rows = request.player.rows
        self.habitats = sorted(bird.habitats, key=lambda habitat: rows[habitat].is_full)
        said = [
            habitat
            for habitat in HABITATS
            if any(word in habitat_words(habitat) and word not in card_words(bird) for word in request.words)
        ]
        self.habitat = next(iter(said), self.home or self.habitats[0])
        self.habitats += [habitat for habitat in said if habitat not in self.habitats]
        self.said = tuple(map(habitat_words, said[:1]))

    def edit(self, key: str, change: Change, rank: float, *about: WordCosts, **values: Any) -> Edit:
        bird, request = self.bird, self.request
        values = {"card": card_name(bird), "player": request.player.name, **values}
        rank += _SET_IS_OFF * (bird.set not in request.draft.sets)
        return Edit(key, change, values, (card_words(bird), *about), rank, card=bird, seat=request.seat)

    def edits(self, lies: bool) -> Iterator[Edit]:
        bird, seat, table = self.bird, self.request.seat, self.request.player.table
        yield from self._on_the_bird(0 if self.home else _LESS_USUAL + 0.1)
        if lies:
            yield self._removal(0.5)
        for at, habitat in enumerate(self.habitats):
            where, words = the_habitat(habitat), habitat_words(habitat)
            if (self.holder, self.home) != (seat, habitat):
                put = partial(PositionDraft.put, bird=bird, seat=seat, habitat=habitat)
                usual = bool(self.said) or (not at and self.holder != seat)
                yield self.edit("put", put, 0.05 if usual else _LESS_USUAL, words, habitat=where)
            yield from self._plays(habitat, _LESS_USUAL + 0.5)
        if bird not in self.request.player.hand:
            yield self.edit("hand", _adding(bird, "hand", seat), _LESS_USUAL - 0.1)
        yield from self._tray_edits()
        yield self.edit("deck", _adding(bird, "deck", table=table), _LESS_USUAL + 0.7)
        yield self.edit("discard", _adding(bird, "discard", table=table), _LESS_USUAL + 0.8)

    def unnamed_edits(self) -> Iterator[Edit]:
        """`full` or `remove` alone is about the birds that are there."""
        if self.home and not self.said and self.bird.name not in self.request.draft.stand_ins:
            yield from self._on_the_bird(0.3 + (self.holder != self.request.seat))
        if self.bird in self.request.player.hand:
            yield from self._follow_ups()
        yield self._removal(0.3)

    def _follow_ups(self) -> Iterator[Edit]:
        """`play it`, `and in the wetland` and `where may my token go` are about a bird in the hand."""
        request = self.request
        last = request.draft.asked[-1][0] if request.draft.asked else None
        if isinstance(last, Play) and last.card is self.bird:
            rank = -1.0 if self.said else 0.2
            habitats = [self.habitat if self.said else last.habitat, *self.habitats]
        else:
            rank = (0.3 if request.says("play") else _LESS_USUAL) + (
                self.bird.name in request.draft.stand_ins
            )
            habitats = [self.habitat, *self.habitats]
        for habitat in dict.fromkeys(habitats):
            yield from self._plays(habitat, rank)
        if request.state.mode.has_map and request.says("where"):
            yield replace(next(self._plays(habitats[0], rank)), key="token_where")

    def _plays(self, habitat: Habitat, rank: float) -> Iterator[Edit]:
        # Whoever hasn't entered any food is asking about something else.
        fed = bool(self.bird.cost) and not any(self.request.player.food.values())
        for key in ["play_fed"] * fed + ["play"]:
            play = partial(self._play, habitat=habitat, fed=key == "play_fed")
            later = rank + 0.1 * (key == "play")
            edit = self.edit(key, play, later, habitat_words(habitat), habitat=the_habitat(habitat))
            yield replace(edit, asks=True)

    def _removal(self, rank: float) -> Edit:
        return replace(self.edit("remove", lambda draft: draft.take_out(self.bird), rank), seat=self.holder)

    def _play(self, draft: PositionDraft, habitat: Habitat, fed: bool) -> None:
        bird, seat = self.bird, self.request.seat
        if bird not in self.request.player.hand:
            _adding(bird, "hand", seat)(draft)
        if fed:
            price = costs(bird)[0]
            draft.player(seat)["food"] = dict(Counter("seed" if food == "wild" else food for food in price))
        draft.ask(Play(bird, habitat), self.request.player.name)

    def _tray_edits(self) -> Iterator[Edit]:
        request, table = self.request, self.request.player.table
        tray = request.draft.tables()[table].get("tray", [])

        def change(draft: PositionDraft, slot: int) -> None:
            draft.pick_up(self.bird)
            draft.tray(table)[slot] = self.bird.name

        for slot in sorted(range(TRAY_SLOTS), key=lambda slot: bool(tray) and tray[slot] != ANY_CARD):
            if request.n in (None, slot + 1):
                edit = self.edit("tray", partial(change, slot=slot), _LESS_USUAL + 0.6, n=slot + 1)
                yield replace(edit, counts=True)

    def _on_the_bird(self, rank: float) -> Iterator[Edit]:
        """A typed number is the new count; without one there is one more."""
        bird, typed, seat = self.bird, self.request.n, self.request.state.seats[self.seat]

        def on(key: str, field: str, value: object, later: float, *about: WordCosts, **values: Any) -> Edit:
            def change(draft: PositionDraft) -> None:
                draft.put(bird, self.seat, self.habitat)[field] = value

            edit = self.edit(key, change, rank + later, *about, *self.said, **values)
            return replace(edit, counts=key in ("eggs", "cached", "tucked"), seat=self.seat)

        def count(now: int) -> int:
            return now + 1 if typed is None else typed

        eggs, cached = seat.eggs.get(bird, 0), Counter(seat.cached.get(bird, ()))
        useless = _LESS_USUAL * (not bird.egg_limit)
        if bird.egg_limit:
            yield on("full", "eggs", bird.egg_limit, 0.1 + (eggs == bird.egg_limit), n=bird.egg_limit)
        yield on("eggs", "eggs", count(eggs), 0.2 + useless, n=count(eggs))
        if eggs and typed is None:
            yield on("no_eggs", "eggs", 0, 0.3)
        if bird.color == "pink":
            spent = bird in seat.spent
            yield on("unspent" if spent else "spent", "spent", not spent, 0.4)
        tucked = count(len(seat.tucked.get(bird, ())))
        yield on("tucked", "tucked", tucked, 0.9, n=tucked)
        for food in self.request.state.components.foods:
            n = count(cached[food])
            yield on("cached", "cached", {**cached, food: n}, 1, face_words(food), food=food_count(food, n))
