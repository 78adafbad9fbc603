import multiprocessing
import os
from threading import Event

import pytest

from wingspan_asia.errors import WingspanError
from wingspan_asia.simulation.workers import in_processes


@pytest.fixture(autouse=True)
def spawned(monkeypatch):
    """As on Windows and macOS. To fork pytest, with its threads, isn't safe."""
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    before = multiprocessing.active_children()
    yield
    assert multiprocessing.active_children() == before


def inverses(share):
    return (1 / number for number in share)


def one_stuck_and_one_dead(share):
    if share.start:
        os._exit(3)
    Event().wait()


def test_results_come_in_order_from_uneven_shares():
    assert list(in_processes(inverses, range(1, 9), 3)) == list(inverses(range(1, 9)))


def test_it_never_waits_on_more_handles_than_windows_allows(monkeypatch):
    from multiprocessing import connection

    waits, wait = [], connection.wait
    monkeypatch.setattr(connection, "wait", lambda on, *rest: waits.append(len(on)) or wait(on, *rest))
    assert len(list(in_processes(inverses, range(1, 9), 3))) == 8
    assert max(waits, default=1) == 1


def test_an_error_comes_in_its_turn_and_says_where_it_arose():
    results = in_processes(inverses, range(-2, 10**9), 2)
    assert [next(results), next(results)] == [-0.5, -1]
    with pytest.raises(ZeroDivisionError) as raised:
        next(results)
    assert "1 / number" in raised.value.__notes__[0]


def test_a_death_is_noticed_while_another_worker_is_awaited():
    with pytest.raises(WingspanError, match="exit code 3"):
        next(in_processes(one_stuck_and_one_dead, range(2), 2))


def test_workers_end_when_no_more_results_are_wanted():
    results = in_processes(inverses, range(1, 10**9), 2)
    assert next(results) == 1
    assert len(multiprocessing.active_children()) >= 2
    results.close()
