import multiprocessing
import time
from contextlib import suppress
from random import Random

import pytest

from tests.saves.child import play_until_killed
from tests.saves.playing import played, resumed, saved
from wingspan_asia.errors import WingspanError
from wingspan_asia.saves.store import open_save


def children():
    """Where it can, each child starts from a process that has the program loaded already."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([play_until_killed.__module__, "pytest", "filelock"])
    return context


@pytest.mark.slow
def test_thirty_kills_lose_no_finished_move_and_leave_no_lock(home):
    context, luck, whole = children(), Random(7), played(10_000)
    path = saved(played())
    for _ in range(30):
        ours, theirs = context.Pipe()
        child = context.Process(target=play_until_killed, args=(str(home), path, theirs))
        child.start()
        theirs.close()
        try:
            finished = ours.recv()
            with pytest.raises(WingspanError, match="open in another window"):
                open_save(path)
            time.sleep(luck.uniform(0, 0.03))
        finally:
            child.kill()
            child.join()
        with suppress(EOFError, OSError):
            while True:
                finished = ours.recv()
        game, notices = resumed(path)
        assert len(game.history) in (finished, finished + 1)
        assert (game.state, notices) == (whole.state_before(len(game.history)), [])
        if game.state.over:
            path = saved(played())
