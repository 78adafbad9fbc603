"""Keys, clicks and pastes act in the order in which they came.

Each Textual widget has a message queue of its own, so a key can overtake the effects of the one before it:
a message that still bubbles, a change of focus, a dialog's callback. Here input waits until those are done.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any
from weakref import WeakSet

from textual import events, messages
from textual.app import App
from textual.dom import DOMNode
from textual.message import Message

# Limits, so that a widget that never comes to rest can't lock the keyboard.
MOST_ROUNDS = 200
MOST_FRAMES = 4
# A handler that awaits something for a second is no longer waited for. That second is counted in polls,
# because a handler that computes for as long isn't stuck.
POLL_SECONDS, MOST_POLLS = 0.02, 50
URGENT_SECONDS = 1.0

# What these ask for happens at the next repaint.
_DONE_AT_REPAINT = (messages.InvokeLater, messages.Layout, messages.UpdateScroll)
# A blinking caret or a spinner sends these without end.
_ROUTINE = (events.Timer, messages.Prompt, messages.Update)


def is_new_input(event: events.Event) -> bool:
    """False for input that has bubbled back up from a widget."""
    return isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded


class InputQueue:
    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self.busy = False
        self.head_start = 0.05  # seconds for a single key to repaint before the probing starts
        self._app = app
        self._deliver = deliver
        self._waiting: deque[events.Event] = deque()
        self._simulated: deque[events.Event] = deque()
        self._task: asyncio.Task[None] | None = None
        self._in_front: WeakSet[DOMNode] = WeakSet()
        self._watched: WeakSet[DOMNode] = WeakSet()
        self._stuck: WeakSet[DOMNode] = WeakSet()
        self._probed: set[DOMNode] = set()
        self._all_answered = asyncio.Event()
        self._more_input = asyncio.Event()
        self._messages = 0  # handled so far, by all widgets together
        self._repaint_due = False

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    async def put(self, event: events.Event, urgent: bool = False) -> None:
        """An urgent event waits for its turn only briefly; then the input ahead of it is dropped."""
        if self.busy:
            self._waiting.append(event)
            self._more_input.set()
            if urgent:
                asyncio.get_running_loop().call_later(URGENT_SECONDS, self._skip_to, event)
            return
        if not isinstance(event, events.MouseMove):
            self.hold()
        await self._deliver(event)

    def put_first(self, event: events.Event) -> None:
        """For a simulated key: it is an effect of the input in hand, so it goes before any that waits."""
        self._simulated.append(event)
        self._more_input.set()
        self.hold()

    def hold(self) -> None:
        """Keep input back until the widgets have come to rest."""
        if not self.busy:
            self.busy = True
            self._task = asyncio.create_task(self._drain())
            self._task.add_done_callback(self._report_failure)

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    def _report_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self._app.call_later(task.result)

    def _skip_to(self, event: events.Event) -> None:
        if event in self._waiting:
            while self._waiting.popleft() is not event:
                pass
            self._app.call_later(self._deliver, event)

    async def _drain(self) -> None:
        await self._settle()
        while self._app.return_code is None and (queue := self._simulated or self._waiting):
            event = queue.popleft()
            self._app.call_later(self._deliver, event)
            if not self._may_follow_at_once(event):
                await self._settle()
        self.busy = False

    def _may_follow_at_once(self, event: events.Event) -> bool:
        """A held arrow only moves through a list, so it needn't wait. Its last key does, and is drawn."""
        if isinstance(event, events.Key):
            following = [getattr(each, "key", None) for each in islice(self._waiting, 2)]
            return following == [event.key] * 2 and event.key in getattr(self._app.focused, "LIST_KEYS", ())
        return isinstance(event, events.MouseMove) and bool(self._waiting)

    async def _settle(self) -> None:
        """Wait until the last input has had all its effects, including those that need a repaint."""
        if not (self._simulated or self._waiting):
            # Probing keeps the interpreter busy, and would hold up the thread that writes to the terminal.
            self._more_input.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._more_input.wait(), self.head_start)
        await self._messages_handled()
        for _ in range(MOST_FRAMES):
            if not self._repaint_due or not self._app.screen_stack or self._app.screen in self._stuck:
                break
            await self._repainted()
            await self._messages_handled()
        self._in_front = WeakSet(self._app.screen_stack[-1:])

    async def _messages_handled(self) -> None:
        """Return once every widget has answered two probes in a row, with nothing else going on."""
        quiet = 0
        for _ in range(MOST_ROUNDS):
            before = self._messages
            await asyncio.sleep(0)
            if self._messages == before:  # otherwise the widgets are known to be busy
                await self._probe(self._nodes())
            quiet = quiet + 1 if self._messages == before else 0
            if quiet == 2:
                return
        self._repaint_due = False  # so many rounds have left time for a repaint

    def _nodes(self) -> list[DOMNode]:
        """The app and the screens that were in front for this input. Probing others would repaint them."""
        stack = self._app.screen_stack
        self._in_front.update(stack[-1:])
        screens = [screen for screen in stack if screen in self._in_front]
        return [self._app, *(node for screen in screens for node in screen.walk_children(with_self=True))]

    async def _probe(self, nodes: list[DOMNode]) -> None:
        """Put a call at the end of each queue: a widget that gets to it has handled all before it."""
        for node in nodes:
            if node not in self._watched and self._app.is_running:
                self._watched.add(node)
                node.message_signal.subscribe(self._app, self._count, immediate=True)
                self._messages += 1  # stands for the messages of its mounting, which were not counted
                self._repaint_due = True  # a new widget has no place on the screen yet
        self._probed = {n for n in nodes if n not in self._stuck and n.call_later(self._answer, n)}
        self._all_answered.clear()
        while self._probed and not await self._wait(self._all_answered):
            # Input passes through the app's own queue, so there is no use in going on without the app.
            self._stuck.update(self._probed - {self._app})
            self._probed &= {self._app}

    def _answer(self, node: DOMNode) -> None:
        self._stuck.discard(node)
        self._probed.discard(node)
        if not self._probed:
            self._all_answered.set()

    def _count(self, message: Message) -> None:
        call = message.callback if isinstance(message, events.Callback) else None
        is_probe = isinstance(call, partial) and call.func == self._answer
        if not is_probe and not isinstance(message, _ROUTINE):
            self._messages += 1
            self._repaint_due |= isinstance(message, _DONE_AT_REPAINT)

    async def _repainted(self) -> None:
        done = asyncio.Event()

        def after_repaint() -> None:
            self._repaint_due = False
            done.set()

        self._app.call_after_refresh(after_repaint)
        await self._wait(done)

    async def _wait(self, done: asyncio.Event) -> bool:
        """False if it timed out."""
        for _ in range(MOST_POLLS):
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    return await done.wait()
        return False
