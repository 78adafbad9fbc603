"""Values as people type them, read one at a time by code that knows what each should be."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Final, TypeVar

from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.errors import WingspanError

T = TypeVar("T")

MOST_COUNT: Final = 999
_NUMBER = re.compile(r"[+-]?[0-9]{1,100}")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class FieldError(WingspanError):
    """What is wrong with a value, and the keys and list indexes that lead to it."""

    def __init__(self, trail: tuple[str | int, ...], cause: WingspanError) -> None:
        keys = [excerpt(part) for part in trail if type(part) is str and part != "players"]
        if keys:
            super().__init__("errors.in_place", place=" > ".join(keys), cause=cause)
        else:
            super().__init__(cause.key, **cause.values)
        self.trail, self.cause = trail, cause


def _raise(fault: FieldError) -> None:
    raise fault


@cache
def _spellings(keys: tuple[str, ...]) -> dict[str, str]:
    return {fold(key): key for key in keys}


@dataclass(frozen=True, slots=True)
class Field:
    """A value and its place. A fault goes to `report`; if that returns, reading goes on with a default."""

    value: Any
    trail: tuple[str | int, ...] = ()
    report: Callable[[FieldError], None] = _raise

    @property
    def given(self) -> bool:
        return self.value is not None

    def child(self, key: str | int, value: Any) -> "Field":
        return Field(value, (*self.trail, key), self.report)

    def fault(self, key: str, /, **values: object) -> None:
        self.refuse(WingspanError(key, **values))

    def refuse(self, cause: WingspanError) -> None:
        self.report(FieldError(self.trail, cause))

    def mismatch(self, key: str) -> None:
        """The text of `key` says what was wanted, and quotes `{found}`."""
        if isinstance(self.value, dict):
            found = "mapping"
        elif isinstance(self.value, list | tuple):
            found = "list"
        else:
            found = "text" if self.given else "nothing"
        text = excerpt(str(self.value)) if found == "text" else ""
        self.fault(key, found=WingspanError(f"errors.found.{found}", text=text))

    def entries(self) -> Iterator[tuple[str, "Field"]]:
        if isinstance(self.value, dict):
            yield from ((str(key), self.child(str(key), value)) for key, value in self.value.items())
        elif self.given:
            self.mismatch("errors.wanted.mapping")

    def record(self, keys: tuple[str, ...]) -> "Record":
        """A mapping that may have these keys, in any letter case."""
        record = Record(self)
        for typed, field in self.entries():
            key = typed if typed in keys else _spellings(keys).get(fold(typed))
            if key is None:
                unknown = Names.of(keys).refusal(typed, "errors.unknown.key")
                Field(None, (*self.trail, _Unsaid(typed)), self.report).refuse(unknown)
            elif key in record:
                field.fault("scenario.twice", text=key)
            else:
                record[key] = field
        return record

    def items(self, least: int = 0, most: int | None = None) -> list["Field"]:
        """A list, where one value may stand for a list of one."""
        if not self.given:
            return []
        if not isinstance(self.value, list | tuple):
            return [self]
        if len(self.value) < least:
            self.fault("errors.bound.too_few", n=least, things=WingspanError("errors.counted.entries"))
        if most is not None and len(self.value) > most:
            self.fault("errors.bound.too_many", n=most, things=WingspanError("errors.counted.entries"))
        return [self.child(index, value) for index, value in enumerate(self.value[:most])]

    def text(self) -> str | None:
        if isinstance(self.value, str | int):
            return str(self.value)
        self.mismatch("errors.wanted.text")
        return None

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, str | int) and bool(_NUMBER.fullmatch(str(self.value).strip()))

    def number(self, default: int = 0, least: int | None = 0, most: int | None = MOST_COUNT) -> int:
        if not self.given:
            return default
        if not self.is_number:
            self.mismatch("errors.wanted.number")
        elif least is not None and int(self.value) < least:
            self.fault("errors.bound.at_least", n=least, given=excerpt(str(self.value)))
        elif most is not None and int(self.value) > most:
            self.fault("errors.bound.at_most", n=most, given=excerpt(str(self.value)))
        else:
            return int(self.value)
        return default

    def truth(self) -> bool:
        truth = _TRUTHS.get(fold(str(self.value))) if isinstance(self.value, str | bool) else None
        if truth is None and self.given:
            self.mismatch("errors.wanted.yes_or_no")
        return bool(truth)

    def find(self, names: Names[T], unknown: str = "errors.unknown.value") -> T | None:
        text = self.text()
        found = None if text is None else names.get(text)
        if text is not None and found is None:
            self.refuse(names.refusal(text, unknown))
        return found

    def pick(self, names: Names[T], default: T, unknown: str = "errors.unknown.value") -> T:
        found = self.find(names, unknown) if self.given else None
        return default if found is None else found


class _Unsaid(str):
    """A key in a trail that finds the line, but that the message has named already."""


class Record(dict[str, Field]):
    """Fields by their proper key. One that wasn't given is there too, with no value."""

    def __init__(self, whole: Field) -> None:
        self.whole = whole

    def __missing__(self, key: str) -> Field:
        return self.whole.child(key, None)


def each(fields: Iterable[Field], read: Callable[[Field], T | None]) -> list[T]:
    """What `read` makes of the fields, without the faulty ones."""
    return [found for field in fields if (found := read(field)) is not None]
