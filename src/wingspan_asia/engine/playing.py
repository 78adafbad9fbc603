"""Playing a bird, by the action or by a power: the row, the eggs, the food, the token, the white power."""

from collections import Counter
from typing import Any, Final

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import EGG_COSTS, Food, Habitat, Trigger
from wingspan_asia.engine import mat
from wingspan_asia.engine.duet_map import PlaceToken
from wingspan_asia.engine.frames import Decision, frame
from wingspan_asia.engine.moves import Move, offer
from wingspan_asia.engine.payment import costs, payments, tokens_needed
from wingspan_asia.engine.powers.use import StartPower
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.state import GameState, Seat

TRIGGERS: Final[dict[Habitat, Trigger]] = {
    "forest": "plays_forest",
    "grassland": "plays_grassland",
    "wetland": "plays_wetland",
}


def why_not_play(seat: Seat, bird: Bird, habitat: Habitat, ignore: Food | None = None) -> Reason | None:
    """`ignore` is the food that a power lets the player leave out, or else an egg."""
    if reason := mat.why_not_in_hand(seat, bird) or mat.why_not_in_row(seat, bird, habitat):
        return reason
    column = len(seat.rows[habitat])
    reason = _why_unpaid(seat, bird, column)
    if reason is None or ignore is None:
        return reason
    if costs(bird, ignore) and _why_unpaid(seat, bird, column, food_off=ignore) is None:
        return None
    return _why_unpaid(seat, bird, column, eggs_off=1)


def _why_unpaid(
    seat: Seat, bird: Bird, column: int, eggs_off: int = 0, food_off: Food | None = None
) -> Reason | None:
    eggs = EGG_COSTS[column] - eggs_off
    if eggs > 0 and (have := sum(seat.eggs.values())) < eggs:
        return because("eggs-short", column=column + 1, n=eggs, have=have)
    needed = tokens_needed(costs(bird, food_off), seat.food)
    if (have := sum(seat.food.values())) < needed:
        return because("food-short", bird=bird.name, n=needed, have=have)
    return None


def play_bird(state: GameState, seat: int, bird: Bird, habitat: Habitat, ignore: Food | None = None) -> None:
    """The card goes down first, for all to see; it is known that it can be paid for."""
    player = state.seats[seat]
    column = len(player.rows[habitat])
    player.hand.remove(bird)
    mat.put_bird(player, bird, habitat)
    state.emit("play", seat, bird=bird, habitat=habitat, column=column + 1)
    mat.wake_pinks(state, seat, TRIGGERS[habitat])
    if bird.color == "white":
        state.stack.append(StartPower(seat, bird))
    if ignore:
        state.stack.append(Ignore(seat, bird, column, ignore))
    else:
        _pay(state, seat, bird, EGG_COSTS[column], None)


def _pay(state: GameState, seat: int, bird: Bird, eggs: int, waived: Food | None) -> None:
    state.stack.append(PayFood(seat, bird, waived))
    if eggs:
        state.stack.append(PayEggs(seat, bird, eggs))


@frame
class Ignore(Decision):
    """Which part of the cost a power leaves out."""

    seat: int
    bird: Bird
    column: int
    food: Food

    verbs = ("ignore_food", "ignore_egg", "pay_in_full")

    def asker(self) -> tuple[int, str]:
        return self.seat, "ignore"

    def details(self, state: GameState) -> dict[str, Any]:
        return {"bird": self.bird}

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("ignore_food", self.food), offer("ignore_egg"), offer("pay_in_full")]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        egg = move.verb == "ignore_egg"
        if move.what not in (None, self.food):
            return NOT_OFFERED
        if (egg and not EGG_COSTS[self.column]) or not costs(self.bird, move.what):
            return because("nothing-to-ignore", bird=self.bird.name)
        return _why_unpaid(state.seats[self.seat], self.bird, self.column, egg, move.what)

    def answer(self, state: GameState, move: Move) -> None:
        egg = move.verb == "ignore_egg"
        if egg or move.what:
            state.emit("ignore", self.seat, what=move.what or "egg")
        _pay(state, self.seat, self.bird, EGG_COSTS[self.column] - egg, move.what)


@frame
class PayEggs(Decision):
    seat: int
    bird: Bird
    left: int

    verbs = ("discard_egg",)

    def asker(self) -> tuple[int, str]:
        return self.seat, "pay_eggs"

    def details(self, state: GameState) -> dict[str, Any]:
        return {"bird": self.bird, "n": self.left}

    def candidates(self, state: GameState) -> list[Move]:
        seat = state.seats[self.seat]
        return [offer("discard_egg", bird) for bird in seat.birds() if seat.eggs[bird]]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return mat.why_no_egg(state.seats[self.seat], move.what)

    def moves(self, state: GameState) -> list[Move]:
        """Where every egg has to go, their order is no decision."""
        found = self.candidates(state)
        return found[:1] if sum(state.seats[self.seat].eggs.values()) == self.left else found

    def answer(self, state: GameState, move: Move) -> None:
        mat.discard_egg(state, self.seat, move.what)
        if self.left > 1:
            state.stack.append(PayEggs(self.seat, self.bird, self.left - 1))


@frame
class PayFood(Decision):
    seat: int
    bird: Bird
    waived: Food | None

    verbs = ("pay",)

    def asker(self) -> tuple[int, str]:
        return self.seat, "pay"

    def details(self, state: GameState) -> dict[str, Any]:
        return {"bird": self.bird}

    def candidates(self, state: GameState) -> list[Move]:
        ways = payments(costs(self.bird, self.waived), state.seats[self.seat].food)
        return [offer("pay", tokens) for tokens in ways]

    def moves(self, state: GameState) -> list[Move]:
        return self.candidates(state)

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        """The usual payment, where every other one is the same and more, and reaches nothing new."""
        ways = payments(costs(self.bird, self.waived), state.seats[self.seat].food)
        usual = moves[0].what
        wasteful = all(
            Counter(usual) <= Counter(tokens) and (foods <= ways[usual] or not state.mode.has_map)
            for tokens, foods in ways.items()
        )
        return moves[0] if wasteful else None

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        supply = state.seats[self.seat].food
        for food, n in Counter(move.what).items():
            if supply[food] < n:
                return because("payment-not-held", food=food, n=n, have=supply[food])
        if move.what not in payments(costs(self.bird, self.waived), supply):
            return because("payment-wrong", bird=self.bird.name, foods=move.what)
        return None

    def answer(self, state: GameState, move: Move) -> None:
        seat = state.seats[self.seat]
        if state.mode.has_map:
            paid = payments(costs(self.bird, self.waived), seat.food)[move.what]
            state.stack.append(PlaceToken(self.seat, self.bird, seat.find(self.bird)[0], paid, self.waived))
        for food in move.what:
            seat.food[food] -= 1
        if move.what:
            pairs = len(move.what) - min(map(len, costs(self.bird, self.waived)))
            state.emit("pay", self.seat, foods=move.what, pairs=pairs)
