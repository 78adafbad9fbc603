"""Running a scenario that a test gives as YAML text or as data."""

import json
from textwrap import dedent

from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.content.loader import load_content


def scenario(source):
    text = dedent(source) if isinstance(source, str) else json.dumps(source, ensure_ascii=False)
    (only,) = parse_scenarios(load_content(), text, "test.yaml")
    return only


def run(source, **options):
    return run_scenario(scenario(source), **options)


def holds(source):
    result = run(source)
    assert result.ok, "\n".join(failures(result))
    return result
