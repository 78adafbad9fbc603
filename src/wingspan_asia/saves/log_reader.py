"""Reading the saved log. It is only a record: a damaged event is left out, and play goes on."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from functools import cache
from typing import Annotated, Any, Final

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    TypeAdapter,
    ValidationInfo,
    create_model,
)

from wingspan_asia.content.records import Bird, BonusCard, Goal
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import EVENT_TYPES, NOBODY, Event
from wingspan_asia.engine.reasons import REASON_TYPES, Reason

_EVENTS: Final = {event_type.kind: event_type for event_type in EVENT_TYPES}
_REASONS: Final = {reason_type.code: reason_type for reason_type in REASON_TYPES}


def _found_in(table: Callable[[GameState], Mapping[Any, Any]]) -> AfterValidator:
    """Replaces a name or number by what it stands for in the game, which is the validation's context."""

    def find(key: object, info: ValidationInfo) -> object:
        assert isinstance(info.context, GameState)
        if (found := table(info.context).get(key)) is None:
            raise ValueError("unknown in this game")
        return found

    return AfterValidator(find)


def _one_for_each_seat(numbers: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
    assert isinstance(info.context, GameState)
    if len(numbers) != len(info.context.seats):
        raise ValueError("not one for each seat")
    return numbers


def _seats(state: GameState) -> dict[int, int]:
    return {seat: seat for seat in range(NOBODY, len(state.seats))}


class _SavedReason(BaseModel):
    code: Annotated[str, _found_in(lambda _: _REASONS)]
    values: dict[str, Any]


def _reason(saved: _SavedReason, info: ValidationInfo) -> object:
    return _build(saved.code, saved.values, info.context)


_Number = Annotated[StrictInt, Field(ge=-1000, lt=10**6)]
_Seat = Annotated[StrictInt, _found_in(_seats)]
_Bird = Annotated[str, _found_in(lambda state: state.content.birds)]
_BonusCard = Annotated[str, _found_in(lambda state: state.content.bonus_cards)]

# How a field is saved, by its type, where that differs from the type itself.
_BY_TYPE: Final[dict[object, Any]] = {
    int: _Number,
    int | None: _Number | None,
    bool: StrictBool,
    Bird: _Bird,
    Bird | None: _Bird,
    tuple[Bird, ...]: tuple[_Bird, ...],
    BonusCard: _BonusCard,
    BonusCard | None: _BonusCard,
    Bird | BonusCard: _Bird | _BonusCard,
    Goal: Annotated[str, _found_in(lambda state: state.content.goals)],
    Reason | None: Annotated[_SavedReason, AfterValidator(_reason)],
    tuple[int, ...]: Annotated[tuple[_Number, ...], AfterValidator(_one_for_each_seat)],
}
_BY_NAME: Final[dict[str, Any]] = {
    "seat": _Seat,
    "nectar": tuple[_Number, _Number, _Number],  # by row, where other numbers go by seat
    "seen_by": tuple[_Seat, ...] | None,
    "round": Annotated[StrictInt, Field(ge=1, le=ROUNDS)],
    "table": Annotated[
        StrictInt, _found_in(lambda state: {table.index: table.index for table in state.tables})
    ],
    "space": Annotated[str, _found_in(lambda state: {space: space for space in state.content.spaces})],
    "player": Annotated[str, _found_in(lambda state: {seat.name: seat.name for seat in state.seats})],
    "name": Annotated[
        str, _found_in(lambda state: {card.name: card.name for card in state.content.automa.cards})
    ],
}

_ITEM: Final = TypeAdapter(tuple[StrictStr, StrictInt, dict[str, Any], list[Any] | None])


@cache
def _model(record: type) -> type[BaseModel]:
    """The schema of an event or a reason, made from its own fields."""
    definitions: dict[str, Any] = {
        field.name: (
            _BY_NAME.get(field.name) or _BY_TYPE.get(field.type, field.type),
            ... if field.default is MISSING else field.default,
        )
        for field in fields(record)
    }
    return create_model(record.__name__, **definitions)


def _build(record: Any, values: dict[str, Any], state: object) -> Any:
    return record(**dict(_model(record).model_validate(values, context=state)))


class LogReader:
    def __init__(self, state: GameState) -> None:
        self.dropped = 0
        self._state = state
        self._read: dict[str, Event | None] = {}  # most events come many times

    def events(self, saved: list[Any]) -> list[Event]:
        events = []
        for item in saved:
            if (key := repr(item)) not in self._read:
                self._read[key] = self._event(item)
            if event := self._read[key]:
                events.append(event)
        self.dropped += len(saved) - len(events)
        return events

    def _event(self, item: object) -> Event | None:
        try:
            kind, seat, values, seen_by = _ITEM.validate_python(item)
            if kind not in _EVENTS:
                return None
            event: Event = _build(_EVENTS[kind], {**values, "seat": seat, "seen_by": seen_by}, self._state)
        except ValueError:  # from pydantic, or from an event whose fields contradict each other
            return None
        return event
