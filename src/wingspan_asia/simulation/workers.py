"""Sharing work among processes. A worker that dies is noticed, and none outlives its parent.

The standard pools won't do: `Pool` waits for ever on a worker that died, `ProcessPoolExecutor` can't stop
a busy one before Python 3.14, and on Windows both fail beyond about 60 workers, since they wait on all at
once. Here each worker has its own share and its own pipe, and the pipes are read in turn.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from threading import Thread
from typing import Any, Final, NamedTuple, TypeVar

from wingspan_asia.errors import WingspanError

T = TypeVar("T")

_SECONDS_BETWEEN_CHECKS: Final = 0.2


class _Worker(NamedTuple):
    process: multiprocessing.Process
    pipe: Any  # its class differs between systems


def in_processes(work: Callable[[range], Iterable[T]], items: range, jobs: int) -> Generator[T, None, None]:
    """A result for each item, in order. `work` gives those of one process's share, and has to pickle."""
    with ExitStack() as stack:
        workers = [_start(stack, work, items[job::jobs]) for job in range(jobs)]
        for worker in islice(cycle(workers), len(items)):
            result = _receive(worker, workers)
            if isinstance(result, Exception):
                raise result
            yield result


def _start(stack: ExitStack, work: Callable[[range], Iterable[object]], share: range) -> _Worker:
    ours, theirs = multiprocessing.Pipe(duplex=False)
    stack.enter_context(ours)
    process = multiprocessing.Process(target=_serve, args=(work, share, theirs), daemon=True)
    with theirs, _ctrl_c_deferred():
        process.start()
        stack.callback(process.join)
        stack.callback(process.kill)
    return _Worker(process, ours)


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """A worker inherits this, so that Ctrl+C can't reach it while it is still starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _receive(worker: _Worker, workers: list[_Worker]) -> Any:
    try:
        while not worker.pipe.poll(_SECONDS_BETWEEN_CHECKS):
            if dead := next((other for other in workers if other.process.exitcode), None):
                raise _stopped(dead)
        return worker.pipe.recv()
    except (EOFError, OSError):
        raise _stopped(worker) from None


def _stopped(worker: _Worker) -> WingspanError:
    worker.process.join()
    code = worker.process.exitcode or 0
    return WingspanError(f"simulation.worker_stopped.{'signal' if code < 0 else 'code'}", number=abs(code))


def _serve(work: Callable[[range], Iterable[object]], share: range, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl+C
    Thread(target=_end_with_parent, daemon=True).start()
    try:
        for result in work(share):
            pipe.send(result)
    except Exception as error:
        error.add_note(traceback.format_exc())  # a pickle has no traceback
        with suppress(OSError):  # the parent is gone
            pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
