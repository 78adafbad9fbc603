"""Pydantic types for the values in scenario files, saved positions and the tutorial's script."""

import re
from collections import Counter
from typing import Annotated, Any, Final, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, GetPydanticSchema, ValidationInfo
from pydantic_core import core_schema

from wingspan_asia.content.bounds import Length
from wingspan_asia.content.names import fold
from wingspan_asia.content.records import Bird, BonusCard, Goal
from wingspan_asia.content.terms import FOODS, Face, Food
from wingspan_asia.content.validation import (
    UNIQUE_KEYS,
    InvalidValueError,
    choose_by,
    find_name,
    length_check,
    mismatch,
    tag,
)
from wingspan_asia.errors import WingspanError

T = TypeVar("T")

# In the validation context: the `Vocabulary` of the content that is played with.
VOCABULARY: Final = "vocabulary"
MOST_COUNT: Final = 999
_NUMBER = re.compile(r"[+-]?[0-9]{1,100}")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def is_number(typed: object) -> bool:
    return isinstance(typed, str | int) and bool(_NUMBER.fullmatch(str(typed).strip()))


def _number(typed: Any) -> Any:
    return int(typed) if is_number(typed) else typed


def _boolean(typed: Any) -> Any:
    return _BOOLEANS.get(fold(typed), typed) if isinstance(typed, str) else typed


def _text(typed: Any) -> str:
    if not isinstance(typed, str | int):
        raise InvalidValueError(mismatch("errors.wanted.text", typed))
    return str(typed)


def _as_list(typed: Any) -> Any:
    if typed is None:
        return ()
    return typed if isinstance(typed, list | tuple) else (typed,)


def whole_number(least: int | None = None, most: int | None = None) -> GetPydanticSchema:
    """An `int` within bounds, in quotes or not. Unlike pydantic's own, it isn't `true` or `2.0`."""
    schema = core_schema.int_schema(strict=True, ge=least, le=most)
    return GetPydanticSchema(lambda *_: core_schema.no_info_before_validator_function(_number, schema))


def _named_in(names: str, unknown: str) -> GetPydanticSchema:
    """A name is written, and what it stands for in that field of the `Vocabulary` comes out."""

    def find(typed: Any, info: ValidationInfo[dict[str, Any]]) -> Any:
        return find_name(getattr(info.context[VOCABULARY], names), _text(typed), unknown)

    return GetPydanticSchema(lambda *_: core_schema.with_info_plain_validator_function(find))


Text = Annotated[str, GetPydanticSchema(lambda *_: core_schema.no_info_plain_validator_function(_text))]
Boolean = Annotated[bool, Field(strict=True), BeforeValidator(_boolean)]
Quantity = Annotated[int, whole_number(0, MOST_COUNT)]
# One value may stand for a list of one.
ListOf = Annotated[tuple[T, ...], Field(fail_fast=True), BeforeValidator(_as_list)]

NamedBird = Annotated[Bird, _named_in("birds", "errors.unknown.bird")]
NamedBonusCard = Annotated[BonusCard, _named_in("bonus_cards", "errors.unknown.bonus_card")]
NamedGoal = Annotated[Goal, _named_in("goals", "errors.unknown.goal")]
NamedSpace = Annotated[str, _named_in("spaces", "scenario.unknown.space")]
NamedFood = Annotated[Food, _named_in("foods", "scenario.unknown.food")]
NamedFace = Annotated[Face, _named_in("faces", "scenario.unknown.face")]

NUMBER_OR_LIST = choose_by(lambda typed: "number" if is_number(typed) else "list")
# A pile's cards, or only how many there are.
Pile = Annotated[
    Annotated[Quantity, tag("number")] | Annotated[ListOf[NamedBird], tag("list")], NUMBER_OR_LIST
]


def _zero_as_no_food(typed: Any) -> Any:
    if is_number(typed) and int(typed):
        raise InvalidValueError(WingspanError("scenario.food_by_kind"))
    return () if is_number(typed) else typed


def _counts_as_tokens(counts: dict[Food, int]) -> tuple[Food, ...]:
    return tuple(sorted(Counter(counts).elements(), key=FOODS.index))


_FoodCounts = Annotated[
    tuple[Food, ...],
    GetPydanticSchema(lambda _, handler: handler(dict[NamedFood, Quantity])),
    UNIQUE_KEYS,
    AfterValidator(_counts_as_tokens),
]
_FoodList = Annotated[ListOf[NamedFood], length_check(Length(0, MOST_COUNT, "foods"))]
# A count of each food, or the tokens one by one.
FoodTokens = Annotated[
    Annotated[_FoodCounts, tag("counts")] | Annotated[_FoodList, tag("list")],
    choose_by(lambda typed: "counts" if isinstance(typed, dict) else "list"),
    BeforeValidator(_zero_as_no_food),
]
