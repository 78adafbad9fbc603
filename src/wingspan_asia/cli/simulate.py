"""`simulate`: games between computer players, without a screen."""

import sys
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wingspan_asia.bots.levels import PLAYERS, Player
from wingspan_asia.cli import options
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr

if TYPE_CHECKING:
    from wingspan_asia.engine.settings import Settings

MOST_GAMES = 10**9
MOST_JOBS = 256


def _option(name: str, metavar: str | None = None, area: str = "cli", **bounds: Any) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=f"{area}.help.{name}", **bounds)


def command(
    ctx: typer.Context,
    games: Annotated[int, _option("games", "N", "bots", min=1, max=MOST_GAMES)] = 100,
    players: Annotated[str | None, _option("players", "PLAYERS", "bots")] = None,
    mode: Annotated[str, _option("mode", "MODE")] = "duet",
    sets: Annotated[str | None, _option("sets", "SETS")] = None,
    scoring: Annotated[str | None, _option("scoring", "SCORING")] = None,
    difficulty: Annotated[str | None, _option("difficulty", "LEVEL")] = None,
    automubon: Annotated[bool, _option("automubon")] = False,
    seed: Annotated[int, _option("seed", "N", "bots")] = 0,
    jobs: Annotated[int, _option("jobs", "N", "bots", min=1, max=MOST_JOBS)] = 1,
    verify: Annotated[bool, _option("verify", area="bots")] = False,
    as_json: Annotated[bool, _option("json")] = False,
) -> int:
    from wingspan_asia.bots.simulation import Match, Tally, simulate
    from wingspan_asia.cli.results import progress_bar, results_json, results_table
    from wingspan_asia.saves.starting import check_table

    settings = options.settings(mode, sets, scoring, difficulty, automubon)
    match = Match(settings, _players(players, settings), verify)
    content = options.content(ctx)
    check_table(content, settings, len(match.players))
    started = time.perf_counter()
    tally = Tally()
    with progress_bar(games) as show:
        for tally in simulate(content, match, range(seed, seed + games), jobs):
            show(tally.games)
    seconds = time.perf_counter() - started
    if breach := tally.breach:
        print(tr("bots.breach.line", seed=breach.seed, n=breach.decisions, what=breach.what), file=sys.stderr)
        return 1
    print(results_json(match, tally, seconds) if as_json else results_table(content, match, tally, seconds))
    return 0


def _players(typed: str | None, settings: "Settings") -> tuple[Player, ...]:
    """`--players`. Without it, the smallest table of random players that the mode allows."""
    from wingspan_asia.engine.modes.choice import mode_for

    solo = settings.mode == "solo"
    if typed is None:
        typed = ",".join(["random"] * (1 if solo else mode_for(settings).seat_counts[0]))
    players = tuple(options.choice("--players", word, PLAYERS) for word in typed.split(","))
    if not solo and "automa" in players:
        raise WingspanError("bots.players.automa_needs_solo")
    if solo and len(players) == 1:
        players += ("automa",)
    if solo and (len(players) != 2 or players.count("automa") != 1):
        raise WingspanError("bots.players.solo_needs_automa")
    return players
