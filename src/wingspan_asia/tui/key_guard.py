"""Keeps a held key from the screen where another player is asked, and says why."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App

from wingspan_asia.language import tr
from wingspan_asia.play.held_key import HeldKey
from wingspan_asia.tui.common.page import Page

NOTICE_SECONDS = 3


class KeyGuard:
    def __init__(self, app: App[Any]) -> None:
        self.clock: Callable[[], float] | None = None  # for tests, in place of a key's arrival time
        self._app = app
        self._held = HeldKey()

    def stops(self, event: events.Event) -> bool:
        app = self._app
        if not isinstance(event, events.Key) or event.is_forwarded:
            return False
        if app.is_headless and not self.clock:  # a script holds no key, however fast it presses
            return False
        told = self._held.ignored > 0
        if self._held.accepts(event.key, self.clock() if self.clock else event.time, self._context()):
            if told:
                app.clear_notifications()
            return False
        if not told:
            app.notify(tr("screen.held_key"), timeout=NOTICE_SECONDS, markup=False)
        return True

    def _context(self) -> object:
        """A dialog without one of its own takes that of the screen below."""
        pages = (page for page in reversed(self._app.screen_stack) if isinstance(page, Page))
        return next((context for page in pages if (context := page.key_context()) is not None), None)
