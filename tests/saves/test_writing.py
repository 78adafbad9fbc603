import json

import pytest

from tests.saves.playing import CONTENT, TABLES, data_of, next_move, play_on, played
from wingspan_asia import engine
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.terms import CARD_SETS
from wingspan_asia.engine.events import LuckUndone
from wingspan_asia.language import DATA_DIR, speaking
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.new_game import settings_for, start_game
from wingspan_asia.position.data import read_position
from wingspan_asia.saves import writing
from wingspan_asia.saves.reading import load_data
from wingspan_asia.saves.writing import SaveEncoder


def read_back(game, encoder=None):
    loaded = load_data(json.loads((encoder or SaveEncoder()).encode(game)))
    assert loaded.notices == []
    return loaded.game


@pytest.mark.parametrize("mode", TABLES)
@pytest.mark.slow_after(2)
def test_a_whole_game_reads_back_with_every_state_and_event(mode):
    game = played(10_000, mode)
    loaded = read_back(game)
    assert loaded.state.over
    assert (loaded.state, loaded.history, loaded.opening) == (game.state, game.history, game.opening)
    assert all(loaded.state_before(at) == game.state_before(at) for at in range(len(game.history)))


@pytest.mark.parametrize("mode", ["duet", "solo"])
def test_a_game_resumed_after_every_move_is_the_game_played_in_one_go(mode):
    game = played(0, mode)
    for _ in range(60):
        asked = engine.question(game.state)
        game = read_back(game)
        assert engine.question(game.state) == asked
        game.play(next_move(game))
    assert (game.state, game.history) == (played(60, mode).state, played(60, mode).history)


@pytest.mark.parametrize("mode", TABLES)
@pytest.mark.slow_after(1)
def test_a_game_with_all_sets_reads_back_whole_and_resumes_at_each_kind_of_question(mode):
    game, kinds = start_game(CONTENT, settings_for(mode, CARD_SETS), TABLES[mode], 2), set()
    encoder = SaveEncoder()
    while asked := engine.question(game.state):
        if (asked.topic, asked.cause) not in kinds:
            kinds.add((asked.topic, asked.cause))
            assert engine.question(read_back(game, encoder).state) == asked
        game.play(next_move(game))
    loaded = read_back(game, encoder)
    assert (loaded.state, loaded.history) == (game.state, game.history)


def test_hands_bots_tutorial_and_automatic_moves_are_kept():
    game = played(20)
    game.hands, game.bots, game.tutorial = "hidden", {1: "hard"}, {"step": 3, "tips": ["pink"]}
    game.play(next_move(game), automatic=True)
    loaded = read_back(game)
    assert (loaded.hands, loaded.bots, loaded.tutorial) == ("hidden", {1: "hard"}, game.tutorial)
    assert [move.automatic for move in loaded.history[-2:]] == [False, True]


def test_a_save_is_the_same_in_every_language():
    with speaking("nl"):
        dutch = SaveEncoder().encode(play_on(played(), 50))
    assert dutch == SaveEncoder().encode(played(50))


def test_a_game_carries_the_data_that_it_began_with():
    text = (DATA_DIR / "goal_tiles.yaml").read_text(encoding="utf-8") + "\n# mine\n"
    game = start_game(content_from_texts({"goal_tiles.yaml": text}), settings_for("duet"), seed=1)
    assert read_back(play_on(game, 20)).state.content.replaced == {"goal_tiles.yaml": text}


def test_a_game_can_begin_in_the_middle_of_a_round_s_end():
    white = {"turns": 0, "forest": [{"bird": "Eurasian Treecreeper", "eggs": 3}]}
    game = GameRecord.from_state(read_position(CONTENT, {"players": {"White": white, "Black": {"turns": 0}}}))
    assert game.state.phase == "round_end"
    assert read_back(game).state == game.state
    assert read_back(play_on(game, 9)).state_before(0) == game.state_before(0)


def test_a_finished_turn_is_encoded_once(monkeypatch):
    game, encoder, written = played(100), SaveEncoder(), []
    encoder.encode(game)
    monkeypatch.setattr(writing, "write_position", written.append)
    encoder.encode(game)
    assert written in ([game.state_before(at)] for at in range(80, 101))


@pytest.mark.parametrize("resume", [False, True])
def test_the_file_follows_every_undo(resume):
    game, encoder = read_back(played(70)) if resume else played(70), SaveEncoder()
    encoder.encode(game)
    for index in (69, 69, 64, 50, 49, 30, 0):
        game.rewind(index)
        game.add_notes([LuckUndone(0)])
        assert game.state == played(70).state_before(index)
        assert encoder.encode(game) == SaveEncoder().encode(game)
        for _ in range(5):
            game.play(game.state.moves[-1])
        loaded = read_back(game, encoder)
        assert (loaded.state, list(loaded.events())) == (game.state, list(game.events()))
        game.rewind(index)
    assert sum(event.kind == "undo" for event in game.events()) == 7


def test_playing_on_in_a_copy_leaves_the_game_alone():
    game = played(30)
    before = data_of(game)
    copy = game.copy()
    copy.rewind(20)
    copy.add_notes([LuckUndone(0)])
    play_on(copy, 20)
    assert data_of(game) == before
