"""Every test has a home folder of its own and speaks English without emoji, whatever ran before it."""

import shutil
from collections import Counter
from itertools import count
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

from wingspan_asia.language import ENGLISH, speaking
from wingspan_asia.text.icons import use_emoji

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    phases=set(Phase) - {Phase.explain},  # which can take minutes over one failure
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")
# Hypothesis would parse all our source for constants to try. That is slow, and any edit changes the examples.
providers._get_local_constants = lambda: providers._local_constants

_home_numbers = count()


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        if marker := item.get_closest_marker("slow_after"):
            cases[item.function] += 1
            if cases[item.function] > marker.args[0]:
                item.add_marker("slow")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    # To number it, pytest would list the thousands of earlier homes.
    folder = tmp_path_factory.mktemp(f"home{next(_home_numbers)}", numbered=False)
    monkeypatch.setenv("WINGSPAN_ASIA_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    with speaking(ENGLISH):
        yield folder
    use_emoji(False)


@pytest.fixture
def warm_cache(home, tmp_path_factory):
    """For a test that starts the program, which would else spend seconds on validating the data."""
    kept, cache = tmp_path_factory.getbasetemp() / "cache", home / "cache"
    kept.mkdir(exist_ok=True)
    shutil.copytree(kept, cache)
    yield
    shutil.copytree(cache, kept, dirs_exist_ok=True)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process: `cli("cards", "--json")`."""
    from wingspan_asia.cli.app import run

    return lambda *arguments: Outcome(run([str(word) for word in arguments]), *capsys.readouterr())
