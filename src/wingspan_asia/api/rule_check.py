"""The rule check, for programs. The values have the keys of `check --json` and `ask --json`."""

import os
from dataclasses import dataclass
from typing import Any, Literal

from wingspan_asia import arguments
from wingspan_asia.api.games import Move, content_from
from wingspan_asia.checker.ask import asking
from wingspan_asia.checker.examples import load_file_or_example
from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.checker.report import as_data
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.checker.search import STATE_LIMIT
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import languages, speaking
from wingspan_asia.position.names import words


@dataclass(frozen=True, slots=True, kw_only=True)
class StepResult:
    step: str
    ok: bool
    reason: str | None  # why its move is illegal
    rule: str | None  # the id of the rule that says so
    silent: tuple[str, ...]  # a sentence for each power that did nothing


@dataclass(frozen=True, slots=True, kw_only=True)
class ClaimResult:
    kind: Literal["can", "cannot", "must"]
    facts: str
    verdict: Literal["holds", "fails", "undecided"]
    answer: str
    line: tuple[Move, ...] | None  # a shortest line of play that proves or disproves it


@dataclass(frozen=True, slots=True, kw_only=True)
class ScenarioResult:
    title: str
    file: str
    line: int
    ok: bool
    failures: tuple[str, ...]
    used_chance: bool  # the verdict is for this seed only
    states: int
    steps: tuple[StepResult, ...]
    claims: tuple[ClaimResult, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    kind: Literal["rule", "situation", "card", "computed"]
    question: str  # as it was understood
    text: str
    rule: str | None
    card: str | None
    verdict: Literal["yes", "no"] | None

    def __str__(self) -> str:
        return self.text


def check(
    scenarios: str | os.PathLike[str], *, limit: int = STATE_LIMIT, data: str | os.PathLike[str] | None = None
) -> tuple[ScenarioResult, ...]:
    """Run a scenario file, a shipped situation by its name, or the YAML in a string of several lines."""
    limit = arguments.whole_number("limit", limit)
    if limit < 1:
        raise WingspanError("saves.api.limit")
    content = content_from(data)
    if isinstance(scenarios, str) and ("\n" in scenarios or scenarios.lstrip().startswith("{")):
        found = parse_scenarios(content, scenarios)
    else:
        found = load_file_or_example(content, str(arguments.path("scenarios", scenarios)))
    return tuple(_scenario_result(as_data(run_scenario(scenario, limit))) for scenario in found)


def _scenario_result(report: dict[str, Any]) -> ScenarioResult:
    return ScenarioResult(
        title=report["title"],
        file=report["file"],
        line=report["line"],
        ok=report["ok"],
        failures=tuple(report["failures"]),
        used_chance=report["used_chance"],
        states=report["states"],
        steps=tuple(map(_step_result, report["steps"])),
        claims=tuple(map(_claim_result, report["claims"])),
    )


def _step_result(step: dict[str, Any]) -> StepResult:
    silent = tuple(power["text"] for power in step.get("silent", ()))
    return StepResult(
        step=step["step"], ok=step["ok"], reason=step.get("reason"), rule=step.get("rule"), silent=silent
    )


def _claim_result(claim: dict[str, Any]) -> ClaimResult:
    line = None if claim["line"] is None else tuple(map(Move, claim["line"]))
    return ClaimResult(
        kind=claim["kind"], facts=claim["facts"], verdict=claim["verdict"], answer=claim["answer"], line=line
    )


def ask(
    question: str, *, language: Literal["en", "nl"] = "en", data: str | os.PathLike[str] | None = None
) -> tuple[Answer, ...]:
    """Up to three answers in `language`, the best first, or none. The question may be in either language."""
    question = arguments.text("question", question)
    with speaking(words(tuple(languages())).find(arguments.text("language", language))):
        answers = asking.ask(content_from(data), question)
    return tuple(
        Answer(
            kind=each.kind,
            question=each.question,
            text=each.text,
            rule=each.rule,
            card=each.card,
            verdict=each.verdict,
        )
        for each in answers
    )
