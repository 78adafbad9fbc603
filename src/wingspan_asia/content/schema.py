"""The pydantic schema of the data files, derived from the records' own annotations.

The engine imports the records, so they can't import pydantic. `schema_of` adds to each annotation the
validators for what a file may write there: any letter case, plurals, a word for a list of one, a bare verb.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, partial
from types import GenericAlias, NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    create_model,
)

from wingspan_asia.content.bounds import Between, Length, NoneAs
from wingspan_asia.content.document import Document, YamlMap
from wingspan_asia.content.names import Names, fold
from wingspan_asia.content.steps import VERBS, BirdSelector, Step
from wingspan_asia.content.validation import (
    UNIQUE_KEYS,
    InvalidValueError,
    YamlModel,
    any_spelling_of,
    choose_by,
    length_check,
    mismatch,
    respelled_keys,
    tag,
    validate,
)
from wingspan_asia.errors import WingspanError

_THEN = "then"
_STEP_KEYS = Names.of([*VERBS, _THEN])


def read_records(annotation: Any, document: Document, names: Iterable[str] = ()) -> Any:
    """The records in a data file. A text that is spelled loosely like one of `names` becomes that name."""
    return validate(_file_schema(annotation), document, {"names": {fold(name): name for name in names}})


@cache
def _file_schema(annotation: Any) -> TypeAdapter[Any]:
    def no_bare_word(typed: Any) -> Any:
        if isinstance(typed, str) and not is_dataclass(annotation):
            raise InvalidValueError(mismatch("errors.wanted.list", typed))
        return typed

    schema: Any = Annotated[schema_of(annotation), BeforeValidator(no_bare_word)]
    return TypeAdapter(schema)


def schema_of(annotation: Any, length: Length | None = None) -> Any:
    """The annotation that pydantic validates with, in place of a record's own."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner, bound = args
        if isinstance(bound, Between):
            return Annotated[int, Field(ge=bound.least, le=bound.most), BeforeValidator(_whole_number)]
        if isinstance(bound, NoneAs):
            either = _union_schema([get_args(inner)[0], Literal[bound.word]])
            return Annotated[either, AfterValidator(lambda value: None if value == bound.word else value)]
        return schema_of(inner, bound)
    if origin in (Union, UnionType):
        return _union_schema([member for member in args if member is not NoneType])
    if origin is Literal:
        return Annotated[annotation, any_spelling_of(args)]
    if origin is tuple:
        any_length = Length(0, None) if args[-1] is Ellipsis else Length(len(args), len(args))
        items = GenericAlias(tuple, (schema_of(args[0]), ...))
        return Annotated[
            items, Field(fail_fast=True), length_check(length or any_length), BeforeValidator(_word_as_list)
        ]
    if origin is Mapping:
        return Annotated[GenericAlias(dict, tuple(map(schema_of, args))), UNIQUE_KEYS]
    if annotation is Step:
        return Annotated[Any, PlainValidator(_step)]
    if isinstance(annotation, type) and is_dataclass(annotation):
        return Annotated[Any, PlainValidator(partial(_record, annotation))]
    return Annotated[str, AfterValidator(_known_spelling)] if annotation is str else annotation


def _whole_number(typed: Any) -> Any:
    """Python reads more kinds of digits than pydantic does."""
    with suppress(ValueError):
        return int(typed) if isinstance(typed, str) else typed
    return typed


def _word_as_list(typed: Any) -> Any:
    return [typed] if isinstance(typed, str) else typed


def _known_spelling(text: str, info: ValidationInfo) -> str:
    names: dict[str, str] = info.context["names"] if info.context else {}
    return names.get(fold(text), text.strip(" "))


