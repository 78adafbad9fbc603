"""One habitat's row on a player's mat."""

from dataclasses import dataclass, field

from wingspan_asia.content.components import Mat
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Habitat
from wingspan_asia.engine.values import interned


@dataclass(slots=True, unsafe_hash=True)
class Row:
    """It is never changed: `with_bird`, `replacing` and `without` give a new one. Columns count from 0.

    Costs and gains go by the slots that are filled, and powers and goals by the birds that fill them.
    """

    mat: Mat = field(repr=False)
    habitat: Habitat
    slots: tuple[Bird, ...] = ()  # the bird in each filled slot, from the left; a sideways one twice
    # These follow from the slots. They are worked out once, because every turn asks for them.
    birds: tuple[Bird, ...] = field(init=False, compare=False, repr=False)  # each bird once
    brown_powers: tuple[Bird, ...] = field(init=False, compare=False, repr=False)  # from right to left
    pink_powers: tuple[Bird, ...] = field(init=False, compare=False, repr=False)
    is_full: bool = field(init=False, compare=False, repr=False)
    egg_cost: int = field(init=False, compare=False, repr=False)  # of the next bird, unless the row is full

    def __post_init__(self) -> None:
        self.birds = tuple(dict.fromkeys(self.slots))
        self.brown_powers = self.pink_powers = ()
        for bird in self.birds:
            if (color := bird.color) == "brown":
                self.brown_powers = (bird, *self.brown_powers)
            elif color == "pink":
                self.pink_powers += (bird,)
        self.is_full = len(self.slots) >= len(self.mat.egg_costs)
        self.egg_cost = 0 if self.is_full else self.mat.egg_costs[len(self.slots)]

    @property
    def filled(self) -> int:
        """The number of filled slots, which is also the column of the next bird."""
        return len(self.slots)

    @property
    def gain(self) -> int:
        """The dice, eggs or cards that the row's action gives."""
        return self.mat.rows[self.habitat].gains[len(self.slots)]

    @property
    def trades(self) -> int:
        """How often the action allows its trade."""
        return self.mat.rows[self.habitat].trades[len(self.slots)]

    @property
    def may_reset(self) -> bool:
        """Before the action's gain, a food buys a new feeder or tray."""
        return len(self.slots) in self.mat.rows[self.habitat].resets

    def column_of(self, bird: Bird) -> int:
        """The left one, for a bird that lies sideways."""
        return self.slots.index(bird)

    def columns_of(self, bird: Bird) -> range:
        first = self.slots.index(bird)
        return range(first, first + self.slots.count(bird))

    def is_sideways(self, bird: Bird) -> bool:
        return self.slots.count(bird) > 1

    def with_bird(self, bird: Bird, sideways: bool = False) -> "Row":
        return row_with(
            self.mat, self.habitat, (*self.slots, bird, bird) if sideways else (*self.slots, bird)
        )

    def replacing(self, old: Bird, new: Bird) -> "Row":
        """The new bird fills the slots of the old one, so both if that lay sideways."""
        return Row(self.mat, self.habitat, tuple(new if bird is old else bird for bird in self.slots))

    def without(self, bird: Bird) -> "Row":
        return Row(self.mat, self.habitat, tuple(other for other in self.slots if other is not bird))


row_with = interned(Row)  # searches build the same rows many times
