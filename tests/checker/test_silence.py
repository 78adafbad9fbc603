from typing import get_args

import pytest

from tests.checker.checking import holds, scenario
from tests.tui.pointing import in_each_language
from wingspan_asia import engine
from wingspan_asia.checker.answers import answer_to_last_step
from wingspan_asia.checker.report import as_data
from wingspan_asia.checker.running_on import asks_about, bird_in_question
from wingspan_asia.checker.trace import trace
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.content.loader import load_content
from wingspan_asia.language import set_language
from wingspan_asia.text.silence import silence_text

BIRDS = load_content().birds
KOEL = {"forest": ["Asian Koel", "Black Stork"]}
SPENT = {"forest": [{"bird": "Asian Koel", "spent": True}, "Black Stork"]}
ALL = ["asia", "europe", "oceania"]
FLOCK = {"mode": "flock", "players": {"A": {}, "B": {}, "C": {}, "D": KOEL, "E": {}, "F": {}}}


def table(white=None, black=None, steps=(), **more):
    seats = {"White": white or {}, "Black": black or {}}
    return {"sets": ["asia", "base"], "players": seats, "steps": list(steps)} | more


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (table({}, SPENT, ["lay eggs"]), "Koel doesn't answer: it was used since Black's last turn. (Rule"),
        (
            table(
                {"grassland": ["Thekla's Lark"], "food": {"nectar": 1}}, {}, ["lay eggs", "skip"], sets=ALL
            ),
            "has no seed, and nectar is wild only in a bird's cost. (Rule",
        ),
        (
            table({"turns": 0, "forest": ["Dunnock"]}, {"turns": 0}, sets=ALL),
            "No other player has an action cube in that row. (Rule",
        ),
        (
            table({"turns": 0, "grassland": ["Carrion Crow"]}, {"turns": 0}, sets=ALL),
            "No mat has anything that this power counts. (Rule",
        ),
        (table(KOEL, {}, ["lay eggs"]), "this was White's own doing"),
        (table(steps=["lay eggs"], **FLOCK), "Koel doesn't answer: D is the other active player."),
        (table({}, {"forest": ["Asian Koel"]}, ["lay eggs"]), "Asian Koel: Black can't lay"),
        (
            table({"forest": ["Red Junglefowl"]}, KOEL, ["gain food", "skip", "lay egg on Red Junglefowl"]),
            "not the lay-eggs action",
        ),
        (table({"forest": [{"bird": "Red Junglefowl", "eggs": 6}]}, {}, ["gain food", "skip"]), "(Rule"),
        (table({"forest": ["Verditer Flycatcher"]}, {}, ["gain food", "skip"]), "didn't take the food"),
        (
            table({"hand": ["Rook"], "food": {"seed": 1}}, {}, ["play Rook in grassland"]),
            "Rook does nothing: playing",
        ),
        (
            table({"forest": ["Black-Naped Oriole"], "turns": 0}, {"turns": 0}),
            "Black-Naped Oriole: White can't",
        ),
    ],
)
def test_the_trace_and_the_stepper_say_why_a_power_is_silent(source, said):
    result = holds(source)
    walkthrough = Walkthrough(result.scenario)
    walkthrough.go_to(len(walkthrough.outcomes))
    for lines in (trace(result), answer_to_last_step(walkthrough).happened):
        assert any(said in line and "(Rule" in line for line in lines), lines


def test_a_power_that_answers_is_not_called_silent():
    assert "silent" not in as_data(holds(table({}, KOEL, ["lay eggs"])))["steps"][0]
    (silent,) = as_data(holds(table({}, SPENT, ["lay eggs"])))["steps"][0]["silent"]
    assert (silent["bird"], silent["cause"], silent["rule"]) == ("Asian Koel", "spent", "pink")


@in_each_language
def test_every_cause_has_words_for_every_colour(code):
    set_language(code)
    for bird in {bird.color: bird for bird in BIRDS.values() if bird.color}.values():
        for cause in get_args(engine.SilenceCause):
            assert "{" not in silence_text(["Ann"], [engine.Silence(0, bird, cause)])


def ran_on(source, name):
    walkthrough = Walkthrough(scenario(source))
    walkthrough.run_on(BIRDS[name])
    answer = answer_to_last_step(walkthrough)
    return walkthrough, " ".join([answer.explanation, *answer.happened])


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (table({"forest": ["Azure Tit"]}, KOEL), "Asian Koel"),
        (table(KOEL), "Asian Koel"),
        (table({}, {"grassland": ["Loggerhead Shrike"]}), "Loggerhead Shrike"),
        (table({}, {"grassland": ["Rock Pigeon", "Green Pheasant", "Himalayan Monal"]}), "Rock Pigeon"),
        (table({"forest": ["Gray Wagtail"], "used": ["play", "food", "eggs"], "turns": 2}), "Gray Wagtail"),
    ],
)
def test_running_on_stops_at_the_bird_s_question(source, name):
    walkthrough, said = ran_on(source, name)
    assert asks_about(walkthrough.game.state, BIRDS[name])
    assert "Answered for you" in said


def test_running_on_stops_where_the_bird_stays_silent():
    assert "it was used since Black's last turn" in ran_on(table({}, SPENT), "Asian Koel")[1]
    walkthrough, said = ran_on(table({}, KOEL, ["gain food"]), "Asian Koel")
    assert "only when another player chooses to lay eggs" in said
    assert walkthrough.game.state.at_turn_start


def test_running_on_from_a_bird_that_has_had_its_moment_goes_to_the_next():
    walkthrough, _ = ran_on(table({"forest": ["Azure Tit"]}, SPENT), "Asian Koel")
    walkthrough.run_on(BIRDS["Asian Koel"])
    assert asks_about(walkthrough.game.state, BIRDS["Asian Koel"])


def test_the_bird_in_question():
    assert bird_in_question(scenario(table({}, KOEL))).name == "Asian Koel"
    assert bird_in_question(scenario(table({"grassland": ["Rook"]}, KOEL, title="My rook"))).name == "Rook"
    assert bird_in_question(scenario(table())) is None


def test_a_bird_that_counts_double_has_no_moment():
    state = scenario(table({"wetland": ["Greylag Goose"]}, sets=ALL)).start
    silence = engine.why_not_now(state, state.content.birds["Greylag Goose"])
    assert silence.rule == "count-double"
    assert "it counts double" in silence_text(["White", "Black"], [silence])
