"""Driving the real app by key presses, faster than Textual's pilot, which waits for the CPU to idle."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from wingspan_asia.content.loader import load_content
from wingspan_asia.tui.app import WingspanApp

WIDE, SMALL = (120, 36), (80, 24)


def app_with(first):
    """`first` makes the screen that the app opens with."""
    app = WingspanApp(load_content, first)
    app.input_queue.head_start = 0
    return app


@asynccontextmanager
async def running(first, size=WIDE):
    app = app_with(first)
    async with app.run_test(size=size) as pilot:
        await settled(pilot)
        yield pilot


async def settled(pilot):
    """Wait until no widget has a message left."""
    app = pilot.app
    quiet = 0
    while quiet < 8 and app.is_running and not app._exit and not app._exception:
        await asyncio.sleep(0)
        nodes = [app, *app.screen.walk_children(with_self=True)] if app.screen_stack else [app]
        busy = any(node.message_queue_size or node._next_callbacks or not node.is_running for node in nodes)
        quiet = 0 if busy or app.input_queue.busy else quiet + 1
    if app._exception:
        raise app._exception


async def press(pilot, *keys):
    for key in keys:
        await press_at_once(pilot, key)


async def press_at_once(pilot, *keys):
    """All keys arrive before the first has had any effect."""
    for key in keys:
        character = key if len(key) == 1 else " " if key == "space" else None
        name = _character_to_key(key) if len(key) == 1 else key
        event = events.Key(name, character)
        event.set_sender(pilot.app)
        pilot.app.post_message(event)
    await settled(pilot)


async def screen_text(pilot):
    """What the terminal shows, as plain lines joined by line breaks."""
    await pilot.pause(0)
    screen = pilot.app.screen
    screen._on_timer_update()
    return "\n".join(strip.text for strip in screen._compositor.render_strips())
