import json

from tests.saves.playing import next_move, played
from wingspan_asia.saves.report import write_report
from wingspan_asia.saves.store import list_saves, open_save


def caught():
    try:
        raise KeyError("the fault")
    except KeyError as error:
        return error


def test_a_report_resumes_just_before_the_error_and_stays_as_it_is():
    game = played(30)
    path = write_report(game, caught(), move := next_move(game))
    written = path.read_bytes()
    assert json.loads(written)["report"]["traceback"][-1] == "KeyError: 'the fault'"
    assert list_saves() == []
    loaded, save_file, [notice] = open_save(path)
    assert loaded.state == game.state
    assert str(move) in notice
    loaded.play(move)
    assert save_file.write(loaded)
    save_file.close()
    assert path.read_bytes() == written


def test_a_game_that_can_t_be_written_still_gets_its_traceback():
    game = played()
    game.tutorial = {"not JSON": object()}
    paths = {write_report(game, caught(), None), write_report(None, caught(), None)}
    assert ["the fault" in path.read_text() for path in paths] == [True, True]


def test_without_a_home_folder_it_goes_to_the_temporary_one(home, tmp_path, monkeypatch):
    (home / "reports").write_text("in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert write_report(None, caught(), None).parent == tmp_path
