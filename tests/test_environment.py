"""The tests give the same results on any machine."""

import os
import subprocess
import sys
import tomllib

import pytest

UNUSUAL = {
    "TERM": "dumb",
    "COLORTERM": "",
    "NO_COLOR": "1",
    "FORCE_COLOR": "1",
    "COLUMNS": "31",
    "LINES": "7",
    "TEXTUAL_COLOR_SYSTEM": "standard",
    "TEXTUAL_FILTERS": "dim",
    "LC_ALL": "nl_NL.ISO-8859-1",
    "LANGUAGE": "nl",
}
SENSITIVE = [
    "tests/tui/test_game_snapshots.py::test_screen[action-medium]",
    "tests/cli/test_app.py::test_a_data_folder_that_replaces_nothing_gets_a_remark",
]


@pytest.mark.slow
def test_an_unusual_terminal_and_locale_change_no_result(pytestconfig, tmp_path):
    command = [sys.executable, "-m", "pytest", "-n0", "-p", "no:cacheprovider", f"--basetemp={tmp_path}"]
    run = subprocess.run(
        [*command, *SENSITIVE], cwd=pytestconfig.rootpath, env=os.environ | UNUSUAL, capture_output=True
    )
    assert run.returncode == 0, run.stdout.decode(errors="replace")


def test_every_tool_has_one_version(pytestconfig):
    tools = tomllib.loads(pytestconfig.inipath.read_text(encoding="utf-8"))["dependency-groups"]["dev"]
    assert [tool for tool in tools if "==" not in tool or "*" in tool] == []
