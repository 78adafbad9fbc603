"""A scenario's result as plain text to read: each step, what happened, and each verdict with its line."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from wingspan_asia import engine
from wingspan_asia.checker.fact_words import facts_words, found_words, verdict_words
from wingspan_asia.checker.look_ahead import MOST_STATES, is_for_other_question, look_ahead
from wingspan_asia.checker.report import claim_text, outcome_text, step_text, verdict_text
from wingspan_asia.checker.run import ClaimVerdict, ScenarioResult, StepOutcome
from wingspan_asia.checker.scenario import ExpectStep, MoveStep, RefuseStep
from wingspan_asia.checker.words import step_words, unasked_words
from wingspan_asia.engine import GameState, Silence
from wingspan_asia.engine.events import Event, house_reading
from wingspan_asia.engine.moves import SKIP, Move
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.errors import printable
from wingspan_asia.language import ENGLISH, language, tr
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.questions import prompt
from wingspan_asia.text.rules import citation, rule
from wingspan_asia.text.silence import log_with_silences

_INDENT = " " * 8
_WIDTH = 79
_MOST_OPTIONS = 12
_MOST_LOOKED_AHEAD = 20  # refusals in one scenario, as each takes a search
_SHORT_SEARCH = 300  # states, for a move that has a reason of its own against it


def trace(result: ScenarioResult) -> list[str]:
    scenario = result.scenario
    lines = [scenario.title, *_happened(result.state, result.opening, result.opening_silences)]
    refusals = 0
    for outcome in result.outcomes:
        lines += _step(outcome)
        if isinstance(outcome.step, RefuseStep) and outcome.reason and refusals < _MOST_LOOKED_AHEAD:
            refusals += 1
            lines += _legal_later(outcome.before, outcome.step.move, outcome.reason)
    if result.stopped and (scenario.claims or len(result.written) < len(scenario.steps)):
        lines.append(_INDENT + tr("scenario.trace.stopped"))
    for verdict in result.verdicts:
        lines += _verdict(result, verdict)
    if result.used_chance:
        lines.append("  " + tr("scenario.trace.chance", seed=result.state.chance.seed))
    if scenario.rule:
        lines.append("  " + citation(scenario.rule))
    return [printable(line) for line in lines]


def _in_notation() -> bool:
    """In English the trace quotes the file's own notation. In another language that would be foreign."""
    return language() == ENGLISH


def _move_text(move: Move) -> str:
    return str(move) if _in_notation() else move_command(move)


def _outcome_text(outcome: StepOutcome) -> str:
    if _in_notation() or outcome.ok or not isinstance(outcome.step, ExpectStep):
        return outcome_text(outcome)
    return tr("scenario.step.false", instead=found_words(outcome.step.facts, outcome.before))


def _claim_text(verdict: ClaimVerdict) -> str:
    if _in_notation():
        return claim_text(verdict)
    return tr(f"scenario.trace.claim.{verdict.claim.kind}", facts=facts_words(verdict.claim.facts))


def _marked(ok: bool, text: str) -> str:
    return f"  {tr('scenario.trace.ok' if ok else 'scenario.trace.failed'):<5} {text}"


def _happened(state: GameState, events: Sequence[Event], silences: Sequence[Silence]) -> list[str]:
    names = [seat.name for seat in state.seats]
    return [_INDENT + line.text for line in log_with_silences(names, events, silences)]


def _legal_later(state: GameState, move: Move, reason: Reason) -> Iterator[str]:
    ahead = look_ahead(state, move, MOST_STATES if is_for_other_question(reason) else _SHORT_SEARCH)
    if ahead.reason is None:
        yield _INDENT + tr("scenario.trace.legal_later", moves=", ".join(map(_move_text, ahead.line)))


def _step(outcome: StepOutcome) -> Iterator[str]:
    if outcome.implied:
        yield _INDENT + tr("scenario.trace.usual_payment")
    else:
        yield _marked(outcome.ok, (step_text if _in_notation() else step_words)(outcome.step))
    yield from _happened(outcome.before, outcome.events, outcome.silences)
    if isinstance(outcome.step, MoveStep) and outcome.is_unasked:
        yield _INDENT + unasked_words(outcome.step.move)
    if text := _outcome_text(outcome):
        yield _INDENT + text
    if outcome.reason:
        yield from wrap(
            rule(outcome.reason.rule).text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT
        )
    question = engine.question(outcome.before)
    if question and isinstance(outcome.step, MoveStep) and not outcome.ok:
        moves = list(map(_move_text, question.moves))
        options = ", ".join(moves[:_MOST_OPTIONS] + ["…"] * (len(moves) > _MOST_OPTIONS))
        player = outcome.before.seats[question.seat].name
        yield _INDENT + tr("scenario.trace.open", player=player, moves=options)


def _verdict(result: ScenarioResult, verdict: ClaimVerdict) -> Iterator[str]:
    yield _marked(verdict.answer == "holds", _claim_text(verdict))
    if verdict.answer == "undecided":
        yield _INDENT + verdict_text(verdict, result.states)
        return
    answer = tr(f"scenario.trace.{verdict.answer}", answer=verdict_words(verdict, result.states))
    yield _INDENT + (tr("scenario.trace.after", answer=answer) if verdict.line else answer)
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
            tr(
                key,
                player=state.seats[question.seat].name,
                move=_move_text(move),
                prompt=prompt(state, question),
            )
        )
        state, events = engine.apply(state, move)
        readings |= dict.fromkeys(filter(None, map(house_reading, events)))
    return lines + [citation(reading) for reading in readings]
