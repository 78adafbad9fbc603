"""`simulate --jobs`, when one of its processes is stopped."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

ENDLESS = ["simulate", "--games", "1000000000", "--jobs", "2"]
# The real program. In place of a progress bar it prints a line, once its workers are at work.
PROGRAM = """
import contextlib, multiprocessing, signal, sys
from wingspan_asia.cli import main, results

def show(done):
    if done == 50:
        print(*(child.pid for child in multiprocessing.active_children()), flush=True)

signal.signal(signal.SIGINT, signal.default_int_handler)
multiprocessing.set_start_method(sys.argv.pop(1))
results.progress_bar = lambda games: contextlib.nullcontext(show)
main()
"""

pytestmark = pytest.mark.usefixtures("warm_cache")
each_start = pytest.mark.parametrize("start", multiprocessing.get_all_start_methods())


@contextmanager
def simulating(start):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", PROGRAM, start, *ENDLESS], **options) as run:
        workers = [int(pid) for pid in run.stdout.readline().split()]
        try:
            assert len(workers) == 2
            yield run, workers
        except BaseException:
            run.kill()
            for pid in workers:
                with suppress(OSError):
                    os.kill(pid, signal.SIGTERM)
            raise


def ending(run):
    """Workers share the program's streams, so these close only when the last of them has gone."""
    out, err = run.communicate(timeout=60)
    return run.returncode, out, err


@each_start
@pytest.mark.slow_after(1)
def test_a_worker_that_dies_ends_the_run_with_one_line(start):
    with simulating(start) as (run, workers):
        os.kill(workers[0], signal.SIGTERM)
        code, out, err = ending(run)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "one of the processes of --jobs stopped" in err


@each_start
@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl+C only to a whole console, pytest included")
@pytest.mark.slow_after(1)
def test_ctrl_c_ends_every_process_quietly(start):
    with simulating(start) as (run, _):
        os.killpg(run.pid, signal.SIGINT)
        code, out, err = ending(run)
    assert (code, out, err.strip()) == (130, "", "")


@each_start
@pytest.mark.slow_after(1)
def test_workers_do_not_outlive_a_program_that_is_killed(start):
    with simulating(start) as (run, _):
        run.kill()
        assert ending(run)[1:] == ("", "")
