from typing import Annotated, Literal

import pytest
from pydantic import AfterValidator, BaseModel, Field

from tests.content.samples import refusal
from wingspan_asia.content.names import Names
from wingspan_asia.content.reader import parse_documents
from wingspan_asia.content.validation import validate


def known_goal(text):
    raise ValueError(Names.of(["edge"]).refusal(text, "errors.unknown.goal"))


class Perch(BaseModel, extra="forbid"):
    bird: str
    eggs: int = Field(0, ge=0)


class Seat(BaseModel, extra="forbid"):
    forest: list[str | Perch] = []
    food: dict[Literal["fish", "seed"], int] = {}
    goal: Annotated[str, AfterValidator(known_goal)] = ""


def seats(text):
    (document,) = parse_documents(f"title: Trap\nplayers:\n  No: {text}", "f")
    return validate(dict[str, Seat], document.value["players"], document, ("players",))


def test_numbers_are_read_by_the_schema_in_quotes_or_not():
    assert seats("{food: {fish: '2', seed: 010}}")["No"].food == {"fish": 2, "seed": 10}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{forest: [{brid: x}]}", "unknown key 'brid'; did you mean bird?"),
        ("{forest: [{}]}", "the key 'bird' is missing or has no value"),
        ("{forest: [{bird: x, eggs: -1}]}", "eggs: -1 is too low; the least is 0"),
        ("{food: {fsh: 1}}", "food: unknown value 'fsh'; did you mean fish?"),
        ("{food: {fish: two}}", "fish: expected a whole number, but found 'two'"),
        ("{forest: {a: b}}", "forest: expected a list, but found keys with values"),
        ("[1]", "No: expected keys with values, but found a list"),
        ("{goal: egde}", "goal: no goal 'egde'; did you mean edge?"),
    ],
)
def test_pydantics_errors_become_one_line(text, cause):
    assert refusal(seats, text) == f"f, line 3: Trap: {cause}"
