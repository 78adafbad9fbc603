"""`check`: run scenario files, or open the rule check on screen."""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.exit_codes import BAD_INPUT, FAILED, INTERRUPTED, OK
from wingspan_asia.cli.parameters import WholeNumber, argument, flag, json_flag, option
from wingspan_asia.cli.streams import need_terminal
from wingspan_asia.cli.usage import PROGRAM
from wingspan_asia.errors import FileError, WingspanError, printable
from wingspan_asia.language import ENGLISH, language, tr

if TYPE_CHECKING:
    from wingspan_asia.checker.scenario import Scenario
    from wingspan_asia.content.records import Content

_STATES_PER_LINE = 50_000  # where progress goes to a log and not to a terminal


@argument("files", "FILE", "scenario.help.files", nargs=-1)
@json_flag
@flag("step", "scenario")
@option("limit", "N", "scenario", type=WholeNumber(1))
@flag("examples", "scenario")
def command(
    ctx: click.Context, files: tuple[str, ...], as_json: bool, step: bool, limit: int | None, examples: bool
) -> int:
    content = options.content(ctx)
    if examples:
        return _list_examples(content, " ".join(files), as_json)
    if as_json and (step or not files):
        raise WingspanError("scenario.cli.json_with_step" if step else "scenario.cli.json_without_file")
    try:
        scenarios, errors = _load(content, files, as_json)
        if errors:
            return _report_errors(errors, as_json)
        if scenarios and not step:
            return _check(scenarios, as_json, limit)
    except KeyboardInterrupt:
        print(f"{PROGRAM}: {tr('scenario.cli.interrupted')}", file=sys.stderr)
        return INTERRUPTED
    need_terminal()
    from wingspan_asia.tui.launch import run_check

    return run_check(content, scenarios or None, limit)


def _load(
    content: "Content", files: tuple[str, ...], as_json: bool
) -> tuple[list["Scenario"], list[FileError]]:
    from wingspan_asia.checker.examples import load_file_or_example

    scenarios: list[Scenario] = []
    errors = []
    for file in files:
        try:
            # A script finds the same players in an example, whatever the language.
            scenarios += load_file_or_example(content, file, ENGLISH if as_json else language())
        except FileError as error:
            errors.append(error)
    return scenarios, errors


def _report_errors(errors: list[FileError], as_json: bool) -> int:
    for error in errors:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
    if as_json:
        found = [{"file": error.file, "line": error.line, "cause": str(error.cause)} for error in errors]
        _print_json({"scenarios": [], "errors": found})
    return BAD_INPUT


def _print_json(data: dict[str, Any]) -> None:
    print(json.dumps(data, indent=2))


def _check(scenarios: list["Scenario"], as_json: bool, limit: int | None) -> int:
    from wingspan_asia.checker.report import as_data
    from wingspan_asia.checker.run import run_scenario
    from wingspan_asia.checker.search import STATE_LIMIT
    from wingspan_asia.checker.trace import trace

    progress = _Progress(limit or STATE_LIMIT)
    reports, failed = [], []
    for scenario in scenarios:
        try:
            result = run_scenario(scenario, progress.limit, progress.show)
        finally:
            progress.clear()
        if not result.ok:
            failed.append(scenario)
        if as_json:
            reports.append(as_data(result))
        else:
            print("\n".join(trace(result)), end="\n\n", flush=True)
    if as_json:
        _print_json({"scenarios": reports})
    else:
        _print_summary(len(scenarios), failed)
    return FAILED if failed else OK


def _print_summary(total: int, failed: list["Scenario"]) -> None:
    if not failed:
        print(tr("scenario.cli.all_hold", n=total))
        return
    print(tr("scenario.cli.some_fail", n=len(failed), total=total))
    for scenario in failed:
        print(
            " ", printable(tr("errors.at_line", file=scenario.file, line=scenario.line, cause=scenario.title))
        )


class _Progress:
    """One line on a terminal, written over and over."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._width = 0

    def show(self, states: int) -> None:
        text = tr("scenario.cli.progress", states=states, most=self.limit)
        if sys.stderr.isatty():
            self._width = len(text)
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
        elif states % _STATES_PER_LINE == 0:
            print(text, file=sys.stderr)

    def clear(self) -> None:
        if self._width:
            print("\r" + " " * (self._width + len("^C")), end="\r", file=sys.stderr, flush=True)
            self._width = 0


def _list_examples(content: "Content", query: str, as_json: bool) -> int:
    from wingspan_asia.checker.examples import search_examples

    found = search_examples(content, query)
    if as_json:
        keys = ("name", "question", "answer", "topics", "rule")
        _print_json({"examples": [{key: getattr(example, key) for key in keys} for example in found]})
    elif found:
        print("\n\n".join(f"{example.name}\n  {example.question}\n  {example.answer}" for example in found))
    else:
        print(printable(tr("scenario.cli.no_example", text=query)), file=sys.stderr)
    return OK
