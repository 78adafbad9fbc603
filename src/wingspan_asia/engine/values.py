"""The base class of the engine's small immutable objects: moves, events, reasons and frames."""

from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast, dataclass_transform

P = ParamSpec("P")
T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """Each subclass is a dataclass that compares and hashes by its type and fields.

    It is frozen for the type checker only, because a frozen dataclass takes three times as long to build.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Both shortcuts are for start-up time, as there are some 250 subclasses.
        if cls.__annotations__ or not is_dataclass(cls):
            cls.__doc__ = cls.__doc__ or cls.__name__
            dataclass(cls, eq=False, repr=False)

    def values(self) -> dict[str, Any]:
        """The fields by name, in order."""
        return vars(self)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


def interned(kind: Callable[P, T]) -> Callable[P, T]:
    """A constructor that gives the same value again for the same arguments, which is quicker than a new one.

    Cards and steps compare by identity, so a user's card is never taken for another of the same name.
    """
    return cast(Callable[P, T], lru_cache(maxsize=2048)(kind))
