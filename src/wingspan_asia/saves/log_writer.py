"""Events as the JSON data that a save holds. `log_reader.py` reads them back."""

from dataclasses import fields
from typing import Any

from wingspan_asia.content.records import Card, Goal
from wingspan_asia.engine.events import CardEvent, Event
from wingspan_asia.engine.reasons import BaseReason


def event_data(event: Event) -> list[Any]:
    """`[kind, seat, values, seen_by]`, with cards by name, and no value that is at its default."""
    return [event.kind, event.seat, _values(event), event.seen_by if isinstance(event, CardEvent) else None]


def _values(record: Any) -> dict[str, Any]:
    return {
        field.name: _plain(value)
        for field in fields(record)
        if field.name not in ("seat", "seen_by") and (value := getattr(record, field.name)) != field.default
    }


def _plain(value: object) -> object:
    match value:
        case Card():
            return value.name
        case Goal():
            return value.id
        case BaseReason():
            return {"code": value.code, "values": _values(value)}
        case tuple():
            return [_plain(item) for item in value]
    return value
