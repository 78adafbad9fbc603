"""Flock: six or seven players in two groups, two of them active at a time."""

from functools import cache
from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Players, walk
from wingspan_asia.content.terms import TURNS_IN_ROUND, Food
from wingspan_asia.engine import mat
from wingspan_asia.engine.modes.goal_rules import FriendlyTies
from wingspan_asia.engine.modes.standard import Mode
from wingspan_asia.engine.powers.traits import picks, steps_of
from wingspan_asia.engine.powers.use import Use
from wingspan_asia.engine.rounds import end_round
from wingspan_asia.engine.settings import Settings
from wingspan_asia.engine.state import GameState, Share

FIRST_GROUP = 3  # seats
DIAL_SPAN = 3  # seats between the dial's two pointers


class Slot(NamedTuple):
    """One turn in a round's order."""

    seat: int
    partner: int | None  # the other active player
    leads: bool  # the partner's turn is still to come


def group_of(seat: int) -> int:
    return int(seat >= FIRST_GROUP)


@cache
def schedule(players: int, first: int, round_: int) -> tuple[Slot, ...]:
    turns = players * TURNS_IN_ROUND[round_ - 1]
    slots = []
    for step in range(turns // 2):
        one, other = (first + step) % players, (first + step + DIAL_SPAN) % players
        if group_of(one) == group_of(other) and round_ % 2 == 0:
            one, other = other, one
        slots += [Slot(one, other, True), Slot(other, one, False)]
    if turns % 2:
        slots.append(Slot((first - 1) % players, None, False))
    return tuple(slots)


def order_of(state: GameState) -> tuple[Slot, ...]:
    return schedule(len(state.seats), state.first, state.round)


class Flock(Mode):
    seat_counts = range(6, 8)
    needs_sets = ("asia", "base")

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.goal_rule = FriendlyTies()

    def table_for(self, seat: int) -> int:
        return group_of(seat)

    def open_round(self, state: GameState) -> None:
        self._turn_dial(state, 0)

    def open_turn(self, state: GameState, seat: int) -> None:
        """For a position: the dial goes to this seat's turn, by the number of turns that it has left."""
        order, turns = order_of(state), state.seats[seat].turns
        own = [at for at, slot in enumerate(order) if slot.seat == seat]
        at = own[-max(min(turns, len(own)), 1)]
        _, partner, leads = order[at]
        if seat == state.first and not leads and partner is not None and state.seats[partner].turns >= turns:
            at = own[0]  # no real round gets here: the partner has plainly not gone yet
        self._turn_dial(state, at)

    def pass_turn(self, state: GameState) -> None:
        self._turn_dial(state, state.dial + 1)

    def _turn_dial(self, state: GameState, start: int) -> None:
        order = order_of(state)
        # In play the first slot tried is the one; a position's turns needn't fit the dial.
        for at in (*range(start, len(order)), *range(start)):
            seat, partner, _ = order[at]
            if state.seats[seat].turns:
                state.dial = at
                if partner is not None:
                    state.seats[partner].spent = frozenset()
                self.begin_turn(state, seat)
                return
        end_round(state)

    def partner(self, state: GameState) -> int | None:
        return order_of(state)[state.dial].partner if state.phase == "turn" else None

    def _must_wait(self, state: GameState, seat: int) -> bool:
        return (
            seat == self.partner(state) and order_of(state)[state.dial].leads and state.seats[seat].turns > 0
        )

    def is_awake(self, state: GameState, seat: int) -> bool:
        return seat != self.partner(state)

    def circles(self, state: GameState, first: int) -> list[list[int]]:
        own = [seat for seat in state.clockwise(first) if group_of(seat) == group_of(first)]
        active = [seat for seat in (state.turn, self.partner(state)) if seat is not None and seat not in own]
        lead = active[0] if active and state.phase == "turn" else (state.first + 1) % len(state.seats)
        return [own, [seat for seat in state.clockwise(lead) if seat not in own]]

    def share(self, state: GameState, use: Use, seat: int, step: Players) -> None:
        # A pick from dice or cards is made in its turn. What it yields is held back instead.
        if not self._must_wait(state, seat) or any(map(picks, step.do)):
            super().share(state, use, seat, step)
            return
        bird = use.chain[-1]
        state.seats[seat].owed += (Share(bird, list(walk(steps_of(bird))).index(step)),)
        state.emit("held_back", seat, bird=bird)

    def give_food(self, state: GameState, use: Use, food: Food) -> None:
        if self._must_wait(state, use.seat):
            state.seats[use.seat].owed_food += (food,)
            state.emit("held_back", use.seat, bird=use.bird)
        else:
            super().give_food(state, use, food)

    def give_card(self, state: GameState, use: Use, seat: int, card: Bird) -> None:
        if self._must_wait(state, seat):
            state.seats[seat].owed_cards += (card,)
            state.emit("held_back", seat, bird=use.bird)
        else:
            super().give_card(state, use, seat, card)

    def release_shares(self, state: GameState) -> bool:
        seat = state.seats[state.turn]
        if seat.owed or seat.owed_cards or seat.owed_food:
            state.emit("released", state.turn)
        seat.hand += seat.owed_cards
        for food in seat.owed_food:
            mat.gain_food(state, state.turn, food, "feeder")
        owed, seat.owed, seat.owed_cards, seat.owed_food = seat.owed, (), (), ()
        if owed:
            # The turn is done, so what the shares bring wakes no pink power and meets no condition.
            state.ledger.waiting = ()
        for bird, at in reversed(owed):
            step = list(walk(steps_of(bird)))[at]
            assert isinstance(step, Players)
            self.grant(state, Use(state.turn, "share", bird, (bird,)), state.turn, step.do)
        return bool(owed)
