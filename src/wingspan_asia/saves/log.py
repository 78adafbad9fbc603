"""Reading the saved log. It is only a record: an event that makes no sense is left out, and play goes on."""

from collections.abc import Callable, Container
from typing import Any, Final

from wingspan_asia.content.terms import FACES, FOODS, HABITATS, ROUNDS
from wingspan_asia.engine.events import NOBODY, Event
from wingspan_asia.engine.state import FACE_DOWN, GameState
from wingspan_asia.text.events import log_lines

_DEEPEST: Final = 4
_LONGEST: Final = 1000

Test = Callable[[Any], bool]


def _among(allowed: Container[Any], kind: type = str) -> Test:
    return lambda value: type(value) is kind and value in allowed


def _list_of(test: Test, length: int | None = None) -> Test:
    return lambda value: type(value) is list and length in (None, len(value)) and all(map(test, value))


def _is_plain(value: Any, depth: int = _DEEPEST) -> bool:
    """Small, and free of anything that a terminal would obey."""
    if isinstance(value, str):
        return len(value) <= _LONGEST and value.isprintable()
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth > 0 and len(value) <= _LONGEST and all(_is_plain(item, depth - 1) for item in value)
    return isinstance(value, int)


class LogReader:
    def __init__(self, state: GameState) -> None:
        self.dropped = 0
        self._names = names = [seat.name for seat in state.seats]
        self._verdicts: dict[str, bool] = {}  # most events come many times
        content = state.content
        birds = {*content.birds, FACE_DOWN.name}
        card, number = _among({*birds, *content.bonus_cards}), _among(range(-_LONGEST, 10**6), int)
        self._is_seat = _among(range(NOBODY, len(names)), int)
        self._tests: dict[str, Test] = {
            **dict.fromkeys(("bird", "model"), _among(birds)),
            **dict.fromkeys(("card", "old"), card),
            **dict.fromkeys(("n", "column", "wingspan", "total", "under", "pairs"), number),
            **dict.fromkeys(("counts", "points"), _list_of(number, len(names))),
            "cards": _list_of(card),
            "round": _among(range(1, ROUNDS + 1), int),
            "table": _among(range(len(state.tables)), int),
            "food": _among(FOODS),
            "foods": _list_of(_among(FOODS)),
            "face": _among(FACES),
            "faces": _list_of(_among(FACES)),
            "habitat": _among(HABITATS),
            "goal": _among(content.goals),
            "space": _among(content.spaces),
            "player": _among(names),
            "name": lambda name: type(name) is str,
            "why": lambda why: type(why) is str or number(why["values"].get("n", 0)),
        }

    def events(self, saved: list[Any]) -> list[Event]:
        events = [event for item in saved if (event := self._event(item))]
        self.dropped += len(saved) - len(events)
        return events

    def _event(self, item: Any) -> Event | None:
        match item:
            case [str(kind), int(seat), dict(values), None | list() as seen_by]:
                event = Event(kind, seat, values, None if seen_by is None else tuple(seen_by))
                key = repr(item)
                if key not in self._verdicts:
                    self._verdicts[key] = self._makes_sense(event)
                return event if self._verdicts[key] else None
        return None

    def _fits_the_game(self, event: Event) -> bool:
        return (
            _is_plain(event.kind)
            and _is_plain(event.values)
            and all(map(self._is_seat, (event.seat, *(event.seen_by or ()))))
            and all(self._tests[key](value) for key, value in event.values.items() if key in self._tests)
        )

    def _makes_sense(self, event: Event) -> bool:
        """Which values an event needs is known to the code that words it, and is not repeated here."""
        try:
            if not self._fits_the_game(event):
                return False
            for told in (event, event.for_seat(len(self._names))):
                log_lines(self._names, [told], verbose=True)
        except (LookupError, TypeError, ValueError, AttributeError):
            return False
        return True
