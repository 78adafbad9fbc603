"""Stepping back and forth through a scenario, and trying other moves on the way."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.look_ahead import LookAhead, is_for_other_question, look_ahead
from wingspan_asia.checker.run import StepOutcome, run_scenario
from wingspan_asia.checker.running_on import asks_about, involves, way_to
from wingspan_asia.checker.scenario import MoveStep, RefuseStep, Scenario, ScenarioStep
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import GameState, Silence, is_position
from wingspan_asia.engine.moves import Move
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat


class RanOn(NamedTuple):
    """How the walkthrough has just come here, on the way to a bird."""

    bird: Bird
    answered: tuple[Move, ...]  # for the user
    arrived: bool


class Walkthrough(Hotseat):
    """A game in which every hand is open and no move is made unasked. `at` is the number of steps taken.

    Steps are run by the scenario checker itself, so the screen and `check` can't disagree.
    """

    verbose_log = True

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(GameRecord(scenario.start), ask_everything=True)
        self.scenario = scenario
        self._tried: set[Move] = set()  # by the user, as opposed to a file
        self.follow(scenario.steps, 0)

    def follow(self, steps: Iterable[ScenarioStep], at: int) -> None:
        """Replace the steps, and go to `at`. They end with their first illegal move, if there is one."""
        self._result = run_scenario(self.scenario._replace(steps=tuple(steps), claims=()))
        self.outcomes = self._result.outcomes
        self.go_to(at)

    def follow_proof(self, line: Sequence[Move]) -> None:
        """Go to the end of the scenario's own steps, with a claim's line of play still to come."""
        self.follow([*self.scenario.steps, *map(MoveStep, line)], 0)
        self.go_to(len(self.outcomes) - len(line))  # a payment that the file left out has an outcome too

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.outcomes))
        made = [
            (each.before, each.step.move, each.events)
            for each in self.outcomes[: self.at]
            if isinstance(each.step, MoveStep) and each.ok and not (each.before.over or each.is_unasked)
        ]
        self.game = GameRecord.from_moves(self._result.opening, made, self.state_at(self.at))
        self.ahead = self._look_ahead()
        self.ran_on: RanOn | None = None
        self.detour: tuple[Move, ...] = ()  # the way to the move that has just been tried too early

    def _look_ahead(self) -> LookAhead | None:
        last = self.last
        if (
            last
            and isinstance(last.step, RefuseStep)
            and last.step.move in self._tried
            and is_for_other_question(last.reason)
        ):
            return look_ahead(last.before, last.step.move)
        return None

    def state_at(self, at: int) -> GameState:
        return self.outcomes[at].before if at < len(self.outcomes) else self._result.state

    @property
    def last(self) -> StepOutcome | None:
        return self.outcomes[self.at - 1] if self.at else None

    @property
    def coming(self) -> ScenarioStep | None:
        return self.outcomes[self.at].step if self.at < len(self.outcomes) else None

    @property
    def claims_due(self) -> bool:
        return bool(self.scenario.claims) and not self.coming

    def taken(self) -> list[ScenarioStep]:
        """The steps up to here, where an illegal move counts as a refusal."""
        return [
            RefuseStep(each.step.move) if isinstance(each.step, MoveStep) and not each.ok else each.step
            for each in self.outcomes[: self.at]
        ]

    def play(self, *moves: Move) -> None:
        """A move other than the next step replaces the steps that were still to come."""
        for move in moves:
            if self.coming == MoveStep(move) and not self.outcomes[self.at].is_unasked:
                self.go_to(self.at + 1)
            else:
                self.follow([*self.taken(), MoveStep(move)], self.at + 1)

    def insert(self, step: ScenarioStep) -> None:
        """Take a step that makes no move. The steps that were still to come stay."""
        if not (self.last and self.last.step == step):
            later = [each.step for each in self.outcomes[self.at :]]
            self.follow([*self.taken(), step, *later], self.at + 1)

    def attempt(self, move: Move) -> None:
        """Make the move if it is legal, and else add its refusal as a step."""
        if not engine.why_not(self.game.state, move):
            self.play(move)
            return
        self._tried.add(move)
        self.insert(RefuseStep(move))
        if self.ahead and not self.ahead.reason:
            self.detour = (*self.ahead.line, move)

    def run_on(self, bird: Bird) -> None:
        """To the bird's next moment: by the steps that are still to come, and then by moves of its own."""
        for at in range(self.at, len(self.outcomes)):
            if involves(self.outcomes[at], self.state_at(at + 1), bird):
                self.go_to(at + 1)
                self.ran_on = RanOn(bird, (), True)
                return
        self.go_to(len(self.outcomes))
        state = self.game.state
        # A turn that has done nothing with the bird is finished first, to say why.
        turn = range(max(self.turn_starts(), default=0), self.at)
        was_involved = any(involves(self.outcomes[at], self.state_at(at + 1), bird) for at in turn)
        only = not (state.at_turn_start or was_involved)
        line, arrived = ((), True) if asks_about(state, bird) else way_to(state, bird, only)
        if line:
            self.follow([*self.taken(), *map(MoveStep, line)], self.at + len(line))
        self.ran_on = RanOn(bird, line, arrived)

    @property
    def silences(self) -> Sequence[Silence]:
        """Of the last step, or of the opening."""
        return self.last.silences if self.last else self._result.opening_silences

    @property
    def begins_at_position(self) -> bool:
        """False for a copy of a game that was made in mid-turn."""
        return is_position(self.scenario.start)

    def turn_starts(self) -> list[int]:
        """The values of `at`, up to the present one, at which the state is a position."""
        return [at for at in range(self.at + 1) if is_position(self.state_at(at))]

    def start(self) -> None:
        """Nothing runs by itself."""
