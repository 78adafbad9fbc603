"""Keeps a held key or a double click from the screen where another player is asked, and says why."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App

from wingspan_asia.language import tr
from wingspan_asia.play.held_key import DoubleClick, HeldKey
from wingspan_asia.tui.common.page import Page

NOTICE_SECONDS = 3


class KeyGuard:
    def __init__(self, app: App[Any]) -> None:
        self.clock: Callable[[], float] | None = None  # for tests, in place of an event's arrival time
        self._app = app
        self._keys, self._clicks = HeldKey(), DoubleClick()
        self._click_stopped = False
        self._notice: str | None = None  # the catalogue key of the one on show

    def stops(self, event: events.Event) -> bool:
        is_scripted = self._app.is_headless and not self.clock  # a script may press at any speed
        if event.is_forwarded or is_scripted:
            return False
        time = self.clock() if self.clock else event.time
        match event:
            case events.Key():
                return self._tell(not self._keys.accepts(event.key, time, self._context()), "screen.held_key")
            case events.MouseDown():
                self._click_stopped = not self._clicks.accepts(event.x, event.y, time, self._context())
                return self._tell(self._click_stopped, "screen.double_click")
            case events.MouseUp():  # from which Textual makes the click
                return self._click_stopped
        return False

    def _tell(self, stopped: bool, why: str) -> bool:
        """One notice shows for as long as input is stopped."""
        notice = why if stopped else None
        if notice != self._notice:
            if self._notice:
                self._app.clear_notifications()
            if notice:
                self._app.notify(tr(notice), timeout=NOTICE_SECONDS, markup=False)
        self._notice = notice
        return stopped

    def _context(self) -> object:
        """The front screen's key context. A dialog that has none takes that of the screen below."""
        pages = (page for page in reversed(self._app.screen_stack) if isinstance(page, Page))
        return next((context for page in pages if (context := page.key_context()) is not None), None)
