"""A person's request for hints, which are worked out from what that person can see on screen."""

from typing import TYPE_CHECKING, NamedTuple

from wingspan_asia import engine
from wingspan_asia.engine import GameState

if TYPE_CHECKING:
    from wingspan_asia.bots.hints import Hint


class HintRequest(NamedTuple):
    state: GameState
    hand_shows: bool  # of the player who decides

    def view(self) -> GameState:
        open_seats = [engine.decider(self.state)] if self.hand_shows else []
        return engine.view(self.state, *open_seats)

    def hints(self) -> "list[Hint]":
        """The best first. A plan may name a card, so with a hidden hand there are only the moves.

        This takes a moment. It changes nothing, so it can run in another thread.
        """
        from wingspan_asia.bots.hints import bare_hints, hints  # late, so that a game opens sooner

        return (hints if self.hand_shows else bare_hints)(self.view())
