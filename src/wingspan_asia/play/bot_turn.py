"""A question that a computer player has to answer."""

from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import Move


class BotTurn(NamedTuple):
    state: GameState
    level: str
    seed: int

    def choose(self) -> Move:
        """This may take seconds. It changes nothing, so it can run in another thread."""
        from wingspan_asia.bots.choose import choose_move  # late, so that a game opens sooner

        return choose_move(self.level, engine.view(self.state, engine.decider(self.state)), self.seed)
