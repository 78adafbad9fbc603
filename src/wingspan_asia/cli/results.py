"""What `simulate` prints: its progress, and its results as a table or as JSON."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wingspan_asia.bots.simulation import Match, Tally
from wingspan_asia.content.records import Content
from wingspan_asia.engine import cards_in_play
from wingspan_asia.language import tr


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


def results_json(match: Match, tally: Tally, seconds: float) -> str:
    players = range(len(match.players))
    results = {
        "games": tally.games,
        "seconds": round(seconds, 4),
        "decisions": tally.decisions,
        "wins": [tally.wins[player] for player in players],
        "mean_score": [round(tally.mean(player), 3) for player in players],
        "birds_played": dict(sorted(tally.birds_played.items())),
        "powers_used": dict(sorted(tally.powers_used.items())),
    }
    return json.dumps(results, indent=1)


def results_table(content: Content, match: Match, tally: Tally, seconds: float) -> str:
    rows = [[tr(f"bots.results.{heading}") for heading in ("player", "wins", "share", "mean", "margin")]]
    for player, name in enumerate(match.players):
        wins = tally.wins[player]
        figures = [f"{wins / tally.games:.0%}", f"{tally.mean(player):.1f}", f"{tally.margin(player):.1f}"]
        rows.append([f"{player + 1} {name}", str(wins), *figures])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]) for name, *figures in rows
    ]
    birds, _ = cards_in_play(content, match.settings.sets)
    powers = sum(bird.power is not None for bird in birds)
    lines += [
        "",
        tr("bots.results.games", n=tally.games, seconds=f"{seconds:.1f}", decisions=tally.decisions),
        tr("bots.results.cards", played=len(tally.birds_played), birds=len(birds)),
        tr("bots.results.powers", used=len(tally.powers_used), powers=powers),
    ]
    if match.verify:
        lines.append(tr("bots.results.verified"))
    return "\n".join(lines)
