import json
import sys

import pytest

from wingspan_asia.engine import mat


def results(cli, *arguments):
    code, out, err = cli("simulate", "--json", *arguments)
    assert (code, err) == (0, "")
    return json.loads(out)


def test_json_has_exactly_the_documented_keys(cli):
    found = results(cli, "--games", 4, "--seed", 3)
    assert " ".join(found) == "games seconds decisions wins mean_score birds_played powers_used"
    assert found["games"] == 4 <= sum(found["wins"])
    assert found["powers_used"].keys() <= found["birds_played"].keys()
    assert found | {"seconds": 0} == results(cli, "--games", 4, "--seed", 3, "--verify") | {"seconds": 0}


@pytest.mark.parametrize(("mode", "seats"), [("duet", 2), ("standard", 2), ("flock", 6), ("solo", 2)])
def test_the_default_players_fit_the_mode(cli, mode, seats):
    assert len(results(cli, "--games", 1, "--mode", mode)["mean_score"]) == seats


def test_results_follow_the_order_of_the_players(cli):
    assert results(cli, "--games", 2, "--mode", "solo", "--players", "Automa, random")["wins"] == [2, 0]


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_table_has_a_row_for_each_player(cli, language):
    code, out, _ = cli("simulate", "--games", 1, "--players", "easy,random", "--verify", "--lang", language)
    assert code == 0
    assert [line.split()[:4] for line in out.splitlines()[1:3]] == [
        ["1", "easy", "1", "100%"],
        ["2", "random", "0", "0%"],
    ]


def test_progress_shows_on_a_terminal(cli, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = cli("simulate", "--games", 2, "--json")
    assert "2/2" in err
    assert json.loads(out)["games"] == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--players random,clever", "'clever'"),
        ("--players random,random,random", "3"),
        ("--players random,automa", "--mode solo"),
        ("--mode solo --players easy,easy", "Automa"),
        ("--mode solo --players automa", "Automa"),
        ("--mode flock --players random,random,random,random", "4"),
        ("--mode flock --sets asia", "base"),
    ],
)
def test_an_impossible_request_gets_one_line(cli, arguments, words):
    code, out, err = cli("simulate", *arguments.split())
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert words in err


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda state, seat, card, *_, **__: state.seats[seat].hand.remove(card), "is lost"),
        (None, "TypeError"),
    ],
)
def test_a_breach_prints_a_seed_that_repeats_it(cli, monkeypatch, fault, words):
    monkeypatch.setattr(mat, "discard_card", fault)
    code, out, err = cli("simulate", "--games", 50, "--seed", 100, "--verify")
    assert (code, out) == (1, "")
    assert words in err
    assert cli("simulate", "--verify", *err.rstrip(".\n").split()[-4:]) == (1, "", err)
