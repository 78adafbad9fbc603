"""What the pydantic schemas of all YAML files share: loose spelling, and errors in our own words."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    ModelWrapValidatorHandler,
    Tag,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails

from wingspan_asia.content.bounds import Length
from wingspan_asia.content.document import Document, Location, YamlMap
from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.errors import WingspanError

T = TypeVar("T")

# In the validation context: leave out what is faulty, and keep the rest.
LENIENT = "lenient"

# Pydantic puts a union's tag, and a mark for a mapping's key, in the location of an error.
_TAG_PREFIX, _KEY_MARK = "\0", "[key]"
# The first word of pydantic's name for an error → what should have been there.
_WANTED = {
    "int": "number",
    "bool": "yes_or_no",
    "string": "text",
    "literal": "word",
    "list": "list",
    "tuple": "list",
    "dict": "mapping",
    "model": "mapping",
}


class InvalidValueError(ValueError):
    """What a validator raises. If one of a mapping's keys is at fault, `key` is that key as typed."""

    def __init__(self, cause: WingspanError, key: str | None = None) -> None:
        super().__init__(cause.key)
        self.cause, self.key = cause, key


class YamlModel(BaseModel):
    """A mapping whose keys may be in any letter case. A key without a value counts as left out."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    takes_plural_keys: ClassVar[bool] = False
    needs_value: ClassVar[tuple[str, ...]] = ()  # keys that are validated even without a value

    @classmethod
    @cache
    def key_names(cls) -> Names[str]:
        return Names.of(cls.model_fields)

    @classmethod
    def _field_name(cls, typed: str) -> str:
        name = cls.key_names().get(typed)
        if name and (name == typed or cls.takes_plural_keys or fold(name) == fold(typed)):
            return name
        raise InvalidValueError(cls.key_names().refusal(typed, "errors.unknown.key"), typed)

    @model_validator(mode="wrap")
    @classmethod
    def _respell(cls, typed: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        if not isinstance(typed, dict):
            return handler(typed)
        values = {
            name: typed[key]
            for name, key in respelled_keys(typed, cls._field_name).items()
            if typed[key] is not None or name in cls.needs_value
        }
        try:
            return handler(values)
        except ValidationError as error:
            if not _is_lenient(info):
                raise
            faulty = {detail["loc"][0] for detail in error.errors() if detail["loc"]}
            return handler({name: value for name, value in values.items() if name not in faulty})


def _is_lenient(info: ValidationInfo) -> bool:
    return bool(info.context and info.context.get(LENIENT))


def respelled_keys(typed: Mapping[Any, Any], spell: Callable[[str], Any]) -> dict[Any, Any]:
    """Each key's proper spelling → the key as typed. Two keys that come to the same are refused."""
    keys: dict[Any, Any] = {}
    for key in typed:
        if (first := keys.setdefault(spell(str(key)), key)) == key:
            continue
        if isinstance(typed, YamlMap):
            cause = WingspanError("errors.key_twice", text=excerpt(key), first=typed.lines[first])
        else:
            cause = WingspanError("errors.key_twice_no_line", text=excerpt(str(key)))
        raise InvalidValueError(cause, str(key))
    return keys


def _entry_by_entry(typed: Any, handler: ValidatorFunctionWrapHandler) -> Any:
    if not isinstance(typed, dict):
        return handler(typed)
    entries = {str(key): handler({key: value}).popitem() for key, value in typed.items()}
    respelled_keys(typed, lambda key: entries[key][0])
    return dict(entries.values())


# For a `dict`: `seed` and `Seeds` must not overwrite each other. It also stops at the first faulty entry,
# where pydantic would describe every one of them.
UNIQUE_KEYS = WrapValidator(_entry_by_entry)


def find_name(names: Names[Any], typed: str, unknown: str = "errors.unknown.value") -> Any:
    if (found := names.get(typed)) is None:
        raise InvalidValueError(names.refusal(typed, unknown))
    return found


