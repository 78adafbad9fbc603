import json
import sys

import pytest

from wingspan_asia.checker import run as running

DOVE = """\
title: "[bold]Dove\\e[31m"
players:
  White: {hand: [Rook], food: {seed: 1}}
  Black: {}
steps:
  - refuse: play Rook in forest
  - play Rook in grassland
can: [{White.tokens: [E4]}]
"""
LONG = "phase: setup\nmust: {round: 1}\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="my.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_the_trace_shows_steps_rules_and_lines_as_plain_text(cli, file):
    code, out, err = cli("check", file(DOVE))
    assert (code, err) == (0, "")
    assert out.startswith("[bold]Dove\\x1b[31m\n")
    for part in ("refused: ", "(Rule 2.1: ", "White plays Rook", "White: place E4", "House reading"):
        assert part in out
    assert out.endswith("The scenario holds.\n")


def test_a_failure_gives_exit_1_and_says_what_was_open(cli, file):
    code, out, _ = cli("check", file(DOVE + "---\ntitle: Wrong\nsteps: [gain food, lay eggs, skip]\n"))
    assert code == 1
    assert "White decides here, from: take invertebrate" in out
    assert "1 of 2 fails:" in out
    assert out.endswith("my.yaml, line 10: Wrong\n")


def test_json_is_all_that_is_printed(cli, file):
    code, out, _ = cli("check", "--json", file(DOVE), file(LONG, "long.yaml"), "--limit", 50)
    dove, long = json.loads(out)["scenarios"]
    assert code == 1
    assert (dove["ok"], dove["failures"], dove["used_chance"]) == (True, [], False)
    assert (dove["steps"][0]["rule"], dove["claims"][0]["line"]) == ("play-habitat", ["place E4"])
    assert (long["title"], long["ok"], long["states"]) == ("long.yaml", False, 50)
    assert "undecided" in long["failures"][0]


def test_each_unusable_file_is_named_and_nothing_runs(cli, file, tmp_path):
    code, out, err = cli("check", file(DOVE), file("rond: 1", "bad.yaml"), tmp_path / "none.yaml", "--json")
    assert code == 2
    assert [error["line"] for error in json.loads(out)["errors"]] == [1, None]
    assert "bad.yaml, line 1: unknown key 'rond'; did you mean round?" in err
    assert "none.yaml: there is no such file" in err


def test_the_verdict_in_dutch_names_its_seed(cli, file):
    code, out, _ = cli("check", "--lang", "nl", file("seed: 7\nsteps: [draw cards]\ncan: {White.hand: 1}"))
    assert code == 0
    assert "alleen voor deze seed (7)" in out


def test_a_shipped_example_is_checked_by_name(cli):
    code, out, _ = cli("check", "koel-full-stork")
    assert (code, out[:13]) == (0, "They lay eggs")
    assert "did you mean the example koel-full-stork?" in cli("check", "koel-ful-stork").err
    assert cli("check", "koel-full-stork.yaml").code == 2


def test_the_examples_are_listed_and_searched(cli):
    assert cli("check", "--examples", "hoopoe").out.startswith("hoopoe-one-neighbor\n  With two players")
    assert json.loads(cli("check", "--examples", "--json", "hop").out)["examples"][0]["rule"] == "powers"
    assert "No example" in cli("check", "--examples", "xyzzy").err


@pytest.mark.parametrize(
    "arguments", [[], ["--json"], ["--step", "largest-group"], ["--step", "--json", "largest-group"]]
)
def test_the_screen_needs_a_terminal_and_no_json(cli, arguments):
    code, out, err = cli("check", *arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)


def test_progress_shows_on_a_terminal(cli, file, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rSearching: 500 of at most 600 states" in cli("check", file(LONG), "--limit", 600).err


def test_ctrl_c_ends_the_search_cleanly(cli, file, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(running, "all_hold", interrupt)
    code, out, err = cli("check", "--json", file(DOVE))
    assert (code, out) == (130, "")
    assert "cancelled" in err
