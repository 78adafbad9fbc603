import pytest

from tests.tui.monkey import burst


@pytest.mark.parametrize("seed", [1, 7, 9])
async def test_random_input_causes_no_crash_and_no_dead_end(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seen = await burst(seed, length=60)
    assert seen.keys() & {"MatchScreen", "ScoreSheet"}
