"""What `simulate` prints: its progress, and its results as a table or as JSON."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wingspan_asia.content.records import Content
from wingspan_asia.engine import cards_in_play
from wingspan_asia.language import tr
from wingspan_asia.simulation.games import Matchup
from wingspan_asia.simulation.totals import Totals


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how many games are done. It shows on a terminal only."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No thread of its own to refresh it: `--jobs` may fork.
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        bar.console.show_cursor()  # or a signal would leave it hidden
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def results_json(matchup: Matchup, totals: Totals, seconds: float) -> str:
    players = range(len(matchup.players))
    results = {
        "games": totals.games,
        "seconds": round(seconds, 4),
        "decisions": totals.decisions,
        "wins": [totals.wins[player] for player in players],
        "mean_score": [round(totals.mean(player), 3) for player in players],
        "birds_played": dict(sorted(totals.birds_played.items())),
        "powers_used": dict(sorted(totals.powers_used.items())),
    }
    return json.dumps(results, indent=1)


def results_table(content: Content, matchup: Matchup, totals: Totals, seconds: float) -> str:
    rows = [
        [tr(f"simulation.results.{heading}") for heading in ("player", "wins", "share", "mean", "margin")]
    ]
    for player, name in enumerate(matchup.players):
        wins = totals.wins[player]
        figures = [f"{wins / totals.games:.0%}", f"{totals.mean(player):.1f}", f"{totals.margin(player):.1f}"]
        rows.append([f"{player + 1} {name}", str(wins), *figures])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]) for name, *figures in rows
    ]
    birds, _ = cards_in_play(content, matchup.settings.sets)
    powers = sum(bird.power is not None for bird in birds)
    lines += [
        "",
        tr("simulation.results.games", n=totals.games, seconds=f"{seconds:.1f}", decisions=totals.decisions),
        tr("simulation.results.cards", played=len(totals.birds_played), birds=len(birds)),
        tr("simulation.results.powers", used=len(totals.powers_used), powers=powers),
    ]
    if matchup.verify:
        lines.append(tr("simulation.results.verified"))
    return "\n".join(lines)
