"""What a YAML file holds, as plain values that remember their lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from wingspan_asia.content.names import Names, excerpt
from wingspan_asia.errors import FileError, WingspanError

# The keys and list indexes that lead to a value.
Location = Sequence[str | int]

# An error names the card or scenario that it is in, by the value of one of these keys.
_NAMING_KEYS = Names.of(["name", "id", "title"])
_MOST_KEYS = 100  # how many keys of a mapping are searched for a name


class YamlMap(dict[str, Any]):
    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


class YamlList(list[Any]):
    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[int] = []


@dataclass(frozen=True, slots=True)
class Document:
    """One part of a file, between its `---` lines. A scalar is always text, or `None`."""

    file: str
    line: int
    value: Any

    def line_of(self, location: Location) -> int:
        """The line of the value at the location, or of the nearest thing around it."""
        return [line for line, _ in self._follow(location)][-1]

    def error(self, location: Location, cause: WingspanError) -> FileError:
        """The error for the value at the location: its file, its line, and the card that it is part of."""
        names = (
            name
            for _, value in self._follow(location)
            if isinstance(value, dict)
            for key, name in islice(value.items(), _MOST_KEYS)
            if isinstance(name, str) and name.strip() and key in _NAMING_KEYS
        )
        if place := next(names, None):
            cause = WingspanError("errors.in_place", place=excerpt(place), cause=cause)
        return FileError(self.file, self.line_of(location), cause)

    def _follow(self, location: Location) -> Iterator[tuple[int, Any]]:
        """Each line and value on the way. Keys match in any spelling, and an absent part is skipped."""
        value, outer = self.value, None
        yield self.line, value
        for part in location:
            if isinstance(value, YamlList) and isinstance(part, int) and 0 <= part < len(value):
                yield value.lines[part], value[part]
                value, outer = value[part], None
                continue
            # A step's `then` belongs to its verb, but is usually written beside it.
            for mapping in (value, outer) if part == "then" else (value,):
                if isinstance(mapping, YamlMap) and (key := _typed_key(mapping, str(part))) is not None:
                    yield mapping.lines[key], mapping[key]
                    value, outer = mapping[key], mapping
                    break


def _typed_key(mapping: YamlMap, key: str) -> str | None:
    if key in mapping:
        return key
    spellings = Names.of([key])
    return next((typed for typed in mapping if typed in spellings), None)
