"""What an annotation accepts, in the terms of a YAML file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from functools import cache, cached_property
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from wingspan_asia.content.names import Names


@dataclass
class Shape:
    """A union fills in several of these."""

    types: set[Any] = field(default_factory=set)  # such as `int`, `bool` and `str`
    words: list[str] = field(default_factory=list)
    record: type | None = None  # a dataclass or a pydantic model
    keys: "Shape | None" = None  # of a mapping
    items: "Shape | None" = None  # of a list, or a mapping's values

    @cached_property
    def names(self) -> Names[str]:
        return Names.of(self.words)

    def add(self, annotation: Any) -> None:
        origin, args = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            self.add(args[0])
        elif origin in (Union, UnionType):
            for alternative in args:
                self.add(alternative)
        elif origin is Literal:
            self.words += map(str, args)
        elif origin in (tuple, list):
            self.items = shape_of(args[0])
        elif origin in (Mapping, dict):
            self.keys, self.items = map(shape_of, args)
        elif isinstance(annotation, type) and (
            is_dataclass(annotation) or hasattr(annotation, "model_fields")
        ):
            self.record = annotation
        else:
            self.types.add(annotation)


def shape_of(annotation: Any) -> Shape:
    shape = Shape()
    shape.add(annotation)
    return shape


@cache
def fields_of(record: type) -> dict[str, Shape]:
    """The keys that a record is written with."""
    if hasattr(record, "model_fields"):
        return {info.alias or name: shape_of(info.annotation) for name, info in record.model_fields.items()}
    return {name: shape_of(annotation) for name, annotation in get_type_hints(record).items()}


@cache
def keys_of(record: type) -> Names[str]:
    return Names.of(fields_of(record))
