"""A position's foods and dice are those of its card sets."""

import json
from dataclasses import replace

import pytest

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.content.loader import load_content
from wingspan_asia.errors import FileError
from wingspan_asia.position.data import read_leniently, read_position


@pytest.fixture(scope="module")
def content():
    """Asia without rodents, and with dice that have three faces."""
    built_in = load_content()
    file, foods = built_in.components, ("invertebrate", "seed", "fish", "fruit")
    asia = replace(file.sets["asia"], foods=foods, dealt_foods=foods, dice="small")
    dice = {**file.dice, "small": ("fish", "fruit", "seed")}
    return replace(built_in, components=replace(file, dice=dice, sets={**file.sets, "asia": asia}))


def white(**seat):
    return {"players": {"White": seat, "Black": {}}}


def test_the_default_feeder_and_the_supply_go_by_the_components(content):
    state = read_position(content, {})
    assert state.tables[0].feeder == ["fish", "fruit", "seed", "fish", "fruit"]
    assert list(state.seats[0].food) == ["invertebrate", "seed", "fish", "fruit"]
    assert "feeder" not in PositionDraft.of(state).data


NO_RODENT = "these sets are played without rodent"
NO_FACE = "the dice of these sets have no face 'invertebrate'"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (white(food={"rodent": 2}), f"White > food: {NO_RODENT}"),
        (
            white(grassland=[{"bird": "Rook", "cached": ["rodent"]}]),
            f"White > grassland > cached: {NO_RODENT}",
        ),
        (white(owed_food=["rodent"]), f"White > owed_food: {NO_RODENT}"),
        ({"feeder": ["fish", "invertebrate"]}, f"feeder: {NO_FACE}"),
        ({"rolls": ["invertebrate"]}, f"rolls: {NO_FACE}"),
        ({"steps": [{"rolls": ["invertebrate"]}]}, f"steps > rolls: {NO_FACE}"),
        ({"steps": [{"refuse": "take rodent"}]}, f"steps > refuse: {NO_RODENT}"),
        ({"steps": ["pay seed + rodent"]}, f"steps: {NO_RODENT}"),
        ({"cannot": {"White.food.rodent": 1}}, f"cannot > White.food.rodent: {NO_RODENT}"),
        ({"cannot": {"feeder": ["invertebrate"]}}, f"cannot > feeder: {NO_FACE}"),
    ],
)
def test_a_food_or_face_that_is_not_in_play_is_refused(content, data, words):
    with pytest.raises(FileError) as refusal:
        parse_scenarios(content, json.dumps(data), "test.yaml")
    assert str(refusal.value) == f"test.yaml, line 1: {words}"


def test_reading_leniently_leaves_them_out(content):
    state, errors = read_leniently(
        content, white(food={"rodent": 2, "seed": 1}) | {"feeder": ["split", "seed"]}
    )
    assert (sum(state.seats[0].food.values()), state.tables[0].feeder, len(errors)) == (1, ["seed"], 2)


def test_the_editor_offers_only_what_is_in_play(content):
    editor = Editor(PositionDraft.empty(content))
    for line in ("food", "feeder", "rolls"):
        labels = [edit.label for edit in editor.read(line)]
        assert any("fish" in label for label in labels), line
        assert not any("rodent" in label for label in labels), line