def _union_schema(members: list[Any]) -> Any:
    """Some words, a record and one other type can be told apart by what is written."""
    words = tuple(word for member in members if get_origin(member) is Literal for word in get_args(member))
    schemas = {
        "record" if is_dataclass(member) else "other": schema_of(member)
        for member in members
        if get_origin(member) is not Literal
    }
    if words:
        schemas["word"] = schema_of(Literal[words])
    first, names = next(iter(schemas)), Names.of(words)

    def choose(typed: Any) -> str:
        if isinstance(typed, dict) and "record" in schemas:
            return "record"
        return "word" if isinstance(typed, str) and typed in names else first

    if len(schemas) == 1:
        return schemas[first]
    tagged = tuple(Annotated[schema, tag(name)] for name, schema in schemas.items())
    return Annotated[Union[tagged], choose_by(choose)]  # noqa: UP007


class _RecordModel(YamlModel):
    takes_plural_keys = True


def _record(record: type, typed: Any, info: ValidationInfo) -> Any:
    """Each record's validator is built once, and only if a file has such a record."""
    return _record_schema(record).validate_python(typed, context=info.context)


@cache
def _record_schema(record: type) -> TypeAdapter[Any]:
    """A model with the record's fields, which then makes the record. That fills in its own defaults."""
    hints = get_type_hints(record, include_extras=True)
    definitions: dict[str, Any] = {}
    for field in fields(record):
        required = field.default is MISSING and field.default_factory is MISSING
        definitions[field.name] = (schema_of(hints[field.name]), ... if required else None)
    model = create_model(record.__name__, __base__=_RecordModel, **definitions)

    def make_record(given: YamlModel) -> object:
        return record(**{name: getattr(given, name) for name in given.model_fields_set})

    schema = Annotated[model, AfterValidator(make_record)]  # type: ignore[valid-type]
    whole: Any = Annotated[schema, BeforeValidator(_word_as_which)] if record is BirdSelector else schema
    return TypeAdapter(whole)


def _word_as_which(typed: Any) -> Any:
    return {"which": typed} if isinstance(typed, str) else typed


def _step(typed: Any, info: ValidationInfo) -> Any:
    """Steps hold steps, so a verb's schema is made only when it is first met."""
    verb, keys = _verb_and_keys(typed)
    return _verb_schema(verb).validate_python({verb: keys}, context=info.context)[verb]


@cache
def _verb_schema(verb: str) -> TypeAdapter[Any]:
    """The verb is a key, so that it is in the location of an error."""
    schema: Any = GenericAlias(dict, (str, schema_of(VERBS[verb])))
    return TypeAdapter(schema)


def _verb_and_keys(typed: Any) -> tuple[str, Any]:
    """From `{verb: {keys}, then: [steps]}` or a bare verb. `then` becomes one of the verb's keys."""
    if isinstance(typed, str):
        typed = {typed: None}
    if not isinstance(typed, dict):
        raise _not_one_verb()
    verbs = respelled_keys(typed, _step_key)
    then = verbs.pop(_THEN, None)
    if len(verbs) != 1:
        raise _not_one_verb(next(iter(typed), None))
    ((verb, key),) = verbs.items()
    inside = YamlMap() if typed[key] is None else typed[key]
    if then is None or typed[then] is None or not isinstance(inside, YamlMap):
        return verb, inside
    keys = YamlMap()
    keys.lines = inside.lines
    for name, value in inside.items():
        if _STEP_KEYS.get(name) != _THEN:
            keys[name] = value
        elif value is not None:
            raise _not_one_verb(then)
    keys[_THEN] = typed[then]
    return verb, keys


def _step_key(typed: str) -> str:
    if key := _STEP_KEYS.get(typed):
        return key
    if typed in Names.of(field.name for record in VERBS.values() for field in fields(record)):
        raise _not_one_verb(typed)  # a verb's own key, indented one level too little
    raise InvalidValueError(_STEP_KEYS.refusal(typed, "errors.unknown.verb"), typed)


def _not_one_verb(key: str | None = None) -> InvalidValueError:
    return InvalidValueError(WingspanError("errors.data.one_verb"), key)
