"""Every scenario in this folder holds."""

from pathlib import Path

import pytest

from wingspan_asia.checker.files import load_scenarios
from wingspan_asia.checker.report import failures
from wingspan_asia.checker.run import run_scenario
from wingspan_asia.content.loader import load_content

CASES = [
    scenario
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for scenario in load_scenarios(load_content(), path)
]


@pytest.mark.parametrize("scenario", CASES, ids=lambda scenario: scenario.title)
def test_the_case_holds(scenario):
    assert failures(run_scenario(scenario)) == []
