"""Textual's driver for Linux and macOS, changed to draw on stdout, and to survive bad bytes and a hang-up."""

import codecs
import errno
import os
import select
import signal
import sys
from contextlib import suppress
from typing import Any, TextIO

from textual._xterm_parser import XTermParser  # private: see the cap in pyproject.toml
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

POLL_SECONDS = 0.1


class _Output:
    """Drops what a closed terminal can't take. Textual's writing thread would die, and the app would hang."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()

    def close(self) -> None:
        """Drop what is left too, or Python would fail on it at exit."""
        try:
            self._stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        assert sys.__stdin__
        assert sys.__stdout__
        self.app = app
        self.encoding = sys.__stdin__.encoding
        self.output = _Output(sys.__stdout__)
        # Textual draws on what it finds as stderr now, and that may be a log file.
        stderr = sys.__stderr__
        sys.__stderr__ = self.output  # type: ignore[misc, assignment]
        try:
            super().__init__(app, **options)
        finally:
            sys.__stderr__ = stderr  # type: ignore[misc]

    def close(self) -> None:
        super().close()
        self.output.close()

    def run_input_thread(self) -> None:
        try:
            self._read_input()
        except Exception as error:
            self.app.call_later(_raise, error)  # so that it is reported like any other

    def _read_input(self) -> None:
        parser = XTermParser()
        decoder = codecs.getincrementaldecoder(self.encoding)(errors="replace")
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], POLL_SECONDS)[0]:
                if not (data := self._read()):
                    self.app.exit(return_code=128 + signal.SIGHUP)
                    return
                if text := decoder.decode(data):
                    for message in parser.feed(text):
                        self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        """Nothing, once the terminal has closed."""
        try:
            return os.read(self.fileno, 4096)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            return b""


def _raise(error: Exception) -> None:
    raise error
