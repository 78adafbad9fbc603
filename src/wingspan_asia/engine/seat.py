"""Everything that belongs to one player."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Final, NamedTuple

from wingspan_asia.content.components import Components
from wingspan_asia.content.records import AutomaBonus, AutomaCard, Bird, BonusCard
from wingspan_asia.content.terms import HABITATS, ROUNDS, Action, Food, Habitat
from wingspan_asia.engine.row import Row, row_with
from wingspan_asia.engine.traits import spendable_foods

# The back of a card. It also stands for "no bird", where a gain comes from a row and not from a power.
FACE_DOWN: Final = Bird(
    name="?", points=0, habitats=(), cost=(), nest="none", egg_limit=0, wingspan=0, beak="forward"
)
FACE_DOWN_BONUS: Final = BonusCard(name="?", sets=())


class Automa(NamedTuple):
    """What the Automa has instead of a mat, a hand and food."""

    bonus: AutomaBonus
    deck: tuple[AutomaCard, ...] = ()  # top last
    card: AutomaCard | None = None  # the latest of this round
    face_up: tuple[Bird, ...] = ()
    face_down: tuple[Bird, ...] = ()
    eggs: int = 0
    caches: int = 0
    cubes: int = 0  # on this round's standard goal


class HeldShare(NamedTuple):
    """A share in a power that flock play holds back: the bird, and its step's index in `walk`."""

    bird: Bird
    step: int
    food: Food | None = None  # in place of the step, where the power chose or gave a food
    thief: Bird | None = None  # makes it a theft: this bird of the other active player takes `food`


@dataclass(slots=True)
class Seat:
    """What lies on a bird is keyed by its card and not by its slot, because some birds move."""

    name: str
    table: int
    food: dict[Food, int]  # has every food that is in play
    rows: dict[Habitat, Row]
    hand: list[Bird] = field(default_factory=list)
    eggs: dict[Bird, int] = field(default_factory=dict)  # has every bird on the mat
    cached: dict[Bird, tuple[Food, ...]] = field(default_factory=dict)
    tucked: dict[Bird, tuple[Bird, ...]] = field(default_factory=dict)
    spent: frozenset[Bird] = frozenset()  # pink powers used since this seat's last turn
    bonus: tuple[BonusCard, ...] = ()
    copied: tuple[BonusCard, ...] = ()  # by yellow powers
    tokens: frozenset[str] = frozenset()  # spaces on the duet map
    reset: int = 0  # tokens on the reset space
    turns: int = 0  # still to begin in this round
    action_cubes: tuple[Action, ...] = ()  # one for each action taken in this round
    goal_points: tuple[int, ...] = (0,) * ROUNDS
    goal_counts: tuple[int | None, ...] = (None,) * ROUNDS  # as they stood when scored
    held: tuple[Bird, ...] = ()  # drawn and being chosen from
    held_bonus: tuple[BonusCard, ...] = ()
    aside: tuple[tuple[Bird, ...], ...] = ()  # out of use until the turn's end; a pile for each power
    owed: tuple[HeldShare, ...] = ()  # in flock play, these three wait until this seat's turn is done
    owed_cards: tuple[Bird, ...] = ()
    owed_food: tuple[Food, ...] = ()
    automa: Automa | None = None
    nectar: tuple[int, ...] = (0,) * len(HABITATS)  # spent, in the order of `HABITATS`
    spendable: tuple[tuple[Bird, Food], ...] = ()  # caches that a copied power lets pay, for this turn
    # Cards in hand that the others know of. It is their memory, and no part of the position.
    shown: tuple[Bird, ...] = field(default=(), compare=False)

    @classmethod
    def empty(cls, name: str, components: Components, table: int = 0) -> "Seat":
        rows = {habitat: row_with(components.mat, habitat) for habitat in HABITATS}
        return cls(name, table, dict.fromkeys(components.foods, 0), rows)

    def copy(self) -> "Seat":
        return Seat(
            self.name,
            self.table,
            self.food.copy(),
            self.rows.copy(),
            self.hand.copy(),
            self.eggs.copy(),
            self.cached.copy(),
            self.tucked.copy(),
            self.spent,
            self.bonus,
            self.copied,
            self.tokens,
            self.reset,
            self.turns,
            self.action_cubes,
            self.goal_points,
            self.goal_counts,
            self.held,
            self.held_bonus,
            self.aside,
            self.owed,
            self.owed_cards,
            self.owed_food,
            self.automa,
            self.nectar,
            self.spendable,
            self.shown,
        )

    def birds(self) -> tuple[Bird, ...]:
        rows = self.rows
        return rows["forest"].birds + rows["grassland"].birds + rows["wetland"].birds

    def pink_powers(self) -> tuple[Bird, ...]:
        rows = self.rows
        return rows["forest"].pink_powers + rows["grassland"].pink_powers + rows["wetland"].pink_powers

    def columns(self) -> list[tuple[Bird, ...]]:
        """The birds in each column that has any. One that lies sideways is in two."""
        across = zip_longest(*(row.slots for row in self.rows.values()))
        return [tuple(filter(None, column)) for column in across]

    def row_of(self, bird: Bird) -> Row:
        for row in self.rows.values():
            if bird in row.birds:
                return row
        raise KeyError(bird)

    def put_bird(self, bird: Bird, habitat: Habitat, sideways: bool = False) -> None:
        self.rows[habitat] = self.rows[habitat].with_bird(bird, sideways)
        self.eggs.setdefault(bird, 0)

    def give_up(self, card: Bird, face_up: bool) -> None:
        """Take a card from the hand. If it is face down, the others no longer know which cards are left."""
        self.hand.remove(card)
        if self.shown:
            self.shown = tuple([other for other in self.shown if other is not card]) if face_up else ()

    def food_to_spend(self) -> Mapping[Food, int]:
        """The supply, with the cached food that pays like it."""
        if not self.cached or not (self.spendable or any(map(spendable_foods, self.cached))):
            return self.food
        found = self.food.copy()
        for bird, foods in self.cached.items():
            for food in foods:
                found[food] += food in spendable_foods(bird) or (bird, food) in self.spendable
        return found

    def cache_to_spend(self, food: Food) -> Bird | None:
        """The bird whose cached food would pay next. A copier goes first: its cache pays only this turn."""
        birds = [bird for bird, kind in self.spendable if kind == food]
        if any(map(spendable_foods, self.cached)):
            birds += [bird for bird in self.birds() if food in spendable_foods(bird)]
        return next((bird for bird in birds if food in self.cached.get(bird, ())), None)

    def uncache(self, food: Food, bird: Bird) -> None:
        foods = list(self.cached.pop(bird))
        foods.remove(food)
        if foods:
            self.cached[bird] = tuple(foods)

    def nectar_in(self, habitat: Habitat) -> int:
        return self.nectar[HABITATS.index(habitat)]

    def add_nectar(self, habitat: Habitat, n: int = 1) -> None:
        """Change the nectar that is spent in a row."""
        at = HABITATS.index(habitat)
        self.nectar = (*self.nectar[:at], self.nectar[at] + n, *self.nectar[at + 1 :])

    def egg_room(self, bird: Bird, over_limit: int = 0) -> int:
        """How many more eggs a bird takes. One without a nest takes none, whatever a power allows."""
        room = bird.egg_limit + over_limit - self.eggs[bird] if bird.egg_limit else 0
        return room if room > 0 else 0
