"""Running the steps of a power, a row's action or a bonus space, and the questions that they share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Final, Generic, Self, TypeVar

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import ANY_BIRD, BirdSelector, Count, Pay, Step, Tuck, multiplied
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.decisions import Decision, M, SeatDecision
from wingspan_asia.engine.ids import RuleId, Task, Topic
from wingspan_asia.engine.moves import RerollFeeder, Skip, UsePower
from wingspan_asia.engine.pink import catch_would_trigger_pinks, would_trigger_pinks
from wingspan_asia.engine.questions import PendingPower, PendingPowers, PendingSteps, Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.selectors import most_counted, select
from wingspan_asia.engine.state import Frame, GameState, Table
from wingspan_asia.engine.traits import is_free, steps_of, tucks_unasked
from wingspan_asia.engine.values import interned

S = TypeVar("S", bound=Step)
Verb = Callable[[GameState, Activation, S], None]

_VERBS: dict[type[Step], Verb[Any]] = {}
_ROW_GAIN_RULES: Final[dict[Topic, RuleId]] = {"take": "feeder", "lay": "eggs", "draw": "cards"}

_activation = interned(Activation)
_use_power = interned(UsePower)


def verb(step_type: type[S]) -> Callable[[Verb[S]], Verb[S]]:
    """Give a verb its meaning: a function that does the step, or pushes the frames that will."""

    def register(function: Verb[S]) -> Verb[S]:
        _VERBS[step_type] = function
        return function

    return register


def start_step(state: GameState, activation: Activation, step: Step) -> None:
    _VERBS[type(step)](state, activation, step)


def start_steps(state: GameState, activation: Activation, steps: tuple[Step, ...]) -> None:
    if len(steps) > 1:
        if ask_first(state, activation, steps):
            return
        state.stack.append(RunSteps(activation, steps[1:]))
    if steps:
        _VERBS[type(steps[0])](state, activation, steps[0])


def push_steps(state: GameState, activation: Activation, steps: tuple[Step, ...]) -> None:
    """Put steps on the stack. Frames that are pushed later run before them."""
    if steps:
        state.stack.append(RunSteps(activation, steps))


def offer_power(state: GameState, seat: int, bird: Bird, chain: tuple[Bird, ...] = ()) -> None:
    """Start a power that its owner may still decline."""
    start_steps(state, _activation(seat, "power", bird, (*chain, bird), True), steps_of(bird))


def offer_powers(state: GameState, seat: int, birds: Sequence[Bird], chain: tuple[Bird, ...] = ()) -> None:
    """Several powers, in the order that their owner likes."""
    if frame := _offer_of(seat, birds, chain):
        state.stack.append(frame)


def _offer_of(seat: int, birds: Sequence[Bird], chain: tuple[Bird, ...]) -> Frame | None:
    if len(birds) > 1:
        return OrderDecision(seat, tuple(birds), chain)
    return OfferPower(seat, birds[0], chain) if birds else None


def offer_with_its_color(state: GameState, seat: int, bird: Bird) -> None:
    """Add a power to those of its colour that the seat has yet to use, in any order."""
    for at, frame in enumerate(state.stack):
        if isinstance(frame, OfferPower | OrderDecision) and frame.seat == seat and not frame.chain:
            birds = (frame.bird,) if isinstance(frame, OfferPower) else frame.birds
            if birds[0].color == bird.color:
                state.stack[at] = OrderDecision(seat, (*birds, bird), ())
                return
    state.stack.append(OfferPower(seat, bird))


def use_power(state: GameState, seat: int, bird: Bird, chain: tuple[Bird, ...]) -> None:
    """Start a power that the player has chosen already, so that nothing asks whether to use it."""
    start_steps(state, commit(state, Activation(seat, "power", bird, (*chain, bird), True)), steps_of(bird))


def commit(state: GameState, activation: Activation) -> Activation:
    """The player has done something with the power, so from here on it counts as used."""
    if not activation.declinable:
        return activation
    seat, cause, bird, chain, _ = activation
    if cause == "power":
        if state.log is not None:
            state.emit(events.PowerUsed(seat, bird))
        if state.powers_used is not None:
            state.powers_used.append(bird)
        if bird.color == "pink":
            state.seats[seat].spent |= {bird}
    return _activation(seat, cause, bird, chain)


def decline(state: GameState, activation: Activation) -> None:
    if activation.declinable and activation.bird.color == "pink":
        state.emit(events.PinkDeclined(activation.seat, activation.bird, "house-pink-unused"))


def ask_first(state: GameState, activation: Activation, steps: tuple[Step, ...]) -> bool:
    """If the power may still be declined, ask whether to use it, and return true.

    The caller must then stop: after a yes, `steps` start again, and this returns false.
    """
    if activation.declinable:
        state.stack.append(UseDecision(activation, steps))
    return activation.declinable


def report_no_effect(state: GameState, activation: Activation, task: Task, why: Reason | None) -> None:
    if state.log is not None:
        seat, cause = activation.seat, activation.cause
        state.emit(events.NoEffect(seat, task, cause, why, activation.power, activation.copied))


class RunSteps(Frame):
    activation: Activation
    steps: tuple[Step, ...]

    def pending(self) -> PendingSteps:
        return PendingSteps(self.activation.seat, self.activation)

    def run(self, state: GameState) -> None:
        start_steps(state, self.activation, self.steps)


class OfferPower(Frame):
    seat: int
    bird: Bird
    chain: tuple[Bird, ...] = ()

    def pending(self) -> PendingPower:
        return PendingPower(self.seat, self.bird)

    def without(self, bird: Bird) -> Frame | None:
        return None if bird is self.bird else self

    def run(self, state: GameState) -> None:
        if self.bird in state.seats[self.seat].spent:
            state.note_silence(self.seat, self.bird, "spent")
        else:
            offer_power(state, self.seat, self.bird, self.chain)


class OrderDecision(SeatDecision[UsePower], topic="order"):
    """Which of several powers comes next."""

    birds: tuple[Bird, ...]
    chain: tuple[Bird, ...]

    def pending(self) -> PendingPowers:
        return PendingPowers(self.seat, self.birds, in_order=False)

    def without(self, bird: Bird) -> Frame | None:
        return _offer_of(self.seat, [other for other in self.birds if other is not bird], self.chain)

    def candidates(self, state: GameState) -> list[UsePower]:
        return [UsePower(bird) for bird in self.birds]

    def optional(self, state: GameState) -> bool:
        return True

    def rule_for(self, state: GameState, move: UsePower | Skip) -> RuleId:
        return "powers" if isinstance(move, Skip) else move.bird.color or "powers"

    def answer(self, state: GameState, move: UsePower) -> None:
        offer_powers(state, self.seat, [bird for bird in self.birds if bird is not move.bird], self.chain)
        use_power(state, self.seat, move.bird, self.chain)


class PowerDecision(Decision[M]):
    """A question that comes up while steps run."""

    activation: Activation

    def decider(self) -> int:
        return self.activation.seat

    def player(self, state: GameState) -> Seat:
        return state.seats[self.activation.seat]

    def table(self, state: GameState) -> Table:
        return state.tables[state.seats[self.activation.seat].table]

    def select(self, state: GameState, among: BirdSelector) -> list[Bird]:
        """The player's birds that a selector means, seen from the bird whose power is running."""
        return select(state.seats[self.activation.seat], among, self.activation.bird)

    def why_not_among(self, state: GameState, bird: Bird, among: BirdSelector) -> Reason | None:
        seat = self.player(state)
        if bird not in seat.eggs:
            return reasons.NotOnMat(bird)
        return None if among is ANY_BIRD or bird in self.select(state, among) else reasons.BirdUnfit(bird)

    def describe(self, state: GameState, question: Question) -> None:
        question.activation = self.activation

    def optional(self, state: GameState) -> bool:
        return True

    def rule_for(self, state: GameState, move: M | Skip) -> RuleId:
        if isinstance(move, RerollFeeder):
            return "reroll"
        match self.activation.cause:
            case "action":
                return "take-less" if isinstance(move, Skip) else _ROW_GAIN_RULES[self.topic()]
            case "trade":
                return "oceania-mat" if state.components.nectar_points else "trade"
            case "map":
                return "map-bonus"
            case "power" if not isinstance(move, Skip):
                return self.activation.bird.color or "powers"
        return "powers"

    def skip(self, state: GameState) -> None:
        decline(state, self.activation)


