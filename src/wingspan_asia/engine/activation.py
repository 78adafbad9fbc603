"""For whom steps are running, and why."""

from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.engine.ids import Cause
from wingspan_asia.engine.seat import FACE_DOWN


class Activation(NamedTuple):
    seat: int
    cause: Cause
    bird: Bird = FACE_DOWN  # what a power means by "this bird"
    chain: tuple[Bird, ...] = ()  # each bird whose power led here; the last one's steps are running
    declinable: bool = False  # nothing is done yet, so skipping declines the power as a whole

    @property
    def power(self) -> Bird | None:
        """The bird that is using a power, unless a row or a bonus space gives the steps."""
        return self.bird if self.chain else None

    @property
    def copied(self) -> Bird | None:
        """The bird whose power is being copied."""
        return self.chain[-1] if self.chain and self.chain[-1] is not self.bird else None
