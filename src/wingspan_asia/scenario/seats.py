"""Reading the seats of a position."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from wingspan_asia.content.names import Names
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Lay, Players, walk
from wingspan_asia.content.terms import (
    ACTIONS,
    COLUMNS,
    FOODS,
    HABITATS,
    ROUNDS,
    TURNS_IN_ROUND,
    Food,
    Habitat,
)
from wingspan_asia.engine import mat
from wingspan_asia.engine.powers.traits import possible_habitats
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.state import Automa, GameState, Seat, Share
from wingspan_asia.scenario.box import Box
from wingspan_asia.scenario.fields import MOST_COUNT, Field, Record, each
from wingspan_asia.scenario.names import words
from wingspan_asia.text.names import card_name, the_habitat

_SHARED_KEYS: Final = ("tokens", "turns", "goal_points", "goal_counts")
_PLAYER_KEYS: Final = (
    *("hand", "bonus", "food", *HABITATS, "reset", "used"),
    *("copied", "dealt", "dealt_bonus", "owed", "owed_cards", "owed_food"),
)
SEAT_KEYS: Final = (*_PLAYER_KEYS, *_SHARED_KEYS, "automa")
BIRD_KEYS: Final = ("bird", "eggs", "tucked", "cached", "spent")
AUTOMA_KEYS: Final = ("bonus", "deck", "card", "face_up", "face_down", "eggs", "caches", "cubes")


class Blind(NamedTuple):
    """A pile that is given as a number of cards: under a bird, or with no bird, the Automa's."""

    field: Field
    seat: Seat
    bird: Bird | None
    n: int


