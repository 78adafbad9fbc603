"""Random keys, clicks and resizes over all screens. A long run: python -m tests.tui.monkey 20000 [SEED]"""

import asyncio
import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import chdir

from textual import events

from tests.tui.driving import press, running, settled
from tests.tui.playing import new_game, next_key
from wingspan_asia.language import languages, speaking
from wingspan_asia.saves.store import create_save
from wingspan_asia.tui.check.editor import EditorScreen
from wingspan_asia.tui.check.menu import CheckMenu
from wingspan_asia.tui.common.dialog import Confirm, Notice
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.unsaved_dialog import Unsaved
from wingspan_asia.tui.lobby.menu import MenuScreen
from wingspan_asia.tui.lobby.tutorial_menu import TutorialMenu
from wingspan_asia.tui.reference.card_browser import CardBrowser
from wingspan_asia.tui.reference.help import Help
from wingspan_asia.tui.reference.rules import RulesScreen
from wingspan_asia.tui.table.game_screen import GameScreen

BOTH = ("asia", "base")
TABLES = [
    (2, {}),
    (2, {"sets": BOTH}),
    (4, {"mode": "standard", "sets": BOTH}),
    (7, {"mode": "flock", "sets": BOTH}),
    (2, {"mode": "solo"}),
]
NAMED = (
    "up down left right enter enter space backspace tab shift+tab escape f1 pageup pagedown home end delete"
)
KEYS = [*"0123456789" * 2, *"abcdefghijklmnopqrstuvwxyz?/[é", *NAMED.split() * 2]
WORDS = ["koel", "stork full", "2 fish", "c4", "lay eggs", "gain food", "smew", "round 4", "flock", "skip"]
SIZES = [(80, 24), (80, 24), (120, 36), (120, 36), (100, 30), (190, 55), (81, 50), (200, 24)]
BURST = 250  # events on one app


async def act(pilot, rng):
    """One random thing. Returns how many events that was."""
    app, luck = pilot.app, rng.random()
    if luck < 0.02:
        await pilot.resize_terminal(rng.randint(1, 79), rng.randint(1, 23))
        await press(pilot, "enter")
        await pilot.resize_terminal(*rng.choice(SIZES))
        return 3
    if luck < 0.17:
        x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
        for kind in rng.choice([(events.MouseDown, events.MouseUp)] * 4 + [(events.MouseScrollDown,)]):
            app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await settled(pilot)
        return 1
    if luck > 0.75 and isinstance(app.screen, RulesScreen | CardBrowser | Help | Notice):
        keys = ["escape"]  # or most of the run would be spent reading
    elif isinstance(app.screen, MenuScreen | CheckMenu | TutorialMenu) and luck > 0.4:
        keys = [rng.choice("112344578")]
    elif luck < 0.19 or (luck < 0.25 and isinstance(app.screen, EditorScreen)):
        keys = [*("space" if c == " " else c for c in rng.choice(WORDS)), "enter"]
    elif luck < 0.65 and isinstance(app.screen, GameScreen):
        keys = [next_key(app.screen, rng) or "enter"]
    else:
        keys = [rng.choice(KEYS)]
    for key in keys:
        await press(pilot, key)
    return len(keys)


async def find_the_way_out(pilot):
    """From anywhere, Escape and q lead back to the menu."""
    for key in ["escape", "escape", "q"] * 12:
        if pilot.app._exit or isinstance(pilot.app.screen, MenuScreen):
            return
        await press(pilot, "y" if isinstance(pilot.app.screen, Confirm | Unsaved) else key)
    raise AssertionError(f"a dead end: {pilot.app.screen_stack}")


async def burst(seed, length=BURST):
    """Returns the number of events on each kind of screen."""
    rng, seen = random.Random(seed), Counter()
    with speaking(rng.choice(languages())):
        async with running(MenuScreen, rng.choice(SIZES)) as pilot:
            app = pilot.app
            if seed % 2:
                seats, settings = TABLES[seed // 2 % len(TABLES)]
                game = new_game(seed, "ABCDEFG"[:seats], rng.choice(["hidden", "open"]), **settings)
                for _ in range(rng.randrange(100 * seats)):
                    if game.state.moves:
                        game.play(rng.choice(game.state.moves))
                if settings.get("mode") != "solo" and rng.random() < 0.3:
                    game.bots = {1: "easy"}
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
        os.environ["WINGSPAN_ASIA_HOME"] = folder
        main(int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0)
