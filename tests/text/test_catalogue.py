"""Each verb, topic, move, reason, event and food has its words, and no words are left without one."""

from typing import get_args

import pytest

from wingspan_asia.content.steps import VERBS
from wingspan_asia.content.terms import CostFood
from wingspan_asia.engine.events import EVENT_TYPES
from wingspan_asia.engine.ids import Task, Topic
from wingspan_asia.engine.moves import MOVE_TYPES
from wingspan_asia.engine.reasons import REASON_TYPES
from wingspan_asia.language import ENGLISH, messages
from wingspan_asia.text.names import food_count, food_name, food_short
from wingspan_asia.text.noun_phrases import a_food
from wingspan_asia.text.questions import task_text

MOVES = {move.verb for move in MOVE_TYPES}


def entries(area):
    """Each top-level key of a file, with the keys right under it."""
    found = {}
    for key in messages(ENGLISH, area):
        name, *below = key.split(".")
        found.setdefault(name, set()).update(below[:1])
    found.pop("shared", None)
    return found


def without(area, *needed):
    return {name for name, parts in entries(area).items() if not parts >= set(needed)}


@pytest.mark.parametrize(
    ("area", "names"),
    [
        ("verbs", VERBS),
        ("questions", get_args(Topic)),
        ("moves", MOVES),
        ("reasons", [reason.code for reason in REASON_TYPES]),
    ],
)
def test_a_file_has_an_entry_for_each_of_its_kind_and_no_other(area, names):
    assert entries(area).keys() == set(names)


def test_every_verb_has_a_command_and_a_summary():
    assert without("verbs", "summary") == set()
    assert without("verbs", "command") == {"players", "if", "at_turn_end", "one_of"}  # these only join steps


def test_every_topic_has_a_prompt_an_explanation_and_a_task():
    assert without("questions", "help", "task") == set()
    assert without("questions", "prompt") & without("questions", "gain", "ask") == set()
    assert all(map(task_text, get_args(Task)))


def test_a_topic_has_no_words_that_are_never_looked_up():
    parts = {"prompt", "gain", "ask", "help", "task", "no_effect", "skip", "label"}
    assert set().union(*entries("questions").values()) == parts
    assert {key.split(".")[2] for key in messages(ENGLISH, "questions") if ".label." in key} <= MOVES


def test_every_move_has_a_command_and_a_sentence():
    assert without("moves", "command", "sentence") == set()
    assert set().union(*entries("moves").values()) == {"command", "also", "sentence", "label", "short_label"}


def test_every_kind_of_event_has_a_text():
    events = entries("events")
    worded = events.keys() | events["phrase"] | events["line"]
    # The lines after an action or a power tell of it, and a lapse is under `no_effect`.
    assert {event.kind for event in EVENT_TYPES} - worded == {"action", "power", "resume", "lapse"}


@pytest.mark.parametrize("food", get_args(CostFood))
def test_every_food_has_its_words(food):
    assert all([food_name(food), food_short(food), food_count(food, 2), a_food((food,))])
    assert f"food_plural.{food}" in messages(ENGLISH, "words")
