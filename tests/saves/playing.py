"""Random games for the tests of saves."""

import json
from functools import cache
from pathlib import Path
from random import Random

from wingspan_asia.content.loader import load_content
from wingspan_asia.play.new_game import settings_for, start_game
from wingspan_asia.saves.store import create_save, open_save
from wingspan_asia.saves.writing import SaveEncoder

CONTENT = load_content()
VERSION_1 = Path(__file__).parent / "version_1"
TABLES = {
    "duet": ["Ada", "Bo"],
    "standard": ["Ada", "Bo", "Zoë"],
    "flock": ["Ada", "Bo", "Zoë", "Dev", "Eun", "Fay", "明"],
    "solo": ["Ada"],
}


def next_move(game):
    """Random, but the same for the same point of a game."""
    return Random(len(game.history)).choice(game.state.moves)


def play_on(game, moves, save_file=None):
    for _ in range(moves):
        if game.state.over:
            break
        game.play(next_move(game))
        assert save_file is None or save_file.write(game)
    return game


@cache
def _played(mode, moves, seed):
    return play_on(start_game(CONTENT, settings_for(mode), TABLES[mode], seed), moves)


def played(moves=0, mode="duet", seed=1):
    return _played(mode, moves, seed).copy()


def saved(game, last_moves=0):
    """The path of a closed save, with a write after each of the `last_moves` more."""
    save_file = create_save(game)
    play_on(game, last_moves, save_file)
    save_file.close()
    return save_file.path


def resumed(name=None):
    game, save_file, notices = open_save(name)
    save_file.close()
    return game, notices


def data_of(game):
    return json.loads(SaveEncoder().encode(game))


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data, indent=1))
