"""Plays an animation's frames, each for its time."""

from collections.abc import Callable, Sequence

from textual.timer import Timer
from textual.widget import Widget

from wingspan_asia.play.animation import STILL, AnimationFrame


class Animator:
    """It calls `on_change` when a frame gives way to the next, or to the end."""

    def __init__(self, widget: Widget, on_change: Callable[[], None]) -> None:
        self._widget, self._on_change = widget, on_change
        self._frames: Sequence[AnimationFrame] = ()
        self._timer: Timer | None = None

    @property
    def is_playing(self) -> bool:
        return bool(self._frames)

    @property
    def frame(self) -> AnimationFrame:
        return self._frames[0] if self._frames else STILL

    def play(self, frames: Sequence[AnimationFrame]) -> None:
        if self._timer:
            self._timer.stop()
        self._frames = frames
        self._timer = self._widget.set_timer(frames[0].seconds, self._advance) if frames else None

    def skip(self) -> None:
        self._advance(len(self._frames))

    def _advance(self, by: int = 1) -> None:
        if self._frames:
            self.play(self._frames[by:])
            self._on_change()
