"""The application: its input, the keys that work on every screen, and exiting after a crash."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.css.query import NoMatches
from textual.driver import Driver
from textual.screen import Screen
from textual.worker import WorkerFailed

from wingspan_asia.text.icons import use_emoji
from wingspan_asia.text.seat_colors import use_seats
from wingspan_asia.tui.common.base_app import BaseApp
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.input_queue import InputQueue, is_new_input
from wingspan_asia.tui.key_guard import KeyGuard
from wingspan_asia.tui.keypad import rename_keypad_key

if TYPE_CHECKING:
    from wingspan_asia.content.records import Content
    from wingspan_asia.tui.check.editor_table import EditorTable
    from wingspan_asia.tui.game.replay import ReplayScreen

QUIT_KEYS = ("ctrl+c", "ctrl+q")


class WingspanApp(BaseApp):
    """It opens with one screen, and ends when that one is dismissed."""

    TITLE = "Wingspan Asia"
    CSS_PATH = ["app.tcss", "lobby/menu.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(QUIT_KEYS), "quit", "lobby.palette.quit", show=False, priority=True),
        Binding("f1", "help", "screen.key.help", show=False, priority=True),
        Binding(
            "ctrl+p",
            "command_palette",
            "lobby.palette.key",
            show=False,
            priority=True,
            tooltip="lobby.palette.about",
        ),
    ]

    def __init__(self, load_content: Callable[[], Content], first: Callable[[], Screen[Any]]) -> None:
        super().__init__(load_content)
        self.failure: Exception | None = None
        self.key_guard = KeyGuard(self)
        self.input_queue = InputQueue(self, self._deliver_input)
        self._first = first
        self._in_front_at_input: list[Screen[Any]] = []
        self.animation_level = "none"

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from wingspan_asia.tui.posix_driver import PosixDriver  # Windows can't import it

        return PosixDriver

    def on_mount(self) -> None:
        self.apply_emoji()
        # Not at once: Textual would draw the screen while the app is mounted, and throw that frame away.
        self.call_later(self.push_screen, self._first(), lambda _: self.exit())
        self.input_queue.hold()  # for keys typed before the screen is up

    def on_unmount(self) -> None:
        self.input_queue.close()
        use_emoji(False)
        use_seats(())

    async def on_event(self, event: events.Event) -> None:
        if not is_new_input(event):
            # A key meets the bindings on its way back, by which time a dialog may be in front, still unseen.
            if not isinstance(event, events.Key) or self.screen_stack[-1:] == self._in_front_at_input:
                await super().on_event(event)
        elif isinstance(event, events.Key):
            rename_keypad_key(event)
            await self.input_queue.put(event, urgent=event.key in QUIT_KEYS)
        else:
            await self.input_queue.put(event)

    @property
    def has_waiting_input(self) -> bool:
        return self.input_queue.has_waiting

    def simulate_key(self, key: str) -> None:
        self.input_queue.put_first(events.Key(key, None).set_sender(self))

    async def _deliver_input(self, event: events.Event) -> None:
        if self.key_guard.stops(event):
            return
        # The "too small" notice covers the screen, so typing would act unseen.
        is_typing = isinstance(event, events.Paste) or (
            isinstance(event, events.Key) and event.key not in QUIT_KEYS
        )
        if not (is_typing and self.too_small):
            self._in_front_at_input = self.screen_stack[-1:]
            await super().on_event(event)

    async def action_quit(self) -> None:
        if not any(isinstance(page, Page) and page.before_quit() for page in reversed(self.screen_stack)):
            self.exit()

    def action_help(self) -> None:
        from wingspan_asia.tui.reference.help import open_help  # late: it loads the engine

        if isinstance(self.screen, Page):
            open_help(self.screen)

    def on_editor_table_asked(self, message: EditorTable.Asked) -> None:
        from wingspan_asia.tui.check.ask import AskScreen

        self.push_screen(AskScreen(message.words, message.sets))

    def on_replay_screen_copied(self, message: ReplayScreen.Copied) -> None:
        from wingspan_asia.saves.store import create_save
        from wingspan_asia.tui.game.match import MatchScreen

        self.push_screen(MatchScreen(message.game, create_save(message.game)))

    def action_command_palette(self) -> None:
        from wingspan_asia.tui.common.commands import Commands

        if isinstance(self.screen, Page):
            self.push_screen(Commands())

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with every local variable, hidden cards included.

        It has no public hook for this: see the cap in pyproject.toml.
        """
        cause = error.error if isinstance(error, WorkerFailed) else error
        if self._exit and isinstance(cause, NoMatches):
            return  # an app that is ending mounts no more widgets, so a screen that was opening lacks its own
        if self.is_headless:
            super()._handle_exception(error)
        elif self.failure is None:
            self.failure = error
            self.exit()
