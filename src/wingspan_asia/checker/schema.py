"""The keys that a scenario file adds to a position, as pydantic models."""

from typing import Annotated, Any, Final, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from wingspan_asia.content.validation import InvalidValueError, YamlModel, choose_by, mismatch, tag
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.schema import PositionModel
from wingspan_asia.position.values import ListOf, NamedFace, Text

MOST_STEPS: Final = 2000
CLAIM_KINDS: Final = ("can", "cannot", "must")


def _not_empty(typed: Any) -> Any:
    """A claim with nothing after it is a slip, and would hold without saying anything."""
    if typed in (None, {}, ()):
        raise InvalidValueError(WingspanError("scenario.no_facts"))
    return typed


# A fact's key decides what its value may be, so `FactReader` validates the two together.
_Facts = Annotated[dict[Text, Any], BeforeValidator(_not_empty)]
_Claims = Annotated[ListOf[_Facts], BeforeValidator(_not_empty)]


class ScenarioStepModel(YamlModel):
    """A step that isn't simply a move. It has one of the keys, or `refuse` with `because`."""

    needs_value = ("refuse", "because", "expect", "rolls")

    refuse: Text = ""
    because: Text | None = None
    expect: _Facts = {}  # noqa: RUF012  (pydantic copies it)
    rolls: ListOf[NamedFace] = ()

    @model_validator(mode="after")
    def _has_one_key(self) -> Self:
        keys = self.model_fields_set
        if "because" in keys and ("refuse" not in keys or self.because is None):
            raise InvalidValueError(WingspanError("scenario.because_alone"))
        if len(keys - {"because"}) != 1:
            raise InvalidValueError(WingspanError("scenario.one_step"))
        return self


def _within_step_limit(typed: Any) -> Any:
    if isinstance(typed, list) and len(typed) > MOST_STEPS:
        raise InvalidValueError(WingspanError("scenario.limit.steps", most=MOST_STEPS))
    return typed


_Step = Annotated[
    Annotated[Text, tag("move")] | Annotated[ScenarioStepModel, tag("other")],
    choose_by(lambda typed: "other" if isinstance(typed, dict) else "move"),
]


class ScenarioModel(PositionModel):
    needs_value = CLAIM_KINDS

    title: Text = ""
    steps: Annotated[ListOf[_Step], BeforeValidator(_within_step_limit)] = ()
    can: _Claims = ()
    cannot: _Claims = ()
    must: Annotated[_Claims, AfterValidator(_not_empty)] = ()
    rule: Text | None = None
    topics: ListOf[Text] = ()

    @model_validator(mode="before")
    @classmethod
    def _is_mapping(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            raise InvalidValueError(mismatch("scenario.not_a_scenario", typed))
        return typed
