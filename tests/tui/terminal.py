"""A pseudo-terminal with the real program in it."""

import os
import re
import select
import subprocess
import sys
import time

PATIENCE = 120  # seconds, after which a test fails rather than hangs
RESTORED = {"modes left on": set(), "cursor": True, "kitty protocol": False, "line editing": True}
ON_BY_DEFAULT = {7, 25}  # line wrap and the cursor
# Tests that run under nohup or in the background would pass on that these are ignored.
HEED_SIGNALS = """
import signal
signal.signal(signal.SIGHUP, signal.SIG_DFL)
signal.signal(signal.SIGINT, signal.default_int_handler)
"""


class Terminal:
    def __init__(self, *arguments, prelude="", stderr=None, **variables):
        """`prelude` is Python that runs before the program does."""
        import termios

        self.output = b""
        self.fd, child = os.openpty()
        termios.tcsetwinsize(child, (24, 80))
        program = f"{HEED_SIGNALS}\n{prelude}\nfrom wingspan_asia.cli import main\nmain()"
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, *arguments],
            stdin=child,
            stdout=child,
            stderr=stderr or child,
            env=os.environ | variables,
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        if self.fd is not None:
            os.close(self.fd)

    def type(self, keys):
        os.write(self.fd, keys)

    def read_until(self, words):
        start, deadline = len(self.output), time.monotonic() + PATIENCE
        while words not in re.sub(rb"\x1b\[[\d;]*m", b"", self.output[start:]):
            assert self._read(deadline), self.output[-2000:]

    def exit_code(self):
        deadline = time.monotonic() + PATIENCE
        while self._read(deadline):
            pass
        return self.process.wait(PATIENCE)

    def hang_up(self):
        """Close the terminal's window, and give the exit code."""
        os.close(self.fd)
        self.fd = None
        return self.process.wait(PATIENCE)

    def _read(self, deadline):
        left = deadline - time.monotonic()
        assert left > 0, self.output[-2000:]
        assert select.select([self.fd], [], [], left)[0], self.output[-2000:]
        try:
            data = os.read(self.fd, 1 << 16)
        except OSError:  # how Linux says that the program has ended
            data = b""
        self.output += data
        return bool(data)

    @property
    def last_words(self):
        """What was printed after the screen had closed."""
        after = self.output.rpartition(b"\x1b[?1049l")[2]
        return re.sub(rb"\x1b\[[?\d]*[hl]", b"", after).decode()

    def state(self):
        import termios

        modes = {int(n): state == b"h" for n, state in re.findall(rb"\x1b\[\?(\d+)([hl])", self.output)}
        return {
            "modes left on": {mode for mode, on in modes.items() if on} - ON_BY_DEFAULT,
            "cursor": modes.get(25, True),
            "kitty protocol": len(re.findall(rb"\x1b\[>\d+u", self.output)) > self.output.count(b"\x1b[<u"),
            "line editing": bool(termios.tcgetattr(self.fd)[3] & termios.ICANON),
        }
