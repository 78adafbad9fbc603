"""Games without a screen: one game, many games, and their totals."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.choose import choose_move
from wingspan_asia.bots.invariants import Auditor, BreachError
from wingspan_asia.bots.levels import Player
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import GameState, deal, score, view, winners
from wingspan_asia.engine.moves import Play
from wingspan_asia.language import language, set_language

RANDOM_GAMES_IN_BATCH: Final = 25  # enough to outweigh the cost of asking another process


class Match(NamedTuple):
    settings: Settings
    players: tuple[Player, ...]
    verify: bool = False


class Breach(NamedTuple):
    seed: int
    decisions: int  # made in that game
    what: str


@dataclass(slots=True)
class Tally:
    """The totals of some games. Counters by number go by a player's place in `Match.players`."""

    games: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # a shared win counts for each
    points: Counter[int] = field(default_factory=Counter)
    squares: Counter[int] = field(default_factory=Counter)  # of the scores, for their spread
    birds_played: Counter[str] = field(default_factory=Counter)
    powers_used: Counter[str] = field(default_factory=Counter)
    breach: Breach | None = None

    def add(self, other: "Tally") -> None:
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


def seating(players: tuple[Player, ...], seed: int) -> list[int]:
    """Which player has each seat. It turns with the seed, so that a game's seed alone repeats it."""
    order = [(seat + seed) % len(players) for seat in range(len(players))]
    return sorted(order, key=lambda player: players[player] == "automa")  # it always sits last


def play_game(content: Content, match: Match, seed: int, tally: Tally) -> GameState:
    """Play one game to its end and add it to the tally."""
    order = seating(match.players, seed)
    levels = [match.players[player] for player in order]
    state = deal(content, match.settings, [f"{match.players[at]} {at + 1}" for at in order], seed)
    state.powers_used = []
    auditor = Auditor(state) if match.verify else None
    engine.settle(state)
    thinkers = set(levels) - {"random", "automa"}
    # `random()` is the one method whose numbers Python promises to keep.
    luck = Random(f"players {seed}").random
    while True:
        if auditor:
            auditor.check()
        if not (moves := state.moves):
            break
        if thinkers and (level := levels[seat := engine.decider(state)]) in thinkers:
            move = choose_move(level, view(state, seat), int(luck() * 2**53))
        else:
            move = moves[int(luck() * len(moves))]
        if isinstance(move, Play):
            tally.birds_played[move.card.name] += 1
        tally.decisions += 1
        engine.advance(state, move)
    tally.games += 1
    tally.powers_used.update(bird.name for bird in state.powers_used)
    tally.wins.update(order[seat] for seat in winners(state))
    for seat, player in enumerate(order):
        total = score(state, seat).total
        tally.points[player] += total
        tally.squares[player] += total * total
    return state


def play_games(content: Content, match: Match, seeds: range) -> Tally:
    """The totals of a game for each seed, up to the first breach."""
    tally = Tally()
    for seed in seeds:
        before = tally.decisions
        try:
            play_game(content, match, seed, tally)
        except BreachError as error:
            tally.breach = Breach(seed, tally.decisions - before, str(error))
        except Exception as error:
            if not match.verify:
                error.add_note(f"seed {seed}")
                raise
            crash = BreachError("bots.breach.crash", error=repr(error))
            tally.breach = Breach(seed, tally.decisions - before, str(crash))
        if tally.breach:
            break
    return tally


def simulate(content: Content, match: Match, seeds: range, jobs: int = 1) -> Iterator[Tally]:
    """The totals so far, again and again, until all games are played or one breaches an invariant."""
    size = RANDOM_GAMES_IN_BATCH if set(match.players) <= {"random", "automa"} else 1
    starts = range(seeds.start, seeds.stop, size)
    if (jobs := min(jobs, len(starts))) > 1:
        from wingspan_asia.bots.workers import in_processes

        # Cards compare by identity, so each process reads its own and reports them by name.
        parts = in_processes(
            partial(_work, dict(content.replaced), language(), match, seeds, size), starts, jobs
        )
    else:
        parts = _batches(content, match, seeds, size, starts)
    total = Tally()
    with closing(parts):
        for part in parts:
            total.add(part)
            yield total
            if total.breach:
                return


def _batches(
    content: Content, match: Match, seeds: range, size: int, starts: range
) -> Generator[Tally, None, None]:
    return (play_games(content, match, range(start, min(start + size, seeds.stop))) for start in starts)


def _work(
    replaced: dict[str, str], code: str, match: Match, seeds: range, size: int, starts: range
) -> Iterator[Tally]:
    set_language(code)
    return _batches(content_from_texts(replaced), match, seeds, size, starts)
