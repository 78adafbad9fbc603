"""Flock: six or seven players in two groups, two of them active at a time."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import Players, Steal, walk
from wingspan_asia.content.terms import Food, Habitat
from wingspan_asia.engine import events, mat
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.goal_rules import FriendlyTies, full_places
from wingspan_asia.engine.modes.standard import Standard
from wingspan_asia.engine.rounds import end_round
from wingspan_asia.engine.seat import HeldShare
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import picks_from_table, steps_of
from wingspan_asia.engine.verbs.stealing import LateTheft

FIRST_GROUP = 3  # seats in the first of the two groups
DIAL_SPAN = 3  # the two active players sit this many seats apart on the box's turn-order dial


class FlockTurn(NamedTuple):
    """One turn in a round's order."""

    seat: int
    partner: int | None  # the other active player
    leads: bool  # the partner's turn is still to come


def group_of(seat: int) -> int:
    return int(seat >= FIRST_GROUP)


@cache
def schedule(players: int, first: int, round_: int, turns_each: int) -> tuple[FlockTurn, ...]:
    turns = players * turns_each
    order = []
    for step in range(turns // 2):
        one, other = (first + step) % players, (first + step + DIAL_SPAN) % players
        if group_of(one) == group_of(other) and round_ % 2 == 0:
            one, other = other, one
        order += [FlockTurn(one, other, True), FlockTurn(other, one, False)]
    if turns % 2:
        order.append(FlockTurn((first - 1) % players, None, False))
    return tuple(order)


def flock_order(state: GameState) -> tuple[FlockTurn, ...]:
    """The turns of this round. `state.dial` is the index of the present one."""
    return schedule(len(state.seats), state.first, state.round, state.turns_in(state.round))


def active_pairs(state: GameState) -> list[list[int]]:
    """The seats that are active together: now, and at each later stop of the dial in this round."""
    seats = [turn.seat for turn in flock_order(state)]
    return [seats[at : at + 2] for at in range(state.dial // 2 * 2, len(seats), 2)]


class Flock(Standard):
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
        """Used for a position: find this seat's turn in the order, by how many turns it has left."""
        order, turns = flock_order(state), state.seats[seat].turns
        own = [at for at, turn in enumerate(order) if turn.seat == seat]
        at = own[-max(min(turns, len(own)), 1)]
        _, partner, leads = order[at]
        if seat == state.first and not leads and partner is not None and state.seats[partner].turns >= turns:
            # Only in a typed position: the partner hasn't had a turn yet, so the round is just starting.
            at = own[0]
        self._turn_dial(state, at)

    def open_finished_game(self, state: GameState) -> None:
        state.dial = len(flock_order(state)) - 1

    def pass_turn(self, state: GameState) -> None:
        self._turn_dial(state, state.dial + 1)

    def _turn_dial(self, state: GameState, start: int) -> None:
        order = flock_order(state)
        # In a real game the turn at `start` is the next. In a typed position that seat may have none left.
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
        return flock_order(state)[state.dial].partner if state.phase == "turn" else None

    def _must_wait(self, state: GameState, seat: int) -> bool:
        return (
            seat == self.partner(state)
            and flock_order(state)[state.dial].leads
            and state.seats[seat].turns > 0
        )

    def nectar_points(self, state: GameState, habitat: Habitat) -> Sequence[int]:
        return full_places(state.components.nectar_points, [seat.nectar_in(habitat) for seat in state.seats])

    def share_order(self, state: GameState, first: int) -> list[list[int]]:
        own = [seat for seat in state.clockwise(first) if group_of(seat) == group_of(first)]
        active = [seat for seat in (state.turn, self.partner(state)) if seat is not None and seat not in own]
        lead = active[0] if active and state.phase == "turn" else (state.first + 1) % len(state.seats)
        return [own, [seat for seat in state.clockwise(lead) if seat not in own]]

    def share(self, state: GameState, activation: Activation, seat: int, step: Players) -> None:
        # A pick from the feeder or the tray can't wait, so it is made now and what it yields is held back.
        if not self._must_wait(state, seat) or any(map(picks_from_table, step.do)):
            super().share(state, activation, seat, step)
            return
        bird = activation.chain[-1]
        state.seats[seat].owed += (HeldShare(bird, list(walk(steps_of(bird))).index(step)),)
        state.emit(events.ShareHeldBack(seat, bird))

    def give_food(self, state: GameState, activation: Activation, food: Food) -> None:
        if self._must_wait(state, activation.seat):
            state.seats[activation.seat].owed_food += (food,)
            state.emit(events.ShareHeldBack(activation.seat, activation.bird))
        else:
            super().give_food(state, activation, food)

    def offer_food(self, state: GameState, activation: Activation, seat: int, food: Food) -> None:
        if self._must_wait(state, seat):
            state.seats[seat].owed += (HeldShare(activation.bird, 0, food),)
            state.emit(events.ShareHeldBack(seat, activation.bird))
        else:
            super().offer_food(state, activation, seat, food)

    def hand_over_food(self, state: GameState, activation: Activation, seat: int, food: Food) -> None:
        if self._must_wait(state, seat):
            self.offer_food(state, activation, seat, food)
        else:
            super().hand_over_food(state, activation, seat, food)

    def hold_back_theft(
        self, state: GameState, activation: Activation, seat: int, step: Steal, food: Food
    ) -> bool:
        if activation.seat != state.turn or not self._must_wait(state, seat):
            return False
        bird, victim = activation.chain[-1], state.seats[seat]
        victim.owed += (HeldShare(bird, list(walk(steps_of(bird))).index(step), food, activation.bird),)
        state.emit(events.TheftHeldBack(activation.seat, food, victim.name, "house-flock-theft"))
        return True

    def give_card(self, state: GameState, activation: Activation, seat: int, card: Bird) -> None:
        if self._must_wait(state, seat):
            state.seats[seat].owed_cards += (card,)
            state.emit(events.ShareHeldBack(seat, activation.bird))
        else:
            super().give_card(state, activation, seat, card)

    def release_shares(self, state: GameState) -> bool:
        seat = state.seats[state.turn]
        if seat.owed:
            # The turn is done, so a die that a share takes must not set off a waiting `if` step.
            state.this_turn.waiting = ()
        if thefts := [share for share in seat.owed if share.thief]:
            seat.owed = tuple(share for share in seat.owed if not share.thief)
            if (thief := self.partner(state)) is not None:
                state.stack += [LateTheft(thief, theft) for theft in reversed(thefts)]
            return True
        if seat.owed or seat.owed_cards or seat.owed_food:
            state.emit(events.SharesReleased(state.turn))
        seat.hand += seat.owed_cards
        for food in seat.owed_food:
            mat.gain_food(state, state.turn, food, "feeder")
        owed, seat.owed, seat.owed_cards, seat.owed_food = seat.owed, (), (), ()
        for bird, at, held_food, _ in reversed(owed):
            share = Activation(state.turn, "share", bird, (bird,))
            if held_food:
                super().offer_food(state, share, state.turn, held_food)
                continue
            step = list(walk(steps_of(bird)))[at]
            assert isinstance(step, Players)
            self.grant(state, share, state.turn, step.do)
        return bool(owed)
