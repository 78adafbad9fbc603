"""Standard play, whose methods the other modes inherit and override."""

from collections.abc import Sequence
from typing import ClassVar

from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import BirdSelector, Count, Players, Steal, Step
from wingspan_asia.content.terms import CardSet, Food, Habitat
from wingspan_asia.engine import events, mat
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.goal_rules import GoalRule, PointPerItem, SharedPlaces, shared_places
from wingspan_asia.engine.goals import goal_count
from wingspan_asia.engine.pink import trigger_pinks
from wingspan_asia.engine.reasons import Reason, TheyHaveNone
from wingspan_asia.engine.reset_tokens import offer_reset_first
from wingspan_asia.engine.rounds import end_round
from wingspan_asia.engine.running import RunSteps
from wingspan_asia.engine.selectors import count_on, select
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.turn import ActionDecision
from wingspan_asia.engine.values import interned
from wingspan_asia.engine.verbs.food import gain_of

_action_decision = interned(ActionDecision)


class Standard:
    """`engine/mode.py` says what each method is for."""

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
        """Standard play has nothing of its own to put out."""

    def players(self, state: GameState) -> Sequence[int]:
        return range(len(state.seats))

    def draw_first(self, state: GameState) -> int:
        return state.chance.below("first", len(state.seats))

    # The order of turns

    def open_round(self, state: GameState) -> None:
        self.open_turn(state, state.first)

    def open_turn(self, state: GameState, seat: int) -> None:
        if state.seats[seat].turns:
            self.begin_turn(state, seat)
        elif others := [index for index in state.clockwise(seat) if state.seats[index].turns]:
            self.begin_turn(state, others[0])
        else:
            end_round(state)

    def begin_turn(self, state: GameState, seat: int) -> None:
        state.phase = "turn"
        state.turn = seat
        state.seats[seat].spent = frozenset()
        if state.log is not None:
            state.emit(events.TurnStarted(seat, state.round, state.seats[seat].turns))
        state.stack.append(_action_decision(seat))

    def open_finished_game(self, state: GameState) -> None:
        """Only flock play keeps track of more than whose turn it is."""

    def partner(self, state: GameState) -> int | None:
        return None

    def release_shares(self, state: GameState) -> bool:
        return False

    def pass_turn(self, state: GameState) -> None:
        self.open_turn(state, (state.turn + 1) % len(state.seats))

    def close_round(self, state: GameState) -> None:
        """Only the Automa has something to do."""

    def next_first(self, state: GameState, goal_points: Sequence[int]) -> int:
        return (state.first + 1) % len(state.seats)

    # Goals and the score

    def goal_count(self, state: GameState, seat: int, round_: int) -> int:
        goal = state.goals[round_ - 1]
        if goal.counts == "play_cubes" and round_ != state.round:  # the cubes come back after each round
            return 0
        return goal_count(goal, state.content.spaces, state.seats[seat])

    def standings(self, state: GameState, round_: int) -> tuple[list[int], list[int]]:
        counts = [self.goal_count(state, seat, round_) for seat in range(len(state.seats))]
        return counts, self.goal_rule.award(
            state.content.goal_points, round_, state.goals[round_ - 1], counts
        )

    def nectar_points(self, state: GameState, habitat: Habitat) -> Sequence[int]:
        return shared_places(
            state.components.nectar_points, [seat.nectar_in(habitat) for seat in state.seats]
        )

    def birds_and_eggs(self, state: GameState, seat: int) -> tuple[int, int]:
        eggs = state.seats[seat].eggs
        return sum(bird.points for bird in eggs), sum(eggs.values())

    def tie_break(self, state: GameState, seat: int) -> int:
        return sum(state.seats[seat].food.values())

    # How a power reaches other seats

    def share_order(self, state: GameState, first: int) -> list[list[int]]:
        return [list(state.clockwise(first))]

    def draft_order(self, state: GameState, owner: int) -> list[list[int]]:
        own, *others = self.share_order(state, owner)
        return [[*own, owner], *others]

    def share(self, state: GameState, activation: Activation, seat: int, step: Players) -> None:
        self.grant(state, activation, seat, step.do)

    def grant(self, state: GameState, activation: Activation, seat: int, steps: tuple[Step, ...]) -> None:
        # Each part of a share may be declined on its own.
        theirs = Activation(seat, "share", activation.bird, activation.chain, True)
        state.stack += [RunSteps(theirs, (step,)) for step in reversed(steps)]
        offer_reset_first(state, seat, steps)

    def give_food(self, state: GameState, activation: Activation, food: Food) -> None:
        mat.gain_food(state, activation.seat, food, "feeder")

    def offer_food(self, state: GameState, activation: Activation, seat: int, food: Food) -> None:
        self.grant(state, activation, seat, (gain_of((food,)),))

    def hand_over_food(self, state: GameState, activation: Activation, seat: int, food: Food) -> None:
        state.seats[seat].food[food] += 1
        if food == "nectar":
            trigger_pinks(state, seat, "gains_nectar")

    def give_card(self, state: GameState, activation: Activation, seat: int, card: Bird) -> None:
        state.seats[seat].hand.append(card)

    def give_bird(self, state: GameState, activation: Activation, seat: int, bird: Bird, to: Habitat) -> None:
        state.seats[seat].put_bird(bird, to)

    def has_food(self, state: GameState, seat: int, food: Food) -> bool:
        return bool(state.seats[seat].food.get(food))

    def why_no_theft(self, state: GameState, seat: int, food: Food) -> Reason | None:
        return None if self.has_food(state, seat, food) else TheyHaveNone(food, state.seats[seat].name)

    def hold_back_theft(
        self, state: GameState, activation: Activation, seat: int, step: Steal, food: Food
    ) -> bool:
        return False

    def rob(
        self, state: GameState, activation: Activation, seat: int, food: Food, then: tuple[Step, ...]
    ) -> None:
        state.seats[seat].food[food] -= 1
        self.grant(state, activation, seat, then)

    def row_size(self, state: GameState, seat: int, habitat: Habitat) -> int:
        return len(state.seats[seat].rows[habitat].birds)

    def count(self, state: GameState, activation: Activation, seat: int, count: Count) -> int:
        return count_on(state.seats[seat], count, activation.bird)

    def birds_to_copy(self, state: GameState, seat: int, among: BirdSelector, this: Bird) -> list[Bird]:
        return select(state.seats[seat], among, this)

    def bonus_to_copy(self, state: GameState, seat: int) -> tuple[BonusCard, ...]:
        return state.seats[seat].bonus
