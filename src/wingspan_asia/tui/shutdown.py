"""Ending the process in good order: on a signal, and while a worker thread is still busy."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

from textual.app import App

SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
GRACE_SECONDS = 3.0

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class DaemonExecutor(ThreadPoolExecutor):
    """Runs each job in a daemon thread. Python waits for an ordinary pool's threads before it exits."""

    def submit(
        self, job: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(job(*args, **kwargs))
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return future


@contextmanager
def exit_on_signals(app: App[Any], loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    """A signal ends the app with the code 128 + n, so that it restores the terminal and closes its save."""
    ended, overdue = threading.Event(), threading.Event()

    def handle(number: int, _frame: object) -> None:
        if overdue.is_set():
            raise SystemExit(128 + number)
        if not loop.is_closed():
            loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))
        threading.Thread(target=force_exit, args=[number], daemon=True).start()

    def force_exit(number: int) -> None:
        """If the app hangs, interrupt it. If it still hangs, exit without cleaning up."""
        if not ended.wait(GRACE_SECONDS) and not overdue.is_set():
            overdue.set()
            signal.raise_signal(number)
            if not ended.wait(GRACE_SECONDS):
                os._exit(128 + number)

    # What the caller has chosen to ignore, as nohup does, stays ignored.
    before = {n: signal.signal(n, handle) for n in SIGNALS if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield
    finally:
        ended.set()
        for number, handler in before.items():
            # A closing terminal may send a second hang-up, which must not cut the last steps short.
            signal.signal(number, signal.SIG_IGN if (app.return_code or 0) > 128 else handler)


def run_to_the_end(app: App[Any]) -> None:
    """Like `app.run()`, but it heeds signals and doesn't wait for worker threads."""
    runner = asyncio.Runner()
    loop = runner.get_loop()
    loop.set_default_executor(DaemonExecutor())
    with exit_on_signals(app, loop), runner:
        runner.run(app.run_async())
