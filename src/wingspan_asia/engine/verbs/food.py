"""The verbs that gain and cache food."""

from dataclasses import replace
from functools import cache
from typing import Final, Self

from wingspan_asia.content.components import Components
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Cache, Gain, Pay, Uncache, is_any_food
from wingspan_asia.content.terms import FOODS_ON, Food
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.decisions import M
from wingspan_asia.engine.ids import Topic
from wingspan_asia.engine.moves import (
    REROLL,
    CacheFood,
    CacheSplitDie,
    GainFood,
    Move,
    RerollFeeder,
    TakeDie,
    TakeSplitDie,
    UncacheFood,
)
from wingspan_asia.engine.pink import (
    catch_would_trigger_pinks,
    note_catch,
    note_near_miss,
    trigger_pinks,
    would_trigger_pinks,
)
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import (
    StepDecision,
    ask_picks,
    push_steps,
    report_no_effect,
    verb,
)
from wingspan_asia.engine.selectors import amount, select
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import BY_NAME
from wingspan_asia.engine.values import interned
from wingspan_asia.engine.verbs import feeder
from wingspan_asia.engine.verbs.giving import hand_out

ANY_FOOD: Final = Gain()

_gain_food = interned(GainFood)

TakeMove = TakeDie | TakeSplitDie | RerollFeeder
GainMove = GainFood | TakeMove
CacheMove = CacheFood | CacheSplitDie | RerollFeeder


@cache
def gain_of(foods: tuple[Food, ...], may_cache: int = 0) -> Gain:
    """Cached, because steps compare by identity and equal frames must hold the same step."""
    return Gain(food=foods, may_cache=may_cache)


@cache
def cache_of(foods: tuple[Food, ...]) -> Cache:
    """Cached like `gain_of`, and for the same reason."""
    return Cache(food=foods)


def in_play(state: GameState, foods: tuple[Food, ...]) -> tuple[Food, ...]:
    """The foods that a step offers. A wild is any of those in this game."""
    return state.components.foods if is_any_food(foods) else foods


def why_wrong_food(food: Food, foods: tuple[Food, ...]) -> Reason | None:
    return None if food in foods else reasons.WrongFood(food, foods)


@cache
def _allowed(components: Components, step: Gain) -> tuple[Food, ...]:
    """The foods in play that a step may take."""
    offered = components.foods if is_any_food(step.food) else step.food
    return tuple(food for food in offered if not why_wrong_food(food, step.food))


@verb(Gain)
def gain(state: GameState, activation: Activation, step: Gain) -> None:
    if step.again and not _gained(state, activation.seat):
        report_no_effect(state, activation, "gain", reasons.NothingGainedYet())
        return
    n = amount(state, activation, step.n)
    decision = TakeDiceDecision if step.source == "feeder" else GainDecision
    ask_picks(state, decision(activation, step, n), "gain")


def _gained(state: GameState, seat: int) -> frozenset[Food]:
    return state.this_turn.gained if state.is_turn_of(seat) else frozenset()


@cache
def _having_gained(step: Gain, n: int) -> Gain:
    """The step with `up_to: gained` in its `then` replaced by the number that was gained."""
    then = tuple(
        replace(each, up_to=n) if isinstance(each, Pay) and each.up_to == "gained" else each
        for each in step.then
    )
    return step if then == step.then else replace(step, then=then)


