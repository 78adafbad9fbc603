"""The public values and errors as Python objects: compared, copied, pickled, and given the wrong types."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from enum import IntEnum
from functools import partial
from pathlib import Path, PurePath
from random import Random

import pytest

import wingspan_asia as wa
from tests.saves.playing import TABLES, played
from wingspan_asia import engine
from wingspan_asia.engine.moves import SKIP
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.language import languages, speaking
from wingspan_asia.saves.header import NewerVersionError

GAME = wa.new_game(["Ada", "Bo"], seed=7)


def pickled(value, protocol=None):
    return pickle.loads(pickle.dumps(value, protocol))


each_way = pytest.mark.parametrize(
    "again",
    [copy.copy, copy.deepcopy, pickled, partial(pickled, protocol=0)],
    ids=["copy", "deepcopy", "pickle", "oldest pickle"],
)


def raised(function, *arguments, **options):
    try:
        function(*arguments, **options)
    except Exception as error:
        return error
    pytest.fail("nothing was raised")


def described(value):
    """Errors compare by identity, and may hold other errors."""
    if isinstance(value, Exception):
        return type(value), str(value), value.args, described(vars(value))
    return {key: described(item) for key, item in value.items()} if isinstance(value, dict) else value


def test_a_move_equals_its_text():
    moves = wa.question(GAME).moves
    assert all("keep fish" in collection for collection in (moves, set(moves), dict.fromkeys(moves)))
    assert "lay eggs" not in moves
    move = moves[moves.index("keep fish")]
    assert move == "keep fish" == move == wa.Move("keep fish")
    assert len({move, "keep fish", wa.Move("keep fish")}) == 1
    assert all(move != other for other in ("keep seed", wa.Move("keep seed"), ("keep fish",), None))


@each_way
def test_every_error_survives_with_its_attributes(again, tmp_path):
    (tmp_path / "birds.yaml").write_text("- name: Dodo\n  points: many\n")
    errors = [
        raised(wa.apply, GAME, "lay eggs"),
        raised(wa.apply, GAME, "keep fsh"),
        raised(wa.apply, GAME, None),
        raised(wa.score, GAME, "Adda"),
        raised(wa.new_game, seed="7"),
        raised(wa.new_game, data=tmp_path),
        raised(wa.load, tmp_path / "none.json"),
        raised(wa.save, GAME, tmp_path),
        raised(engine.apply, played().state, SKIP),
        FileError("game.json", 3, NewerVersionError("saves.newer")),
    ]
    for error in errors:
        error.add_note("in game 12")
        assert described(again(error)) == described(error)


@each_way
def test_an_error_class_may_take_any_arguments(again):
    assert described(again(OwnError(3, where="here"))) == described(OwnError(3, where="here"))


class OwnError(WingspanError):
    def __init__(self, line, *, where):
        super().__init__("saves.damaged_at", place=where)
        self.line = line


@each_way
def test_every_value_survives(again):
    asked = wa.question(GAME)
    values = [asked, asked.moves[0], wa.score(GAME, "Ada"), wa.why_not(GAME, "lay eggs")]
    for value in (*values, wa.view(GAME, "Ada"), *wa.check("koel-full-stork"), *wa.ask("who wins a tie")):
        assert (type(again(value)), again(value), hash(again(value))) == (type(value), value, hash(value))
    assert wa.question(wa.apply(again(GAME), "keep fish")) == wa.question(wa.apply(GAME, "keep fish"))


def test_a_pickle_that_names_the_api_as_one_module_opens():
    for value in (GAME, wa.question(GAME)):
        older = pickle.dumps(value, 0).replace(b"wingspan_asia.api.games\n", b"wingspan_asia.api\n")
        assert older != pickle.dumps(value, 0)
        assert type(pickle.loads(older)) is type(value)


@pytest.mark.parametrize("mode", TABLES)
def test_a_pickled_game_plays_on_as_the_same_game(mode, tmp_path):
    game = twin = wa.new_game(TABLES[mode], seed=5, mode=mode)
    luck = Random(1)
    for made in range(200):
        asked = wa.question(game)
        assert asked == wa.question(twin)
        if not asked:
            break
        move = luck.choice(asked.moves)
        game, twin = wa.apply(game, move), wa.apply(pickled(twin) if made % 40 == 39 else twin, move)
    assert [wa.score(twin, name) for name in twin.players] == [wa.score(game, name) for name in game.players]
    wa.save(game, tmp_path / "game.json")
    wa.save(twin, tmp_path / "twin.json")
    assert (tmp_path / "twin.json").read_bytes() == (tmp_path / "game.json").read_bytes()


def test_games_and_errors_cross_between_processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        after = pool.submit(wa.apply, GAME, "keep fish").result()
        error = pool.submit(wa.apply, GAME, "lay eggs").exception()
    assert wa.question(after) == wa.question(wa.apply(GAME, "keep fish"))
    assert type(error) is wa.IllegalMoveError
    assert (error.move, error.reason) == (wa.Move("lay eggs"), wa.why_not(GAME, "lay eggs"))


NO_TEXT = [0, 1.5, True, b"duet", ["duet"], {}, GAME]
NO_LIST = ["asia", b"asia", 2, [1, 2], ["asia", None], [["asia"]]]
NO_GAME = [None, "game.json", Path("game.json"), wa.question(GAME), wa.Game]
CALLS = {
    wa.new_game: {
        "players": (None, NO_LIST),
        "seed": (1, [1.5, 7.0, True, False, "7", b"7", [7]]),
        "mode": ("duet", [None, *NO_TEXT]),
        "sets": (None, NO_LIST),
        "scoring": (None, NO_TEXT),
        "difficulty": (None, NO_TEXT),
        "automubon": (False, ["no", 2, 0.5, [True]]),
        "raoutoma": (False, ["no", 2]),
        "data": (None, NO_TEXT),
    },
    wa.question: {"game": (GAME, NO_GAME)},
    wa.why_not: {"game": (GAME, NO_GAME), "move": ("keep fish", [None, *NO_TEXT])},
    wa.apply: {"game": (GAME, NO_GAME), "move": ("keep fish", [None, *NO_TEXT])},
    wa.score: {"game": (GAME, NO_GAME), "player": ("Ada", [None, *NO_TEXT])},
    wa.view: {"game": (GAME, NO_GAME), "player": ("Ada", [None, *NO_TEXT])},
    wa.bot_move: {
        "game": (GAME, NO_GAME),
        "level": ("easy", [None, *NO_TEXT]),
        "seed": (1, [1.5, True, "7"]),
    },
    wa.cards: {"sets": (None, NO_LIST), "data": (None, NO_TEXT)},
    wa.bonus_cards: {"sets": (None, NO_LIST), "data": (None, NO_TEXT)},
    wa.check: {"scenarios": ("smew-must-tuck", [None, *NO_TEXT]), "limit": (9, [None, 1.5, "7"])},
    wa.ask: {"question": ("eggs", [None, *NO_TEXT]), "language": ("nl", [None, *NO_TEXT])},
    wa.winners: {"game": (GAME, NO_GAME)},
    wa.save: {"game": (GAME, NO_GAME), "path": ("game.json", [None, *NO_TEXT])},
    wa.load: {"path": ("game.json", [None, *NO_TEXT])},
    wa.Move: {"text": ("keep fish", [None, *NO_TEXT])},
}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_an_argument_of_a_wrong_type_is_named(function, language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    right = {name: value for name, (value, _) in CALLS[function].items()}
    for name, (_, values) in CALLS[function].items():
        for value in values:
            error = raised(function, **right | {name: value})
            assert isinstance(error, TypeError)
            assert isinstance(error, wa.UnparsableMoveError if name == "move" else wa.WingspanError)
            with speaking(language):
                assert f"argument '{name}'" in str(error)
    assert list(tmp_path.iterdir()) == []


def test_the_error_says_what_was_wanted_and_what_was_given():
    assert str(raised(wa.save, "x.json", GAME)) == "the argument 'game' must be a Game, not str"
    assert str(raised(wa.new_game, ["Ada", 2])).endswith("must be a list of strings, not a list with int")


def test_what_acts_like_the_right_type_is_taken(tmp_path):
    class Seed(IntEnum):
        LUCKY = 7

    class Button:
        def __str__(self):
            return "keep fish"

    for players in (("Ada", "Bo"), iter(["Ada", "Bo"]), {"Ada": 1, "Bo": 2}):
        game = wa.new_game(players, seed=Seed.LUCKY, sets={"asia"}, mode="Duet", automubon=None)
        assert wa.question(game) == wa.question(GAME)
    assert wa.question(wa.apply(GAME, Button())) == wa.question(wa.apply(GAME, "keep fish"))
    for automubon in (0, 1):
        game = wa.new_game(["Ada"], mode="solo", automubon=automubon)
        wa.save(game, PurePath(tmp_path, "game.json"))
        assert wa.question(wa.load(str(tmp_path / "game.json"))) == wa.question(game)


@pytest.mark.parametrize("path", ["", "nul\0.json", "x" * 5000], ids=["empty", "null", "long"])
def test_a_path_that_can_t_be_a_file_s_is_refused(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert isinstance(raised(wa.save, GAME, path), wa.WingspanError)
    assert isinstance(raised(wa.load, path), wa.WingspanError)


def test_a_score_is_still_built_and_matched_from_its_older_fields():
    score = wa.Score(1, 2, 3, 4, 5, 6, 7, 28)
    assert (score.map, score.total, score.nectar) == (7, 28, 0)
    match wa.score(GAME, "Ada"):
        case wa.Score(birds, bonus, goals, eggs, cached, tucked, map_, total) as found:
            assert found == wa.Score(birds, bonus, goals, eggs, cached, tucked, map_, total)
            assert birds + bonus + goals + eggs + cached + tucked + map_ == total
        case _:
            pytest.fail("no match")