class UseDecision(PowerDecision[UsePower], topic="use"):
    """Whether to use a power whose first step has no question of its own."""

    steps: tuple[Step, ...]

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.steps = self.steps

    def candidates(self, state: GameState) -> list[UsePower]:
        return [_use_power(self.activation.bird)]

    moves = candidates

    def obvious(self, state: GameState, moves: list[UsePower]) -> UsePower | None:
        helps_others = catch_would_trigger_pinks(state, self.activation) or (
            tucks_unasked(self.steps) and would_trigger_pinks(state, self.activation.seat, "tucks")
        )
        return moves[0] if is_free(self.steps) and not helps_others else None

    def answer(self, state: GameState, move: UsePower) -> None:
        start_steps(state, commit(state, self.activation), self.steps)


class StepDecision(PowerDecision[M], Generic[S, M]):
    """A step that is done one pick at a time. Skipping ends it, as a player may always take less."""

    step: S
    left: int = 1
    done: int = 0
    picked: tuple[Any, ...] = ()  # what the step has to remember of its earlier picks

    def pick(self, state: GameState, activation: Activation, move: M) -> None:
        """Carry out one pick."""
        raise NotImplementedError

    def remember(self, move: M) -> tuple[Any, ...]:
        """`picked` after this move."""
        return self.picked

    def finish(self, state: GameState, activation: Activation, picked: tuple[Any, ...]) -> None:
        """The step is over, and it did something."""
        if self.step.then:
            state.stack.append(RunSteps(activation, self.step.then))

    def after(self, things: int) -> Self:
        """This decision with the `then` that so many picks have earned."""
        step = self.step
        if step.then and isinstance(step, (Pay, Tuck)) and step.for_each:
            return replace(self, step=multiplied(step, things))
        return self

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.step, question.left, question.done = self.step, self.left, self.done

    def answer(self, state: GameState, move: M) -> None:
        activation, picked = commit(state, self.activation), self.remember(move)
        if state.log is not None and not self.done:
            _report_count(state, activation, self.step)
        # The stack runs backwards: what `pick` pushes comes before the rest of the step.
        if self.left > 1:
            state.stack.append(type(self)(activation, self.step, self.left - 1, self.done + 1, picked))
        else:
            self.after(self.done + 1).finish(state, activation, picked)
        self.pick(state, activation, move)

    def skip(self, state: GameState) -> None:
        if self.done:
            self.after(self.done).finish(state, self.activation, self.picked)
        elif self.activation.declinable:
            decline(state, self.activation)

    def report_no_move(self, state: GameState) -> None:
        if not self.done:
            # A reason about a hand would tell the others what is in it.
            candidates = [] if self.secret() else self.candidates(state)
            why = self.why_not(state, candidates[0]) if len(candidates) == 1 else None
            report_no_effect(state, self.activation, self.topic(), why)

    def only_gain(self, moves: list[M]) -> M | None:
        """For `obvious`: the only move, unless `then` has a cost or helps another player.

        A reroll is no gain. It changes the feeder for everybody, so it is always asked.
        """
        if len(moves) == 1 and not isinstance(moves[0], RerollFeeder) and is_free(self.step.then):
            return moves[0]
        return None


def _report_count(state: GameState, activation: Activation, step: Step) -> None:
    """Tell the log whose mat a step's number came from, if it could be another player's."""
    count = getattr(step, "n", None)
    if isinstance(count, Count) and count.whose != "own":
        state.emit(most_counted(state, activation, count))


def ask_picks(state: GameState, decision: StepDecision[Any, Any], task: Task) -> None:
    """Ask for a step's picks. If their number is a count that came to 0, log that it had no effect."""
    if decision.left:
        state.stack.append(decision)
    else:
        report_no_effect(state, decision.activation, task, _why_none_counted(decision.step))


def _why_none_counted(step: Step) -> reasons.Reason:
    count = getattr(step, "n", None)
    if not isinstance(count, Count) or count.whose == "own":
        return reasons.NothingCounted()
    return reasons.NoCubesCounted() if count.of == "cubes" else reasons.NobodyCounted()
