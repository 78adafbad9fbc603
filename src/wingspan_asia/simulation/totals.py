"""The results of some games, added up."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Breach(NamedTuple):
    """The first invariant that didn't hold."""

    seed: int
    decisions: int  # made in that game
    what: str


@dataclass(slots=True)
class Totals:
    """`wins`, `points` and `squares` are keyed by a player's index in `Matchup.players`."""

    games: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # a shared win counts for each
    points: Counter[int] = field(default_factory=Counter)
    squares: Counter[int] = field(default_factory=Counter)  # of the scores, for their spread
    birds_played: Counter[str] = field(default_factory=Counter)
    powers_used: Counter[str] = field(default_factory=Counter)
    breach: Breach | None = None

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.wins.update(other.wins)
        self.points.update(other.points)
        self.squares.update(other.squares)
        self.birds_played.update(other.birds_played)
        self.powers_used.update(other.powers_used)
        self.breach = self.breach or other.breach

    def mean(self, player: int) -> float:
        return self.points[player] / max(self.games, 1)

    def margin(self, player: int) -> float:
        """Half the 95% confidence interval of the mean score."""
        variance = self.squares[player] / max(self.games, 1) - self.mean(player) ** 2
        return float(1.96 * (max(variance, 0) / max(self.games - 1, 1)) ** 0.5)
