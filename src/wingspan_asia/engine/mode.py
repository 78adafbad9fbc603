"""The hooks through which the modes differ. The rules call these, and never test a mode's name.

`modes/standard.py` gives the usual answers, and the other modes override some of them.
"""

from collections.abc import Sequence
from typing import ClassVar, Protocol, TypeVar

from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import BirdSelector, Count, Players, Steal, Step
from wingspan_asia.content.terms import CardSet, Food, Habitat
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.goal_rules import GoalRule
from wingspan_asia.engine.reasons import Reason

# Always `GameState`. It is a parameter because the state holds its mode, so this module can't import it.
State = TypeVar("State", contravariant=True)


class ModeHooks(Protocol[State]):
    """A mode holds nothing of one game, so all copies of a state share it."""

    seat_counts: ClassVar[range]
    needs_sets: ClassVar[tuple[CardSet, ...]]
    settings: Settings
    has_map: bool
    goal_rule: GoalRule

    # Set-up

    def table_for(self, seat: int) -> int:
        """The index of the deck, tray and feeder that a seat uses."""

    def tiles(self, content: Content) -> Sequence[tuple[Goal, Goal]]:
        """The goal tiles to draw from."""

    def prepare(self, state: State) -> None:
        """Put out what only this mode has."""

    def players(self, state: State) -> Sequence[int]:
        """The seats that are dealt cards and answer questions."""

    def draw_first(self, state: State) -> int:
        """The first player of round 1."""

    # The order of turns

    def open_round(self, state: State) -> None:
        """Begin a round's first turn."""

    def open_turn(self, state: State, seat: int) -> None:
        """Begin the turn of this seat or of the next that has one left, or else end the round."""

    def open_finished_game(self, state: State) -> None:
        """For a position of a finished game: move the order of turns to its end."""

    def partner(self, state: State) -> int | None:
        """The seat that is active together with the one whose turn it is. Its pink powers don't answer."""

    def release_shares(self, state: State) -> bool:
        """Hand out what was held back until the end of this turn. True if that pushed frames."""

    def pass_turn(self, state: State) -> None:
        """Begin the next turn, or end the round."""

    def close_round(self, state: State) -> None:
        """What only this mode does between the teal powers and the goal."""

    def next_first(self, state: State, goal_points: Sequence[int]) -> int:
        """The first player of the next round."""

    # Goals and the score

    def goal_count(self, state: State, seat: int, round_: int) -> int:
        """What a seat counts for a round's goal, as things stand."""

    def standings(self, state: State, round_: int) -> tuple[list[int], list[int]]:
        """Each seat's count for a round's goal, and its points if that were scored now."""

    def nectar_points(self, state: State, habitat: Habitat) -> Sequence[int]:
        """Each seat's points for the nectar that is spent in a row."""

    def birds_and_eggs(self, state: State, seat: int) -> tuple[int, int]:
        """A seat's points for its birds, and for its eggs."""

    def tie_break(self, state: State, seat: int) -> int:
        """Between equal scores, the higher of this wins."""

    # How a power reaches other seats

    def share_order(self, state: State, first: int) -> list[list[int]]:
        """All seats in the order in which they take a share, table by table."""

    def draft_order(self, state: State, owner: int) -> list[list[int]]:
        """For each table, who picks each of its cards. The owner's table comes first."""

    def share(self, state: State, activation: Activation, seat: int, step: Players) -> None:
        """Give another seat its share in a power, now or later."""

    def give_food(self, state: State, activation: Activation, food: Food) -> None:
        """Hand over the food of a die that was taken."""

    def offer_food(self, state: State, activation: Activation, seat: int, food: Food) -> None:
        """Let another seat gain this food from the supply, now or later."""

    def hand_over_food(self, state: State, activation: Activation, seat: int, food: Food) -> None:
        """Put a gift into another seat's supply, now or later."""

    def give_card(self, state: State, activation: Activation, seat: int, card: Bird) -> None:
        """Put a card in a seat's hand."""

    def give_bird(self, state: State, activation: Activation, seat: int, bird: Bird, to: Habitat) -> None:
        """Put a bird on another seat's mat."""

    def has_food(self, state: State, seat: int, food: Food) -> bool:
        """A neighbour has this food to be stolen."""

    def why_no_theft(self, state: State, seat: int, food: Food) -> Reason | None:
        """Why a power that chooses whom to rob can't take this food from this seat."""

    def hold_back_theft(
        self, state: State, activation: Activation, seat: int, step: Steal, food: Food
    ) -> bool:
        """Put off a theft from this seat, if it can't be robbed yet. True if so."""

    def rob(
        self, state: State, activation: Activation, seat: int, food: Food, then: tuple[Step, ...]
    ) -> None:
        """Take a food from a neighbour, who gets the steps `then` in return."""

    def row_size(self, state: State, seat: int, habitat: Habitat) -> int:
        """The number of birds in a seat's row, for a power that compares them."""

    def count(self, state: State, activation: Activation, seat: int, count: Count) -> int:
        """How much a seat has of what a power counts on any player's mat."""

    def birds_to_copy(self, state: State, seat: int, among: BirdSelector, this: Bird) -> list[Bird]:
        """The birds of a seat whose power `this` bird may copy."""

    def bonus_to_copy(self, state: State, seat: int) -> tuple[BonusCard, ...]:
        """The bonus cards of a neighbour, of which one may be copied."""
