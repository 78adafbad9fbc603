"""A scenario's result in words: what failed, and the same as JSON data."""

from typing import Any

from wingspan_asia.checker.fact_words import verdict_words
from wingspan_asia.checker.facts import Comparison, Fact, Facts
from wingspan_asia.checker.run import ClaimVerdict, ScenarioResult, StepOutcome
from wingspan_asia.checker.scenario import ExpectStep, MoveStep, RefuseStep, RollsStep, ScenarioStep
from wingspan_asia.content.records import Card
from wingspan_asia.engine import GameState, Silence
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.text.rules import citation
from wingspan_asia.text.silence import silence_text


def _value_text(value: object) -> str:
    if isinstance(value, Card):
        return card_name(value)
    if isinstance(value, list | tuple) and not isinstance(value, Comparison):
        return f"[{', '.join(map(_value_text, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def facts_text(facts: Facts) -> str:
    """As a file would have them."""
    return "{" + ", ".join(f"{fact.subject.name}: {_value_text(fact.wanted)}" for fact in facts) + "}"


def step_text(step: ScenarioStep) -> str:
    match step:
        case MoveStep():
            return str(step.move)
        case RefuseStep():
            return f"refuse: {step.move}" + (f", because: {step.because}" if step.because else "")
        case ExpectStep():
            return f"expect: {facts_text(step.facts)}"
        case RollsStep():
            return f"rolls: {_value_text(step.faces)}"


def refusal_text(reason: Reason) -> str:
    return tr("scenario.refusal", reason=reason_text(reason), rule=citation(reason.rule))


def _instead(facts: Facts, state: GameState) -> str:
    def said(fact: Fact) -> str:
        found, wanted = _value_text(fact.found(state)), _value_text(fact.wanted)
        return tr("scenario.instead", fact=fact.subject.name, found=found, wanted=wanted)

    return "; ".join(said(fact) for fact in facts if not fact.holds(state))


def outcome_text(outcome: StepOutcome) -> str:
    """Why a step was refused or failed; nothing for one that simply went through."""
    step = outcome.step
    if isinstance(step, RefuseStep) and step.because and outcome.reason and not outcome.ok:
        return tr(
            "scenario.step.other_rule",
            because=step.because,
            rule=outcome.reason.rule,
            why=refusal_text(outcome.reason),
        )
    if outcome.reason:
        key = "scenario.step.refused" if outcome.ok else "scenario.step.illegal"
        return tr(key, why=refusal_text(outcome.reason))
    if outcome.ok:
        return ""
    if isinstance(step, ExpectStep):
        return tr("scenario.step.false", instead=_instead(step.facts, outcome.before))
    return tr("scenario.step.allowed")


def verdict_text(verdict: ClaimVerdict, states: int) -> str:
    claim = verdict.claim
    if verdict.answer == "undecided":
        return tr("scenario.verdict.undecided", most=states)
    instead = _instead(claim.facts, verdict.ending) if verdict.ending else ""
    moves = ", ".join(map(str, verdict.line or ()))
    line = tr("scenario.line", moves=moves).rstrip() if verdict.line else tr("scenario.no_line")
    return tr(f"scenario.verdict.{claim.kind}_{verdict.answer}", line=line, instead=instead)


def claim_text(verdict: ClaimVerdict) -> str:
    return f"{verdict.claim.kind} {facts_text(verdict.claim.facts)}"


def failures(result: ScenarioResult) -> list[str]:
    steps = [
        tr("scenario.failed_step", number=number, step=step_text(outcome.step), why=outcome_text(outcome))
        for number, outcome in enumerate(result.written, 1)
        if not outcome.ok
    ]
    claims = [verdict for verdict in result.verdicts if verdict.answer != "holds"]
    return steps + [f"{claim_text(verdict)}: {verdict_text(verdict, result.states)}" for verdict in claims]


def as_data(result: ScenarioResult) -> dict[str, Any]:
    scenario = result.scenario
    return {
        "title": scenario.title,
        "ok": result.ok,
        "failures": failures(result),
        "used_chance": result.used_chance,
        "file": scenario.file,
        "line": scenario.line,
        "states": result.states,
        "steps": [_step_data(outcome) for outcome in result.written],
        "claims": [_claim_data(verdict, result.states) for verdict in result.verdicts],
    }


def _step_data(outcome: StepOutcome) -> dict[str, Any]:
    data: dict[str, Any] = {"step": step_text(outcome.step), "ok": outcome.ok}
    if reason := outcome.reason:
        data |= {"reason": reason_text(reason), "rule": reason.rule, "citation": citation(reason.rule)}
    if outcome.silences:
        data["silent"] = [_silence_data(outcome.before, silence) for silence in outcome.silences]
    return data


def _silence_data(state: GameState, silence: Silence) -> dict[str, Any]:
    text = silence_text([seat.name for seat in state.seats], [silence])
    return {"bird": silence.bird.name, "cause": silence.cause, "rule": silence.rule, "text": text}


def _claim_data(verdict: ClaimVerdict, states: int) -> dict[str, Any]:
    return {
        "kind": verdict.claim.kind,
        "facts": facts_text(verdict.claim.facts),
        "verdict": verdict.answer,
        "answer": verdict_words(verdict, states),
        "line": None if verdict.line is None else [str(move) for move in verdict.line],
    }
