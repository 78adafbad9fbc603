"""The things on the table that the cursor can rest on, and that a player can choose."""

from dataclasses import dataclass

from wingspan_asia.content.records import Card, Space
from wingspan_asia.content.terms import FOODS_ON, Face, Food, Habitat


@dataclass(frozen=True, slots=True)
class Die:
    """One food on a die in the feeder, so a split die is two things."""

    face: Face
    food: Food

    @classmethod
    def of(cls, face: Face) -> "Die":
        return cls(face, FOODS_ON[face][0])


@dataclass(frozen=True, slots=True)
class Supply:
    seat: int
    food: Food


@dataclass(frozen=True, slots=True)
class RowLabel:
    """The left end of a row, which stands for its action."""

    seat: int
    habitat: Habitat


@dataclass(frozen=True, slots=True)
class Slot:
    """Where a row's next bird would go."""

    seat: int
    habitat: Habitat


@dataclass(frozen=True, slots=True)
class Deck:
    pass


@dataclass(frozen=True, slots=True)
class RoundGoal:
    round: int


@dataclass(frozen=True, slots=True)
class LargestGroup:
    pass


@dataclass(frozen=True, slots=True)
class Player:
    seat: int


@dataclass(frozen=True, slots=True)
class Button:
    """A choice that has no place on the table, and stands in the prompt."""

    id: object


# Where the editor adds a card.
NEW_HAND_CARD, NEW_BONUS_CARD = Button("hand"), Button("bonus")


def empty_tray_slot(at: int) -> Button:
    return Button(("tray", at))


Thing = Card | Space | Die | Supply | RowLabel | Slot | Deck | RoundGoal | LargestGroup | Player | Button
