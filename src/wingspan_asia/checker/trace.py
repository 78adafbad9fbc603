"""A scenario's result as plain text to read: each step, what happened, and each verdict with its line."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from wingspan_asia import engine
from wingspan_asia.checker.report import claim_text, outcome_text, step_text, verdict_text
from wingspan_asia.checker.run import ClaimVerdict, ScenarioResult, StepOutcome
from wingspan_asia.checker.scenario import MoveStep
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import Event, house_reading
from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.text.events import log_lines
from wingspan_asia.text.questions import prompt
from wingspan_asia.text.reasons import citation
from wingspan_asia.text.rules import rule

_INDENT = " " * 8
_WIDTH = 79
_MOST_OPTIONS = 12


def trace(result: ScenarioResult) -> list[str]:
    scenario = result.scenario
    lines = [scenario.title, *_happened(result.state, result.opening)]
    for outcome in result.outcomes:
        lines += _step(outcome)
    if result.stopped and (scenario.claims or len(result.written) < len(scenario.steps)):
        lines.append(_INDENT + tr("scenario.trace.stopped"))
    for verdict in result.verdicts:
        lines += _verdict(result, verdict)
    if result.used_chance:
        lines.append("  " + tr("scenario.trace.chance", seed=result.state.chance.seed))
    if scenario.rule:
        lines.append("  " + citation(scenario.rule))
    return [printable(line) for line in lines]


def _marked(ok: bool, text: str) -> str:
    return f"  {tr('scenario.trace.ok' if ok else 'scenario.trace.failed'):<5} {text}"


def _happened(state: GameState, events: Iterable[Event]) -> list[str]:
    names = [seat.name for seat in state.seats]
    return [_INDENT + line.text for line in log_lines(names, list(events), verbose=True)]


def _step(outcome: StepOutcome) -> Iterator[str]:
    if outcome.implied:
        yield _INDENT + tr("scenario.trace.usual_payment")
    else:
        yield _marked(outcome.ok, step_text(outcome.step))
    yield from _happened(outcome.before, outcome.events)
    if text := outcome_text(outcome):
        yield _INDENT + text
    if outcome.reason:
        yield from wrap(
            rule(outcome.reason.rule).text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT
        )
    question = engine.question(outcome.before)
    if question and isinstance(outcome.step, MoveStep) and not outcome.ok:
        moves = [str(move) for move in question.moves]
        options = ", ".join(moves[:_MOST_OPTIONS] + ["…"] * (len(moves) > _MOST_OPTIONS))
        player = outcome.before.seats[question.seat].name
        yield _INDENT + tr("scenario.trace.open", player=player, moves=options)


def _verdict(result: ScenarioResult, verdict: ClaimVerdict) -> Iterator[str]:
    yield _marked(verdict.answer == "holds", claim_text(verdict))
    yield _INDENT + verdict_text(verdict, result.states, spell_line=False)
    yield from (f"{_INDENT}  {text}" for text in line_of_play(result.state, verdict.line or ()))


def line_of_play(state: GameState, moves: Iterable[Move]) -> list[str]:
    """Who makes each move, and then the house readings that the line leans on."""
    lines: list[str] = []
    readings: dict[str, None] = {}
    for move in moves:
        question = engine.question(state)
        assert question
        key = "scenario.trace.skip" if move == SKIP else "scenario.trace.move"
        lines.append(
            tr(key, player=state.seats[question.seat].name, move=move, prompt=prompt(state, question))
        )
        state, events = engine.apply(state, move)
        readings |= dict.fromkeys(filter(None, map(house_reading, events)))
    return lines + [citation(reading) for reading in readings]
