import pytest

from tests.engine.recording import FOLDER, TABLES, transcript


@pytest.mark.parametrize("table", TABLES)
def test_a_seeded_game_goes_as_it_was_recorded(table):
    assert transcript(table, 1) == (FOLDER / f"{table}.txt").read_text(encoding="utf-8").splitlines()
