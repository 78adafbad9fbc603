"""A person's request for hints, which are worked out from what that person can see on screen."""

from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import Move


class HintRequest(NamedTuple):
    state: GameState
    hand_shows: bool  # of the player who decides

    def view(self) -> GameState:
        open_seats = [engine.decider(self.state)] if self.hand_shows else []
        return engine.view(self.state, *open_seats)

    def hints(self) -> list[tuple[Move, str | None]]:
        """The best moves first, each with its reason. A reason may name a card, so a hidden hand gets none.

        This takes a moment. It changes nothing, so it can run in another thread.
        """
        from wingspan_asia.bots.hints import hints  # late, so that a game opens sooner

        return [(move, reason if self.hand_shows else None) for move, reason in hints(self.view(), 0)]
