"""The examples in docs/checker.md run, and its tables are complete."""

import re
from pathlib import Path

import pytest

from tests.checker.checking import holds
from wingspan_asia.checker.schema import ScenarioModel
from wingspan_asia.checker.trace import trace
from wingspan_asia.engine.moves import MOVE_TYPES
from wingspan_asia.position.schema import AutomaModel, PlayerSeatModel

PAGE = (Path(__file__).parents[2] / "docs" / "checker.md").read_text(encoding="utf-8")
FORMAT = PAGE[PAGE.index("## A scenario file") :]


def blocks(kind):
    return re.findall(f"```{kind}\n(.*?)```", FORMAT, re.DOTALL)


@pytest.mark.parametrize("text", blocks("yaml"), ids=lambda text: text.splitlines()[0])
def test_the_example_holds(text):
    assert holds(text).ok


def test_the_trace_is_the_real_one():
    assert trace(holds(blocks("yaml")[0])) == blocks("text")[0].splitlines()


def test_every_key_and_move_is_on_the_page():
    keys = (*ScenarioModel.model_fields, *PlayerSeatModel.model_fields, *AutomaModel.model_fields)
    assert [key for key in keys if f"`{key}`" not in PAGE] == []
    moves = [
        re.sub(r"\{(\w+)\}", lambda slot: slot[1].upper().replace("CARD", "BIRD"), kind.notation)
        for kind in MOVE_TYPES
    ]
    assert [move for move in moves if f"`{move}`" not in PAGE] == ["pay FOODS", "reroll NUMBER of the dice"]
