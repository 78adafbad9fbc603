"""Random keys, clicks, wheel turns and resizes over all screens.

A long run: python -m tests.tui.monkey 20000 [SEED]
"""

import asyncio
import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import chdir
from itertools import islice

from textual import events
from textual.widgets import Input

from tests.engine.tabletop import TABLES
from tests.play.choosing import new_hotseat, stages
from tests.tui.driving import press, running, screen_text, settled
from tests.tui.playing import next_key
from wingspan_asia.language import languages, speaking
from wingspan_asia.saves.store import create_save
from wingspan_asia.tui.common.dialog import Confirm, Dialog
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.unsaved_dialog import Unsaved
from wingspan_asia.tui.lobby.menu import MenuScreen
from wingspan_asia.tui.reference.card_browser import CardBrowser
from wingspan_asia.tui.reference.rules import RulesScreen
from wingspan_asia.tui.table.table import Table

NAMED = (
    "up down left right enter enter space backspace tab shift+tab escape f1 pageup pagedown home end delete"
)
KEYS = [*"0123456789" * 2, *"abcdefghijklmnopqrstuvwxyzU?/[é.,-", *NAMED.split() * 2, "ctrl+p"]
WORDS = ["koel", "stork full", "2 fish", "c4", "lay eggs", "gain food", "smew", "round 4", "flock", "skip"]
SIZES = [(80, 24), (80, 24), (120, 30), (120, 40), (100, 30), (176, 46), (81, 50), (200, 24)]
CLICK = (events.MouseMove, events.MouseDown, events.MouseUp)
GESTURES = [CLICK, CLICK, CLICK, (events.MouseMove,), (events.MouseScrollDown,), (events.MouseScrollUp,)]
BURST = 250  # events on one app


async def use_the_mouse(pilot, rng):
    app = pilot.app
    x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
    places = [area for table in app.screen.query(Table) for area, _ in table.places()]
    if places and rng.random() < 0.5:
        x, y = rng.choice(places).offset
    for kind in rng.choice(GESTURES):
        app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    await settled(pilot)


def some_keys(screen, rng):
    luck = rng.random()
    if luck > 0.75 and isinstance(screen, RulesScreen | CardBrowser | Dialog):
        return ["escape"]  # or most of the run would be spent reading
    if isinstance(screen.focused, Input):
        typed = [*rng.choice(WORDS), "enter"] if luck < 0.2 else [rng.choice(KEYS)]
        return ["space" if key == " " else key for key in typed]
    if isinstance(screen, MatchScreen) and luck < 0.55:
        return [next_key(screen, rng) or "enter"]
    if type(screen).__name__.endswith(("Menu", "MenuScreen")) and luck < 0.7:
        return [rng.choice("1123445789")]
    return [rng.choice(KEYS)]


def leads_elsewhere(typed):
    """A file picker must not open or write anything outside the run's own folder."""
    return ".." in typed or typed.lstrip().startswith(("/", "~"))


async def act(pilot, rng):
    """One random thing. Returns how many events that was."""
    if any(leads_elsewhere(field.value) for field in pilot.app.screen.query(Input)):
        await press(pilot, "escape")
        return 1
    luck = rng.random()
    if luck < 0.02:
        await pilot.resize_terminal(rng.randint(1, rng.choice([9, 79])), rng.randint(1, 23))
        await screen_text(pilot)
        await press(pilot, "enter")
        await pilot.resize_terminal(*rng.choice(SIZES))
        return 3
    if luck < 0.22:
        await use_the_mouse(pilot, rng)
        return 1
    keys = some_keys(pilot.app.screen, rng)
    await press(pilot, *keys)
    if luck > 0.8 and not pilot.app._exit:
        await screen_text(pilot)  # a headless app draws nothing by itself
    return len(keys)


async def find_the_way_out(pilot):
    """From anywhere, Escape and q lead back to the menu."""
    for key in ["escape", "escape", "q"] * 12:
        if pilot.app._exit or isinstance(pilot.app.screen, MenuScreen):
            return
        await press(pilot, "y" if isinstance(pilot.app.screen, Confirm | Unsaved) else key)
    raise AssertionError(f"a dead end: {pilot.app.screen_stack}")


def game_under_way(seed, rng):
    table = list(TABLES)[seed // 2 % len(TABLES)]
    hotseat = new_hotseat(table, seed, rng.choice(["hidden", "open"]))
    for _ in islice(stages(hotseat, rng), rng.randrange(130 * len(hotseat.people))):
        pass
    if table != "solo" and rng.random() < 0.3:
        hotseat.game.bots = {1: "easy"}
    return hotseat.game


async def burst(seed, length=BURST):
    """Returns the number of events on each kind of screen. An odd seed starts in a game."""
    rng, seen = random.Random(seed), Counter()
    with speaking(rng.choice(languages())):
        async with running(MenuScreen, rng.choice(SIZES)) as pilot:
            app = pilot.app
            app.animates_headless = rng.random() < 0.3
            if seed % 2:
                game = game_under_way(seed, rng)
                app.push_screen(MatchScreen(game, create_save(game)))
                await settled(pilot)
            while seen.total() < length and not app._exit:
                screen = type(app.screen).__name__
                seen[screen] += await act(pilot, rng)
            await find_the_way_out(pilot)
    return seen


def main(total, seed):
    seen = Counter()
    while seen.total() < total:
        print(f"seed {seed}, {seen.total()} events so far", flush=True)
        seen += asyncio.run(burst(seed))
        seed += 1
    print(f"{seen.total()} events, no crash and no dead end: {dict(seen.most_common())}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["WINGSPAN_ASIA_HOME"] = os.environ["HOME"] = folder
        main(int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0)