class SeatReader:
    def __init__(self, state: GameState, box: Box) -> None:
        self.state = state
        self.box = box
        self.blind: list[Blind] = []
        self._spaces: set[str] = set()

    def read(self, seat: Seat, field: Field) -> None:
        keys = field.record(SEAT_KEYS)
        seat.turns = keys["turns"].number(TURNS_IN_ROUND[self.state.round - 1])
        seat.tokens = frozenset(each(keys["tokens"].items(), self._space))
        self._goals(seat, keys)
        if seat.automa:
            seat.automa = self._automa(seat, seat.automa, keys["automa"])
            for key in _PLAYER_KEYS:
                if keys[key].value not in (None, [], {}, 0, "0"):
                    keys[key].fault("scenario.automa_has_none", name=seat.name)
            return
        if keys["automa"].given:
            keys["automa"].fault("scenario.not_the_automa")
        self._player(seat, keys)

    def _player(self, seat: Seat, keys: Record) -> None:
        box = self.box
        seat.hand = list(box.take_birds(keys["hand"]))
        seat.bonus = box.take_bonus_cards(keys["bonus"])
        seat.copied = tuple(each(keys["copied"].items(), box.bonus_card))
        tokens = self._foods(keys["food"])
        seat.food = {food: tokens.count(food) for food in FOODS}
        for habitat in HABITATS:
            for item in keys[habitat].items(most=COLUMNS):
                self._bird(seat, habitat, item)
        seat.reset = keys["reset"].number()
        if seat.reset and not self.state.mode.has_map:
            keys["reset"].fault("scenario.no_map")
        seat.used = frozenset(each(keys["used"].items(), lambda item: item.find(words(ACTIONS))))
        seat.held = box.take_birds(keys["dealt"])
        seat.held_bonus = box.take_bonus_cards(keys["dealt_bonus"])
        seat.owed = tuple(each(keys["owed"].items(most=MOST_COUNT), self._share))
        seat.owed_cards = box.take_birds(keys["owed_cards"])
        seat.owed_food = tuple(self._foods(keys["owed_food"]))
        for key in ("dealt", "dealt_bonus"):
            if keys[key].value and self.state.phase != "setup":
                keys[key].fault("scenario.only_in_setup")
        for key in ("owed", "owed_cards", "owed_food"):
            if keys[key].value and len(self.state.tables) == 1:
                keys[key].fault("scenario.only_in_flock")

    def _space(self, field: Field) -> str | None:
        space = field.find(self.box.names.spaces, "scenario.unknown.space")
        if space is None:
            return None
        if not self.state.mode.has_map:
            field.fault("scenario.no_map")
        elif space in self._spaces:
            field.fault("scenario.space_twice", space=space)
        self._spaces.add(space)
        return space

    def _goals(self, seat: Seat, keys: Record) -> None:
        points = [item.number() for item in keys["goal_points"].items(most=ROUNDS)]
        if keys["goal_points"].is_number:  # a sum, which is put down to the latest goal
            points = [0] * (self.state.round - 2) + points
        counts = [item.number() if item.given else None for item in keys["goal_counts"].items(most=ROUNDS)]
        seat.goal_points = (*points, *seat.goal_points)[:ROUNDS]
        seat.goal_counts = (*counts, *seat.goal_counts)[:ROUNDS]

    def _foods(self, field: Field) -> list[Food]:
        """A count of each food, or the tokens one by one."""
        foods, unknown = self.box.names.foods, "scenario.unknown.food"
        if field.is_number and field.number() == 0:
            return []
        if field.is_number:
            field.fault("scenario.food_by_kind")
            return []
        if not isinstance(field.value, dict):
            return each(field.items(most=MOST_COUNT), lambda item: item.find(foods, unknown))
        counts: dict[Food, int] = {}
        for typed, item in field.entries():
            if food := Field(typed, item.trail, item.report).find(foods, unknown):
                if food in counts:
                    item.fault("scenario.twice", text=food)
                if not item.given:
                    item.mismatch("errors.wanted.number")
                counts[food] = item.number()
        return list(Counter({food: counts.get(food, 0) for food in FOODS}).elements())

    def _bird(self, seat: Seat, habitat: Habitat, field: Field) -> None:
        keys = Record(field)
        if isinstance(field.value, dict):
            keys = field.record(BIRD_KEYS)
            if not keys["bird"].given:
                field.fault("errors.missing_key", key="bird")
                return
        bird = self.box.take_bird(keys.get("bird", field))
        if bird is None:
            return
        name = card_name(bird)
        if habitat not in possible_habitats(self.state.content, bird):
            field.fault("scenario.wrong_habitat", bird=name, habitat=the_habitat(habitat))
        mat.put_bird(seat, bird, habitat)
        seat.eggs[bird] = eggs = keys["eggs"].number()
        if eggs > bird.egg_limit and eggs > (most := self._most_eggs(seat, bird)):
            key = "too_many_eggs" if most == bird.egg_limit else "too_many_eggs_for_pink"
            keys["eggs"].fault(f"scenario.{key}", bird=name, n=eggs, limit=bird.egg_limit, most=most)
        if cached := self._foods(keys["cached"]):
            seat.cached[bird] = tuple(cached)
        if tucked := self._pile(keys["tucked"], seat, bird):
            seat.tucked[bird] = tucked
        if keys["spent"].truth():
            if bird.color != "pink":
                keys["spent"].fault("scenario.not_pink", bird=name)
            seat.spent |= {bird}

    def _most_eggs(self, seat: Seat, bird: Bird) -> int:
        if bird.nest == "none":
            return bird.egg_limit
        fitting = (
            step for owner, step in _overlayers(self.box.all_birds) if bird in select(seat, step.onto, owner)
        )
        return bird.egg_limit + max((step.over_limit for step in fitting), default=0)

    def _pile(self, field: Field, seat: Seat, bird: Bird | None) -> tuple[Bird, ...]:
        if not field.is_number:
            return self.box.take_birds(field)
        if n := field.number():
            self.blind.append(Blind(field, seat, bird, n))
        return ()

    def _share(self, field: Field) -> Share | None:
        keys = field.record(("bird", "step"))
        bird, at = self.box.bird(keys["bird"]), keys["step"].number()
        if bird is None:
            return None
        steps = list(walk(bird.power.do)) if bird.power else []
        if at >= len(steps) or not isinstance(steps[at], Players):
            field.fault("scenario.no_share", bird=card_name(bird), step=at)
            return None
        return Share(bird, at)

    def _automa(self, seat: Seat, default: Automa, field: Field) -> Automa:
        keys, rules = field.record(AUTOMA_KEYS), self.state.content.automa
        cards = Names((card.name, card) for card in rules.cards if self.state.round in card.rounds)
        unknown = "scenario.unknown.automa_card"
        deck = each(keys["deck"].items(most=len(rules.cards)), lambda item: item.find(cards, unknown))
        return Automa(
            keys["bonus"].pick(Names((card.name, card) for card in rules.bonus_cards), default.bonus),
            tuple(reversed(deck)),
            keys["card"].find(cards, unknown) if keys["card"].given else None,
            self.box.take_birds(keys["face_up"]),
            self._pile(keys["face_down"], seat, None),
            keys["eggs"].number(),
            keys["caches"].number(),
            keys["cubes"].number(),
        )


@lru_cache(maxsize=8)
def _overlayers(birds: tuple[Bird, ...]) -> list[tuple[Bird, Lay]]:
    """The powers that lay eggs over a bird's limit."""
    return [(bird, step) for bird in birds for step in _lays(bird) if step.over_limit]


def _lays(bird: Bird) -> Iterator[Lay]:
    return (step for step in walk(bird.power.do if bird.power else ()) if isinstance(step, Lay))
