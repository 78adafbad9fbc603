"""Random games in every mode."""

import random

from wingspan_asia import engine
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import deal
from wingspan_asia.engine.moves import Play

BOTH = ("asia", "base")
TABLES = {
    "duet": (Settings(), 2),
    "mixed": (Settings(sets=BOTH), 2),
    "standard": (Settings(mode="standard", sets=("base",), scoring="blue"), 3),
    "flock6": (Settings(mode="flock", sets=BOTH), 6),
    "flock7": (Settings(mode="flock", sets=BOTH), 7),
    "solo": (Settings(mode="solo", difficulty="eaglet"), 2),
    "solo-standard": (Settings(mode="solo", sets=BOTH, solo_goals="standard", automubon=True), 2),
}


def random_game(table, seed):
    """Every state of one game. Each is valid until the next is asked for."""
    settings, seats = TABLES[table]
    state = deal(load_content(), settings, ["Ann", "No", "7", "J. R.", "小鳥", "[b]", "null"][:seats], seed)
    engine.settle(state)
    dice = random.Random(seed)
    yield state
    while not state.over:
        plays = [move for move in state.moves if isinstance(move, Play)]
        engine.advance(state, dice.choice(plays or state.moves))
        yield state
