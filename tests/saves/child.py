"""The process that the kill test kills."""

import os

from tests.saves.playing import data_of, play_on, played
from wingspan_asia.saves.reading import load_data
from wingspan_asia.saves.store import open_save

load_data(data_of(played(3)))  # fills the parser's caches once, for all the children forked from here


def play_until_killed(home, path, pipe):
    """It tells how long the history is each time that a move has been saved."""
    os.environ["WINGSPAN_ASIA_HOME"] = home
    game, save_file, _ = open_save(path)
    while not game.state.over:
        play_on(game, 1, save_file)
        pipe.send(len(game.history))
    pipe.recv()
