"""The one reader of users' YAML, for data and scenario files alike.

It builds values straight from the parser's events. PyYAML's own loaders recurse without a limit, let a second
key win silently, and guess types: `No` would be false and `010` eight. Here a scalar is text or null, and the
schema that receives it decides what it means.
"""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any

import yaml

from wingspan_asia.content.decoding import check_size, tidy
from wingspan_asia.content.document import Document, YamlList, YamlMap
from wingspan_asia.content.names import excerpt
from wingspan_asia.errors import FileError, WingspanError

MOST_DEPTH = 32
MOST_VALUES = 200_000
# A long text counts as several values, or aliases could repeat it into gigabytes.
_CHARACTERS_PER_VALUE = 100

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_MERGE = "<<"
_STANDARD_TAG = "tag:yaml.org,2002:"
_HARMLESS_TAGS = {_STANDARD_TAG + name for name in ("str", "int", "float", "bool", "map", "seq")}

_CONTROL_CODE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Looked for before parsing, as the parser takes quadratic time over a long list of them.
_TAG_DIRECTIVE = re.compile("^%TAG", re.MULTILINE)

# Words in PyYAML's message, the key of our own message, and whether to report the line where the value began.
_SYNTAX_ERRORS = (
    ("quoted scalar", "quote", True),
    ("flow ", "bracket", True),
    ("simple key", "no_colon", True),
    ("mapping values", "colon", False),
    ("block scalar", "needs_quotes", True),
    ("cannot start any token", "needs_quotes", False),
    ("while scanning", "needs_quotes", True),
    ("block ", "indentation", False),
)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses garbage collection. Reading a large file makes many objects and no garbage, so it is faster."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def parse_documents(text: str, file: str, most: int | None = None) -> list[Document]:
    """The text's documents, or the first `most` of them. `file` is the name that errors give."""
    check_size(len(text), file)
    text = tidy(text)
    for pattern, key in ((_CONTROL_CODE, "errors.yaml.control"), (_TAG_DIRECTIVE, "errors.yaml.tag")):
        if found := pattern.search(text):
            raise FileError(file, text.count("\n", 0, found.start()) + 1, WingspanError(key, text=found[0]))
    try:
        with collector_paused():
            return list(islice(_Composer(text, file).documents(), most))
    except yaml.MarkedYAMLError as error:
        raise FileError(file, *_syntax_error(error, text.split("\n"))) from None
    except (yaml.YAMLError, ValueError):  # an escape that stands for no character
        raise FileError(file, None, WingspanError("errors.file.not_text")) from None


def only_document(text: str, file: str) -> Document:
    """For a data file, which is exactly one document."""
    documents = parse_documents(text, file)
    if not documents:
        raise FileError(file, None, WingspanError("errors.data.empty"))
    if len(documents) > 1:
        raise FileError(file, documents[1].line, WingspanError("errors.data.second_document"))
    return documents[0]


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, WingspanError]:
    def index(mark: yaml.Mark | None) -> int:
        return min(mark.line if mark else 0, len(lines) - 1)

    at = index(error.problem_mark)
    if re.match(" *\t", lines[at]):
        return at + 1, WingspanError("errors.yaml.tab")
    complaint = f"{error.context} {error.problem}"
    if "nesting" in complaint:  # the parser looks ahead, and can reach its own limit before we reach ours
        return at + 1, WingspanError("errors.limit.depth", most=MOST_DEPTH)
    _, kind, at_start = next(
        (entry for entry in _SYNTAX_ERRORS if entry[0] in complaint), ("", "other", False)
    )
    if at_start:
        at = index(error.context_mark or error.problem_mark)
    while at and not lines[at].strip():
        at -= 1
    return at + 1, WingspanError(f"errors.yaml.{kind}", text=excerpt(lines[at].strip()))


@dataclass(frozen=True, slots=True)
class _Anchored:
    value: Any
    size: int  # in values
    height: int  # in levels


