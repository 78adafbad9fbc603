import pytest

from tests.tui.monkey import burst


@pytest.mark.every_frame
@pytest.mark.parametrize("seed", [1, 7])
@pytest.mark.slow_after(1)
async def test_random_input_causes_no_crash_and_no_dead_end(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    seen = await burst(seed, length=50)
    assert seen.keys() & {"MatchScreen", "ScoreSheet"}
