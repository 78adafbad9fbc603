import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.saves.playing import edit, next_move, play_on, played, resumed, saved
from wingspan_asia.errors import WingspanError
from wingspan_asia.saves.disk import backup_of, beside
from wingspan_asia.saves.store import create_save, delete_save, list_saves, open_save, read_game

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "noise": lambda data: b"\xff\xfe\x80" * 50,
    "another file": lambda data: b"[1, 2]",
    "too deep": lambda data: b"[" * 100_000,
}


def aged(path, seconds):
    os.utime(path, (seconds, seconds))
    return path


def refuse(code):
    def fail(*arguments, **options):
        raise OSError(code, os.strerror(code))

    return fail


def test_saves_are_listed_latest_first_with_players_round_and_date():
    old, new = aged(saved(played(10_000)), 1e9), aged(saved(played(20, "solo")), 2e9)
    assert [(s.path, s.names, s.mode, s.round, s.over, s.when.year, s.problem) for s in list_saves()] == [
        (new, ("Ada", "Automa"), "solo", 1, False, 2033, None),
        (old, ("Ada", "Bo"), "duet", 4, True, 2001, None),
    ]


def test_without_a_name_the_latest_unfinished_game_opens():
    aged(saved(played(5)), 1e9)
    aged(saved(played(20)), 1.1e9)
    saved(played(10_000))
    assert len(resumed()[0].history) == 20


def test_without_any_save_there_is_nothing_to_resume():
    assert list_saves() == []
    with pytest.raises(WingspanError, match="no unfinished game"):
        open_save(None)


def test_a_save_opens_by_path_file_name_or_name():
    path = saved(played(20))
    assert all(resumed(name)[0].state == played(20).state for name in (path, str(path), path.name, path.stem))
    with pytest.raises(WingspanError, match=f"did you mean {path.stem}"):
        open_save(path.stem + "x")


@pytest.mark.parametrize("name", ["", ".", "/", "no/such.json", "nul\0", "x" * 5000, "~nobody-here"])
def test_a_name_that_is_no_save_is_refused(name):
    with pytest.raises(WingspanError):
        open_save(name)


def test_a_new_game_never_overwrites_an_old_one():
    still_open = create_save(played(1))
    lost_but_for_its_copy = saved(played(2), 1)
    lost_but_for_its_copy.unlink()
    paths = [still_open.path, lost_but_for_its_copy, saved(played(3)), saved(played(4))]
    assert [len(read_game(path).history) for path in paths] == [1, 2, 3, 4]
    still_open.close()


def test_an_open_save_can_be_replayed_but_not_opened_or_deleted():
    save_file = create_save(played(20))
    assert read_game(save_file.path).state == played(20).state
    for attempt in (open_save, delete_save):
        with pytest.raises(WingspanError, match="open in another window"):
            attempt(save_file.path)
    save_file.close()
    assert not save_file.write(played(21))
    assert len(resumed()[0].history) == 20


def test_deleting_leaves_nothing_behind():
    path = saved(played(20), 2)
    delete_save(path)
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("owner", "function", "code"),
    [(os, "fsync", errno.ENOSPC), (Path, "open", errno.EROFS), (Path, "replace", errno.EACCES)],
)
def test_a_disk_that_refuses_keeps_the_last_save_and_is_tried_again(owner, function, code):
    game = played(20)
    save_file = create_save(game)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, function, refuse(code))
        assert not save_file.write(play_on(game, 1))
    assert len(read_game(save_file.path).history) == 20
    assert not beside(save_file.path, ".tmp").exists()
    assert save_file.write(play_on(game, 1))
    save_file.close()
    assert resumed()[0].state == played(22).state


def test_a_game_starts_where_no_folder_can_be_made_and_is_saved_once_one_can(home):
    (home / "saves").write_text("in the way")
    save_file = create_save(played())
    assert not save_file.write(played(1))
    assert list_saves() == []
    (home / "saves").unlink()
    other = saved(played(5))
    assert save_file.write(played(2))
    save_file.close()
    assert [len(read_game(path).history) for path in (save_file.path, other)] == [2, 5]


