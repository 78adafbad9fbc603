"""Random games for the tests of saves."""

import json
from functools import cache
from random import Random

from wingspan_asia.content.loader import load_content
from wingspan_asia.play.new_game import settings_for, start_game
from wingspan_asia.saves.store import new_slot, open_slot
from wingspan_asia.saves.writing import Encoder

CONTENT = load_content()
TABLES = {
    "duet": ["Ada", "Bo"],
    "standard": ["Ada", "Bo", "Zoë"],
    "flock": ["Ada", "Bo", "Zoë", "Dev", "Eun", "Fay", "明"],
    "solo": ["Ada"],
}


def next_move(game):
    """Random, but the same for the same point of a game."""
    return Random(len(game.history)).choice(game.state.moves)


def play_on(game, moves, slot=None):
    for _ in range(moves):
        if game.state.over:
            break
        game.play(next_move(game))
        assert slot is None or slot.write(game)
    return game


@cache
def _played(mode, moves, seed):
    return play_on(start_game(CONTENT, settings_for(mode), TABLES[mode], seed), moves)


def played(moves=0, mode="duet", seed=1):
    return _played(mode, moves, seed).copy()


def saved(game, last_moves=0):
    """The path of a closed save, with a write after each of the `last_moves` more."""
    slot = new_slot(game)
    play_on(game, last_moves, slot)
    slot.close()
    return slot.path


def resumed(name=None):
    game, slot, notices = open_slot(name)
    slot.close()
    return game, notices


def data_of(game):
    return json.loads(Encoder().encode(game))


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data, indent=1))
