"""A game as something to step through: its moves, turns and rounds, the scores, and what may be shown."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final

from wingspan_asia.bots.review import Explanation, TurnReview, explain, review
from wingspan_asia.engine import GameState, score, view
from wingspan_asia.engine.events import Event, TurnStarted
from wingspan_asia.engine.moves import Move
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.text.parse import parse_move_in

MARKS_FOR_EACH_PLAYER: Final = 3


class Spectator(Hotseat):
    """Whoever watches a replay may be a player, so an unfinished game keeps its secrets."""

    @property
    def sees_all(self) -> bool:
        return self.game.state.over or not (self.hides_hands or self.game.bots)

    @property
    def open_seats(self) -> tuple[int, ...]:
        seats = enumerate(self.game.state.seats)
        return tuple(index for index, seat in seats if self.sees_all and not seat.automa)


class Timeline:
    """A moment is an index in the game's history: the time just before that move, or the end.

    A saved turn that can't be replayed is one step, from its saved position to the next turn's.
    """

    def __init__(self, game: GameRecord) -> None:
        self.game = game
        self.spectator = Spectator(game)
        self.last = len(game.history)
        known = [at for at in range(self.last + 1) if game.has_state(at)]
        self.first = known[0]
        self.turns = list(self._turn_starts())
        chosen = (at for at in known[:-1] if not game.history[at].automatic)
        self.moves = sorted({*chosen, *self.turns, self.first, self.last})
        # The chart has a column for each of these.
        self.chart_moments = sorted({self.first, *self.turns, self.last})
        rounds = {game.state_before(at).round: at for at in reversed(self.turns)}
        self.rounds = dict(sorted(rounds.items()))
        self.scores = [self.scores_at(at) for at in self.chart_moments]

    def _turn_starts(self) -> Iterator[int]:
        """Not every question for an action starts a turn: it comes again after a reset."""
        begun = True
        for at in range(self.first, self.last + 1):
            begun = begun or any(isinstance(event, TurnStarted) for event in self.game.history[at - 1].events)
            if begun and self.game.has_state(at) and self.game.state_before(at).at_turn_start:
                begun = False
                yield at

    def view_at(self, at: int) -> GameState:
        return view(self.game.state_before(at), *self.spectator.open_seats)

    def scores_at(self, at: int) -> list[int]:
        seen = self.view_at(at)
        return [score(seen, seat).total for seat in range(len(seen.seats))]

    def events(self, start: int, end: int) -> list[Event]:
        return list(chain.from_iterable(played.events for played in self.game.history[start:end]))

    def move_at(self, at: int) -> Move:
        return parse_move_in(self.game.state, self.game.history[at].move)

    def turn_number(self, at: int) -> int:
        return bisect_right(self.turns, at)

    def chart_index(self, at: int) -> int:
        return bisect_right(self.chart_moments, at) - 1

    def step(self, at: int, stops: Sequence[int], forward: bool) -> int:
        """The nearest stop in that direction, or else the game's start or end."""
        index = bisect_right(stops, at) if forward else bisect_left(stops, at) - 1
        return stops[index] if 0 <= index < len(stops) else self.last if forward else self.first

    @property
    def reviewed(self) -> list[int]:
        """The seats whose turns the bot looks at. A review would give hidden cards away."""
        return self.spectator.people if self.spectator.sees_all and self.turns else []

    def reviews(self) -> Iterator[tuple[int, TurnReview]]:
        """One for each turn, with the moment that it is about. This takes a while."""
        moments = [at for at in range(self.first, self.last) if self.game.is_replayable(at)]
        decisions = ((self.game.state_before(at), self.move_at(at)) for at in moments)
        for found in review(decisions, self.reviewed):
            yield moments[found.index], found

    def explanations(self, marks: dict[int, TurnReview]) -> dict[int, Explanation]:
        state_at = self.game.state_before
        return {at: explain(state_at(at), self.move_at(at), found.better) for at, found in marks.items()}


def costliest(reviews: dict[int, TurnReview]) -> dict[int, TurnReview]:
    """Each player's few worst turns, in the order of the game."""
    ranked = sorted((at for at in reviews if reviews[at].loss > 0), key=lambda at: -reviews[at].loss)
    seats = {found.seat for found in reviews.values()}
    worst = ([at for at in ranked if reviews[at].seat == seat][:MARKS_FOR_EACH_PLAYER] for seat in seats)
    return {at: reviews[at] for at in sorted(chain.from_iterable(worst))}