class _Composer:
    """Builds `YamlMap`s, `YamlList`s and texts from the parser's events, within the limits above."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.next_event = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text).get_event
        self.anchors: dict[str, _Anchored | None] = {}  # None until the anchored value is complete
        self.size = 0
        self.deepest = 0  # since the innermost anchor began

    def documents(self) -> Iterator[Document]:
        while (event := self.next_event()) is not None:
            if isinstance(event, yaml.NodeEvent):
                self.anchors.clear()
                if (value := self.value(event, 0)) is not None:
                    yield Document(self.file, _line(event), value)

    def refuse(self, event: Any, key: str, /, **values: object) -> FileError:
        return FileError(self.file, _line(event), WingspanError(key, **values))

    def count_size(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        if self.size > MOST_VALUES:
            raise self.refuse(event, "errors.limit.values", most=MOST_VALUES)
        if depth > self.deepest:
            self.deepest = depth
            if depth > MOST_DEPTH:
                raise self.refuse(event, "errors.limit.depth", most=MOST_DEPTH)

    def value(self, event: Any, depth: int) -> Any:
        """The value that begins with this event, inside `depth` lists and mappings."""
        if event.anchor is None:
            return self.written_value(event, depth)
        if type(event) is yaml.AliasEvent:
            return self.alias(event, depth)
        size, deepest = self.size, self.deepest
        self.anchors[event.anchor], self.deepest = None, depth
        value = self.written_value(event, depth)
        self.anchors[event.anchor] = _Anchored(value, self.size - size, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            key = "errors.yaml.alias_loop" if event.anchor in self.anchors else "errors.yaml.alias"
            raise self.refuse(event, key, text=excerpt(event.anchor))
        self.count_size(event, anchored.size, depth + anchored.height)
        return anchored.value

    def written_value(self, event: Any, depth: int) -> Any:
        if event.tag is not None and event.tag not in _HARMLESS_TAGS:
            raise self.refuse(event, "errors.yaml.tag", text=excerpt(event.tag.replace(_STANDARD_TAG, "!!")))
        if type(event) is yaml.ScalarEvent:
            text = event.value
            self.count_size(event, 1 + len(text) // _CHARACTERS_PER_VALUE, depth)
            if event.style == ">" and not text:  # `eggs: >2` opens a block of text, and would read as ""
                raise self.refuse(event, "errors.yaml.comparison")
            return None if text in _NULLS and not event.style and event.tag is None else text
        self.count_size(event, 1, depth + 1)
        return self.mapping(depth + 1) if type(event) is yaml.MappingStartEvent else self.sequence(depth + 1)

    def sequence(self, depth: int) -> YamlList:
        items = YamlList()
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth))
            items.lines.append(_line(event))
        return items

    def mapping(self, depth: int) -> YamlMap:
        mapping = YamlMap()
        merged: list[YamlMap] = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.key(event, depth)
            if key in mapping.lines:
                raise self.refuse(event, "errors.key_twice", text=excerpt(key), first=mapping.lines[key])
            mapping.lines[key] = _line(event)
            value = self.value(self.next_event(), depth)
            if key != _MERGE:
                mapping[key] = value
                continue
            merged = value if isinstance(value, list) else [value]
            if not all(isinstance(source, dict) for source in merged):
                raise self.refuse(event, "errors.yaml.merge")
        for source in merged:
            for key, value in source.items():
                if key not in mapping:
                    mapping[key], mapping.lines[key] = value, source.lines[key]
        return mapping

    def key(self, event: Any, depth: int) -> str:
        """A key is text even where it reads `null`, and counts as no value of its own."""
        if type(event) is yaml.ScalarEvent and event.anchor is None and event.tag is None:
            self.size += len(event.value) // _CHARACTERS_PER_VALUE
            return event.value
        key = self.value(event, depth)
        if not isinstance(key, str):
            raise self.refuse(event, "errors.yaml.key")
        return key


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