def any_spelling_of(words: Iterable[str]) -> BeforeValidator:
    """For a `Literal` of these words."""
    names = Names.of(words)
    return BeforeValidator(lambda typed: find_name(names, typed) if isinstance(typed, str) else typed)


def length_check(length: Length) -> BeforeValidator:
    """Unlike pydantic's `max_length`, it says what is counted, and refuses before any item is read."""

    def check(items: Any, info: ValidationInfo) -> Any:
        if not isinstance(items, list | tuple):
            return items
        if _is_lenient(info):
            return items[: length.most]
        if error := length_error(len(items), length):
            raise InvalidValueError(error)
        return items

    return BeforeValidator(check)


def length_error(n: int, length: Length) -> WingspanError | None:
    if n < length.least:
        key, bound = "errors.bound.too_few", length.least
    elif length.most is not None and n > length.most:
        key, bound = "errors.bound.too_many", length.most
    else:
        return None
    return WingspanError(key, n=bound, things=WingspanError(f"errors.counted.{length.of}"))


def tag(name: str) -> Tag:
    """Names a member of a union for `choose_by`."""
    return Tag(_TAG_PREFIX + name)


def choose_by(choose: Callable[[Any], str]) -> Discriminator:
    """Picks a union's member by the form of the input, so that an error is about that member only."""
    return Discriminator(lambda typed: _TAG_PREFIX + choose(typed))


class Mistake(NamedTuple):
    """One of pydantic's errors in our own words."""

    location: Location
    cause: WingspanError
    key: str | None = None  # if the fault is in a key of the mapping at `location`: that key
    stands_alone: bool = False  # the cause names the key, so the message needs no other


def mistakes(error: ValidationError) -> list[Mistake]:
    return [_mistake(detail) for detail in error.errors(include_url=False)]


def _mistake(detail: ErrorDetails) -> Mistake:
    location = tuple(part for part in detail["loc"] if not str(part).startswith(_TAG_PREFIX))
    context, given = detail.get("ctx", {}), detail["input"]
    if detail["type"] == "missing":
        key = str(location[-1])
        return Mistake(location[:-1], WingspanError("errors.missing_key", key=key), key, True)
    if isinstance(own := context.get("error"), InvalidValueError):
        if own.key is not None:
            return Mistake(location, own.cause, own.key, True)
        cause = own.cause
    elif "ge" in context:
        cause = WingspanError("errors.bound.at_least", n=context["ge"], given=excerpt(str(given)))
    elif "le" in context:
        cause = WingspanError("errors.bound.at_most", n=context["le"], given=excerpt(str(given)))
    else:
        cause = mismatch(f"errors.wanted.{_WANTED.get(detail['type'].partition('_')[0], 'other')}", given)
    if len(location) > 1 and location[-1] == _KEY_MARK:
        return Mistake(location[:-2], cause, str(location[-2]))
    return Mistake(location, cause)


def mismatch(key: str, given: object) -> WingspanError:
    """The error for a value of the wrong type. The text of `key` says what was wanted, and has `{found}`."""
    if isinstance(given, dict):
        found = WingspanError("errors.found.mapping")
    elif isinstance(given, list | tuple):
        found = WingspanError("errors.found.list")
    elif given is None:
        found = WingspanError("errors.found.nothing")
    else:
        found = WingspanError("errors.found.text", text=excerpt(str(given)))
    return WingspanError(key, found=found)


def validate(schema: TypeAdapter[T], document: Document, context: Mapping[str, Any] | None = None) -> T:
    """The validated document, or else a `FileError` for its first mistake."""
    try:
        return schema.validate_python(document.value, context=context)
    except ValidationError as error:
        location, cause, key, stands_alone = mistakes(error)[0]
    keys = [part for part in location if isinstance(part, str)]
    if keys and not stands_alone:
        cause = WingspanError("errors.in_place", place=excerpt(keys[-1]), cause=cause)
    raise document.error(location if key is None else (*location, key), cause)
