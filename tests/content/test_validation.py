from typing import Annotated, Literal

import pytest
from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from tests.content.samples import refusal
from wingspan_asia.content.names import Names
from wingspan_asia.content.reader import only_document
from wingspan_asia.content.validation import (
    UNIQUE_KEYS,
    YamlModel,
    any_spelling_of,
    choose_by,
    find_name,
    mistakes,
    tag,
    validate,
)

Food = Annotated[Literal["fish", "seed"], any_spelling_of(["fish", "seed"])]


class Perch(YamlModel):
    bird: str
    eggs: int = Field(0, ge=0)


NameOrPerch = Annotated[str, tag("str")] | Annotated[Perch, tag("YamlMap")]


class Seat(YamlModel):
    forest: list[Annotated[NameOrPerch, choose_by(lambda typed: type(typed).__name__)]] = Field([])
    food: Annotated[dict[Food, int], UNIQUE_KEYS] = Field({})
    goal: Annotated[
        str, AfterValidator(lambda text: find_name(Names.of(["edge"]), text, "errors.unknown.goal"))
    ] = ""


class Game(YamlModel):
    title: str
    players: dict[str, Seat]


def seats(text):
    return validate(TypeAdapter(Game), only_document(f"title: Trap\nplayers:\n  No: {text}", "f")).players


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
        ("{food: {seed: 1, Seeds: 2}}", "the key 'Seeds' is given twice, first on line 3"),
        ("[1]", "No: expected keys with values, but found a list"),
        ("{goal: egde}", "goal: no goal 'egde'; did you mean edge?"),
    ],
)
def test_pydantics_errors_become_one_line(text, cause):
    assert refusal(seats, text) == f"f, line 3: Trap: {cause}"


def test_a_mapping_is_read_only_up_to_its_first_faulty_entry():
    with pytest.raises(ValidationError) as caught:
        Seat.model_validate({"food": {"fish": 1, "a": 1, "b": 1, "c": 1}})
    assert [mistake.key for mistake in mistakes(caught.value)] == ["a"]
