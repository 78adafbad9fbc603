"""Every test has a home folder of its own and speaks English, whatever the machine's settings."""

from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from wingspan_asia.language import ENGLISH, speaking

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WINGSPAN_ASIA_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    with speaking(ENGLISH):
        yield folder


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process: `cli("cards", "--json")`."""
    from wingspan_asia.cli.app import run

    return lambda *arguments: Outcome(run([str(word) for word in arguments]), *capsys.readouterr())
