import os
import pickle
import subprocess
import sys

import pytest

from tests.content.samples import SPARROW, flock, plain
from wingspan_asia.content import cache
from wingspan_asia.content.loader import content_from_texts, validate_built_in_files
from wingspan_asia.content.steps import ANY_BIRD, THIS_BIRD, Tuck, walk
from wingspan_asia.folders import cache_folder


@pytest.fixture(scope="module")
def validated():
    return validate_built_in_files()


@pytest.fixture
def source(tmp_path):
    (tmp_path / "birds.yaml").write_text("one")
    return tmp_path / "birds.yaml"


@pytest.fixture
def load(validated, source):
    """Gives the data, and whether it came from the cache."""

    def load():
        data = cache.cached([source], lambda: validated, type(validated), cache.CACHE_FILE)
        return data, data is not validated

    return load


def stored():
    return cache_folder() / cache.CACHE_FILE


def test_the_cache_gives_what_validation_gave(load, validated, home):
    (_, first), (data, second) = load(), load()
    assert (first, second) == (False, True)
    assert plain(data) == plain(validated)
    assert list((home / "cache").iterdir()) == [stored()]


def test_constants_and_words_keep_their_identity(load):
    load()
    data, _ = load()
    assert data.goal_tiles.duet[0][0].among is ANY_BIRD
    steps = [step for bird in data.birds if bird.power for step in walk(bird.power.do)]
    assert any(step.under is THIS_BIRD for step in steps if isinstance(step, Tuck))
    assert all(bird.nest is sys.intern(bird.nest) for bird in data.birds)


def test_a_changed_data_file_source_or_version_makes_it_stale(load, source, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "cache.py"))
    load()
    for change in (
        lambda: source.write_text("two"),
        lambda: (tmp_path / "records.py").write_text("changed"),
        lambda: monkeypatch.setattr(cache, "VERSION", "99.0"),
    ):
        change()
        assert [load()[1], load()[1]] == [False, True]


def test_the_package_s_own_cache_serves_until_it_is_stale(load, source, tmp_path, monkeypatch):
    load()
    monkeypatch.setattr(cache, "BUILT_IN", cache_folder().rename(tmp_path / "built in"))
    assert (load()[1], cache_folder().exists()) == (True, False)
    source.write_text("two")
    assert [load()[1], load()[1], stored().exists()] == [False, True, True]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda whole: whole[:-9], lambda whole: whole.replace(b"Smew", b"Smow")],
    ids=["empty", "cut short", "one letter"],
)
def test_a_damaged_file_is_made_again(load, damage):
    load()
    stored().write_bytes(damage(stored().read_bytes()))
    assert [load()[1], load()[1]] == [False, True]


def test_only_records_are_unpickled(load, tmp_path, monkeypatch):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    monkeypatch.setattr(cache, "_checksum", lambda *_: b"fits")
    cache_folder().mkdir()
    stored().write_bytes(b"fits\n" + pickle.dumps(MakesFolder()))
    assert load()[1] is False
    assert not (tmp_path / "made").exists()


def test_a_cache_that_cannot_be_written_is_no_error(load):
    cache_folder().touch()
    assert [load()[1], load()[1]] == [False, False]
    cache_folder().unlink()
    stored().mkdir(parents=True)
    assert [load()[1], load()[1]] == [False, False]
    assert list(cache_folder().iterdir()) == [stored()]


def test_a_users_files_are_never_cached():
    content_from_texts({"birds.yaml": SPARROW + flock()})
    assert not any(b"Garden Sparrow" in path.read_bytes() for path in cache_folder().glob("*"))


def test_without_a_built_in_cache_only_the_first_start_imports_pydantic():
    script = (
        "import sys; from wingspan_asia.content import cache, loader; cache.BUILT_IN /= 'nothing'; "
        "loader.load_content(); print('pydantic' in sys.modules)"
    )
    starts = [subprocess.check_output([sys.executable, "-c", script], text=True).strip() for _ in range(2)]
    assert starts == ["True", "False"]


def test_a_new_game_needs_neither_pydantic_nor_rapidfuzz():
    script = (
        "import sys, wingspan_asia.play.new_game, wingspan_asia.saves.writing; "
        "import wingspan_asia.simulation.games; "
        "import wingspan_asia.tui.game.match, wingspan_asia.tui.lobby.new_game;"
        "print([name for name in ('pydantic', 'rapidfuzz') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
