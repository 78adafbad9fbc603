"""The verbs that roll dice for food."""

from collections.abc import Sequence

from wingspan_asia.content.steps import Gamble, Roll
from wingspan_asia.content.terms import DICE, FOODS_ON, Face, Food
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.moves import CacheFood, RerollDice, RollAgain
from wingspan_asia.engine.pink import note_catch
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import PowerDecision, ask_first, push_steps, report_no_effect, verb
from wingspan_asia.engine.selectors import amount
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import roll_feeder
from wingspan_asia.engine.verbs.food import CacheDecision, GainDecision, cache_of, gain_of


def odds_of_rolling(faces: Sequence[Face], foods: Sequence[Food], dice: float) -> float:
    """The chance that at least one of so many dice shows one of the foods."""
    misses = sum(set(FOODS_ON[face]).isdisjoint(foods) for face in faces)
    return float(1 - (misses / len(faces)) ** dice)


def _succeed(state: GameState, activation: Activation, step: Roll | Gamble) -> None:
    note_catch(state, activation)
    push_steps(state, activation, step.then)


@verb(Roll)
def roll(state: GameState, activation: Activation, step: Roll) -> None:
    if step.dice == "outside":
        dice = DICE - len(state.table_of(activation.seat).feeder)
    else:
        dice = amount(state, activation, step.dice)
    if not dice:
        report_no_effect(state, activation, "roll", reasons.NoDice())
    elif not ask_first(state, activation, (step,)):
        _roll(state, activation, step, dice, ())


def _roll(state: GameState, activation: Activation, step: Roll, dice: int, caught: tuple[Food, ...]) -> None:
    seat, bird = activation.seat, activation.bird
    faces = state.roll("dice", dice)
    foods = tuple(food for food in step.food if any(food in FOODS_ON[face] for face in faces))
    sure = set(step.food) >= set(state.components.foods)
    state.emit(
        events.DiceRolled(seat, faces, bool(foods), sure, None if step.dice == "outside" else "house-roll")
    )
    if not foods:
        for food in caught:
            state.seats[seat].uncache(food, bird)
        if caught:
            state.emit(events.CatchLost(seat, bird, caught))
    elif step.catch == "nothing":
        _succeed(state, activation, step)
    elif step.catch == "cache" and bird in state.seats[seat].eggs:
        more = sum(foods[0] in FOODS_ON[face] for face in faces) - 1 if step.per_die else 0
        state.stack.append(CatchDecision(activation, step, dice, caught, foods, more))
    else:
        _succeed(state, activation, step)
        state.stack.append(GainDecision(activation, gain_of(foods, int(step.catch == "either"))))


class CatchDecision(PowerDecision[CacheFood], topic="catch"):
    """Which of the rolled foods to cache."""

    step: Roll
    dice: int
    caught: tuple[Food, ...]
    rolled: tuple[Food, ...]
    more: int  # further dice that give a food each

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.step, question.caught = self.step, len(self.caught)

    def candidates(self, state: GameState) -> list[CacheFood]:
        return [CacheFood(food, self.activation.bird) for food in self.rolled]

    def why_not(self, state: GameState, move: CacheFood) -> Reason | None:
        return None if move.food in self.rolled else reasons.NotRolled(move.food)

    def obvious(self, state: GameState, moves: list[CacheFood]) -> CacheFood | None:
        return moves[0] if len(moves) == 1 else None

    def answer(self, state: GameState, move: CacheFood) -> None:
        mat.cache_food(state, self.activation.seat, move.food, move.bird, "supply")
        caught = (*self.caught, move.food)
        if len(caught) < self.step.tries:
            state.stack.append(RollAgainDecision(self.activation, self.step, self.dice, caught))
        else:
            _succeed(state, self.activation, self.step)
        if self.more:
            state.stack.append(CacheDecision(self.activation, cache_of((move.food,)), self.more, 1))

    def skip(self, state: GameState) -> None:
        if self.caught:  # a predator that keeps nothing hasn't succeeded
            _succeed(state, self.activation, self.step)


class RollAgainDecision(PowerDecision[RollAgain], topic="roll_again"):
    step: Roll
    dice: int
    caught: tuple[Food, ...]

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.step, question.caught = self.step, len(self.caught)
        question.odds = odds_of_rolling(state.components.faces, self.step.food, self.dice)

    def candidates(self, state: GameState) -> list[RollAgain]:
        return [RollAgain()]

    def answer(self, state: GameState, move: RollAgain) -> None:
        _roll(state, self.activation, self.step, self.dice, self.caught)

    def skip(self, state: GameState) -> None:
        _succeed(state, self.activation, self.step)


@verb(Gamble)
def gamble(state: GameState, activation: Activation, step: Gamble) -> None:
    if not ask_first(state, activation, (step,)):
        _roll_gamble(state, activation, step, (), step.rerolls)


def _roll_gamble(
    state: GameState, activation: Activation, step: Gamble, kept: tuple[Face, ...], rerolls: int
) -> None:
    faces = kept + state.roll("dice", DICE - len(kept))
    # The wanted food first, so that rerolling from the right takes the other dice before it.
    faces = tuple(sorted(faces, key=lambda face: step.food not in FOODS_ON[face]))
    decision = RerollDiceDecision(activation, step, faces, rerolls)
    state.emit(events.DiceRolled(activation.seat, faces, decision.hits() >= step.need))
    state.stack.append(decision)


class RerollDiceDecision(PowerDecision[RerollDice], topic="reroll_dice"):
    step: Gamble
    faces: tuple[Face, ...]
    rerolls: int  # still allowed

    def hits(self) -> int:
        return sum(self.step.food in FOODS_ON[face] for face in self.faces)

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.step, question.faces, question.caught = self.step, self.faces, self.hits()

    def candidates(self, state: GameState) -> list[RerollDice]:
        """Rerolling exactly the misses comes first."""
        misses = DICE - self.hits()
        numbers = sorted(range(1, DICE + 1), key=lambda n: abs(n - misses))
        return [RerollDice(n) for n in numbers] if self.rerolls else []

    def answer(self, state: GameState, move: RerollDice) -> None:
        _roll_gamble(state, self.activation, self.step, self.faces[: DICE - move.number], self.rerolls - 1)

    def skip(self, state: GameState) -> None:
        roll_feeder(state, self.table(state))
        if self.hits() >= self.step.need:
            _succeed(state, self.activation, self.step)