class GainingDecision(StepDecision[Gain, M]):
    """Food for the supply. Where some may be cached or given away, `picked` holds what was gained."""

    def optional(self, state: GameState) -> bool:
        return not (self.done and self.step.give_half)

    def after(self, things: int) -> Self:
        return replace(self, step=_having_gained(self.step, things)) if self.step.then else self

    def remember_food(self, food: Food) -> tuple[Food, ...]:
        return tuple(sorted((*self.picked, food))) if self.step.may_cache or self.step.give_half else ()

    def nectar_would_trigger_pinks(self, state: GameState, move: Move | None) -> bool:
        """Another player's pink power would answer this nectar."""
        is_nectar = isinstance(move, GainFood | TakeDie | TakeSplitDie) and move.food == "nectar"
        return is_nectar and would_trigger_pinks(state, self.decider(), "gains_nectar")

    def finish(self, state: GameState, activation: Activation, picked: tuple[Food, ...]) -> None:
        push_steps(state, activation, self.step.then)
        if self.step.give_half:
            hand_out(state, activation, picked, len(picked) // 2)
        elif picked:
            n = min(self.step.may_cache, len(picked))
            state.stack.append(CacheGainedDecision(activation, ANY_FOOD, n, picked=picked))


def _note_food_outside_action(state: GameState, activation: Activation) -> None:
    if state.silences is not None and state.this_turn.action != "food":
        note_near_miss(state, activation.seat, "gains_food", "food_not_action")


class GainDecision(GainingDecision[GainFood | RerollFeeder], topic="gain"):
    """It accepts a reroll only to say why there is none."""

    def candidates(self, state: GameState) -> list[GainFood | RerollFeeder]:
        return list(map(_gain_food, in_play(state, self.step.food)))

    def why_not(self, state: GameState, move: GainFood | RerollFeeder) -> Reason | None:
        if isinstance(move, RerollFeeder):
            return reasons.NoRerollForSupply()
        if self.step.again and move.food not in _gained(state, self.activation.seat):
            return reasons.NotGainedYet(move.food)
        return why_wrong_food(move.food, self.step.food)

    def obvious(
        self, state: GameState, moves: list[GainFood | RerollFeeder]
    ) -> GainFood | RerollFeeder | None:
        if self.step.give_half and not self.done:
            return None
        move = self.only_gain(moves)
        return None if self.nectar_would_trigger_pinks(state, move) else move

    def remember(self, move: GainFood | RerollFeeder) -> tuple[Food, ...]:
        assert isinstance(move, GainFood)
        return self.remember_food(move.food)

    def pick(self, state: GameState, activation: Activation, move: GainFood | RerollFeeder) -> None:
        assert isinstance(move, GainFood)
        mat.gain_food(state, activation.seat, move.food, "supply")
        if move.food == "rodent":
            note_near_miss(state, activation.seat, "gains_rodent", "rodent_not_action")
        _note_food_outside_action(state, activation)


class TakeDiceDecision(GainingDecision[TakeMove], topic="take"):
    def candidates(self, state: GameState) -> list[TakeMove]:
        return [*feeder.takes(self.table(state).feeder, in_play(state, self.step.food)), REROLL]

    def why_not(self, state: GameState, move: TakeMove) -> Reason | None:
        table = self.table(state)
        if isinstance(move, RerollFeeder):
            return reasons.RerollTooLate() if self.step.all and self.done else feeder.why_no_reroll(table)
        return why_wrong_food(move.food, self.step.food) or feeder.why_no_die(table.feeder, move)

    def moves(self, state: GameState) -> list[TakeMove]:
        table, foods = self.table(state), _allowed(state.components, self.step)
        moves: list[TakeMove] = [*feeder.legal_takes(frozenset(table.feeder), foods)]
        if table.may_reroll and not self.why_not(state, REROLL):
            moves.append(REROLL)
        return moves

    def optional(self, state: GameState) -> bool:
        """Food that is owed to others can't be left in the feeder, even after a reroll."""
        if self.step.give_half and not self.activation.declinable:
            return self.table(state).foods_in_feeder.isdisjoint(self.step.food)
        return True

    def reset_matters(self) -> bool:
        return True

    def obvious(self, state: GameState, moves: list[TakeMove]) -> TakeMove | None:
        if not self.done and (self.step.give_half or catch_would_trigger_pinks(state, self.activation)):
            return None
        takes_all = self.step.all and REROLL not in moves
        move = self.only_gain(moves[:1] if takes_all else moves)
        if (
            move
            and self._is_forest_rodent(move)
            and would_trigger_pinks(state, self.decider(), "gains_rodent")
        ):
            return None
        return None if self.nectar_would_trigger_pinks(state, move) else move

    def _is_forest_rodent(self, move: TakeMove) -> bool:
        """Pink powers answer a rodent from the forest action's own dice and its trade, not from a power."""
        return (
            type(move) is TakeDie and move.food == "rodent" and self.activation.cause in ("action", "trade")
        )

    def answer(self, state: GameState, move: TakeMove) -> None:
        if type(move) is RerollFeeder:
            feeder.reroll(state, self)
        elif self.step.all and not self.done:
            # "All" is counted once: a feeder that this empties is rolled again, but gives no more.
            faces = self.table(state).feeder
            n = sum(any(food in self.step.food for food in FOODS_ON[face]) for face in faces)
            StepDecision.answer(replace(self, left=n), state, move)
        else:
            super().answer(state, move)

    def remember(self, move: TakeMove) -> tuple[Food, ...]:
        assert not isinstance(move, RerollFeeder)
        return self.remember_food(move.food)

    def pick(self, state: GameState, activation: Activation, move: TakeMove) -> None:
        assert not isinstance(move, RerollFeeder)
        state.mode.give_food(state, activation, move.food)
        note_catch(state, activation)
        _note_food_outside_action(state, activation)
        if self._is_forest_rodent(move):
            trigger_pinks(state, activation.seat, "gains_rodent")
        elif move.food == "rodent":
            note_near_miss(state, activation.seat, "gains_rodent", "rodent_not_action")
        feeder.remove_die(state, activation.seat, move)


class CacheGainedDecision(StepDecision[Gain, CacheFood], topic="cache_gained"):
    """`picked` holds the food just gained that may still go onto the bird."""

    def candidates(self, state: GameState) -> list[CacheFood]:
        bird = self.activation.bird
        on_mat = bird in self.player(state).eggs
        return [CacheFood(food, bird) for food in state.components.foods if on_mat and food in self.picked]

    def remember(self, move: CacheFood) -> tuple[Food, ...]:
        at = self.picked.index(move.food)
        return self.picked[:at] + self.picked[at + 1 :]

    def pick(self, state: GameState, activation: Activation, move: CacheFood) -> None:
        mat.cache_food(state, activation.seat, move.food, move.bird, "own")


@verb(Cache)
def cache_food(state: GameState, activation: Activation, step: Cache) -> None:
    seat, this = state.seats[activation.seat], activation.bird
    birds = len(select(seat, step.onto, this)) if step.each else 1
    ask_picks(state, CacheDecision(activation, step, birds * amount(state, activation, step.n)), "cache")


class CacheDecision(StepDecision[Cache, CacheMove]):
    """`picked` holds a bird once for each food that it got, where a step limits that."""

    def topic(self) -> Topic:
        topics: dict[str, Topic] = {"supply": "cache", "own": "cache_own", "feeder": "cache_die"}
        return topics[self.step.source]

    def candidates(self, state: GameState) -> list[CacheMove]:
        step = self.step
        birds, foods = self.select(state, step.onto), in_play(state, step.food)
        if step.source == "own" and len(foods) > 1:
            foods = tuple(filter(self.player(state).food.get, foods))
        moves: list[CacheMove] = [CacheFood(food, bird) for bird in birds for food in foods]
        if step.source == "feeder" and birds:
            split = feeder.split_dice(self.table(state).feeder, foods)
            moves += [*(CacheSplitDie(food, bird, face) for bird in birds for food, face in split), REROLL]
        return moves

    def why_not(self, state: GameState, move: CacheMove) -> Reason | None:
        seat, table, step = self.player(state), self.table(state), self.step
        if isinstance(move, RerollFeeder):
            return feeder.why_no_reroll(table) if step.source == "feeder" else reasons.NoRerollForSupply()
        if reason := why_wrong_food(move.food, step.food) or self.why_not_among(state, move.bird, step.onto):
            return reason
        if step.each and self.picked.count(move.bird) >= amount(state, self.activation, step.n):
            return reasons.HadItsShare(move.bird)
        if step.source == "feeder":
            return feeder.why_no_die(table.feeder, move)
        if isinstance(move, CacheSplitDie):
            return NOT_OFFERED
        return mat.why_no_food(seat, move.food) if step.source == "own" else None

    def reset_matters(self) -> bool:
        return self.step.source == "feeder"

    def obvious(self, state: GameState, moves: list[CacheMove]) -> CacheMove | None:
        if self.step.source == "own" or (
            self.step.source == "feeder" and catch_would_trigger_pinks(state, self.activation)
        ):
            return None
        return self.only_gain(moves)

    def answer(self, state: GameState, move: CacheMove) -> None:
        if isinstance(move, RerollFeeder):
            feeder.reroll(state, self)
        else:
            super().answer(state, move)

    def remember(self, move: CacheMove) -> tuple[Bird, ...]:
        assert not isinstance(move, RerollFeeder)
        return tuple(sorted((*self.picked, move.bird), key=BY_NAME)) if self.step.each else ()

    def pick(self, state: GameState, activation: Activation, move: CacheMove) -> None:
        assert not isinstance(move, RerollFeeder)
        mat.cache_food(state, activation.seat, move.food, move.bird, self.step.source)
        if self.step.spendable and activation.copied:
            self.player(state).spendable += ((move.bird, move.food),)
        if self.step.source == "feeder":
            note_catch(state, activation)
            feeder.remove_die(state, activation.seat, move)


@verb(Uncache)
def uncache(state: GameState, activation: Activation, step: Uncache) -> None:
    state.stack.append(UncacheDecision(activation, step))


class UncacheDecision(StepDecision[Uncache, UncacheFood], topic="uncache"):
    def candidates(self, state: GameState) -> list[UncacheFood]:
        return [UncacheFood(self.step.food)]

    def why_not(self, state: GameState, move: UncacheFood) -> Reason | None:
        bird = self.activation.bird
        if move.food not in self.player(state).cached.get(bird, ()):
            return reasons.NotCached(move.food, bird)
        return why_wrong_food(move.food, (self.step.food,))

    def pick(self, state: GameState, activation: Activation, move: UncacheFood) -> None:
        seat = self.player(state)
        seat.uncache(move.food, activation.bird)
        seat.food[move.food] += 1
        state.emit(events.FoodUncached(activation.seat, move.food, activation.bird))
