"""The verbs that gain, cache and steal food."""

from functools import cache
from typing import ClassVar

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Cache, Gain, Steal, Uncache
from wingspan_asia.content.terms import FOODS, FOODS_ON, Food
from wingspan_asia.engine import mat
from wingspan_asia.engine.moves import REROLL, Move, offer
from wingspan_asia.engine.powers import feeder
from wingspan_asia.engine.powers.use import Doing, Use, ask_times, fizzle, gated, later, verb, would_wake
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.selectors import amount, select
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import BY_NAME

ANY_FOOD = Gain()


@cache
def gain_of(foods: tuple[Food, ...], may_cache: int = 0) -> Gain:
    return Gain(food=foods, may_cache=may_cache)


def why_wrong_food(food: Food, foods: tuple[Food, ...]) -> Reason | None:
    return None if food in foods else because("wrong-food", food=food, foods=foods)


@verb(Gain)
def gain(state: GameState, use: Use, step: Gain) -> None:
    kind = TakeDice if step.source == "feeder" else GainFood
    ask_times(state, kind, use, step, amount(state.seats[use.seat], step.n, use.bird), "gain")


class GainFood(Doing[Gain]):
    __slots__ = ()
    topic = "gain"
    verbs: ClassVar[tuple[str, ...]] = ("gain", "reroll")

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("gain", food) for food in self.step.food]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        if move.verb == "reroll":
            return because("no-reroll-for-supply")
        return why_wrong_food(move.what, self.step.food)

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        return self.only_gain(moves)

    def remember(self, move: Move) -> tuple[Food, ...]:
        return tuple(sorted((*self.taken, move.what))) if self.step.may_cache else ()

    def do(self, state: GameState, use: Use, move: Move) -> None:
        mat.gain_food(state, use.seat, move.what, "supply")

    def finish(self, state: GameState, use: Use, taken: tuple[Food, ...]) -> None:
        later(state, use, self.step.then)
        if taken:
            state.stack.append(CacheGained(use, ANY_FOOD, min(self.step.may_cache, len(taken)), 0, taken))


