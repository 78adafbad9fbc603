"""Playing games between bots: one game, or many in several processes."""

from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from random import Random
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.choose import choose_move
from wingspan_asia.bots.levels import Player
from wingspan_asia.bots.rollouts import EndlessTurnError
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import GameState, advance, deal, score, view, winners_by
from wingspan_asia.engine.moves import Play
from wingspan_asia.language import language, set_language
from wingspan_asia.simulation.invariants import BreachError, InvariantChecker
from wingspan_asia.simulation.totals import Breach, Totals

RANDOM_GAMES_IN_BATCH: Final = 25  # enough to outweigh the cost of asking another process


class Matchup(NamedTuple):
    """Who plays, and by which settings."""

    settings: Settings
    players: tuple[Player, ...]
    verify: bool = False  # check the invariants after every move


def seating(players: tuple[Player, ...], seed: int) -> list[int]:
    """Which player has each seat. It turns with the seed, so that a game's seed alone repeats it."""
    order = [(seat + seed) % len(players) for seat in range(len(players))]
    return sorted(order, key=lambda player: players[player] == "automa")  # it always sits last


def play_game(content: Content, matchup: Matchup, seed: int, totals: Totals) -> GameState:
    """Play one game to its end and add it to the totals."""
    order = seating(matchup.players, seed)
    levels = [matchup.players[player] for player in order]
    state = deal(content, matchup.settings, [f"{matchup.players[at]} {at + 1}" for at in order], seed)
    state.powers_used = []
    checker = InvariantChecker(state) if matchup.verify else None
    engine.settle(state)
    thinking_levels = set(levels) - {"random", "automa"}
    # `random()` is the only method whose sequence is the same in every Python version.
    random = Random(f"players {seed}").random
    while moves := state.moves:
        if checker:
            checker.check()
        if thinking_levels and (level := levels[seat := engine.decider(state)]) in thinking_levels:
            move = choose_move(level, view(state, seat), int(random() * 2**53))
        else:
            move = moves[int(random() * len(moves))]
        if type(move) is Play:
            totals.birds_played[move.card.name] += 1
        totals.decisions += 1
        advance(state, move)
    if checker:
        checker.check()
    totals.games += 1
    totals.powers_used.update([bird.name for bird in state.powers_used])
    seats = range(len(order))
    scores = [score(state, seat).total for seat in seats]
    for seat in winners_by(scores, [state.mode.tie_break(state, seat) for seat in seats]):
        totals.wins[order[seat]] += 1
    for player, total in zip(order, scores, strict=True):
        totals.points[player] += total
        totals.squares[player] += total * total
    return state


def play_games(content: Content, matchup: Matchup, seeds: range) -> Totals:
    """The totals of a game for each seed, up to the first breach."""
    totals = Totals()
    for seed in seeds:
        before = totals.decisions
        try:
            play_game(content, matchup, seed, totals)
        except (BreachError, EndlessTurnError) as error:
            totals.breach = Breach(seed, totals.decisions - before, str(error))
        except Exception as error:
            if not matchup.verify:
                error.add_note(f"seed {seed}")
                raise
            crash = BreachError("simulation.breach.crash", error=repr(error))
            totals.breach = Breach(seed, totals.decisions - before, str(crash))
        if totals.breach:
            break
    return totals


def simulate(content: Content, matchup: Matchup, seeds: range, jobs: int = 1) -> Iterator[Totals]:
    """The running totals after each batch, until all games are played or one breaches an invariant."""
    size = RANDOM_GAMES_IN_BATCH if set(matchup.players) <= {"random", "automa"} else 1
    starts = range(seeds.start, seeds.stop, size)
    if (jobs := min(jobs, len(starts))) > 1:
        from wingspan_asia.simulation.workers import in_processes  # multiprocessing is slow to load

        # Cards compare by identity, so each process reads its own and reports them by name.
        parts = in_processes(
            partial(_worker_batches, dict(content.replaced), language(), matchup, seeds, size), starts, jobs
        )
    else:
        parts = _batches(content, matchup, seeds, size, starts)
    total = Totals()
    with closing(parts):
        for part in parts:
            total.add(part)
            yield total
            if total.breach:
                return


def _batches(
    content: Content, matchup: Matchup, seeds: range, size: int, starts: range
) -> Generator[Totals, None, None]:
    return (play_games(content, matchup, range(start, min(start + size, seeds.stop))) for start in starts)


def _worker_batches(
    replaced: dict[str, str], code: str, matchup: Matchup, seeds: range, size: int, starts: range
) -> Iterator[Totals]:
    set_language(code)
    return _batches(content_from_texts(replaced), matchup, seeds, size, starts)
