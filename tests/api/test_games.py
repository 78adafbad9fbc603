import dataclasses
import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

import wingspan_asia as wa
from wingspan_asia.saves.store import open_save

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def played_out(game):
    while asked := wa.question(game):
        game = wa.apply(game, asked.moves[0])
    return game


def test_the_manual_s_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 10
    assert outcome.failed == 0


def test_every_public_name_exists_and_is_in_the_manual():
    manual = MANUAL.read_text(encoding="utf-8")
    assert all(callable(getattr(wa, name)) and f"`{name}" in manual for name in wa.__all__)
    assert not hasattr(wa, "settings_for")


def test_importing_the_package_imports_nothing_of_it():
    code = "import sys, wingspan_asia; print([name for name in sys.modules if 'wingspan' in name.split('_')])"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout == "['wingspan_asia']\n"


def test_a_game_never_changes():
    game = wa.new_game(seed=1)
    asked = wa.question(game)
    assert wa.question(wa.apply(game, "keep fish")) != asked == wa.question(game)
    for value in (game, asked, asked.moves[0], wa.score(game, "White"), wa.why_not(game, "lay eggs")):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, dataclasses.fields(value)[0].name, None)
        hash(value)


def test_unparsable_and_illegal_moves_are_told_apart():
    game = wa.new_game(seed=1)
    for function in (wa.apply, wa.why_not):
        with pytest.raises(wa.UnparsableMoveError, match="Zebra Dove"):
            function(game, "play Zebra Dvoe in forest")
    with pytest.raises(wa.IllegalMoveError, match="'lay eggs' isn't allowed") as refusal:
        wa.apply(game, "Lay Eggs")
    assert (refusal.value.move, refusal.value.reason) == (wa.Move("lay eggs"), wa.why_not(game, "lay eggs"))


@pytest.mark.parametrize(
    "arguments",
    [{"players": ["A"]}, {"mode": "team"}, {"sets": []}, {"sets": ["europe"]}, {"data": "no-such-folder"}],
)
def test_an_impossible_game_is_refused(arguments):
    with pytest.raises(wa.WingspanError):
        wa.new_game(**arguments)


def test_only_a_finished_game_has_winners():
    game = wa.new_game(["Ada"], seed=2, mode="solo")
    assert wa.winners(game) == ()
    game = played_out(game)
    assert (game.over, game.round, game.players) == (True, 4, ("Ada", "Automa"))
    assert wa.winners(game) == (max(game.players, key=lambda name: wa.score(game, name).total),)
    with pytest.raises(wa.WingspanError, match="did you mean Ada"):
        wa.score(game, "Adda")


def test_saving_spares_an_open_save_and_a_newer_one(tmp_path):
    game, path = wa.new_game(seed=1), tmp_path / "game.json"
    wa.save(game, path)
    _, save_file, _ = open_save(path)
    with pytest.raises(wa.WingspanError, match="open in another window"):
        wa.save(game, path)
    save_file.close()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 3}))
    with pytest.raises(wa.WingspanError, match="newer version"):
        wa.save(game, path)
    with pytest.raises(wa.WingspanError, match="can't be saved here"):
        wa.save(game, tmp_path)


def test_loading_warns_of_what_it_mended(tmp_path):
    game, path = wa.new_game(seed=1), tmp_path / "game.json"
    wa.save(wa.apply(game, "keep fish"), path)
    path.write_text(path.read_text().replace("keep fish", "lay eggs"))
    with pytest.warns(UserWarning, match="just before it"):
        assert wa.question(wa.load(path)) == wa.question(game)
