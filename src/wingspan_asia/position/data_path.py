"""The keys that lead to a value in a position or a scenario, for errors that say where they are."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from wingspan_asia.content.document import Location
from wingspan_asia.content.names import Names, excerpt
from wingspan_asia.content.records import Content
from wingspan_asia.content.validation import LENIENT, YamlModel, mistakes
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.names import vocabulary
from wingspan_asia.position.values import VOCABULARY

T = TypeVar("T")
M = TypeVar("M", bound=YamlModel)


class LocatedError(WingspanError):
    """What is wrong with a value, after the keys that lead to it. A `key` only helps to find the line."""

    def __init__(self, location: Location, cause: WingspanError, key: str | None = None) -> None:
        keys = [excerpt(part) for part in location if isinstance(part, str) and part != "players"]
        if keys:
            super().__init__("errors.in_place", place=" > ".join(keys), cause=cause)
        else:
            super().__init__(cause.key, **cause.values)
        self.location = location if key is None else (*location, key)
        self.cause = cause


def _raise(error: LocatedError) -> None:
    raise error


@dataclass(frozen=True, slots=True)
class DataPath:
    """`path / "hand" / 0` leads further in. Errors go to `report`, and reading goes on unless that raises."""

    content: Content
    report: Callable[[LocatedError], None] = _raise
    location: tuple[str | int, ...] = ()

    def __truediv__(self, part: str | int) -> "DataPath":
        return DataPath(self.content, self.report, (*self.location, part))

    def fault(self, key: str, /, **values: object) -> None:
        self.refuse(WingspanError(key, **values))

    def refuse(self, cause: WingspanError) -> None:
        self.report(LocatedError(self.location, cause))

    def find(self, names: Names[T], text: str | None, unknown: str = "errors.unknown.value") -> T | None:
        """For names that depend on the rest of the position, such as the players'."""
        found = None if text is None else names.get(text)
        if text is not None and found is None:
            self.refuse(names.refusal(text, unknown))
        return found

    def read(self, model: type[M], data: Any) -> M:
        """Validate the data at this path. If `report` lets errors pass, their keys are left out."""
        data = {} if data is None else data
        context: dict[str, Any] = {VOCABULARY: vocabulary(self.content)}
        try:
            return model.model_validate(data, context=context)
        except ValidationError as error:
            errors = self._located(error)
        for located in errors:
            self.report(located)
        try:
            return model.model_validate(data, context={**context, LENIENT: True})
        except ValidationError:
            return model()

    def read_value(self, schema: TypeAdapter[T], data: Any) -> T:
        """The same for one value. It has no default to fall back on, so an error is always raised."""
        try:
            return schema.validate_python(data, context={VOCABULARY: vocabulary(self.content)})
        except ValidationError as error:
            raise self._located(error)[0] from None

    def _located(self, error: ValidationError) -> list[LocatedError]:
        return [LocatedError((*self.location, *m.location), m.cause, m.key) for m in mistakes(error)]