@pytest.mark.parametrize("changed", [False, True])
def test_a_save_opened_on_a_read_only_disk_never_overwrites_what_another_played(changed):
    path = saved(played(20))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("filelock.FileLock.acquire", refuse(errno.EROFS))
        game, save_file, _ = open_save(path)
        assert not save_file.write(game)
    if changed:
        theirs, their_slot, _ = open_save(path)
        play_on(theirs, 5, their_slot)
        their_slot.close()
    play_on(game, 1, save_file)
    save_file.close()
    assert len(read_game(path).history) == (25 if changed else 21)
    assert len(read_game(save_file.path).history) == 21


def test_a_disk_without_links_still_gets_a_backup(monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", refuse(errno.EPERM))
    assert len(read_game(backup_of(saved(played(20), 1))).history) == 20


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_falls_back_to_its_last_good_copy(damage):
    path = saved(played(20), 2)
    path.write_bytes(broken := damage(path.read_bytes()))
    assert [(info.names, info.problem) for info in list_saves()] == [(("Ada", "Bo"), None)]
    game, save_file, notices = open_save(None)
    assert game.state == played(21).state
    assert "last good copy" in notices[0]
    play_on(game, 1, save_file)
    save_file.close()
    assert [len(read_game(file).history) for file in (path, backup_of(path))] == [22, 21]
    assert beside(path, ".damaged").read_bytes() == broken


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_without_a_copy_is_listed_refused_and_passed_over(damage):
    aged(saved(played(5)), 1e9)
    path = saved(played(20))
    path.write_bytes(damage(path.read_bytes()))
    assert [bool(info.problem) for info in list_saves()] == [True, False]
    with pytest.raises(WingspanError, match=path.name):
        open_save(path)
    game, notices = resumed()
    assert len(game.history) == 5
    assert path.stem in notices[0]


def test_a_save_from_a_newer_version_is_refused_and_left_untouched():
    path = saved(played(20), 2)
    edit(path, lambda data: data.update(version=3, summary=None, turns="in a new way"))
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    assert "newer version" in list_saves()[0].problem
    for name in (path, None):
        with pytest.raises(WingspanError, match="newer version"):
            open_save(name)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(WingspanError, match="limit of 50 MB"):
        open_save(path)


def test_a_game_too_large_to_load_or_not_json_is_not_saved(monkeypatch):
    game = played(20)
    save_file = create_save(game)
    game.tutorial = {"seen": {"a set"}}
    assert not save_file.write(game)
    monkeypatch.setattr("wingspan_asia.saves.save_file.MOST_BYTES", 100)
    assert not save_file.write(played(21))
    save_file.close()
    assert len(resumed()[0].history) == 20


def test_strange_things_in_the_folder_do_not_break_the_list():
    path = saved(played())
    edit(path, lambda data: data["summary"].update(names=["\x1b[2J", "Bo"]))
    (path.parent / "folder.json").mkdir()
    (path.parent / "notes.txt").write_text("ours")
    assert {(info.names, info.problem) for info in list_saves()} == {
        (("\\x1b[2J", "Bo"), None),
        ((), "this is a folder, not a file"),
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_went_through_an_editor_still_opens(encoding):
    path = saved(played(20))
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert list_saves()[0].problem is None
    assert resumed()[0].state == played(20).state


def renamed(path, name="ours.json"):
    return path.rename(path.with_name(name))


@pytest.mark.parametrize("undone", [0, 1, 12])
def test_a_renamed_save_is_one_game_and_takes_its_copy_along(undone):
    game = played(20)
    save_file = create_save(game)
    if undone:
        game.rewind(20 - undone)
    assert save_file.write(play_on(game, 0 if undone else 1))
    save_file.close()
    path = renamed(save_file.path)
    assert [info.path for info in list_saves()] == [path]
    assert len(read_game(save_file.path.stem).history) == 20
    loaded, notices = resumed()
    assert (loaded.state, notices) == (game.state, [])
    assert set(path.parent.iterdir()) == {path, backup_of(path)}
    path.write_text("damaged")
    assert resumed()[0].state == played(20).state


@pytest.mark.parametrize("own_copy", [False, True])
def test_a_renamed_save_does_not_come_back_once_it_is_deleted(own_copy):
    path = renamed(saved(played(20), 1))
    if own_copy:
        backup_of(path).write_bytes(path.read_bytes())
        assert resumed()[0].state == read_game(backup_of(path)).state
    assert [info.path for info in list_saves()] == [path]
    delete_save(path)
    assert list(path.parent.iterdir()) == []


def test_a_renamed_save_that_is_damaged_leaves_its_copy_in_the_list():
    first = saved(played(20), 1)
    renamed(first).write_text("damaged")
    assert [info.path for info in list_saves() if not info.problem] == [first]
    assert resumed()[0].state == played(20).state


def test_the_copy_of_a_lost_save_is_not_taken_for_that_of_another_game():
    lost = saved(played(20), 1)
    lost.unlink()
    other_moves = played()
    other_moves.play(next(move for move in other_moves.state.moves if move != next_move(other_moves)))
    others = [saved(game) for game in (played(), played(21, seed=2), play_on(other_moves, 20))]
    assert {info.path for info in list_saves()} == {lost, *others}
    for other in others:
        resumed(other)
        delete_save(other)
    game, [notice] = resumed()
    assert game.state == played(20).state
    assert "is missing" in notice


@contextmanager
def held_open(path, refusals):
    """As on Windows, where a file that is being read can't be replaced or removed."""
    left = iter(range(refusals))

    def guarded(function):
        def call(file, *target, **options):
            if path in (file, *target) and next(left, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            return function(file, *target, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, guarded(getattr(Path, name)))
        yield


def lengths(path):
    return [len(read_game(file).history) for file in (path, backup_of(path))]


@pytest.mark.parametrize("suffix", ["", ".bak"])
def test_a_short_reader_gets_in_the_way_of_nothing(suffix):
    game, save_file, _ = open_save(path := saved(played(20), 1))
    with held_open(beside(path, suffix), 3):
        play_on(game, 1, save_file)
    save_file.close()
    assert lengths(path) == [22, 21]
    with held_open(beside(path, suffix), 3):
        delete_save(path)
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize(("suffix", "kept"), [("", [21, 20]), (".bak", [22, 20])])
def test_a_long_reader_leaves_two_good_files(suffix, kept):
    game, save_file, _ = open_save(path := saved(played(20), 1))
    with held_open(beside(path, suffix), 1000):
        assert save_file.write(play_on(game, 1)) == bool(suffix)
    assert lengths(path) == kept
    play_on(game, 1, save_file)
    save_file.close()
    assert lengths(path) == [23, kept[0]]
    assert set(path.parent.iterdir()) == {path, backup_of(path)}


def test_a_real_reader_never_makes_the_copy_and_the_save_one_file():
    game, save_file, _ = open_save(path := saved(played(20), 1))
    with path.open("rb"):
        written = save_file.write(play_on(game, 1))
    assert written == (os.name != "nt")
    assert lengths(path) == ([22, 21] if written else [21, 20])
    play_on(game, 1, save_file)
    save_file.close()
    assert lengths(path) == [23, 22 if written else 21]
    assert set(path.parent.iterdir()) == {path, backup_of(path)}


def test_a_copy_that_is_a_link_to_the_save_becomes_a_file_of_its_own():
    backup_of(path := saved(played(20))).hardlink_to(path)
    game, save_file, _ = open_save(path)
    play_on(game, 1, save_file)
    save_file.close()
    assert lengths(path) == [21, 20]
    assert set(path.parent.iterdir()) == {path, backup_of(path)}
