"""A position with a line of steps, and a place on that line. Going back forgets nothing."""

from collections.abc import Iterable, Sequence

from wingspan_asia import engine
from wingspan_asia.checker.files import Make, Refuse, Scenario, ScenarioStep
from wingspan_asia.checker.run import Outcome, run_scenario
from wingspan_asia.content.records import Content
from wingspan_asia.engine import GameState, is_position
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.play.game_record import GameRecord, PlayedMove
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.position.data import Position, read_position
from wingspan_asia.position.luck import Unfixed
from wingspan_asia.text.events import LogLine, log_lines
from wingspan_asia.tui.checking.ahead import Ahead, is_untimely, look_ahead


def scenario_at(state: GameState, opening: Sequence[Event] = ()) -> Scenario:
    """With no steps and no claims."""
    tables = len(state.tables)
    nothing = Unfixed({}, [()] * tables, [0] * tables, 0)
    return Scenario("", "", 0, state, list(opening), nothing, (), (), None, ())


def scenario_from(content: Content, position: Position) -> Scenario:
    opening: list[Event] = []
    return scenario_at(read_position(content, position, opening), opening)


class Bench(Hotseat):
    """The game screen's hot seat, with every hand open and nothing done unasked.

    Steps are run by the scenario checker itself, so the screen and `check` can't disagree.
    """

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(GameRecord(scenario.start), ask_everything=True)
        self.scenario = scenario
        self._tried: set[Move] = set()  # by the user, as opposed to a file
        self.follow(scenario.steps, 0)

    def follow(self, steps: Iterable[ScenarioStep], at: int) -> None:
        """Take another line. It ends with its first illegal move, if it has one."""
        self._result = run_scenario(self.scenario._replace(steps=tuple(steps), claims=()))
        self.outcomes = self._result.outcomes
        self.go_to(at)

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.outcomes))
        made = [
            (each.before, each.step.move, each.events)
            for each in self.outcomes[: self.at]
            if isinstance(each.step, Make) and each.ok and not each.before.over
        ]
        history = [PlayedMove(engine.decider(state), str(move), events) for state, move, events in made]
        before = {at: state for at, (state, _, _) in enumerate(made)}
        self.game = GameRecord(self.state_at(self.at), self._result.opening, history=history, _before=before)
        self.ahead = self._look_ahead()
        self.detour: tuple[Move, ...] = ()  # the way to the move that has just been tried too early

    def _look_ahead(self) -> Ahead | None:
        last = self.last
        if (
            last
            and isinstance(last.step, Refuse)
            and last.step.move in self._tried
            and is_untimely(last.reason)
        ):
            return look_ahead(last.before, last.step.move)
        return None

    def state_at(self, at: int) -> GameState:
        return self.outcomes[at].before if at < len(self.outcomes) else self._result.state

    @property
    def last(self) -> Outcome | None:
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
            Refuse(each.step.move) if isinstance(each.step, Make) and not each.ok else each.step
            for each in self.outcomes[: self.at]
        ]

    def play(self, *moves: Move) -> None:
        """Moves other than those that were coming anyway start a new line."""
        for move in moves:
            if self.coming == Make(move) and isinstance(self.coming, Make):
                self.go_to(self.at + 1)
            else:
                self.follow([*self.taken(), Make(move)], self.at + 1)

    def insert(self, step: ScenarioStep) -> None:
        """A step that makes no move, so that what was coming still is."""
        if not (self.last and type(self.last.step) is type(step) and self.last.step == step):
            later = [each.step for each in self.outcomes[self.at :]]
            self.follow([*self.taken(), step, *later], self.at + 1)

    def attempt(self, move: Move) -> None:
        if not engine.why_not(self.game.state, move):
            self.play(move)
            return
        self._tried.add(move)
        self.insert(Refuse(move))
        if self.ahead and not self.ahead.reason:
            self.detour = (*self.ahead.line, move)

    def ask(self, moves: Iterable[Move]) -> None:
        """Try one after the other, as far as they are allowed."""
        for move in moves:
            if not (self.last and self.last.reason):
                self.attempt(move)

    @property
    def begins_at_position(self) -> bool:
        """Not so for a copy of a game in mid-turn."""
        return is_position(self.scenario.start)

    def turn_starts(self) -> list[int]:
        """The places up to here at which nothing is half done."""
        return [at for at in range(self.at + 1) if is_position(self.state_at(at))]

    def log(self, events: Iterable[Event]) -> list[LogLine]:
        state = self.game.state
        return log_lines([seat.name for seat in state.seats], self.visible(events), True)

    def start(self) -> None:
        """Nothing runs by itself."""
