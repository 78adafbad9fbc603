"""Pydantic's verdict on a user's file, put as one error that says where, what and how to mend it."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from wingspan_asia.content.document import Document, Trail
from wingspan_asia.content.names import excerpt
from wingspan_asia.content.shapes import Shape, fields_of, keys_of, shape_of
from wingspan_asia.errors import FileError, WingspanError

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
# The first word of pydantic's name for an error → what should have been there.
_WANTED = {
    "int": "number",
    "finite": "number",
    "bool": "yes_or_no",
    "string": "text",
    "list": "list",
    "tuple": "list",
    "dict": "mapping",
    "mapping": "mapping",
    "model": "mapping",
    "dataclass": "mapping",
}
# What pydantic says about the bound that was crossed → our text.
_BOUNDS = {"ge": "at_least", "le": "at_most", "min_length": "too_few", "max_length": "too_many"}

_adapter = cache(TypeAdapter)


def validate(schema: Any, value: Any, document: Document, trail: Trail = ()) -> Any:
    """`value` as an instance of `schema`. It stands at `trail` in the document, perhaps respelled since."""
    try:
        return _adapter(schema).validate_python(value)
    except ValidationError as error:
        raise explain(error, schema, document, trail) from None


def explain(error: ValidationError, schema: Any, document: Document, trail: Trail = ()) -> FileError:
    """The one error to show. A validator words its own by raising `ValueError(WingspanError(...))`."""
    # A misspelt key leaves the right one missing too; of a union's errors, the deepest came closest.
    details = error.errors(include_url=False)
    rivals = [detail for detail in details if detail["loc"][:1] == details[0]["loc"][:1]]
    unknown = [detail for detail in details if detail["type"] in _UNKNOWN_KEY]
    detail = unknown[0] if unknown else max(rivals, key=lambda rival: len(rival["loc"]))
    shape, inside = _follow(shape_of(schema), detail["loc"])
    cause = _cause(detail, shape)
    keys = [part for part in (*trail, *inside) if isinstance(part, str)]
    if keys and not unknown and detail["type"] != "missing":
        cause = WingspanError("errors.in_place", place=excerpt(keys[-1]), cause=cause)
    return document.error((*trail, *detail["loc"]), cause)


def _follow(shape: Shape, location: Trail) -> tuple[Shape, Trail]:
    """The shape at pydantic's location, and that location without its labels for a union's members."""
    trail: list[str | int] = []
    outer = shape
    for part in location:
        if part == "[key]" and outer.keys:
            return outer.keys, trail[:-1]
        outer = shape
        if shape.record and isinstance(part, str) and part in fields_of(shape.record):
            shape = fields_of(shape.record)[part]
        elif shape.items and (isinstance(part, int) or (shape.keys and "[" not in part)):
            shape = shape.items
        else:
            continue
        trail.append(part)
    return shape, trail


def _cause(detail: ErrorDetails, shape: Shape) -> WingspanError:
    kind, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    last = detail["loc"][-1] if detail["loc"] else ""
    if kind in _UNKNOWN_KEY and shape.record:
        return keys_of(shape.record).refusal(str(last), "errors.unknown.key")
    if kind in _UNKNOWN_KEY:
        return WingspanError("errors.unknown.key", text=excerpt(str(last)))
    if kind == "missing":
        return WingspanError("errors.missing_key" if isinstance(last, str) else "errors.incomplete", key=last)
    for own in getattr(context.get("error"), "args", ()):
        if isinstance(own, WingspanError):
            return own
    for name, key in _BOUNDS.items():
        if name in context:
            return WingspanError(f"errors.bound.{key}", n=context[name], given=excerpt(str(given)))
    if kind == "literal_error" and isinstance(given, str):
        return shape.names.refusal(given)
    wanted = "word" if kind == "literal_error" else _WANTED.get(kind.partition("_")[0], "other")
    return _mismatch(wanted, given)


def _mismatch(wanted: str, given: object) -> WingspanError:
    if isinstance(given, dict):
        found = WingspanError("errors.found.mapping")
    elif isinstance(given, list | tuple):
        found = WingspanError("errors.found.list")
    elif given is None:
        found = WingspanError("errors.found.nothing")
    else:
        found = WingspanError("errors.found.text", text=excerpt(str(given)))
    return WingspanError(f"errors.wanted.{wanted}", found=found)
