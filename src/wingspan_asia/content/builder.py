"""Builds records from what a YAML file holds, guided by the records' own annotations."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from wingspan_asia.content.steps import VERBS, Birds, Step

hints = cache(get_type_hints)


def build(kind: Any, value: Any) -> Any:
    args = get_args(kind)
    if kind is Step:
        (verb,) = value.keys() - {"then"}
        return build(VERBS[verb], {**value[verb], "then": value.get("then", [])})
    if kind is Birds and isinstance(value, str):
        value = {"which": value}
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**{key: build(hints(kind)[key], item) for key, item in value.items()})
    if get_origin(kind) is tuple:
        return tuple(build(args[0], item) for item in value)
    if get_origin(kind) is Mapping:
        return {key: build(args[1], item) for key, item in value.items()}
    if isinstance(value, dict):
        return build(next(filter(is_dataclass, args)), value)
    return value
