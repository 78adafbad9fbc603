"""Standard play, which is also what every other mode departs from."""

from collections.abc import Sequence
from typing import ClassVar

from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.steps import Birds, Players, Step
from wingspan_asia.content.terms import CardSet, Food, Habitat
from wingspan_asia.engine import mat
from wingspan_asia.engine.goals import goal_count
from wingspan_asia.engine.modes.goal_rules import GoalRule, PointPerItem, SharedPlaces
from wingspan_asia.engine.powers.use import Steps, Use
from wingspan_asia.engine.reset_window import offer_reset
from wingspan_asia.engine.rounds import end_round
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.settings import Settings
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.turn import ChooseAction


class Mode:
    """It holds no state of a game, so that all copies of one can share it."""

    seat_counts: ClassVar[range] = range(2, 6)
    needs_sets: ClassVar[tuple[CardSet, ...]] = ()

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.has_map = False
        self.goal_rule: GoalRule = PointPerItem() if settings.scoring == "blue" else SharedPlaces()

    # Set-up

    def table_for(self, seat: int) -> int:
        return 0

    def tiles(self, content: Content) -> Sequence[tuple[Goal, Goal]]:
        return content.duet_tiles if self.has_map else content.standard_tiles

    def prepare(self, state: GameState) -> None:
        """Put out what only this mode has."""

    def draw_first(self, state: GameState) -> int:
        return state.chance.below("first", len(state.seats))

    # The order of turns

    def open_round(self, state: GameState) -> None:
        self.open_turn(state, state.first)

    def open_turn(self, state: GameState, seat: int) -> None:
        """Begin the turn of this seat or of the next that has one left, or else end the round."""
        for index in state.clockwise(seat):
            if state.seats[index].turns:
                self.begin_turn(state, index)
                return
        end_round(state)

    def begin_turn(self, state: GameState, seat: int) -> None:
        state.phase = "turn"
        state.turn = seat
        state.seats[seat].spent = frozenset()
        state.emit("turn", seat, round=state.round, n=state.seats[seat].turns)
        state.stack.append(ChooseAction(seat))

    def release_shares(self, state: GameState) -> bool:
        """Hand out what was held back until the end of this turn. True if that pushed frames."""
        return False

    def pass_turn(self, state: GameState) -> None:
        self.open_turn(state, (state.turn + 1) % len(state.seats))

    def next_first(self, state: GameState, goal_points: Sequence[int]) -> int:
        return (state.first + 1) % len(state.seats)

    # Goals and the score

    def goal_count(self, state: GameState, seat: int, round_: int) -> int:
        return goal_count(state.goals[round_ - 1], state.content.spaces, state.seats[seat])

    def standings(self, state: GameState, round_: int) -> tuple[list[int], list[int]]:
        """Each seat's count for a round's goal, and its points if that were scored now."""
        counts = [self.goal_count(state, seat, round_) for seat in range(len(state.seats))]
        return counts, self.goal_rule.award(
            state.content.goal_points, round_, state.goals[round_ - 1], counts
        )

    def birds_and_eggs(self, state: GameState, seat: int) -> tuple[int, int]:
        eggs = state.seats[seat].eggs
        return sum(bird.points for bird in eggs), sum(eggs.values())

    def tie_break(self, state: GameState, seat: int) -> int:
        return sum(state.seats[seat].food.values())

    # How a power reaches other seats

    def is_awake(self, state: GameState, seat: int) -> bool:
        """This seat's pink powers may answer the player whose turn it is."""
        return True

    def circles(self, state: GameState, first: int) -> list[list[int]]:
        """All seats in the order in which they take a share, table by table."""
        return [state.clockwise(first)]

    def drafts(self, state: GameState, owner: int) -> list[list[int]]:
        """For each table, who picks each of its cards. The owner's table comes first."""
        own, *others = self.circles(state, owner)
        return [[*own, owner], *others]

    def share(self, state: GameState, use: Use, seat: int, step: Players) -> None:
        self.grant(state, use, seat, step.do)

    def grant(self, state: GameState, use: Use, seat: int, steps: tuple[Step, ...]) -> None:
        # Each part of a share may be declined on its own.
        theirs = Use(seat, "share", use.bird, use.chain, True)
        state.stack += [Steps(theirs, (step,)) for step in reversed(steps)]
        offer_reset(state, seat, steps)

    def give_food(self, state: GameState, use: Use, food: Food) -> None:
        """Food from a die that the user of a power, or of a share in one, has picked."""
        mat.gain_food(state, use.seat, food, "feeder")

    def give_card(self, state: GameState, use: Use, seat: int, card: Bird) -> None:
        state.seats[seat].hand.append(card)

    def give_bird(self, state: GameState, use: Use, seat: int, bird: Bird, habitat: Habitat) -> None:
        mat.put_bird(state.seats[seat], bird, habitat)

    def has_food(self, state: GameState, seat: int, food: Food) -> bool:
        return state.seats[seat].food[food] > 0

    def rob(self, state: GameState, use: Use, seat: int, food: Food, amends: tuple[Step, ...]) -> None:
        state.seats[seat].food[food] -= 1
        self.grant(state, use, seat, amends)

    def row_size(self, state: GameState, seat: int, habitat: Habitat) -> int:
        return len(state.seats[seat].rows[habitat])

    def birds_to_copy(self, state: GameState, seat: int, among: Birds, this: Bird) -> list[Bird]:
        return select(state.seats[seat], among, this)

    def bonus_to_copy(self, state: GameState, seat: int) -> tuple[BonusCard, ...]:
        return state.seats[seat].bonus
