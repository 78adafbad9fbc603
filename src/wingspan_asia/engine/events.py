"""What happened, as plain data: the log, the recap, the checker's trace and saves all read it."""

from typing import Any, NamedTuple

from wingspan_asia.content.records import Card

NOBODY = -1  # the seat of an event that no player caused, and of an onlooker


class Event(NamedTuple):
    """Cards are given by name. A value `rule` names a house reading that decided the event."""

    kind: str
    seat: int
    values: dict[str, Any]
    seen_by: tuple[int, ...] | None = None  # who may see the value `card`; None is everybody

    def for_seat(self, seat: int) -> "Event":
        if self.seen_by is None or seat in self.seen_by:
            return self
        return self._replace(values={key: value for key, value in self.values.items() if key != "card"})


def plain(value: Any) -> Any:
    """A value as JSON would hold it."""
    if isinstance(value, Card):
        return value.name
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value
