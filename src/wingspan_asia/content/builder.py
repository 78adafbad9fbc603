"""Builds records from a data file, guided by the records' own annotations.

The builder knows the notation: verbs, short forms, letter case, plurals. It judges little itself. What it
can't place it passes on as typed, and pydantic refuses it when the record around it is made.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from wingspan_asia.content.document import Document, Trail, YamlMap
from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.content.shapes import Shape, fields_of, keys_of, shape_of
from wingspan_asia.content.steps import VERBS, Birds, Step
from wingspan_asia.errors import WingspanError

_THEN = "then"
_STEP_KEYS = Names.of([*VERBS, _THEN])
_BOOLEANS = {"true": True, "false": False}


class TrustingBuilder:
    """For the built-in files, which the tests validate: importing pydantic would double the start-up time."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def build(self, schema: Any) -> Any:
        return self.value(shape_of(schema), self.document.value, ())

    def make(self, record: type, fields: Any, trail: Trail) -> Any:
        return record(**fields)

    def text(self, typed: str) -> str:
        return typed

    def value(self, shape: Shape, typed: Any, trail: Trail) -> Any:
        if typed is None:
            return None
        if shape.record is Step:
            return self.step(typed, trail)
        if shape.record is Birds and isinstance(typed, str):
            return self.make(Birds, {"which": self.scalar(fields_of(Birds)["which"], typed)}, trail)
        if shape.record and isinstance(typed, YamlMap):
            return self.make(shape.record, self.fields(shape.record, typed, trail), trail)
        if shape.items and shape.keys and isinstance(typed, YamlMap):
            keys = self.respelled(typed, [self.scalar(shape.keys, key) for key in typed], trail)
            return {new: self.value(shape.items, typed[key], (*trail, key)) for new, key in keys.items()}
        if shape.items and not shape.keys:
            if isinstance(typed, str) and trail:  # one word needs no brackets: `food: fish`
                typed = [typed]
            if isinstance(typed, list):
                return tuple(self.value(shape.items, item, (*trail, i)) for i, item in enumerate(typed))
        return self.scalar(shape, typed) if isinstance(typed, str) else typed

    def scalar(self, shape: Shape, typed: str) -> Any:
        if shape.words and (word := shape.names.get(typed)):
            return word
        if int in shape.types:
            with suppress(ValueError):
                return int(typed)
        if bool in shape.types:
            return _BOOLEANS.get(typed, typed)
        return self.text(typed) if str in shape.types else typed

    def respelled(self, typed: YamlMap, spellings: list[Any], trail: Trail) -> dict[Any, str]:
        """Each key's proper spelling → the key as typed."""
        keys: dict[Any, str] = {}
        for key, proper in zip(typed, spellings, strict=True):
            if (first := keys.setdefault(proper, key)) != key:
                cause = WingspanError("errors.key_twice", text=excerpt(key), first=typed.lines[first])
                raise self.document.error((*trail, key), cause)
        return keys

    def fields(self, record: type, typed: YamlMap, trail: Trail) -> dict[str, Any]:
        shapes, names = fields_of(record), keys_of(record)
        fields = {}
        for name, key in self.respelled(typed, [names.get(key) or key for key in typed], trail).items():
            if name not in shapes:
                fields[name] = typed[key]
            elif typed[key] is not None:  # a key without a value is as good as left out
                fields[name] = self.value(shapes[name], typed[key], (*trail, key))
        return fields

    def step(self, typed: Any, trail: Trail) -> Any:
        """`{verb: {fields}, then: [steps]}`, or a bare verb."""
        if isinstance(typed, str):
            bare, typed = typed, YamlMap()
            typed[bare], typed.lines[bare] = None, self.document.line_of(trail)
        if not isinstance(typed, YamlMap):
            raise self.document.error(trail, WingspanError("errors.data.one_verb"))
        keys = self.respelled(typed, [self.verb(key, (*trail, key)) for key in typed], trail)
        then = keys.pop(_THEN, None)
        if len(keys) != 1:
            raise self.document.error(trail, WingspanError("errors.data.one_verb"))
        ((verb, key),) = keys.items()
        record: type = VERBS[verb]
        inside = YamlMap() if typed[key] is None else typed[key]
        if not isinstance(inside, YamlMap):
            return self.make(record, inside, (*trail, key))
        fields = self.fields(record, inside, (*trail, key))
        if then and typed[then] is not None:
            if _THEN in fields:
                raise self.document.error((*trail, then), WingspanError("errors.data.one_verb"))
            fields[_THEN] = self.value(fields_of(record)[_THEN], typed[then], (*trail, then))
        return self.make(record, fields, (*trail, key))

    def verb(self, typed: str, trail: Trail) -> str:
        if verb := _STEP_KEYS.get(typed):
            return verb
        records: Iterable[type] = VERBS.values()
        if any(typed in keys_of(record) for record in records):  # a verb's key, one level too far out
            raise self.document.error(trail, WingspanError("errors.data.one_verb"))
        raise self.document.error(trail, _STEP_KEYS.refusal(typed, "errors.unknown.verb"))


class CheckingBuilder(TrustingBuilder):
    """For users' files. A text that folds like one of `names` is taken to be that name."""

    def __init__(self, document: Document, names: Iterable[str] = ()) -> None:
        super().__init__(document)
        self.spellings = {fold(name): name for name in names}

    def build(self, schema: Any) -> Any:
        return self.make(schema, super().build(schema), ())

    def make(self, record: type, fields: Any, trail: Trail) -> Any:
        from wingspan_asia.content.validation import validate

        return validate(record, fields, self.document, trail)

    def text(self, typed: str) -> str:
        return self.spellings.get(fold(typed), typed.strip(" "))