class TakeDice(GainFood):
    __slots__ = ()
    topic = "take"
    verbs = ("take", "take_split", "reroll")

    def renewable(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        foods = self.step.food
        split = feeder.split_foods(state.table_of(self.use.seat), foods)
        return [
            *(offer("take", food) for food in foods),
            *(offer("take_split", food) for food in split),
            REROLL,
        ]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        table = state.table_of(self.use.seat)
        if move.verb == "reroll":
            return because("reroll-too-late") if self.step.all and self.done else feeder.why_no_reroll(table)
        return why_wrong_food(move.what, self.step.food) or feeder.why_no_die(table, move)

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        takes_all = self.step.all and REROLL not in moves
        move = self.only_gain(moves[:1] if takes_all else moves)
        if move and self.is_forest_rodent(move) and would_wake(state, self.use, "gains_rodent"):
            return None
        return move

    def is_forest_rodent(self, move: Move) -> bool:
        """Pink powers answer a rodent from the forest action's own dice and its trade, not from a power."""
        return move.what == "rodent" and self.use.cause in ("action", "trade")

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "reroll":
            feeder.reroll(state, self)
        elif self.step.all and not self.done:
            # "All" is counted once: a feeder that this empties is rolled again, but gives no more.
            faces = state.table_of(self.use.seat).feeder
            n = sum(any(food in self.step.food for food in FOODS_ON[face]) for face in faces)
            Doing.answer(TakeDice(self.use, self.step, n), state, move)
        else:
            Doing.answer(self, state, move)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.mode.give_food(state, use, move.what)
        if self.is_forest_rodent(move):
            mat.wake_pinks(state, use.seat, "gains_rodent")
        feeder.remove_die(state, use.seat, move)


class CacheGained(Doing[Gain]):
    """`taken` holds the food just gained that may still go onto the bird."""

    __slots__ = ()
    topic = "cache_gained"
    verbs = ("cache",)

    def candidates(self, state: GameState) -> list[Move]:
        if self.use.bird not in state.seats[self.use.seat].eggs:
            return []
        return [offer("cache", food, self.use.bird) for food in FOODS if food in self.taken]

    def remember(self, move: Move) -> tuple[Food, ...]:
        at = self.taken.index(move.what)
        return self.taken[:at] + self.taken[at + 1 :]

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.seats[use.seat].food[move.what] -= 1
        mat.cache_food(state, use.seat, move.what, use.bird, "own")


@verb(Cache)
def cache_food(state: GameState, use: Use, step: Cache) -> None:
    seat = state.seats[use.seat]
    birds = len(select(seat, step.onto, use.bird)) if step.each else 1
    ask_times(state, CacheFood, use, step, birds * amount(seat, step.n, use.bird), "cache")


class CacheFood(Doing[Cache]):
    __slots__ = ()
    verbs = ("cache", "cache_split", "reroll")

    def asker(self) -> tuple[int, str]:
        return self.use.seat, {"supply": "cache", "own": "cache_own", "feeder": "cache_die"}[self.step.source]

    def renewable(self) -> bool:
        return self.step.source == "feeder"

    def candidates(self, state: GameState) -> list[Move]:
        seat, step = state.seats[self.use.seat], self.step
        birds = select(seat, step.onto, self.use.bird)
        foods = step.food
        if step.source == "own" and len(foods) > 1:
            foods = tuple(food for food in foods if seat.food[food])
        moves = [offer("cache", food, bird) for bird in birds for food in foods]
        if step.source == "feeder" and birds:
            split = feeder.split_foods(state.table_of(self.use.seat), foods)
            moves += [*(offer("cache_split", food, bird) for bird in birds for food in split), REROLL]
        return moves

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        seat, step = state.seats[self.use.seat], self.step
        table = state.table_of(self.use.seat)
        if move.verb == "reroll":
            return feeder.why_no_reroll(table) if step.source == "feeder" else because("no-reroll-for-supply")
        bird: Bird = move.where
        if reason := why_wrong_food(move.what, step.food) or mat.why_unfit(
            seat, bird, step.onto, self.use.bird
        ):
            return reason
        if step.each and self.taken.count(bird) >= amount(seat, step.n, self.use.bird):
            return because("had-its-share", bird=bird.name)
        if step.source == "feeder":
            return feeder.why_no_die(table, move)
        if move.verb == "cache_split":
            return NOT_OFFERED
        return (
            because("no-food", food=move.what) if step.source == "own" and not seat.food[move.what] else None
        )

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        return None if self.step.source == "own" else self.only_gain(moves)

    def remember(self, move: Move) -> tuple[Bird, ...]:
        return tuple(sorted((*self.taken, move.where), key=BY_NAME)) if self.step.each else ()

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "reroll":
            feeder.reroll(state, self)
        else:
            Doing.answer(self, state, move)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        mat.cache_food(state, use.seat, move.what, move.where, self.step.source)
        if self.step.source == "own":
            state.seats[use.seat].food[move.what] -= 1
        elif self.step.source == "feeder":
            feeder.remove_die(state, use.seat, move)


@verb(Uncache)
def uncache(state: GameState, use: Use, step: Uncache) -> None:
    state.stack.append(UncacheFood(use, step))


class UncacheFood(Doing[Uncache]):
    __slots__ = ()
    topic = "uncache"
    verbs = ("uncache",)

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("uncache", self.step.food)]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        if move.what not in state.seats[self.use.seat].cached.get(self.use.bird, ()):
            return because("not-cached", food=move.what, bird=self.use.bird.name)
        return why_wrong_food(move.what, (self.step.food,))

    def do(self, state: GameState, use: Use, move: Move) -> None:
        seat = state.seats[use.seat]
        mat.uncache_food(seat, move.what, use.bird)
        seat.food[move.what] += 1
        state.emit("uncache", use.seat, food=move.what, bird=use.bird)


@verb(Steal)
def steal(state: GameState, use: Use, step: Steal) -> None:
    neighbors = state.neighbors(use.seat, "both")
    victims = [seat for seat in neighbors if state.mode.has_food(state, seat, step.food)]
    if not victims:
        fizzle(state, use, "steal", because("nothing-to-steal", food=step.food))
    elif not gated(state, use, (step,)):
        later(state, use, step.then)
        for victim in victims:
            state.emit("steal", use.seat, food=step.food, player=state.seats[victim].name)
            state.seats[use.seat].food[step.food] += 1
        for victim in reversed(victims):
            state.mode.rob(state, use, victim, step.food, (ANY_FOOD,))
