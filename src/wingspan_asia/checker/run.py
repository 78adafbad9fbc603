"""Running a scenario: its steps are played, and then its claims are decided by search."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.facts import all_hold
from wingspan_asia.checker.scenario import (
    Claim,
    ExpectStep,
    MoveStep,
    RefuseStep,
    RollsStep,
    Scenario,
    ScenarioStep,
)
from wingspan_asia.checker.search import (
    STATE_LIMIT,
    LineOfPlay,
    ProgressCallback,
    SearchNode,
    TurnBoundary,
    TurnSearch,
)
from wingspan_asia.checker.unasked import Unasked
from wingspan_asia.engine import GameState, Silence
from wingspan_asia.engine.events import Event, TokenPutOnReset
from wingspan_asia.engine.moves import END_TURN, PLACE_RESET, RESETS, SKIP, Move, PayFood
from wingspan_asia.engine.reasons import Reason

# A `skip` may have two readings. After an illegal move, so many of the latest are read the other way.
_MOST_REREAD: Final = 4


class StepOutcome(NamedTuple):
    """How one step went."""

    step: ScenarioStep
    ok: bool
    before: GameState
    events: list[Event]
    reason: Reason | None = None  # against its move
    implied: bool = False  # the usual payment, which the file left out
    silences: Sequence[Silence] = ()

    @property
    def is_unasked(self) -> bool:
        return isinstance(self.step, MoveStep) and self.step.unasked


class ClaimVerdict(NamedTuple):
    claim: Claim
    answer: Literal["holds", "fails", "undecided"]
    line: LineOfPlay | None = None  # a shortest one that proves a `can`, or disproves a `cannot` or `must`
    ending: GameState | None = None  # where that line leads


@dataclass(slots=True)
class ScenarioResult:
    scenario: Scenario
    state: GameState  # after the last step that could be made
    opening: list[Event]
    opening_silences: list[Silence]
    outcomes: list[StepOutcome] = field(default_factory=list)
    stopped: bool = False  # by an illegal move, so the later steps and the claims say nothing
    verdicts: list[ClaimVerdict] = field(default_factory=list)
    states: int = 0  # that the search saw
    used_chance: bool = False

    @property
    def ok(self) -> bool:
        steps = all(outcome.ok for outcome in self.outcomes)
        return steps and all(verdict.answer == "holds" for verdict in self.verdicts)

    @property
    def written(self) -> list[StepOutcome]:
        """The outcomes of the file's own steps, without the implied ones."""
        return [outcome for outcome in self.outcomes if not outcome.implied]


def run_scenario(
    scenario: Scenario, limit: int = STATE_LIMIT, progress: ProgressCallback | None = None
) -> ScenarioResult:
    state = scenario.start.copy()
    boundary = TurnBoundary.of(state)
    state.log = opening = list(scenario.opening)
    silences: list[Silence] = []
    state.silences = silences
    engine.settle(state)
    state.log = state.silences = None
    result = ScenarioResult(scenario, state, opening, silences)
    boundary = _take_steps(result, boundary)
    result.used_chance = scenario.random_fill.was_used(result.state)
    if scenario.claims and not result.stopped:
        subjects = [fact.subject for claim in scenario.claims for fact in claim.facts]
        apart = {bird for subject in subjects for bird in subject.eggs_apart(result.state)}
        _decide_claims(result, TurnSearch(result.state, boundary, limit, progress, eggs_apart=apart))
    return result


class _Progress(NamedTuple):
    """How far the steps have come."""

    at: int  # the next step
    state: GameState
    outcomes: int  # their number
    boundary: TurnBoundary
    unasked: Unasked


def _take_steps(result: ScenarioResult, boundary: TurnBoundary) -> TurnBoundary:
    """A legal `skip` answers the open question, unless that makes a later move illegal.

    It is then taken for the answer to a question that the engine passed over, if there was one.
    """
    steps = result.scenario.steps
    now = _Progress(0, result.state, 0, boundary, Unasked.after(result.opening, result.opening_silences))
    skips: deque[_Progress] = deque(maxlen=_MOST_REREAD)
    failed: tuple[_Progress, list[StepOutcome]] | None = None  # the reading that came furthest
    retries = 0
    while now.at < len(steps):
        step = steps[now.at]
        if step == MoveStep(SKIP) and SKIP in now.state.moves and now.unasked.questions:
            skips.append(now)
        now = _take_step(result, now, step)
        while result.stopped:
            if failed is None or now.at > failed[0].at:
                failed, retries = (now, result.outcomes.copy()), 2**_MOST_REREAD
            if not (skips and retries):
                result.state, result.outcomes = failed[0].state, failed[1]
                return failed[0].boundary
            now, retries = skips.pop(), retries - 1
            result.state, result.stopped = now.state, False
            del result.outcomes[now.outcomes :]
            now = _take_step(result, now, MoveStep(SKIP, unasked=True))
    return now.boundary


