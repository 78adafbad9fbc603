"""`score`: the score sheet of a game that was played on cardboard."""

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.parameters import option
from wingspan_asia.cli.streams import need_terminal


@option("names", "NAMES")
@option("mode", "MODE")
@option("sets", "SETS")
@option("scoring", "SCORING")
@option("difficulty", "LEVEL")
def command(
    ctx: click.Context,
    names: str | None,
    mode: str | None,
    sets: str | None,
    scoring: str | None,
    difficulty: str | None,
) -> int:
    content, wanted = options.content(ctx), None
    if any(each is not None for each in (names, mode, sets, scoring, difficulty)):
        from wingspan_asia.checker.score_pad import table_for

        settings = options.settings("duet" if mode is None else mode, sets, scoring, difficulty, False, False)
        wanted = table_for(content, settings, None if names is None else names.split(","))
    need_terminal()
    from wingspan_asia.tui.launch import run_score

    return run_score(content, wanted)
