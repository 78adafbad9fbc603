"""Stopping a held key before it answers for the next player.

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
        self.ignored = 0  # keys in a row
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
            self.ignored += 1
            return False
        self._last, self.ignored = _Press(key, time, context, FIRST_REPEAT_SECONDS), 0
        return True
