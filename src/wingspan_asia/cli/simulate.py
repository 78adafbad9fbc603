"""`simulate`: games between computer players, without a screen."""

import sys
import time
from typing import TYPE_CHECKING

import click

from wingspan_asia.bots.levels import PLAYERS, Player
from wingspan_asia.cli import options
from wingspan_asia.cli.exit_codes import FAILED, OK
from wingspan_asia.cli.parameters import WholeNumber, flag, json_flag, option
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr

if TYPE_CHECKING:
    from wingspan_asia.content.settings import Settings

MOST_GAMES = 10**9
MOST_JOBS = 256


@option("games", "N", "simulation", type=WholeNumber(1, MOST_GAMES), default=100)
@option("players", "PLAYERS", "simulation")
@option("mode", "MODE", default="duet")
@option("sets", "SETS")
@option("scoring", "SCORING")
@option("difficulty", "LEVEL")
@flag("automubon")
@flag("raoutoma")
@option("seed", "N", "simulation", type=WholeNumber(), default=0)
@option("jobs", "N", "simulation", type=WholeNumber(1, MOST_JOBS), default=1)
@flag("verify", "simulation")
@json_flag
def command(
    ctx: click.Context,
    games: int,
    players: str | None,
    mode: str,
    sets: str | None,
    scoring: str | None,
    difficulty: str | None,
    automubon: bool,
    raoutoma: bool,
    seed: int,
    jobs: int,
    verify: bool,
    as_json: bool,
) -> int:
    from wingspan_asia.cli.results import progress_bar, results_json, results_table
    from wingspan_asia.play.new_game import check_table
    from wingspan_asia.simulation.games import Matchup, simulate
    from wingspan_asia.simulation.totals import Totals

    settings = options.settings(mode, sets, scoring, difficulty, automubon, raoutoma)
    matchup = Matchup(settings, _players(players, settings), verify)
    content = options.content(ctx)
    check_table(content, settings, len(matchup.players))
    started = time.perf_counter()
    totals = Totals()
    with progress_bar(games) as show:
        for totals in simulate(content, matchup, range(seed, seed + games), jobs):
            show(totals.games)
    seconds = time.perf_counter() - started
    if breach := totals.breach:
        print(
            tr("simulation.breach.line", seed=breach.seed, n=breach.decisions, what=breach.what),
            file=sys.stderr,
        )
        return FAILED
    print(
        results_json(matchup, totals, seconds)
        if as_json
        else results_table(content, matchup, totals, seconds)
    )
    return OK


def _players(typed: str | None, settings: "Settings") -> tuple[Player, ...]:
    """`--players`. Without it, the smallest table of random players that the mode allows."""
    from wingspan_asia.engine import mode_for

    solo = settings.mode == "solo"
    if typed is None:
        typed = ",".join(["random"] * (1 if solo else mode_for(settings).seat_counts[0]))
    players = tuple(options.choice("--players", word, PLAYERS) for word in typed.split(","))
    if not solo and "automa" in players:
        raise WingspanError("simulation.players.automa_needs_solo")
    if solo and len(players) == 1:
        players += ("automa",)
    if solo and (len(players) != 2 or players.count("automa") != 1):
        raise WingspanError("simulation.players.solo_needs_automa")
    return players
