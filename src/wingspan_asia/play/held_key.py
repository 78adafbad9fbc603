"""Stopping a held key or a double click before it answers for the next player.

A terminal reports no key going up. It repeats a held key, first after a delay and then quickly.
"""

from typing import Final, NamedTuple

FIRST_REPEAT_SECONDS: Final = 0.75  # systems wait 0.25 to 0.66
NEXT_REPEAT_SECONDS: Final = 0.15  # and then 0.025 to 0.1
# These choose nothing.
MAY_REPEAT: Final = ("up", "down", "left", "right", "pageup", "pagedown", "tab", "shift+tab")


class _Press(NamedTuple):
    key: str
    time: float
    context: object  # in which the key last acted
    repeats_within: float


class HeldKey:
    def __init__(self) -> None:
        self._last: _Press | None = None

    def accepts(self, key: str, time: float, context: object) -> bool:
        """Whether a key that arrived at this time may act.

        `context` says who is being asked: a key that may be held doesn't carry over into another one.
        With `None`, any key acts.
        """
        last = self._last
        if (
            last
            and key == last.key
            and key not in MAY_REPEAT
            and context not in (None, last.context)
            and (gap := time - last.time) <= last.repeats_within
        ):
            # A held key pauses only once, so the key after a second pause is a new press.
            within = NEXT_REPEAT_SECONDS if gap > NEXT_REPEAT_SECONDS else FIRST_REPEAT_SECONDS
            self._last = last._replace(time=time, repeats_within=within)
            return False
        self._last = _Press(key, time, context, FIRST_REPEAT_SECONDS)
        return True


class DoubleClick:
    """A click in the same place again counts as a key that may be held."""

    def __init__(self) -> None:
        self._held = HeldKey()
        self._place = (0, 0)

    def accepts(self, x: int, y: int, time: float, context: object) -> bool:
        """The pointer may slip by a cell between the two clicks."""
        if max(abs(x - self._place[0]), abs(y - self._place[1])) > 1:
            self._held = HeldKey()
        self._place = x, y
        return self._held.accepts("click", time, context)
