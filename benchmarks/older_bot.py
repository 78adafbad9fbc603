"""Plays a bot of whichever release this Python has, for `bots.py --against`. It speaks JSON lines.

It keeps its own copy of the game, from the same seed and the same moves.
"""

import json
import sys
import time

from wingspan_asia.bots.choose import choose_move
from wingspan_asia.content.loader import load_content

try:
    from wingspan_asia.content.settings import Settings
    from wingspan_asia.engine import advance, deal, question, settle, view
except ImportError:  # where 1.0.0 has them
    from wingspan_asia.engine.settings import Settings
    from wingspan_asia.engine.view import view

    from wingspan_asia.engine.flow import advance, question, settle
    from wingspan_asia.engine.setup import deal

content = load_content()
for line in sys.stdin:
    asked = json.loads(line)
    if game := asked["new game"]:
        settings = Settings(mode=game["mode"], sets=tuple(game["sets"]))
        state = deal(content, settings, game["names"], game["seed"])
        settle(state)
    for made in asked["moves"]:
        advance(state, {str(move): move for move in state.moves}[made])
    if sorted(map(str, state.moves)) != sorted(asked["legal"]):
        sys.exit(f"The releases disagree on the legal moves: {list(map(str, state.moves))}, {asked['legal']}")
    seen, started = view(state, question(state).seat), time.process_time()
    move = choose_move(asked["level"], seen, asked["seed"])
    print(json.dumps([str(move), time.process_time() - started]), flush=True)