def _take_step(result: ScenarioResult, now: _Progress, step: ScenarioStep) -> _Progress:
    _, state, _, boundary, unasked = now
    if not isinstance(step, MoveStep):
        _record(result, step)
    elif step.unasked or unasked.covers(state, step.move):
        result.outcomes.append(StepOutcome(MoveStep(step.move, unasked=True), True, state, []))
        unasked = unasked.without(step.move)
    else:
        boundary = _make_move(result, boundary, step.move)
        if result.state is not state:
            made = result.outcomes[now.outcomes :]
            events = [event for outcome in made for event in outcome.events]
            silences = [silence for outcome in made for silence in outcome.silences]
            unasked = Unasked.after(events, silences, (state, step.move, result.state))
    return _Progress(now.at + 1, result.state, len(result.outcomes), boundary, unasked)


def _make_move(result: ScenarioResult, boundary: TurnBoundary, move: Move) -> TurnBoundary:
    """Take a step that is a move. Returns the boundary of its turn, which is where the claims are judged."""
    if usual := _usual_payment(result.state, move):
        boundary = TurnBoundary.of(result.state)
        _record(result, MoveStep(usual), implied=True)
    state = result.state
    if move == SKIP and END_TURN in state.moves:  # it declines the reset token
        move = END_TURN
    if (move == END_TURN and _has_ended(boundary, state)) or (
        move == PLACE_RESET and _token_went_to_reset(result)
    ):
        result.outcomes.append(StepOutcome(MoveStep(move), True, state, []))
        return boundary
    result.stopped = not _record(result, MoveStep(move)).ok
    return TurnBoundary.of(state)


def _record(result: ScenarioResult, step: ScenarioStep, implied: bool = False) -> StepOutcome:
    result.state, outcome = _take(result.state, step)
    result.outcomes.append(outcome._replace(implied=implied))
    return outcome


def _usual_payment(state: GameState, move: Move) -> Move | None:
    """People leave out a payment whose only alternative is to overpay, as the game's screen does."""
    paying = not state.over and engine.topic(state) == "pay"
    return engine.obvious(state) if paying and not isinstance(move, PayFood) and move not in RESETS else None


def _token_went_to_reset(result: ScenarioResult) -> bool:
    """The last move sent a token to the reset space without a question."""
    for outcome in reversed(result.outcomes):
        if isinstance(outcome.step, MoveStep):
            on_reset = any(isinstance(event, TokenPutOnReset) for event in outcome.events)
            return on_reset and outcome.step.move != PLACE_RESET
    return False


def _has_ended(boundary: TurnBoundary, state: GameState) -> bool:
    """The point where `end turn` would be asked has passed, though what follows a turn may still be open."""
    if state.at_turn_start:
        return boundary.is_reached(state)
    return state.phase != "setup" and not engine.is_before_end_of_turn(state)


def _take(state: GameState, step: ScenarioStep) -> tuple[GameState, StepOutcome]:
    if isinstance(step, ExpectStep):
        return state, StepOutcome(step, all_hold(step.facts, state), state, [])
    if isinstance(step, RollsStep):
        after = state.copy()
        after.chance.rolls = step.faces
        return after, StepOutcome(step, True, state, [])
    reason = engine.why_not(state, step.move)
    if isinstance(step, RefuseStep) or reason:
        ok = isinstance(step, RefuseStep) and reason is not None and step.because in (None, reason.rule)
        return state, StepOutcome(step, ok, state, [], reason)
    return make_legal_move(state, step.move)


def make_legal_move(state: GameState, move: Move) -> tuple[GameState, StepOutcome]:
    after = state.copy()
    events: list[Event] = []
    silences: list[Silence] = []
    after.log, after.silences = events, silences
    engine.advance(after, engine.as_listed(state, move))
    after.log = after.silences = None
    return after, StepOutcome(MoveStep(move), True, state, events, silences=silences)


def _decide_claims(result: ScenarioResult, search: TurnSearch) -> None:
    """One ending can settle a claim. The search goes on until each is settled, or has nowhere left to go."""
    claims, random_fill = result.scenario.claims, result.scenario.random_fill
    waiting = dict(enumerate(claims))
    witnesses: dict[int, SearchNode] = {}
    for found in search:
        for node in found:
            result.used_chance = result.used_chance or random_fill.was_used(node.state)
            for index in list(_settled_by(waiting, node)):
                witnesses[index] = node
                del waiting[index]
        if not waiting:
            break
    result.states = search.states
    result.verdicts = [_verdict(claim, witnesses.get(at), search.complete) for at, claim in enumerate(claims)]


def _settled_by(claims: dict[int, Claim], node: SearchNode) -> Iterator[int]:
    if node.is_ending:
        for index, claim in claims.items():
            if all_hold(claim.facts, node.state) != (claim.kind == "must"):
                yield index


def _verdict(claim: Claim, witness: SearchNode | None, complete: bool) -> ClaimVerdict:
    if witness:
        return ClaimVerdict(claim, "holds" if claim.kind == "can" else "fails", witness.line, witness.state)
    if not complete:
        return ClaimVerdict(claim, "undecided")
    return ClaimVerdict(claim, "fails" if claim.kind == "can" else "holds")
