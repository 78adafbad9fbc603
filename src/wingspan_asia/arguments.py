"""Checks on the types of the public API's arguments. Each takes the argument's name and gives its value."""

import operator
import os
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import SupportsIndex

from wingspan_asia.errors import WingspanError


class ArgumentTypeError(WingspanError, TypeError):
    def __init__(self, name: str, wanted: str, value: object) -> None:
        super().__init__(f"saves.api.wanted.{wanted}", name=name, found=type(value).__name__)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise ArgumentTypeError(name, "text", value)
    return value


def texts(name: str, value: object) -> list[str]:
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise ArgumentTypeError(name, "texts", value)
    items = list(value)
    for item in items:
        if not isinstance(item, str):
            raise ArgumentTypeError(name, "only_texts", item)
    return items


def whole_number(name: str, value: object) -> int:
    """Another library's integer becomes a plain one, which a save can hold."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise ArgumentTypeError(name, "whole_number", value)
    return operator.index(value)


def truth(name: str, value: object) -> bool:
    """0, 1 and `None` will do. A string won't: "no" would count as true."""
    if not isinstance(value, Hashable) or value not in (True, False, None):
        raise ArgumentTypeError(name, "truth", value)
    return bool(value)


def path(name: str, value: object) -> Path:
    spelled = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(spelled, str):
        raise ArgumentTypeError(name, "path", spelled)
    return Path(spelled)
