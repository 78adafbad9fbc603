"""The screen's figures: keys in a turn, key to repaint, start to first screen, and memory.

The real program runs in a pseudo-terminal (so this needs a Unix), and the `normal` bot picks the moves.
Usage: python benchmarks/screen.py [GAMES]
"""

import fcntl
import os
import pty
import resource
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time

from wingspan_asia.bots.choose import choose_move
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import view
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.held_key import FIRST_REPEAT_SECONDS
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.saves.store import list_saves
from wingspan_asia.tui.table.scene_builder import build_scene

COLUMNS, ROWS = 120, 36
QUIET = 0.12  # seconds without output after which a repaint counts as finished
STARTS = 25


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
        os.write(self.fd, key.encode())
        return self.drain(QUIET, patience=10) - began

    def close(self):
        os.write(self.fd, b"\x03")
        while self.process.poll() is None:
            try:
                self.drain(0.05)
            except OSError:
                self.process.wait()
        os.close(self.fd)


def keys_of_game(seed):
    """The keys of a hidden-hands duet game, turn by turn, with the set-up first. No "fill for me"."""
    game = GameRecord.start(load_content(), Settings(), ["Anna", "Ben"], seed)
    game.hands = "hidden"
    hotseat, turns, dealt = Hotseat(game), [[]], {}
    while (stage := hotseat.stage) != "over":
        if stage == "look":
            turns[-1].append("\r")
            hotseat.hand_over()
        elif stage == "summary":
            turns[-1].append("\r")
            hotseat.close_summary()
        elif stage == "curtain":
            turns[-1].append(" ")
            hotseat.show_hand()
        else:
            if game.state.at_turn_start:
                turns.append([])
            seen = view(game.state, hotseat.decider)
            move = choose_move("normal", seen, len(game.history))
            picker = build_scene(hotseat)[1]
            if picker.question.topic == "keep_five":
                # The list on screen keeps its keys while it is ticked.
                keys = dealt.setdefault(hotseat.decider, {o.moves[0]: o.key for o in picker.options[:-1]})
                turns[-1] += [keys[move]] + ["\r"] * (picker.question.left == 1)
            else:
                turns[-1] += keys_for(picker, move)
            hotseat.play(move)
    return turns


def keys_for(picker, move):
    keys = []
    while True:
        index = next(at for at, option in enumerate(picker.options) if move in option.moves)
        keys.append(picker.options[index].key)
        if picker.pick(index):
            return keys


def start_time(words, *arguments):
    times = []
    for _ in range(STARTS):
        terminal = Terminal(*arguments)
        times.append(terminal.wait_for(words))
        terminal.close()
    return f"median {statistics.median(times):.2f} s, {min(times):.2f} to {max(times):.2f} s"


def main(games):
    scripts = [keys_of_game(seed) for seed in range(games)]
    counts = [len(turn) for script in scripts for turn in script[1:]]
    print(f"keys in a turn: median {statistics.median(counts):g}, mean {statistics.mean(counts):.1f}", end="")
    print(f", over {len(counts)} turns")
    delays = []
    for seed, script in enumerate(scripts[:2]):
        terminal = Terminal("play", "--seed", str(seed), "--names", "Anna,Ben", "--hands", "hidden")
        terminal.wait_for(b"Press Space")
        delays += [terminal.press(key) * 1000 for turn in script for key in turn]
        terminal.close()
    assert all(save.over for save in list_saves()), "the keys didn't finish the game"
    print(f"key to repaint: median {statistics.median(delays):.0f} ms", end="")
    print(f", 95th percentile {statistics.quantiles(delays, n=20)[-1]:.0f} ms, over {len(delays)} keys")
    print(f"start to the menu: {start_time(b'New game')}")
    print(f"start to a new game: {start_time(b'Press Space', 'play')}")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"peak memory: {peak / (1 << (20 if sys.platform == 'darwin' else 10)):.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WINGSPAN_ASIA_HOME"] = home
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
