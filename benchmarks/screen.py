"""The screen's figures: keys in a turn, key to repaint, start to first screen, and memory.

The real program runs in a pseudo-terminal (this needs Linux), and the `normal` bot picks the moves.
Animation is off.
Usage: python benchmarks/screen.py [GAMES]
"""

import fcntl
import os
import pty
import re
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import deque
from functools import reduce
from pathlib import Path

from wingspan_asia import engine
from wingspan_asia.bots.choose import choose_move
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.records import Space
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine.moves import PlaceToken
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.held_key import FIRST_REPEAT_SECONDS
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.menus.keys import ENTER
from wingspan_asia.play.menus.starting_hand import KEEP
from wingspan_asia.play.scene import scene_of
from wingspan_asia.saves.preferences import Preferences, save_preferences
from wingspan_asia.saves.store import list_saves

COLUMNS, ROWS = 120, 30
QUIET = 0.12  # seconds without output after which a repaint counts as finished
STARTS = 25
# The questions that one choice may answer together with the question before them.
PAYING = ("pay_eggs", "pay", "place", "cost_food", "cost_egg")
FIRST_PICKS = ("take", "draw", "lay")


class Terminal:
    def __init__(self, *arguments):
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.last_key = None
        self.began = time.perf_counter()
        command = [sys.executable, "-m", "wingspan_asia", "--lang", "en", *arguments]
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=environment)
        os.close(child)

    def wait_for(self, words):
        seen = b""
        while words not in seen:
            seen += os.read(self.fd, 1 << 16)
        took = time.perf_counter() - self.began
        self.drain(0.6)
        return took

    def drain(self, quiet, patience=0.0):
        """When the last output came."""
        last = None
        while select.select([self.fd], [], [], quiet if last else max(quiet, patience))[0]:
            os.read(self.fd, 1 << 16)
            last = time.perf_counter()
        return last

    def press(self, key):
        if key == self.last_key:  # or it could be taken for a held key
            time.sleep(FIRST_REPEAT_SECONDS)
        self.last_key = key
        began = time.perf_counter()
        os.write(self.fd, b"\r" if key == ENTER else key.encode())
        return self.drain(QUIET, patience=10) - began

    def peak_megabytes(self):
        """The child's own count. `getrusage` would include this process, which the child was forked from."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

    def close(self):
        os.write(self.fd, b"\x03")
        while self.process.poll() is None:
            try:
                self.drain(0.05)
            except OSError:
                self.process.wait()
        os.close(self.fd)


def keys_of_game(seed):
    """The keys of a hidden-hands duet game, turn by turn, with the set-up first. No "fill for me".

    Also how often the menus didn't offer the bot's moves, and the nearest ones were made instead.
    """
    game = GameRecord.start(load_content(), Settings(), ["Anna", "Ben"], seed)
    game.hands = "hidden"
    hotseat, turns, missed = Hotseat(game), [[]], 0
    while (stage := hotseat.stage) != "over":
        if stage == "look":
            turns[-1].append(ENTER)
            hotseat.hand_over()
        elif stage == "summary":
            turns[-1].append(ENTER)
            hotseat.close_summary()
        elif stage == "curtain":
            turns[-1].append(" ")
            hotseat.show_hand()
        else:
            if game.state.at_turn_start:
                turns.append([])
            menu, plan = scene_of(hotseat).menu, bots_plan(game)
            is_set_up = engine.topic(game.state) == "keep_five"
            path, is_exact = way_to_keep(menu, plan) if is_set_up else shortest_way(game.state, menu, plan)
            turns[-1] += [choice.key for choice in path] + ["y"] * bool(path[-1].warning)
            missed += not is_exact
            hotseat.play(*path[-1].moves)
    return turns, missed


def bots_plan(game):
    """Its move, and those after it that the same choice may make, each with the state that it leads to."""
    state, seat, plan = game.state, engine.decider(game.state), []
    is_set_up = engine.topic(state) == "keep_five"
    goes_on = ("keep_five",) if is_set_up else PAYING + FIRST_PICKS
    while not state.over and not (plan and state.at_turn_start):
        if plan and not is_set_up and (move := engine.obvious(state)):
            pass
        elif not plan or (engine.decider(state) == seat and engine.topic(state) in goes_on):
            move = choose_move("normal", engine.view(state, seat), len(game.history) + len(plan))
            goes_on = PAYING if plan and not is_set_up else goes_on
        else:
            break
        state = engine.apply(state, move)[0]
        plan.append((move, state))
    return plan


def way_to_keep(menu, plan):
    path = []
    for move, _ in plan:
        path.append(menu.choice_for(move))
        menu = path[-1].opens()
    return [*path, menu.choice_of(KEEP)], True


def shortest_way(state, menu, plan):
    """The fewest choices that come to the same as the bot's moves."""
    moves, states = zip(*plan, strict=True)
    furthest_first = sorted(menu.choices, key=lambda choice: -len(choice.moves))
    paths, seen, nearest = deque([choice] for choice in furthest_first), set(), None
    while paths:
        *_, choice = path = paths.popleft()
        if isinstance(choice.thing, Space) and PlaceToken(choice.thing.id) not in moves:
            continue
        if choice.moves:
            if reduce(lambda before, move: engine.apply(before, move)[0], choice.moves, state) in states:
                return path, True
            nearest = nearest or (path if choice.moves[0] == moves[0] else None)
        elif moves[0] in choice.answers:
            opened = choice.opens()
            if (step := (opened.prompt, opened.how, opened.chosen, opened.payment)) not in seen:
                seen.add(step)
                paths += ([*path, further] for further in opened.choices)
    return nearest, False


def start_time(words, *arguments):
    times = []
    for _ in range(STARTS):
        terminal = Terminal(*arguments)
        times.append(terminal.wait_for(words))
        terminal.close()
    return f"median {statistics.median(times):.2f} s, {min(times):.2f} to {max(times):.2f} s"


def main(games):
    scripts, missed = zip(*map(keys_of_game, range(games)), strict=True)
    counts = [len(turn) for script in scripts for turn in script[1:]]
    print(f"keys in a turn: median {statistics.median(counts):g}, mean {statistics.mean(counts):.1f}", end="")
    print(f", {sum(n <= 5 for n in counts) / len(counts):.0%} with five or fewer", end="")
    print(f", over {len(counts)} turns; {sum(missed)} choices weren't quite the bot's")
    save_preferences(Preferences(animation=False))
    delays, peaks = [], []
    for seed, script in enumerate(scripts[:2]):
        terminal = Terminal("play", "--seed", str(seed), "--names", "Anna,Ben", "--hands", "hidden")
        terminal.wait_for(b"Press Space")
        delays += [terminal.press(key) * 1000 for turn in script for key in turn]
        peaks.append(terminal.peak_megabytes())
        terminal.close()
    assert all(save.over for save in list_saves()), "the keys didn't finish the game"
    print(f"key to repaint: median {statistics.median(delays):.0f} ms", end="")
    print(f", 95th percentile {statistics.quantiles(delays, n=20)[-1]:.0f} ms, over {len(delays)} keys")
    print(f"start to the menu: {start_time(b'New game')}")
    print(f"start to a new game: {start_time(b'Press Space', 'play')}")
    print(f"peak memory: {max(peaks):.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WINGSPAN_ASIA_HOME"] = home
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
