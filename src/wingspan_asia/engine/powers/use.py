"""Running a power: who uses it, its steps in order, and the question that lets its owner decline."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Step
from wingspan_asia.content.terms import Trigger
from wingspan_asia.engine.frames import Decision, Frame, frame, report_lapse
from wingspan_asia.engine.moves import REROLL, Move, offer
from wingspan_asia.engine.powers.traits import is_free
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.state import FACE_DOWN, GameState

S = TypeVar("S", bound=Step)


class Use(NamedTuple):
    """On whose behalf steps run, and why."""

    seat: int
    cause: Literal["action", "trade", "map", "power", "share"]
    bird: Bird = FACE_DOWN  # "this bird"
    chain: tuple[Bird, ...] = ()  # each bird whose power led here; the last one's text is running
    fresh: bool = False  # nothing is done yet, so skipping declines the power as a whole

    @property
    def is_copy(self) -> bool:
        return bool(self.chain) and self.chain[-1] is not self.bird

    def details(self) -> dict[str, Any]:
        if not self.chain:
            return {"cause": self.cause}
        copied = self.chain[-1] if self.is_copy else None
        return {"cause": self.cause, "power": self.bird, "copied": copied}


Starter = Callable[[GameState, Use, S], None]
_STARTERS: dict[type[Step], Starter[Any]] = {}


def verb(kind: type[S]) -> Callable[[Starter[S]], Starter[S]]:
    """Give a verb its meaning: a function that does the step, or pushes the frames that will."""

    def register(starter: Starter[S]) -> Starter[S]:
        _STARTERS[kind] = starter
        return starter

    return register


def start_step(state: GameState, use: Use, step: Step) -> None:
    _STARTERS[type(step)](state, use, step)


def start_steps(state: GameState, use: Use, steps: tuple[Step, ...]) -> None:
    if len(steps) > 1:
        if gated(state, use, steps):
            return
        state.stack.append(Steps(use, steps[1:]))
    if steps:
        _STARTERS[type(steps[0])](state, use, steps[0])


def later(state: GameState, use: Use, steps: tuple[Step, ...]) -> None:
    """Run steps after whatever is pushed next."""
    if steps:
        state.stack.append(Steps(use, steps))


def start_power(state: GameState, seat: int, bird: Bird, chain: tuple[Bird, ...] = ()) -> None:
    assert bird.power
    start_steps(state, Use(seat, "power", bird, (*chain, bird), True), bird.power.do)


def run_power(state: GameState, seat: int, bird: Bird, chain: tuple[Bird, ...]) -> None:
    """Start a power that the player has chosen already, so that nothing asks whether to use it."""
    assert bird.power
    start_steps(state, begin(state, Use(seat, "power", bird, (*chain, bird))), bird.power.do)


def begin(state: GameState, use: Use) -> Use:
    """The player has committed to the power."""
    bird = use.bird
    if use.cause == "power":
        state.emit("power", use.seat, bird=bird)
        if state.powers_used is not None:
            state.powers_used.append(bird)
        if bird.color == "pink":
            state.seats[use.seat].spent |= {bird}
    return Use(use.seat, use.cause, bird, use.chain)


def gated(state: GameState, use: Use, steps: tuple[Step, ...]) -> bool:
    """Ask first, where steps that have no question of their own would open a power."""
    if use.fresh:
        state.stack.append(Gate(use, steps))
    return use.fresh


def decline(state: GameState, use: Use) -> None:
    if use.fresh and use.bird.color == "pink":
        state.emit("pink_unused", use.seat, bird=use.bird, rule="house-pink-unused")


def fizzle(state: GameState, use: Use, topic: str, reason: Reason | None) -> None:
    """A step can do nothing."""
    if state.log is not None:
        report_lapse(state, use.seat, topic, reason, **use.details())


def would_wake(state: GameState, use: Use, trigger: Trigger) -> bool:
    """Another player has an unused pink power that answers this."""
    from wingspan_asia.engine.powers.pink import ready_pinks

    return state.phase == "turn" and use.seat == state.turn and bool(ready_pinks(state, (trigger,)))


@frame
class Steps(Frame):
    use: Use
    steps: tuple[Step, ...]

    def pending(self) -> tuple[str, int, dict[str, Any]]:
        return "steps", self.use.seat, self.use.details()

    def run(self, state: GameState) -> None:
        start_steps(state, self.use, self.steps)


@frame
class StartPower(Frame):
    seat: int
    bird: Bird
    chain: tuple[Bird, ...] = ()

    def pending(self) -> tuple[str, int, dict[str, Any]]:
        return "pink" if self.bird.color == "pink" else "power", self.seat, {"bird": self.bird}

    def run(self, state: GameState) -> None:
        if self.bird not in state.seats[self.seat].spent:
            start_power(state, self.seat, self.bird, self.chain)


@frame
class Asking(Decision):
    """A question that comes up while steps run."""

    use: Use

    topic: ClassVar[str]

    def asker(self) -> tuple[int, str]:
        return self.use.seat, self.topic

    def details(self, state: GameState) -> dict[str, Any]:
        return self.use.details()

    def optional(self, state: GameState) -> bool:
        return True


@frame
class Gate(Asking):
    steps: tuple[Step, ...]

    topic = "use"
    verbs = ("use",)

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("use", self.use.bird)]

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        feeds_others = self.use.chain[-1].predator and would_wake(state, self.use, "predator_succeeds")
        return moves[0] if is_free(self.steps) and not feeds_others else None

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            decline(state, self.use)
        else:
            start_steps(state, begin(state, self.use), self.steps)


@frame
class Doing(Asking, Generic[S]):
    """A step that is done one thing at a time. Skipping ends it: a player may always take less."""

    step: S
    left: int = 1
    done: int = 0
    taken: tuple[Any, ...] = ()  # what the step has to remember of its earlier picks

    def do(self, state: GameState, use: Use, move: Move) -> None:
        raise NotImplementedError

    def remember(self, move: Move) -> tuple[Any, ...]:
        return self.taken

    def finish(self, state: GameState, use: Use, taken: tuple[Any, ...]) -> None:
        """The step is over, and it did something."""
        if self.step.then:
            state.stack.append(Steps(use, self.step.then))

    def details(self, state: GameState) -> dict[str, Any]:
        return {**self.use.details(), "n": self.left, "done": self.done}

    def answer(self, state: GameState, move: Move) -> None:
        use = self.use
        if move.verb == "skip":
            if self.done:
                self.finish(state, use, self.taken)
            else:
                decline(state, use)
            return
        if use.fresh:
            use = begin(state, use)
        # The stack runs backwards: what `do` pushes comes before the rest of the step.
        if self.left > 1:
            state.stack.append(type(self)(use, self.step, self.left - 1, self.done + 1, self.remember(move)))
        else:
            self.finish(state, use, self.remember(move))
        self.do(state, use, move)

    def lapse(self, state: GameState) -> None:
        if not self.done:
            # A reason about a hand would tell the others what is in it.
            hopes = [] if self.secret() else self.candidates(state)
            fizzle(
                state, self.use, self.asker()[1], self.why_not(state, hopes[0]) if len(hopes) == 1 else None
            )

    def only_gain(self, moves: list[Move]) -> Move | None:
        """For `obvious`: the one way to take a gain, unless a cost hangs on it.

        A reroll is no gain: it changes the feeder for everybody, so it is always asked.
        """
        return moves[0] if len(moves) == 1 and moves[0] != REROLL and is_free(self.step.then) else None


def ask_times(state: GameState, kind: type[Doing[S]], use: Use, step: S, n: int, topic: str) -> None:
    """Ask for a step's `n` things one at a time. Where its count came to nothing, it lapses."""
    if n:
        state.stack.append(kind(use, step, n))
    else:
        fizzle(state, use, topic, because("nothing-counted"))


def offer_powers(state: GameState, seat: int, birds: Sequence[Bird], chain: tuple[Bird, ...] = ()) -> None:
    """Several powers, in the order that their owner likes."""
    if len(birds) > 1:
        state.stack.append(PickPower(seat, tuple(birds), chain))
    elif birds:
        state.stack.append(StartPower(seat, birds[0], chain))


@frame
class PickPower(Decision):
    seat: int
    birds: tuple[Bird, ...]
    chain: tuple[Bird, ...]

    verbs = ("use",)

    def asker(self) -> tuple[int, str]:
        return self.seat, "order"

    def optional(self, state: GameState) -> bool:
        return True

    def pending(self) -> tuple[str, int, dict[str, Any]]:
        return "powers", self.seat, {"birds": self.birds}

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("use", bird) for bird in self.birds]

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "use":
            bird = move.what
            offer_powers(state, self.seat, [other for other in self.birds if other is not bird], self.chain)
            run_power(state, self.seat, bird, self.chain)
